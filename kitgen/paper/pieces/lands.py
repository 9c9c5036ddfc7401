"""The pieces that are Mental Magic's lands."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from kitgen.paper.layout.marks import Group, Marks
from kitgen.paper.order import DEFAULT_COUNT, PrintJob
from kitgen.paper.pieces.piece import PLAYED_CARDS, Choice, Piece
from kitgen.variants.mental.kinds.kind import Lands

if TYPE_CHECKING:  # The engine is slow to import, and a deck of one's own needs none of it.
    from kitgen.variants.variant import Variant

LAND_DECK = 40  # For a stack of the usual size. It also makes two land piles.


def _faces(job: PrintJob, count: int) -> list[Group]:
    from kitgen.paper.faces.lands import land_card

    return [land_card(job.variant.rules)] * count


def _pages(job: PrintJob) -> Iterable[Marks]:
    usual = DEFAULT_COUNT if job.variant.rules.lands is Lands.FACE_DOWN else LAND_DECK
    return job.card_pages(_faces(job, job.order.count or usual))


def _why_no_lands(variant: Variant[Any]) -> str | None:
    return None if variant.calling else f"{variant.title} has no land of its own. Lands are for Mental Magic."


def _lands_of(variant: str, name: str, title: str, summary: str) -> Piece:
    return Piece(name, title, summary, variant, _pages, PLAYED_CARDS)


LANDS = Piece(
    "lands",
    "Lands",
    "The land of any kind of Mental Magic",
    "pangea",
    _pages,
    PLAYED_CARDS | {Choice.VARIANT},
    _why_no_lands,
    _faces,
)
PANGEA_LANDS = _lands_of("pangea", "pangea-lands", "Pangea lands", "Pangeas, each with its rules")
MULTI_LANDS = _lands_of("mckeown", "multi-lands", "Multi-Lands", "Multi-Lands, with boxes to mark their types")
TANK_LANDS = _lands_of("tank", "tank-lands", "Tank Lands", "Tank's land deck")
