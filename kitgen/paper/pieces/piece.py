"""What a piece is: one thing that can be printed, alone or in a kit."""

from collections.abc import Callable, Iterable, Set
from typing import NamedTuple

from kitgen.paper.layout.marks import Group, Marks
from kitgen.paper.order import PrintJob
from kitgen.variants.variant import AnyVariant

Faces = Callable[[PrintJob, int | None], list[Group]]  # From how many cards are wanted, or None for the usual number.


class Piece(NamedTuple):
    name: str  # Public: `kitgen print NAME`.
    title: str
    summary: str
    pages: Callable[[PrintJob], Iterable[Marks]]
    takes: Set[str] = frozenset()  # The names of the options that change it, and "deck" if it takes one.
    variant: str = "pangea"  # Whose rules it follows outside a kit, unless it takes another.
    why_not: Callable[[AnyVariant], str | None] = lambda variant: None  # For a variant that has no such piece.
    faces: Faces = lambda job, count: []  # Of a piece whose cards share a kit's pages with others.
    owner: str = ""  # Whose name it bears when no variant is chosen, if not its own variant's.

    def job_from(self, job: PrintJob) -> PrintJob:
        """A card that is written on, or is full of rules, is never small."""
        return job if "small" in self.takes else job.with_order(small=False)
