"""The piece that lists a deck, to tick off."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from kitgen.decks.deck import Deck
from kitgen.paper.layout.marks import Marks
from kitgen.paper.order import PrintJob
from kitgen.paper.pieces.piece import Choice, Piece
from kitgen.variants.deckbuilding.recipe import DEEP

if TYPE_CHECKING:
    from kitgen.paper.sheets.decklist import Depths


def _decklist(job: PrintJob) -> Iterable[Marks]:
    from kitgen.decks.checking import extras_of
    from kitgen.paper.sheets.decklist import decklist_pages

    order, deck = job.order, job.deck()
    if order.deck is not None:
        return decklist_pages(deck, order.paper, job.label, _depths(deck, job))
    extras = (f"with {extra.words}" for extra in extras_of(deck, job.variant, job.cards()))
    origin = " · ".join((*extras, *(["Staples"] if job.builds_from_staples else []), f"Seed {order.seed}"))
    return decklist_pages(deck, order.paper, job.label, _depths(deck, job), origin)


def _depths(deck: Deck, job: PrintJob) -> Depths:
    from kitgen.decks.depth import depth_of
    from kitgen.paper.sheets.decklist import Depths

    rules = job.variant.calling
    costs = {entry.cost for entry in (*deck.main, *deck.sideboard) if entry.cost}
    if not costs or rules is None:
        return Depths({})
    cards = job.cards()
    known = {cost: depth for cost in costs if (depth := depth_of(cost, cards, rules)) is not None}
    if not known:
        return Depths({}, "Depth not checked: the starter list lacks most names.")
    return Depths(known, f"Depth: the names that a cost can call in {job.variant.title}. Boxed: shallow, under {DEEP}.")


DECKLIST = Piece(
    "decklist",
    "Decklist",
    "A list to tick off, with its curve, colours and depths",
    "mckeown",
    _decklist,
    frozenset({Choice.DECK, Choice.SEED, Choice.SIZE, Choice.STAPLES, Choice.VARIANT}),
)
