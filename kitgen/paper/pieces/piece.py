"""What a piece is: one thing that can be printed, alone or in a kit."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from kitgen.paper.layout.marks import Group, Marks
from kitgen.paper.order import DEFAULT_COUNT, PrintJob

if TYPE_CHECKING:  # The engine is slow to import, and a deck of one's own needs none of it.
    from kitgen.variants.variant import Variant

Pages = Callable[[PrintJob], Iterable[Marks]]
Faces = Callable[[PrintJob, int], list[Group]]  # From a job, and how many cards it should come to.


class Choice(StrEnum):
    """A field of an order that changes only some pieces. Paper, ink and house rules change them all."""

    VARIANT = auto()
    DECK = auto()
    WITH_DECK = auto()
    SEED = auto()
    SIZE = auto()
    STAPLES = auto()
    COUNT = auto()
    LAND_MATS = auto()
    SMALL = auto()
    GAP = auto()
    SCALE = auto()
    CUTS = auto()
    BACKS = auto()
    BACK_OFFSET = auto()


ON_CARDS = frozenset({Choice.GAP, Choice.SCALE, Choice.CUTS})  # A piece that calls `job.card_pages` takes these.
COUNTED_CARDS = ON_CARDS | {Choice.COUNT}
PLAYED_CARDS = COUNTED_CARDS | {Choice.SMALL}  # They mix with a deck's cards, so they take its size.


def fits_any(variant: Variant[Any]) -> None:
    return None


class Piece(NamedTuple):
    name: str  # Public: `kitgen print NAME`.
    title: str
    summary: str
    variant: str  # Whose rules it follows outside a kit, unless it takes another.
    pages: Pages
    takes: frozenset[Choice] = frozenset()
    why_not: Callable[[Variant[Any]], str | None] = fits_any  # For a variant that has no such piece.
    faces: Faces = lambda job, count: []  # Of a piece whose cards share a kit's pages with others.
    owner: str = ""  # Whose name it bears when no variant is chosen, if not its own variant's.

    def job_from(self, job: PrintJob) -> PrintJob:
        """A card that is written on, or is full of rules, is never small."""
        return job if Choice.SMALL in self.takes else replace(job, order=replace(job.order, small=False))


def copies(faces: Faces) -> Pages:
    return lambda job: job.card_pages(faces(job, job.order.count or DEFAULT_COUNT))
