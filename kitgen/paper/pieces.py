"""Every piece that can be printed, by its name."""

from collections.abc import Callable, Iterable
from itertools import repeat
from typing import NamedTuple

from kitgen.decks.deck import Deck
from kitgen.paper.faces.lands import multi_land, pangea_land
from kitgen.paper.faces.slowtrip import slowtrip_reminder
from kitgen.paper.marks import Group, Marks
from kitgen.paper.order import Job
from kitgen.paper.placing import card_pages
from kitgen.paper.sheets.agility import agility_sheet
from kitgen.paper.sheets.decklist import Depths, decklist_pages
from kitgen.variants.mental.rules import CallingRules
from kitgen.variants.recipe import DEEP

_Pages = Callable[[Job], Iterable[Marks]]


class Piece(NamedTuple):
    title: str
    summary: str
    variant: str  # Whose rules it follows outside a kit, unless it takes another.
    pages: _Pages
    takes: tuple[str, ...] = ()  # The order's fields that change it, besides paper and house rules.


def _copies(face: Callable[[], Group]) -> _Pages:
    return lambda job: card_pages(repeat(face(), job.order.count), job.order.paper, job.label)


def _agility(job: Job) -> Iterable[Marks]:
    return [agility_sheet(job.variant.rules, job.order.paper, job.label)]


def _decklist(job: Job) -> Iterable[Marks]:
    order = job.order
    if order.deck is not None:
        return decklist_pages(order.deck, order.paper, job.label, _depths(order.deck, job))
    from kitgen.decks.building import build_deck  # Imported late, as start-up time counts.
    from kitgen.decks.checking import extras_of

    deck = build_deck(job.variant, job.cards(), order.seed)
    for warning in deck.warnings:
        job.warn(warning)
    extras = (f"with {extra.words}" for extra in extras_of(deck, job.variant, job.cards()))
    origin = " · ".join((*extras, f"Seed {order.seed}"))
    return decklist_pages(deck, order.paper, job.label, _depths(deck, job), origin)


def _depths(deck: Deck, job: Job) -> Depths:
    from kitgen.decks.depth import depth_of  # Imported late, as start-up time counts.

    rules = job.variant.rules
    costs = {entry.cost for entry in (*deck.main, *deck.sideboard) if entry.cost}
    if not costs or not isinstance(rules, CallingRules):
        return Depths({})
    cards = job.cards()
    known = {cost: depth for cost in costs if (depth := depth_of(cost, cards, rules)) is not None}
    if not known:
        return Depths({}, "Depth not checked: the starter list lacks most names.")
    return Depths(known, f"Depth: the names that a cost can call in {job.variant.title}. Boxed: shallow, under {DEEP}.")


PIECES = {
    "slowtrip": Piece(
        "Slowtrip reminders", "Reminder cards for Trippin'", "trippin", _copies(slowtrip_reminder), ("count",)
    ),
    "pangea-lands": Piece("Pangea lands", "Pangeas, each with its rules", "pangea", _copies(pangea_land), ("count",)),
    "multi-lands": Piece(
        "Multi-Lands", "Multi-Lands, with boxes to mark their types", "mckeown", _copies(multi_land), ("count",)
    ),
    "agility": Piece("Agility sheet", "REAL Magic's creature sheet, to-hit table and odds", "real", _agility),
    "decklist": Piece(
        "Decklist",
        "A list to tick off, with its curve, colours and depths",
        "mckeown",
        _decklist,
        ("deck", "seed", "variant"),
    ),
}
