"""What simple cards do to one board, as another program worked it out."""

import csv

import pytest

from tests.conftest import SHARED
from tests.game.automatic.automatic_table import AutomaticTable

_FILE = SHARED / "cards" / "outcomes.tsv"
ROWS = [*csv.DictReader(_FILE.read_text(encoding="utf-8").splitlines(), delimiter="\t")] if _FILE.exists() else []


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["name"])
def test_a_card_does_what_another_program_says(full, row):
    table = AutomaticTable(full)
    table.lands("Ann", 5)
    table.put("Ann", "Wastes")
    names = {"ann_bears": ("Ann", "Grizzly Bears"), "bo_bears": ("Bo", "Grizzly Bears"), "bo_wurm": ("Bo", "Craw Wurm")}
    ids = {key: table.put(*each) for key, each in names.items()}
    target = {"Bo": "Bo", "wurm": ids["bo_wurm"], "": None}[row["target"]]
    table.cast("Ann", row["name"])
    while table.waiting != ("Ann", "play"):
        assert table.waiting[1] in ("response", "choice"), table.state.play.by_hand
        if choice := table.choice:
            values = [each.value for each in choice.options]
            table.choose(*([target] if target in values else values[: choice.least]))
        table.settle()
    found = {
        "ann_life": table.lives[0] - table.state.start.life,
        "bo_life": table.lives[1] - table.state.start.life,
        "ann_hand": table.count("hand", "Ann") - 7,
        "bo_hand": table.count("hand", "Bo") - 7,
        "tokens": sum(each.token for each in table.state.board),
    }
    for key, (player, name) in names.items():
        hidden = [zone for zone in ("hand", "library") if name in table.held_names(zone, player)]
        found[key] = hidden[0] if table.size(ids[key]) == "hidden" else table.size(ids[key])
        found[key] += " tapped" * bool((card := table.state.on_board.get(ids[key])) and card.tapped)
    assert {key: str(each) for key, each in found.items()} == {key: row[key] for key in found}
