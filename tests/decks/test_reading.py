"""Reading plain decklists, from bytes, files and standard input."""

import io
from pathlib import Path

import pytest

from kitgen.cards.cost import typed_cost
from kitgen.cli.deck_file import load_deck
from kitgen.decks.reading import MOST_BYTES, read_deck
from kitgen.errors import BadInput


def counts(entries):
    return [(entry.count, entry.name) for entry in entries]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_list_reads_alike_however_it_was_saved(starter, encoding, ending):
    lines = ["# Mine", "4 Lightning Bolt", "", " 2x\tCOUNTERSPELL ", "Ring of Ma’rûf", "1\u00a0lightning bolt"]
    deck = read_deck(ending.join(lines).encode(encoding), starter)
    assert counts(deck.main) == [(5, "Lightning Bolt"), (2, "Counterspell"), (1, "Ring of Ma'rûf")]
    assert deck.warnings == ()


def test_the_sideboard_is_kept_apart(starter):
    deck = read_deck(b"Deck\n4 Counterspell\nSideboard:\n2 Counterspell", starter)
    assert (counts(deck.main), counts(deck.sideboard)) == ([(4, "Counterspell")], [(2, "Counterspell")])


def test_mended_unknown_and_left_out_names_are_reported_with_their_lines(full):
    deck = read_deck(b"4 Lightnig Bolt\n\n2 Teapot of Doom\n0 Counterspell", full)
    assert counts(deck.main) == [(4, "Lightning Bolt"), (2, "Teapot of Doom")]
    assert deck.warnings == (
        "Line 1: read “Lightnig Bolt” as Lightning Bolt.",
        "Line 3: “Teapot of Doom” is not in the card list. It is kept as written.",
        "Line 4: “Counterspell” has a count of 0, so it is left out.",
    )


def test_a_number_that_starts_a_name_is_no_count(full):
    deck = read_deck(b"1996 World Champion\n2 1996 World Champion\n3 Fire", full)
    assert counts(deck.main) == [(3, "1996 World Champion"), (3, "Fire // Ice")]


def test_a_bare_cost_needs_its_braces(starter):
    cost, word = read_deck(b"4 {1}{u}\n1 Grub", starter).main
    assert (cost.count, cost.name, cost.cost) == (4, "{1}{U}", typed_cost("1U"))
    assert word.cost is None


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "holds no cards"),
        (b"# Nothing yet\n", "holds no cards"),
        (b"%PDF-1.4\n", "not text"),
        (b"PK\3\4\24\0\6\0 a workbook", "not text"),
        (b"1 Island\n50000 Swamp", "Line 2 takes the decklist past 50,000 cards"),
        (b"word " * 100, "Line 1 is too long"),
        (b"\n" * (MOST_BYTES + 1), "larger than 5 MB"),
    ],
    ids=["empty", "comments", "pdf", "zip", "many", "prose", "huge"],
)
def test_what_is_no_decklist_is_refused_with_its_cause(starter, data, cause):
    with pytest.raises(BadInput, match=cause):
        read_deck(data, starter)


def test_a_file_gives_its_name_as_title_and_warns_on_standard_error(starter, tmp_path, capsys):
    path = tmp_path / "Our tank.txt"
    path.write_bytes(b"1 Teapot of Doom")
    assert load_deck(path, starter).title == "Our tank"
    printed = capsys.readouterr()
    assert printed.out == ""
    assert printed.err.startswith("Line 1: “Teapot of Doom” is not in the starter list")


def test_a_dash_is_standard_input(starter, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"3 Counterspell"), encoding="utf-8"))
    assert load_deck(Path("-"), starter).size == 3


def test_a_missing_file_is_named(starter, tmp_path):
    with pytest.raises(BadInput, match=r"lost\.txt cannot be read"):
        load_deck(tmp_path / "lost.txt", starter)
