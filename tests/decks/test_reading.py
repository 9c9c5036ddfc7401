"""Reading decklists, from bytes, files and standard input."""

import io
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from kitgen.cards.cost import typed_cost
from kitgen.cli.deck_file import load_deck
from kitgen.decks.formats.headings import is_total, zone_named
from kitgen.decks.reading import MAX_BYTES, read_deck
from kitgen.messages.errors import BadInput


def counts(entries):
    return [(entry.count, entry.name) for entry in entries]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_list_reads_alike_however_it_was_saved(starter, encoding, ending):
    lines = ["# Mine", "", "4 Lightning Bolt", " 2x\tCOUNTERSPELL ", "1\u00a0lightning bolt", "Ring of Ma’rûf"]
    deck = read_deck(ending.join(lines).encode(encoding), starter)
    assert counts(deck.main) == [(5, "Lightning Bolt"), (2, "Counterspell"), (1, "Ring of Ma'rûf")]
    assert deck.warnings == ()


def test_the_sideboard_is_kept_apart(starter):
    deck = read_deck(b"Deck\n4 Counterspell\nSideboard:\n2 Counterspell", starter)
    assert (counts(deck.main), counts(deck.sideboard)) == ([(4, "Counterspell")], [(2, "Counterspell")])


def test_mended_unknown_and_left_out_names_are_reported_with_their_lines(full):
    deck = read_deck(b"\n4 Lightnig Bolt\n2 Teapot of Doom\n0 Counterspell", full)
    assert counts(deck.main) == [(4, "Lightning Bolt"), (2, "Teapot of Doom")]
    assert deck.warnings == (
        "Line 2: read “Lightnig Bolt” as Lightning Bolt.",
        "Line 3: “Teapot of Doom” is not in the card list. It is kept as written.",
        "Line 4: “Counterspell” has a count of 0, so it is left out.",
    )


def test_a_number_that_starts_a_name_is_no_count(full):
    deck = read_deck(b"1996 World Champion\n2 1996 World Champion\n3 Fire", full)
    assert counts(deck.main) == [(3, "1996 World Champion"), (3, "Fire // Ice")]


def test_a_word_is_no_bare_cost(starter):
    cost, word = read_deck(b"4 {1}{u}\n1 Grub", starter).main
    assert (cost.count, cost.name, cost.cost) == (4, "{1}{U}", typed_cost("1U"))
    assert word.cost is None


def saved(kind):
    picture = io.BytesIO()
    Image.new("RGB", (8, 8)).save(picture, kind)
    return picture.getvalue()


def zipped(member):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(member, "4 Counterspell")
    return packed.getvalue()


REFUSED = {
    "empty": (b"", "holds no cards"),
    "comments": (b"# Nothing yet\n", "holds no cards"),
    "prose": (b"word " * 200, "holds no cards. Line 1"),
    "pdf": (saved("PDF"), "a PDF"),
    **{kind: (saved(kind), "a picture") for kind in ("PNG", "JPEG", "GIF", "BMP", "TIFF")},
    "xlsx": (zipped("xl/workbook.xml"), "Save the sheet as CSV"),
    "docx": (zipped("word/document.xml"), "word processor"),
    "rtf": (rb"{\rtf1\ansi 4 Counterspell}", "word processor"),
    "zip": (zipped("deck.txt"), "Unpack it"),
    "binary": (bytes(range(256)), "not text"),
    "utf-16-no-bom": ("4 Counterspell".encode("utf-16-le"), "not text"),
    "page": ("\n<!DOCTYPE html><html>4 Counterspell".encode("utf-16"), "a web page"),
    "url": (b" https://moxfield.com/decks/abc\n", "a web address"),
    "short-url": (b"archidekt.com/decks/1/tank", "a web address"),
    "json": (b'{"main": []}', "JSON"),
    "many": (b"1 Island\n50000 Swamp", "Line 2 takes the decklist past 50,000 cards"),
    "many-with-comma": (b"100,000 Swamp", "past 50,000 cards"),
    "many-in-csv": (b"Name,Count\nSwamp,50001", "Line 2 takes the decklist past"),
    "huge": (b"\n" * (MAX_BYTES + 1), "larger than 5 MB"),
    "entity": (b'<!DOCTYPE Deck [<!ENTITY a "Island">]><Deck><Cards Name="&a;"/></Deck>', "entities"),
    "cut-xml": (b'<Deck>\n<Cards Quantity="1" Name="Isl', "Line 2: the XML is broken or cut off"),
    "other-xml": (b"<rss><item/></rss>", "no deck of Cockatrice or MTGO"),
    "bad-count": (b"Name,Count\nIsland,a few", "Line 2: “a few” is not a number"),
    "open-quote": (b'Count,Name,Note\n1,Island,"old\n2,Swamp,new', "Line 2: a quotation mark is never closed"),
    "two-numbers": (b"4,Counterspell,2\n2,Duress,1", "any could be the count"),
    "two-names": (b"Name,Count,Name,Count\nIsland,1,Swamp,2", "several columns are headed “Name”"),
    "grid": (b"Counterspell\tDuress\nIsland\tSwamp", "side by side"),
    "one-line": (b"Counterspell, Duress, Island", "side by side"),
    "sideboard-beside": (b"Card,Sideboard\nIsland,Duress", "side by side"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_cannot_be_read_is_refused_with_its_cause(starter, case):
    data, cause = REFUSED[case]
    with pytest.raises(BadInput, match=cause):
        read_deck(data, starter)


def test_a_name_that_another_program_garbled_is_mended(starter):
    deck = read_deck("1 Ring of Ma&#39;rûf\n1 Ring of Ma'rÃ»f".encode(), starter)
    assert counts(deck.main) == [(2, "Ring of Ma'rûf")]
    assert deck.warnings == ("Line 2: read “Ring of Ma'rÃ»f” as Ring of Ma'rûf.",)  # An entity leaves no doubt.


def test_no_card_is_taken_for_a_heading(full):
    assert [face.name for card in full for face in card.faces if zone_named(face.name) or is_total(face.name)] == []


def test_brackets_that_belong_to_a_name_stay(full):
    deck = read_deck(b"1 Erase (Not the Urza's Legacy One) (UNH) 10\n1 Erase (ULG) 7", full)
    assert counts(deck.main) == [(1, "Erase (Not the Urza's Legacy One)"), (1, "Erase")]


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
