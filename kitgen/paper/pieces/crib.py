"""The piece that lists the best calls from each cost."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from kitgen.paper.layout.marks import Marks, Reverse
from kitgen.paper.order import PrintJob
from kitgen.paper.pieces.piece import Choice, Piece

if TYPE_CHECKING:  # The engine is slow to import, and a deck of one's own needs none of it.
    from kitgen.variants.variant import Variant


def _crib(job: PrintJob) -> Iterable[Marks]:
    from kitgen.paper.sheets.crib import crib_pages

    order, rules, cards = job.order, job.variant.rules, job.cards()
    if why := cards.info.why_pool_is_unknown(rules.pool):
        job.warn(why)
    front, *back = crib_pages(rules, cards, order.paper, job.label)
    # Where a kit's cards have backs, each other page would get a blank one.
    return [front, *(map(Reverse, back) if order.backs and order.with_deck else back)]


def _why_no_crib(variant: Variant[Any]) -> str | None:
    return None if variant.calling else f"No names are called in {variant.title}. A crib is for Mental Magic."


CRIB = Piece(
    "crib",
    "Crib",
    "The best calls from each cost, on two sides of a sheet",
    "pangea",
    _crib,
    frozenset({Choice.VARIANT}),
    _why_no_crib,
)
