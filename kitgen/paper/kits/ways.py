"""The ways to get a game's deck and lands, and how much printing and cutting each takes."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from kitgen.game.limits import MIN_PLAYERS
from kitgen.paper.kits.kit import Kit
from kitgen.paper.order import PrintJob
from kitgen.paper.pieces.table_aids import basics_in
from kitgen.variants.deckbuilding.recipe import DeckRequest
from kitgen.variants.mental.kinds.lands import BASIC_TYPES


class Way(NamedTuple):
    title: str
    command: str
    sheets: int
    cuts: int


def ways_of(kit: Kit, job: PrintJob, lands: int) -> Iterator[Way]:
    """`lands` are the cards of a land deck. Tokens, and the pieces that every way has, are not counted."""
    sizes, basics = _decks(kit, job)

    def way(title: str, deck: str = "", small: bool = False, mats: bool = False) -> Way:
        grid = replace(job.order, small=small).grid
        runs = [size - mats * taken for size, taken in zip(sizes, basics, strict=True)] if deck else []
        runs.append(0 if mats else lands)
        flags = {"--short": job.order.is_short(job.variant.id), deck: bool(deck), "--small": small, "--land-mats": mats}
        command = " ".join(("kitgen print", job.variant.id, *(flag for flag, wanted in flags.items() if wanted)))
        sheets = sum(ceil(run / grid.cards) for run in runs) + MIN_PLAYERS * mats
        return Way(title, command, sheets, sum(map(grid.cuts, runs)))

    yield way("Your own cards")
    if lands:
        yield way("Your own, and mats", mats=True)
    yield way("Proxies", "--proxies")
    if job.variant.calling:
        yield way("Costs alone", "--cost-cards")
    if kit.has_mats and not lands:
        yield way("Proxies and mats", "--proxies", mats=True)
    yield way("Small proxies", "--proxies", small=True)
    if kit.has_mats:
        yield way("Small, and mats", "--proxies", small=True, mats=True)
    yield Way("No cards: on phones", "kitgen serve, then choose “No cards”", 0, 0)


def _decks(kit: Kit, job: PrintJob) -> tuple[list[int], list[int]]:
    """Return the cards of each deck, and the basic lands among them that a mat would replace.

    With no deck at hand they are the recipe's. A card list that lacks dual lands builds a few more basics.
    """
    order, recipe = job.order, job.variant.recipe
    if order.decks:
        basics = [0 if job.variant.calling else basics_in(deck).total() for deck in order.decks]
        return [deck.size + deck.sideboard_size for deck in order.decks], basics
    size = order.size if order.size and recipe.sizes else recipe.size
    slots = recipe.slots(DeckRequest(size, "WUBRG"[: recipe.max_colours])) if recipe.max_colours else ()
    in_recipe = sum(slot.count for slot in slots if slot.names and slot.names[0] in BASIC_TYPES)
    return [size] * kit.decks, [in_recipe] * kit.decks
