"""The pieces that help to run a game, by their names. Each imports its drawing late, as start-up time counts."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from kitgen.paper.faces.lands import multi_land, pangea_land, tank_land
from kitgen.paper.faces.slowtrip import slowtrip_reminder
from kitgen.paper.kits.kits import KITS
from kitgen.paper.layout.marks import Group, Marks
from kitgen.paper.order import DEFAULT_COUNT, TRUE_SIZE, Job
from kitgen.paper.pdf.placing import cards_that_fit
from kitgen.paper.pieces.piece import ON_CARDS, Piece, copies
from kitgen.variants.catalogue import VARIANTS
from kitgen.variants.engine.variant import Variant
from kitgen.variants.mental.rules import CallingRules
from kitgen.variants.trippin.rules import TRIPS
from kitgen.words import listed

if TYPE_CHECKING:
    from kitgen.paper.pieces.creatures import Record

LAND_DECK = 40  # For a tank of the usual size.

Faces = Callable[[Job, int], list[Group]]  # From a job, and how many cards it should come to.


def cards_to_a_page(job: Job) -> int:
    return cards_that_fit(job.order.paper, job.order.gap, job.order.scale / TRUE_SIZE)


def places_left(job: Job, cards: int) -> int:
    """On the last page of so many cards."""
    return -cards % cards_to_a_page(job)


def _times(face: Callable[[], Group]) -> Faces:
    return lambda job, count: [face()] * count


def _rules_cards(job: Job, count: int) -> list[Group]:
    from kitgen.paper.faces.pocket import rules_card

    return [rules_card(job.variant, KITS[job.variant.id].emblem())] * count


def _rules_card_pages(job: Job) -> Iterable[Marks]:
    """Unless a variant is chosen, a page has some of each."""
    from kitgen.paper.faces.pocket import rules_card

    order = job.order
    chosen = [job.variant] if order.variant else order.variants.values()
    faces = [rules_card(variant, KITS[variant.id].emblem()) for variant in chosen]
    count = order.count or len(faces) + places_left(job, len(faces))
    return job.card_pages(faces[index % len(faces)] for index in range(count))


def _trip_cards(job: Job, count: int = 0) -> list[Group]:
    from kitgen.paper.faces.trips import trip_card

    return [trip_card(trip) for trip in TRIPS]


def _records(job: Job) -> list[list[Record]]:
    """Of each deck. With no deck, one empty list."""
    from kitgen.paper.pieces.creatures import records_of

    records = [records_of(deck, job.variant.rules) for deck in job.order.decks]
    if not all(records):
        which = "A" if len(records) > 1 else "The"
        job.warn(f"{which} deck has no creature that the card list knows, so the records are left blank.")
    return records or [[]]


def _creature_cards(job: Job, count: int) -> list[Group]:
    """Each of the deck's creatures, then blanks."""
    from kitgen.paper.faces.creature import creature_card
    from kitgen.paper.pieces.creatures import blank_record

    named = [creature_card(record) for records in _records(job) for record in records]
    return named + [creature_card(blank_record(job.variant.rules))] * (count - len(named))


def _creature_card_pages(job: Job) -> Iterable[Marks]:
    named = sum(map(len, _records(job)))
    usual = named + places_left(job, named) or DEFAULT_COUNT
    return job.card_pages(_creature_cards(job, job.order.count or usual))


def _agility(job: Job) -> Iterable[Marks]:
    from kitgen.paper.sheets.agility import agility_pages

    for records in _records(job):
        yield from agility_pages(job.variant.rules, records, job.order.paper, job.label)


def _quests(job: Job) -> Iterable[Marks]:
    from kitgen.paper.sheets.quests import quest_sheet

    return [quest_sheet(job.variant.rules, job.order.paper, job.label)]


def _markers(job: Job) -> Iterable[Marks]:
    from kitgen.paper.sheets.cutouts import markers_sheet

    return [markers_sheet(job.order.paper, job.label)]


def _slips(job: Job) -> Iterable[Marks]:
    from kitgen.paper.sheets.cutouts import slips_sheet

    return [slips_sheet(job.order.paper, job.label)]


def _why_no_ledger(variant: Variant[Any]) -> str | None:
    if isinstance(variant.rules, CallingRules):
        return None
    calling = (name for name, each in VARIANTS.items() if isinstance(each.rules, CallingRules))
    return f"No names are called in {variant.title}. A ledger is for {listed(calling, 'or')}."


def _ledger(job: Job) -> Iterable[Marks]:
    from kitgen.paper.sheets.ledger import ledger_sheet

    return [ledger_sheet(job.variant.rules, job.order.paper, job.label)]


# The cards of each piece that shares a kit's pages with others.
FACES: dict[str, Faces] = {
    "pangea-lands": _times(pangea_land),
    "multi-lands": _times(multi_land),
    "tank-lands": _times(tank_land),
    "slowtrip": _times(slowtrip_reminder),
    "rules-card": _rules_cards,
    "trip-cards": _trip_cards,
    "creature-cards": _creature_cards,
}

AIDS: dict[str, Piece] = {
    "tank-lands": Piece(
        "Tank Lands",
        "Tank's land deck",
        "tank",
        copies(tank_land, LAND_DECK),
        ("count", *ON_CARDS),
    ),
    "slips": Piece("Slips", "Slips to lay on a card, for its called name", "pangea", _slips),
    "ledger": Piece(
        "Ledger", "The called names, for a table with no laptop", "pangea", _ledger, ("variant",), _why_no_ledger
    ),
    "rules-card": Piece(
        "Pocket rules", "A variant's rules on one card", "pangea", _rules_card_pages, ("variant", "count", *ON_CARDS)
    ),
    "trip-cards": Piece(
        "Option cards",
        "A card for each Trippin' option",
        "trippin",
        lambda job: job.card_pages(_trip_cards(job)),
        ON_CARDS,
    ),
    "agility": Piece(
        "Agility sheet", "REAL Magic's creature sheet, to-hit table and odds", "real", _agility, ("deck",)
    ),
    "creature-cards": Piece(
        "Creature cards",
        "A card for each REAL Magic creature's record",
        "real",
        _creature_card_pages,
        ("deck", "count", *ON_CARDS),
    ),
    "quests": Piece("Quest sheet", "REAL Magic's quest options, and a row for each quest", "real", _quests),
    "markers": Piece("Markers", "REAL Magic's markers for agility, levels, damage and more", "real", _markers),
}
