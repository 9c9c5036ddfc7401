"""Cards as a text file that Anki imports."""

import csv
import io
from collections.abc import Iterable
from html import escape

from kitgen.cards.card import Named
from kitgen.cards.staples import jobs_of
from kitgen.variants.mental.practice.clue import clue_of

# Anki knows a note by its guid, so two cards may have one text, and a later file updates an earlier one's notes.
_HEADERS = ("separator:Tab", "html:true", "notetype:Basic", "deck:Mental Magic", "guid column:3", "tags column:4")


def anki_file(cards: Iterable[Named]) -> str:
    text = io.StringIO()
    text.writelines(f"#{header}\n" for header in _HEADERS)
    csv.writer(text, delimiter="\t", quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(map(_note, cards))
    return text.getvalue()


def _note(named: Named) -> tuple[str, str, str, str]:
    clue = clue_of(named)
    front = "<br>".join(
        escape(line) for line in (clue.cost, clue.type_line, *clue.text.splitlines(), clue.size) if line
    )
    cost = "".join(named.face.cost.symbols) or "none"
    tags = " ".join((f"cost::{cost}", *(f"job::{job}" for job in jobs_of(named.face))))
    return front, escape(named.name), f"kitgen {named.name}", tags
