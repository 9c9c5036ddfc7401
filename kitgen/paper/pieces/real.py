"""The pieces of REAL Magic: creature records, quests and markers."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from kitgen.paper.layout.marks import Group, Marks
from kitgen.paper.order import DEFAULT_COUNT, PrintJob
from kitgen.paper.pieces.piece import COUNTED_CARDS, Choice, Piece

if TYPE_CHECKING:
    from kitgen.paper.faces.creature_record import Record


def _records(job: PrintJob) -> list[list[Record]]:
    """Of each deck. With no deck, one empty list."""
    from kitgen.paper.faces.creature_record import records_of

    records = [records_of(deck, job.variant.rules) for deck in job.order.decks]
    if not all(records):
        which = "A" if len(records) > 1 else "The"
        job.warn(f"{which} deck has no creature that the card list knows, so the records are left blank.")
    return records or [[]]


def _creature_cards(job: PrintJob, count: int) -> list[Group]:
    """Each of the deck's creatures, then blanks."""
    from kitgen.paper.faces.creature import creature_card
    from kitgen.paper.faces.creature_record import blank_record

    named = [creature_card(record) for records in _records(job) for record in records]
    return named + [creature_card(blank_record(job.variant.rules))] * (count - len(named))


def _creature_card_pages(job: PrintJob) -> Iterable[Marks]:
    named = sum(map(len, _records(job)))
    usual = named + job.places_left(named) or DEFAULT_COUNT
    return job.card_pages(_creature_cards(job, job.order.count or usual))


def _agility(job: PrintJob) -> Iterable[Marks]:
    from kitgen.paper.sheets.agility import agility_pages

    for records in _records(job):
        yield from agility_pages(job.variant.rules, records, job.order.paper, job.label)


def _quests(job: PrintJob) -> Iterable[Marks]:
    from kitgen.paper.sheets.quests import quest_sheet

    return [quest_sheet(job.variant.rules, job.order.paper, job.label)]


def _markers(job: PrintJob) -> Iterable[Marks]:
    from kitgen.paper.sheets.cutouts import markers_sheet

    return [markers_sheet(job.order.paper, job.label)]


AGILITY = Piece(
    "agility",
    "Agility sheet",
    "REAL Magic's creature sheet, to-hit table and odds",
    "real",
    _agility,
    frozenset({Choice.DECK}),
)
CREATURE_CARDS = Piece(
    "creature-cards",
    "Creature cards",
    "A card for each REAL Magic creature's record",
    "real",
    _creature_card_pages,
    COUNTED_CARDS | {Choice.DECK},
    faces=_creature_cards,
)
QUESTS = Piece("quests", "Quest sheet", "REAL Magic's quest options, and a row for each quest", "real", _quests)
MARKERS = Piece("markers", "Markers", "REAL Magic's markers for agility, levels, damage and more", "real", _markers)
