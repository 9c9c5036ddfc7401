"""Cards as files that Anki imports: a package that brings its own note type, and plain text."""

import csv
import io
import itertools
import sqlite3
import time
from collections.abc import Iterable
from contextlib import closing
from html import escape
from zipfile import ZIP_DEFLATED, ZipFile

from kitgen.cards.card import Named
from kitgen.cards.staples import jobs_of
from kitgen.variants.mental.practice.clue import clue_of

# Anki knows a deck and a note type by its id, and a note by its guid. While these and the fields stay the same, a
# later file updates an earlier one's notes.
_DECK_ID, _NOTE_TYPE_ID = 1_846_203_517, 1_392_775_048
_DECK = "Mental Magic"
_TEMPLATE = {"name": "Name it", "qfmt": "{{Clue}}", "afmt": '{{FrontSide}}<hr id="answer"><b>{{Name}}</b>'}
_STYLE = ".card { font: 20px/1.4 sans-serif; text-align: center; }"
_HEADERS = ("separator:Tab", "html:true", "notetype:Basic", f"deck:{_DECK}", "guid column:3", "tags column:4")


def anki_package(cards: Iterable[Named]) -> bytes:
    import genanki  # Imported late, as it would slow every start of the helper.

    fields = [{"name": "Clue"}, {"name": "Name"}]
    note_type = genanki.Model(_NOTE_TYPE_ID, "Mental Magic card", fields, [dict(_TEMPLATE)], _STYLE, sort_field_index=1)
    deck = genanki.Deck(_DECK_ID, _DECK)
    for place, named in enumerate(cards):
        # Not the text's guid: Anki skips a note that it holds under another type, as after a text import gone wrong.
        guid = genanki.guid_for("kitgen", named.name)
        deck.add_note(genanki.Note(note_type, [_front(named), escape(named.name)], None, _tags(named), guid, place))
    package, now = io.BytesIO(), time.time()
    # genanki's own `write_to_file` leaves a temporary file behind each time.
    with closing(sqlite3.connect(":memory:")) as db, ZipFile(package, "w", ZIP_DEFLATED) as archive:
        genanki.Package(deck).write_to_db(db.cursor(), now, itertools.count(int(now * 1000)))
        db.commit()
        archive.writestr("collection.anki2", db.serialize())
        archive.writestr("media", "{}")
    return package.getvalue()


def anki_text(cards: Iterable[Named]) -> str:
    text = io.StringIO()
    text.writelines(f"#{header}\n" for header in _HEADERS)
    notes = ((_front(each), escape(each.name), f"kitgen {each.name}", " ".join(_tags(each))) for each in cards)
    csv.writer(text, delimiter="\t", quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(notes)
    return text.getvalue()


def _front(named: Named) -> str:
    clue = clue_of(named)
    return "<br>".join(escape(line) for line in (clue.cost, clue.type_line, *clue.text.splitlines(), clue.size) if line)


def _tags(named: Named) -> list[str]:
    cost = "".join(named.face.cost.symbols) or "none"
    return [f"cost::{cost}", *(f"job::{job}" for job in jobs_of(named.face))]
