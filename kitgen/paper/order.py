"""What someone asks to have printed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from kitgen.decks.deck import Deck
from kitgen.errors import BadInput
from kitgen.paper.marks import Group, Marks
from kitgen.paper.measures import FURTHEST_OFFSET, PAPERS, Paper
from kitgen.paper.placing import Grid, card_pages
from kitgen.variants.catalogue import VARIANTS, Variants
from kitgen.variants.variant import Variant
from kitgen.variants.words import listed

if TYPE_CHECKING:  # The card store is slow to import, and most pieces need no cards.
    from kitgen.cards.store import CardList

DEFAULT_COUNT = 18
MOST_CARDS = 900
DEFAULT_SEED = 1
WIDEST_GAP = 20
SMALLEST_SCALE, TRUE_SIZE, LARGEST_SCALE = 75, 100, 125
CUTS = ("marks", "lines", "none")
DECK_PIECES = ("proxies", "cost-cards")


@dataclass(frozen=True, kw_only=True)
class Order:
    what: str  # A kit or a piece.
    paper: Paper = PAPERS["a4"]
    variants: Variants = field(default_factory=lambda: VARIANTS)
    variant: str | None = None  # For a piece outside a kit that can follow any variant.
    deck: Deck | None = None
    count: int | None = None  # None leaves it to the piece.
    seed: int = DEFAULT_SEED
    with_deck: str | None = None  # One of DECK_PIECES, to add to a kit.
    ink_saver: bool = False
    gap: float = 0  # Between cards, in millimetres.
    scale: float = TRUE_SIZE  # Of cards, in percent.
    cuts: str = CUTS[0]
    backs: bool = False  # For a printer that prints both sides, turning on the long edge.
    back_offset: tuple[float, float] = (0, 0)  # Millimetres to the right and down, looking at the back.

    def __post_init__(self) -> None:
        if self.count is not None and not 1 <= self.count <= MOST_CARDS:
            raise BadInput(f"Print 1 to {MOST_CARDS} cards at a time, not {self.count}.")
        if self.with_deck not in (None, *DECK_PIECES):
            raise BadInput(f"A kit's deck is printed as {listed(DECK_PIECES, 'or')}.")
        if not 0 <= self.gap <= WIDEST_GAP:
            raise BadInput(f"The gap between cards is 0 to {WIDEST_GAP} mm, not {self.gap:g}.")
        if not SMALLEST_SCALE <= self.scale <= LARGEST_SCALE:
            raise BadInput(
                f"The scale is a percentage from {SMALLEST_SCALE} to {LARGEST_SCALE}, such as 98, not {self.scale:g}."
            )
        if self.cuts not in CUTS:
            raise BadInput(f"Cuts are shown by {listed(CUTS, 'or')}.")
        if not all(abs(shift) <= FURTHEST_OFFSET for shift in self.back_offset):
            raise BadInput(
                f"Backs move by up to {FURTHEST_OFFSET} mm each way. The calibration page shows how far yours must."
            )


@dataclass(frozen=True)
class Job:
    """One piece of an order, as that piece sees it."""

    order: Order
    variant: Variant[Any]
    label: str  # For the margin.
    cards: Callable[[], CardList]  # Called only by a piece that needs them, since it may download.
    warn: Callable[[str], None]

    def card_pages(self, faces: Iterable[Group], back: Group | None = None) -> Iterator[Marks]:
        order = self.order
        grid = Grid.on(order.paper, order.gap, order.scale / TRUE_SIZE)
        return card_pages(faces, grid, self.label, order.cuts, back)

    def deck(self) -> Deck:
        """The order's own, or else one built to the variant's recipe."""
        if self.order.deck is not None:
            return self.order.deck
        from kitgen.decks.building import build_deck  # Imported late, as start-up time counts.

        deck = build_deck(self.variant, self.cards(), self.order.seed)
        for warning in deck.warnings:
            self.warn(warning)
        return deck
