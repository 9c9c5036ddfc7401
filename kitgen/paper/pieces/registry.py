"""Every piece that can be printed, by its name. Sheets are imported late, as start-up time counts."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from kitgen.decks.deck import Deck
from kitgen.paper.faces.lands import multi_land, pangea_land
from kitgen.paper.faces.slowtrip import slowtrip_reminder
from kitgen.paper.layout.marks import Marks
from kitgen.paper.order import Job
from kitgen.paper.pieces.aids import AIDS
from kitgen.paper.pieces.decks import cost_cards, proxies, why_no_cost_cards
from kitgen.paper.pieces.piece import ON_CARDS, Piece, copies
from kitgen.variants.deckbuilding.recipe import DEEP
from kitgen.variants.mental.rules import CallingRules

if TYPE_CHECKING:
    from kitgen.paper.sheets.decklist import Depths

_COUNTED = ("count", *ON_CARDS)
_WHOLE_DECK = ("deck", "seed", "size", "variant", "backs", "back_offset", *ON_CARDS)


def _calibration(job: Job) -> Iterable[Marks]:
    from kitgen.paper.sheets.calibration import calibration_pages

    return calibration_pages(job.order.paper, job.order.back_offset)


def _decklist(job: Job) -> Iterable[Marks]:
    from kitgen.decks.checking import extras_of
    from kitgen.paper.sheets.decklist import decklist_pages

    order, deck = job.order, job.deck()
    if order.deck is not None:
        return decklist_pages(deck, order.paper, job.label, _depths(deck, job))
    extras = (f"with {extra.words}" for extra in extras_of(deck, job.variant, job.cards()))
    origin = " · ".join((*extras, f"Seed {order.seed}"))
    return decklist_pages(deck, order.paper, job.label, _depths(deck, job), origin)


def _depths(deck: Deck, job: Job) -> Depths:
    from kitgen.decks.depth import depth_of
    from kitgen.paper.sheets.decklist import Depths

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
        "Slowtrip reminders", "Reminder cards for Trippin'", "trippin", copies(slowtrip_reminder), _COUNTED
    ),
    "pangea-lands": Piece("Pangea lands", "Pangeas, each with its rules", "pangea", copies(pangea_land), _COUNTED),
    "multi-lands": Piece(
        "Multi-Lands", "Multi-Lands, with boxes to mark their types", "mckeown", copies(multi_land), _COUNTED
    ),
    **AIDS,
    "decklist": Piece(
        "Decklist",
        "A list to tick off, with its curve, colours and depths",
        "mckeown",
        _decklist,
        ("deck", "seed", "size", "variant"),
    ),
    "proxies": Piece("Proxies", "A text card for each card of a deck", "mckeown", proxies, _WHOLE_DECK),
    "cost-cards": Piece(
        "Cost cards",
        "A Mental Magic deck that shows only costs and types",
        "mckeown",
        cost_cards,
        _WHOLE_DECK,
        why_no_cost_cards,
    ),
    "calibration": Piece(
        "Calibration",
        "A sheet that reads off your printer's scale and back offset",
        "mckeown",
        _calibration,
        ("back_offset",),
    ),
}
