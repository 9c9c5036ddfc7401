"""Every version must open the tables that the first one wrote. Never change a value here to make a test pass."""

import shutil
from pathlib import Path

import pytest


@pytest.fixture
def home(home):
    home.mkdir()
    shutil.copyfile(Path(__file__).parent / "fixtures" / "tables-1.sqlite", home / "tables.sqlite")
    return home


@pytest.mark.parametrize(
    ("code", "head", "life", "ledger", "standings"),
    [
        (
            "PANGEA",
            ("pangea", 14, 2, None),
            [33, 28],
            [("Ann", "Gravecrawler"), ("Zoë", "Disfigure")],
            ["recorded", "refused", "recorded"],
        ),
        (
            "TANK33",
            ("tank", 6, 1, None),
            [20, 20],
            [("Ann", "Typhoid Rats"), ("Ann", "Moth of Nowhere")],
            ["recorded", "freed", "recorded", "recorded"],
        ),
        (
            "MCKE44",
            ("mckeown", 8, 1, "Ann"),
            [20, 20],
            [("Ann", "Vampiric Tutor"), ("Zoë", "Carrion Feeder")],
            ["recorded", "miscall", "struck", "recorded"],
        ),
    ],
)
def test_stored_table_reads_the_same(host, code, head, life, ledger, standings):
    table = host.table(code)
    assert (table["variant"], table["version"], table["game"], table["winner"]) == head
    assert table["players"] == [{"name": "Ann", "life": life[0]}, {"name": "Zoë", "life": life[1]}]
    assert [(each["player"], each["card"]) for each in table["ledger"]] == ledger
    assert [entry["standing"] for entry in table["entries"]] == standings
    assert ledger[0][1] in host.get(f"/t/{code}/screen").text


def test_stored_game_goes_on_with_its_ids_and_house_rules(host):
    again = host.attempt("PANGEA", "roll", id="11", dice="2d6+1").json
    assert (again["version"], again["event"]["faces"], again["event"]["total"]) == (11, [5, 6], 12)
    verdicts = [host.call("PANGEA", "Ann", name)["verdict"] for name in ("Duress", "Gravecrawler", "Cremate")]
    assert verdicts == ["banned", "already-called", "legal"]
    host.act("PANGEA", "end")
    assert '"Ann","Cremate"' in host.get("/t/PANGEA/games/1.csv").text
