"""A whole deck on cards: proxies, or cost cards."""

from collections.abc import Callable, Iterator
from itertools import chain, repeat
from typing import Any

from kitgen.cards.card import Card, Face
from kitgen.decks.deck import Deck, Entry
from kitgen.errors import BadInput
from kitgen.paper.faces.cost_card import cost_card
from kitgen.paper.faces.proxy import proxy, unknown_card
from kitgen.paper.faces.variant_look import back_of
from kitgen.paper.layout.marks import Group, Marks
from kitgen.paper.order import Job
from kitgen.paper.pieces.piece import ON_CARDS, Choice, Piece
from kitgen.paper.sheets.deck_rows import shortened
from kitgen.variants.engine.variant import Variant

MAX_CARDS_IN_A_DECK = 10_000


def check_size(deck: Deck) -> None:
    """For every piece that takes a deck, since its pages grow with the deck."""
    if (total := deck.size + deck.sideboard_size) > MAX_CARDS_IN_A_DECK:
        raise BadInput(f"Print 1 to {MAX_CARDS_IN_A_DECK:,} cards at a time. This deck has {total:,}.")


def _proxies(job: Job) -> Iterator[Marks]:
    deck, is_summary = job.deck(), job.cards().info.is_starter
    if is_summary and any(entry.card for entry in (*deck.main, *deck.sideboard)):
        job.warn("These proxies carry summaries from the starter list. Update the card list for the exact text.")

    def face(card: Card, count: int) -> Group:
        # A form costs more than it saves for a single copy.
        return Group(proxy(card, job.variant.rules.proxy_mark, is_summary), f"proxy {card.name}" if count > 1 else "")

    return _pages(job, deck, face)


def _why_no_cost_cards(variant: Variant[Any]) -> str | None:
    if variant.calling:
        return None
    return f"{variant.title} needs each card's text, so it has no cost cards. Print proxies for it."


def _cost_cards(job: Job) -> Iterator[Marks]:
    return _pages(job, job.deck(), lambda card, count: cost_card(card))


def _pages(job: Job, deck: Deck, face: Callable[[Card, int], Group]) -> Iterator[Marks]:
    entries = (*deck.main, *deck.sideboard)
    if not deck.size + deck.sideboard_size:
        raise BadInput(f"Print 1 to {MAX_CARDS_IN_A_DECK:,} cards at a time. This deck has 0.")

    def copies(entry: Entry) -> Iterator[Group]:
        return repeat(face(entry.card, entry.count) if entry.card else _without_card(entry), entry.count)

    return job.card_pages(chain.from_iterable(map(copies, entries)), _backs(job))


def _without_card(entry: Entry) -> Group:
    if entry.is_bare_cost:
        return cost_card(Card(name=entry.name, faces=(Face(name=entry.name, mana_cost=entry.name),)))
    return Group(unknown_card(shortened(entry.name)), f"unknown {entry.name}")


def _backs(job: Job) -> Iterator[Group] | None:
    back = back_of(job.variant)
    if job.order.backs and not back:
        job.warn(f"{job.variant.title} plays no card face down as a land, so its cards have no backs.")
    return repeat(back) if job.order.backs and back else None


_WHOLE_DECK = ON_CARDS | {Choice.DECK, Choice.SEED, Choice.SIZE, Choice.VARIANT, Choice.BACKS, Choice.BACK_OFFSET}

PROXIES = Piece("proxies", "Proxies", "A text card for each card of a deck", "mckeown", _proxies, _WHOLE_DECK)
COST_CARDS = Piece(
    "cost-cards",
    "Cost cards",
    "A Mental Magic deck that shows only costs and types",
    "mckeown",
    _cost_cards,
    _WHOLE_DECK,
    _why_no_cost_cards,
)
