"""What someone asks to have printed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from kitgen.decks.deck import Deck
from kitgen.errors import BadInput
from kitgen.paper.measures import PAPERS, Paper
from kitgen.variants.catalogue import VARIANTS, Variants
from kitgen.variants.variant import Variant

if TYPE_CHECKING:  # The card store is slow to import, and most pieces need no cards.
    from kitgen.cards.store import CardList

DEFAULT_COUNT = 18
MOST_CARDS = 900
DEFAULT_SEED = 1


@dataclass(frozen=True, kw_only=True)
class Order:
    what: str  # A kit or a piece.
    paper: Paper = PAPERS["a4"]
    variants: Variants = field(default_factory=lambda: VARIANTS)
    variant: str | None = None  # For a piece outside a kit that can follow any variant.
    deck: Deck | None = None
    count: int = DEFAULT_COUNT
    seed: int = DEFAULT_SEED

    def __post_init__(self) -> None:
        if not 1 <= self.count <= MOST_CARDS:
            raise BadInput(f"Print 1 to {MOST_CARDS} cards at a time, not {self.count}.")


@dataclass(frozen=True)
class Job:
    """One piece of an order, as that piece sees it."""

    order: Order
    variant: Variant[Any]
    label: str  # For the margin.
    cards: Callable[[], CardList]  # Called only by a piece that needs them, since it may download.
    warn: Callable[[str], None]
