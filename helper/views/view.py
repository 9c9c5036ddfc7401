"""What a view is, what it is built from, and where on a screen it goes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from helper.cards.shown_cards import ShownCards
from helper.tables.live_table import Table
from kitgen.cards.query import ListInfo
from kitgen.variants.engine.model import State

R = TypeVar("R", covariant=True)
S = TypeVar("S", bound=State, covariant=True)


class View(Struct, frozen=True):
    """All that its template can read, as `view`. It is rendered again only when it changes, so it is hashable."""

    TEMPLATE: ClassVar[str]


class RowView(View, frozen=True):
    """Its template is one element with this id, which nothing else on the page has."""

    id: str


class Rows(Struct, frozen=True):
    """A list that is pushed row by row. A template places it with `{{ rows(view.lines, "ol", class="log") }}`."""

    id: str
    views: tuple[RowView, ...]

    def __len__(self) -> int:
        return len(self.views)


@dataclass(frozen=True)
class Sight(Generic[R, S]):
    """A table as one viewer sees it. The table's lock is held."""

    table: Table
    rules: R
    state: S
    card_list: ListInfo
    seat: str | None  # None for the shared screen, and in every region that is not `by_seat`.
    shown_cards: ShownCards


@dataclass(frozen=True, eq=False)
class Region:
    """A part of a page that changes. The page places it with `{{ live("id") }}`."""

    id: str
    build: Callable[[Sight[Any, Any]], View | None]  # None leaves the region empty.
    by_seat: bool = False  # Built for each viewer, and sent to that viewer alone. Any other is built once for all.


@dataclass(frozen=True, kw_only=True)
class Screens:
    """The pages of one family of variants."""

    template: str  # It extends `layout`, which is the phone's or the shared screen's.
    phone: tuple[Region, ...]
    shared: tuple[Region, ...]

    def regions(self, seat: str | None) -> tuple[Region, ...]:
        return self.shared if seat is None else self.phone
