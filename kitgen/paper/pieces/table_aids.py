"""Sheets that several variants share: the worked turn, counters and land mats."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from kitgen.decks.deck import Deck, Entry
from kitgen.game.limits import MIN_PLAYERS
from kitgen.paper.layout.marks import Marks
from kitgen.paper.order import PrintJob
from kitgen.paper.pieces.piece import Choice, Piece
from kitgen.variants.mental.kinds.kind import Lands

if TYPE_CHECKING:  # The engine is slow to import, and a deck of one's own needs none of it.
    from kitgen.variants.variant import Variant


def _worked_turn(job: PrintJob) -> Iterable[Marks]:
    from kitgen.paper.pieces.examples import worked_turn_pages

    return worked_turn_pages(job)


def _counters(job: PrintJob) -> Iterable[Marks]:
    from kitgen.paper.sheets.cutouts import counters_sheet

    return [counters_sheet(job.order.paper, job.label)]


def is_basic(entry: Entry) -> bool:
    return entry.card is not None and entry.card.front.is_basic


def basics_in(deck: Deck) -> Counter[str]:
    basics = Counter[str]()
    for entry in filter(is_basic, deck.main):
        basics[entry.name] += entry.count
    return basics


def _land_mats(job: PrintJob) -> Iterator[Marks]:
    """One for each player. Where lands are shuffled into a deck, a player with no known deck gets a blank one."""
    from kitgen.paper.sheets.land_mat import land_mat_sheet
    from kitgen.variants.mental.play_aids.land_mats import mat_for_basics, mat_for_own_land

    if rules := job.variant.calling:
        mats = [mat_for_own_land(rules)] * MIN_PLAYERS
    else:
        known = [mat_for_basics(basics, deck.size) for deck in job.order.decks if (basics := basics_in(deck))]
        mats = known + [mat_for_basics({}, job.variant.recipe.size)] * (MIN_PLAYERS - len(known))
    return (land_mat_sheet(mat, job.order.paper, job.label) for mat in mats)


def _why_no_mats(variant: Variant[Any]) -> str | None:
    from kitgen.variants.variant import Family  # Imported late, as start-up time counts.

    has_land_cards = variant.calling.lands is not Lands.FACE_DOWN if variant.calling else variant.family is Family.REAL
    return None if has_land_cards else f"{variant.title} has no land cards for a mat to replace."


WORKED_TURN = Piece(
    "worked-turn",
    "Worked turn",
    "One turn of a variant, told with its cards",
    "pangea",
    _worked_turn,
    frozenset({Choice.VARIANT}),
)
COUNTERS = Piece("counters", "Counters", "Counters and blank tokens", "pangea", _counters, owner="Mental Magic")
LAND_MATS = Piece(
    "land-mats",
    "Land mats",
    "A mat for each player, in place of land cards",
    "tank",
    _land_mats,
    frozenset({Choice.VARIANT, Choice.DECK}),
    _why_no_mats,
)
