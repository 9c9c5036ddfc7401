"""What a piece is: one thing that can be printed, alone or in a kit."""

from collections.abc import Callable, Iterable
from itertools import repeat
from typing import Any, NamedTuple

from kitgen.paper.layout.marks import Group, Marks
from kitgen.paper.order import DEFAULT_COUNT, Job
from kitgen.variants.engine.variant import Variant

Pages = Callable[[Job], Iterable[Marks]]

# A piece that calls `job.card_pages` takes these.
ON_CARDS = ("gap", "scale", "cuts")


class Piece(NamedTuple):
    title: str
    summary: str
    variant: str  # Whose rules it follows outside a kit, unless it takes another.
    pages: Pages
    takes: tuple[str, ...] = ()  # The order's fields that change it, besides paper, ink and house rules.
    why_not: Callable[[Variant[Any]], str | None] = lambda variant: None  # For a variant that has no such piece.


def copies(face: Callable[[], Group], default: int = DEFAULT_COUNT) -> Pages:
    return lambda job: job.card_pages(repeat(face(), job.order.count or default))
