"""What someone asks to have printed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from kitgen.decks.deck import Deck
from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed
from kitgen.paper.layout.marks import Group, Marks
from kitgen.paper.layout.measures import MAX_OFFSET, PAPERS, Paper
from kitgen.paper.pdf.placing import Grid, card_pages, cards_that_fit
from kitgen.variants.catalogue import VARIANTS, Variants, variant_named

if TYPE_CHECKING:  # The card store is slow to import, and most pieces need no cards.
    from kitgen.cards.store.card_list import CardList
    from kitgen.variants.variant import Variant

DEFAULT_COUNT = 18
MAX_CARDS = 900
DEFAULT_SEED = 1
MAX_GAP = 20
MIN_SCALE, TRUE_SIZE, MAX_SCALE = 75, 100, 125
CUTS = ("marks", "lines", "none")
DECK_PIECES = ("proxies", "cost-cards")


@dataclass(frozen=True, kw_only=True)
class Order:
    what: str  # A kit or a piece.
    paper: Paper = PAPERS["a4"]
    variants: Variants = field(default_factory=lambda: VARIANTS)
    variant: str | None = None  # For a piece outside a kit that can follow any variant.
    deck: Deck | None = None
    other_decks: tuple[Deck, ...] = ()  # The other players', for a kit that holds a deck for each.
    deck_origin: str = ""  # How `deck` was built, if it is not the player's own list: "from seed 3".
    size: int | None = None  # Of a deck that is built here, if its recipe leaves that open.
    staples: bool = False  # Whether such a deck is built from staples.
    short: bool = False  # For the short game, of a variant that has one.
    count: int | None = None  # None leaves it to the piece.
    seed: int = DEFAULT_SEED
    with_deck: str | None = None  # One of DECK_PIECES, to add to a kit.
    land_mats: bool = False  # In a kit, in place of land cards.
    small: bool = False  # For the cards that are shuffled, held or played.
    ink_saver: bool = False
    gap: float = 0  # Between cards, in millimetres.
    scale: float = TRUE_SIZE  # Of cards, in percent.
    cuts: str = CUTS[0]
    backs: bool = False  # For a printer that prints both sides, turning on the long edge.
    back_offset: tuple[float, float] = (0, 0)  # Millimetres to the right and down, looking at the back.

    def __post_init__(self) -> None:
        if self.count is not None and not 1 <= self.count <= MAX_CARDS:
            raise BadInput(f"Print 1 to {MAX_CARDS} cards at a time, not {self.count}.")
        if self.with_deck not in (None, *DECK_PIECES):
            raise BadInput(f"A kit's deck is printed as {listed(DECK_PIECES, 'or')}.")
        if not 0 <= self.gap <= MAX_GAP:
            raise BadInput(f"The gap between cards is 0 to {MAX_GAP} mm, not {self.gap:g}.")
        if not MIN_SCALE <= self.scale <= MAX_SCALE:
            raise BadInput(
                f"The scale is a percentage from {MIN_SCALE} to {MAX_SCALE}, such as 98, not {self.scale:g}."
            )
        if self.cuts not in CUTS:
            raise BadInput(f"Cuts are shown by {listed(CUTS, 'or')}.")
        if not all(abs(shift) <= MAX_OFFSET for shift in self.back_offset):
            raise BadInput(
                f"Backs move by up to {MAX_OFFSET} mm each way. The calibration page shows how far yours must."
            )

    @property
    def grid(self) -> Grid:
        return Grid.on(self.paper, self.gap, self.scale / TRUE_SIZE, self.small)

    @property
    def decks(self) -> tuple[Deck, ...]:
        return () if self.deck is None else (self.deck, *self.other_decks)

    def is_short(self, name: str) -> bool:
        return self.short and variant_named(name, self.variants).recipe.short is not None

    def variant_named(self, name: str) -> Variant[Any]:
        variant = variant_named(name, self.variants)
        return variant.short_game() if self.is_short(name) else variant


@dataclass(frozen=True)
class PrintJob:
    """One piece of an order, as that piece sees it."""

    order: Order
    variant_id: str
    label: str  # For the margin.
    cards: Callable[[], CardList]  # Called only by a piece that needs them, since it may download.
    warn: Callable[[str], None]

    @cached_property
    def variant(self) -> Variant[Any]:
        """Loaded only if it is needed, as start-up time counts."""
        return self.order.variant_named(self.variant_id)

    def card_pages(self, faces: Iterable[Group], backs: Iterator[Group] | None = None) -> Iterator[Marks]:
        order = self.order
        if waste := _wasted_paper(order):
            self.warn(waste)
        return card_pages(faces, order.grid, self.label, order.cuts, backs)

    @property
    def cards_to_a_page(self) -> int:
        return self.order.grid.cards

    def places_left(self, cards: int) -> int:
        """On the last page of so many cards."""
        return -cards % self.cards_to_a_page

    @property
    def builds_from_staples(self) -> bool:
        return self.order.staples and self.variant.calling is not None

    def deck(self) -> Deck:
        """The order's own, or else one built to the variant's recipe."""
        if self.order.deck is not None:
            return self.order.deck
        from kitgen.decks.building.builder import build_deck  # Imported late, as start-up time counts.

        recipe, size = self.variant.recipe, self.order.size
        if not recipe.sizes and size not in (None, recipe.size):
            self.warn(f"A deck for {self.variant.title} is always built with {recipe.size} cards, not {size}.")
        if self.order.staples and not self.builds_from_staples:
            self.warn(f"No names are called in {self.variant.title}, so its deck is not built from staples.")
        size = size if recipe.sizes else None
        deck = build_deck(self.variant, self.cards(), self.order.seed, size=size, staples=self.builds_from_staples)
        for warning in deck.warnings:
            self.warn(warning)
        return deck


def _wasted_paper(order: Order) -> str | None:
    """What the gap and the scale cost in cards a page, and the nearest setting that costs none."""
    paper, gap, scale, small = order.paper, order.gap, order.scale / TRUE_SIZE, order.small
    usual, fitting = cards_that_fit(paper, small=small), order.grid.cards
    if fitting >= usual:
        return None
    if cards_that_fit(paper, 0, scale, small) >= usual:
        tenths = max(n for n in range(10 * MAX_GAP) if cards_that_fit(paper, n / 10, scale, small) >= usual)
        cause, way_out = f"A gap of {gap:g} mm", f"a gap of up to {tenths / 10:g} mm" if tenths else "no gap"
    else:
        cause = f"A scale of {order.scale:g}%"
        way_out = f"a scale of up to {max_scale(paper, small):g}%" + (" and no gap" if gap else "")
    return f"{cause} fits {fitting} cards on a page instead of {usual}. To save paper, take {way_out}."


def max_scale(paper: Paper, small: bool = False) -> float:
    """In percent, that fits as many cards on a page as true size does."""
    scales = (tenths / 10 for tenths in range(10 * TRUE_SIZE, 10 * MAX_SCALE))
    usual = cards_that_fit(paper, small=small)
    return max(scale for scale in scales if cards_that_fit(paper, 0, scale / TRUE_SIZE, small) >= usual)
