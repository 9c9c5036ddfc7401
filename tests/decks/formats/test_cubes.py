"""The text lists of Draftmancer and CubeCobra."""

import pytest

from kitgen.decks.reading import read_deck

SETTINGS = """[Settings]
{
  "layouts": {"Rare": {
    "weight": 6,
    "slots": [
      ["Common", "Rare"],
      [1, 2]
    ]
  }},
}
"""
LISTS = {
    "sized": "[Common(2)]\nShock\n[Rare(1)]\nOpt",
    "spaced": "# My cube\n[Burn spells (2)]\nShock\n\n1 Opt (XLN) 65 +F",
    "settings": f"{SETTINGS}[Common]\nShock\n\n[Mythic Rare]\nOpt",
    "settings last": f"[Common]\nShock\nOpt\n{SETTINGS}",
    "layouts": "[Layouts]\n- Usual (7)\n  2 Shock\n[Shock]\nShock\nOpt",
    "options": '[common##A {"collation": "striped", "weights": [0, 2]}]\nShock\n1 Opt',
}


def counts(entries):
    return {entry.name: entry.count for entry in entries}


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("name", LISTS)
def test_draftmancers_sheets_hold_its_only_cards(full, name, ending):
    deck = read_deck(LISTS[name].replace("\n", ending).encode(), full)
    assert (counts(deck.main), deck.sideboard, deck.warnings) == ({"Shock": 1, "Opt": 1}, (), ())


def test_a_custom_card_counts_where_a_sheet_names_it(starter):
    custom = '[CustomCards]\n[\n{\n"name": "Moon Moth",\n"power": 2\n},\n{"name": "Opt"}\n]\n'
    deck = read_deck(f"{custom}[MainSlot]\nMoon Moth\n2 Shock".encode(), starter)
    assert counts(deck.main) == {"Moon Moth": 1, "Shock": 2}
    assert [warning.split(":")[0] for warning in deck.warnings] == ["Line 1", "Line 10"]


@pytest.mark.parametrize("board", ["basics", "maybeboard", "tokens", "lands", "on deck 2"])
@pytest.mark.parametrize("shape", ["# mainboard\nShock\n\n# {}\nIsland\n", "# {}\nIsland\n\n# mainboard\nShock\n"])
@pytest.mark.parametrize("gap", ["\n\n", "\n"])
def test_a_cubes_other_boards_are_left_out_and_reported(starter, board, shape, gap):
    deck = read_deck(f"{shape.format(board)}\n# sideboard\nOpt".replace("\n\n", gap).encode(), starter)
    assert (counts(deck.main), counts(deck.sideboard)) == ({"Shock": 1}, {"Opt": 1})
    assert ["left out 1 card" in warning for warning in deck.warnings] == [True]


def test_a_players_own_headings_are_no_boards(starter):
    deck = read_deck(b"# Mainboard\n4 Shock\n\n# Basics\n20 Island", starter)
    assert (deck.size, deck.warnings) == (24, ())
