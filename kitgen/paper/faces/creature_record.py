"""REAL Magic's starting record for each creature of a deck."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from kitgen.decks.deck import Deck
from kitgen.paper.layout.fonts import Font
from kitgen.paper.layout.marks import Mark, Panel
from kitgen.paper.layout.measures import Box
from kitgen.paper.layout.palette import ACCENT, RULE, SOFT_INK
from kitgen.paper.layout.text import MIDDLE, Style, fit
from kitgen.variants.real.agility import suggested_agility
from kitgen.variants.real.rules import AGILITIES, RealRules

_POINTS_TO_A_MILLIMETRE = 1.7  # Of a ring's figure, to its ring.


class Record(NamedTuple):
    """What is empty or None is left for the pencil."""

    name: str = ""
    power: str = ""
    toughness: str = ""
    agility: int | None = None
    level_cost: int | None = None
    copies: int = 1


def blank_record(rules: RealRules) -> Record:
    return Record(level_cost=rules.level_cost)


def records_of(deck: Deck, rules: RealRules) -> list[Record]:
    """There is one for each name, the sideboard's and back faces' too."""
    copies = Counter[Record]()
    for entry in (*deck.main, *deck.sideboard):
        for face in entry.card.faces if entry.card else ():
            if face.is_creature:
                agility, sizes = suggested_agility(face), (face.power, face.toughness)
                cost = rules.level_cost
                if all(size.isdecimal() for size in sizes):
                    cost = rules.cost_of_level((int(face.power), int(face.toughness)), agility)
                copies[Record(face.name, *sizes, agility, cost)] += entry.count
    return [record._replace(copies=copies[record]) for record in sorted(copies, key=lambda record: record.name)]


def agility_rings(chosen: int | None, box: Box, side: float) -> Iterator[Mark]:
    figure = Style(side * _POINTS_TO_A_MILLIMETRE, colour=SOFT_INK, align=MIDDLE, leading=1)
    for value, cell in zip(AGILITIES, box.columns(*[1] * len(AGILITIES)), strict=True):
        ring = cell.square(side)
        if value == chosen:
            yield Panel(ring, stroke=ACCENT, weight=side / 8, radius=side / 2)
            yield fit(str(value), ring, figure._replace(font=Font.BOLD, colour=ACCENT))
        else:
            yield Panel(ring, stroke=RULE, radius=side / 2)
            yield fit(str(value), ring, figure._replace(colour=RULE) if chosen else figure)
