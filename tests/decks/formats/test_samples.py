"""Real decklists, as they were saved and saved again in other ways."""

import csv
import io

import pytest

from kitgen.cards.names.spelling import fold
from kitgen.decks.reading import read_deck
from kitgen.files.decoding import decode_text

# Its seven cards under "//Maybe" are left out, which is one of the two readings that expected.tsv allows.
OTHER_READING = {"deckstats-symbiotic-swarm.dec": (93, 24, 87)}


def rewritten(text, change=list, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(change(row) for row in csv.reader(io.StringIO(text)))
    return out.getvalue()


ANY_FILE = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "cp1252": lambda text: text.replace("★", "").encode("cp1252", errors="replace"),
    "upper": lambda text: text.upper().replace("&APOS;", "'").replace("&QUOT;", "").encode(),
    "lower": lambda text: text.lower().encode(),
    "empty-rows": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
}
LINES = {
    "title": lambda text: f"Friday night, second try\n\n{text}".encode(),
    "padded": lambda text: text.replace("\n", " \n").encode(),
}
TABLES = {
    "semicolons": lambda text: rewritten(text, delimiter=";").encode(),
    "pasted": lambda text: rewritten(text, delimiter="\t").encode(),
    "quoted": lambda text: rewritten(text, quoting=csv.QUOTE_ALL).encode(),
    "reversed": lambda text: rewritten(text, lambda row: row[::-1]).encode(),
    "title-row": lambda text: f"Cards,,,\n,,,\n{text}".encode(),
}


@pytest.fixture(scope="module")
def samples(shared, full):
    folder = shared / "decklists"
    rows = csv.DictReader(io.StringIO((folder / "expected.tsv").read_text(encoding="utf-8")), delimiter="\t")
    return [(row, data := (folder / row["file"]).read_bytes(), read_deck(data, full)) for row in rows]


def sizes(deck):
    return deck.size, sum(entry.count for entry in deck.sideboard), len(deck.main)


def test_every_sample_gives_its_counts_and_known_names(samples, starter):
    assert len(samples) >= 30
    for row, data, deck in samples:
        file = row["file"]
        expected = tuple(int(row[key]) for key in ("main_count", "sideboard_count", "distinct_main_names"))
        assert sizes(deck) == sizes(read_deck(data, starter)) == OTHER_READING.get(file, expected), file
        assert fold(deck.main[0].name).startswith(fold(row["first_main_name"])), file
        assert [entry.name for entry in (*deck.main, *deck.sideboard) if not entry.card] == [], file


@pytest.mark.parametrize("way", [*ANY_FILE, *LINES, *TABLES])
def test_a_sample_saved_another_way_gives_the_same_cards(samples, full, way):
    for row, data, deck in samples:
        file = row["file"]
        ways = ANY_FILE | ({} if file.endswith((".cod", ".dek")) else LINES) | (TABLES if file.endswith(".csv") else {})
        if way in ways:
            again = read_deck(ways[way](decode_text(data)), full)
            assert (again.main, again.sideboard) == (deck.main, deck.sideboard), file
