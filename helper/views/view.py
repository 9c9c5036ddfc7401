"""What a view is, what it is built from, and where on a screen it goes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from helper.cards.shown_cards import ShownCards
from helper.tables.live_table import Table
from kitgen.cards.query import ListInfo
from kitgen.cards.store.card_list import CardList
from kitgen.game.dealing.seeing import Seen
from kitgen.game.state import State
from kitgen.messages.errors import BadInput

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

    @cached_property
    def seen(self) -> Seen:
        """A view reads dealt cards here, and never from the state."""
        return self.table.seen_by(self.seat)

    def offers(self, action: str) -> bool:
        return action in self.table.variant.action_types


@dataclass(frozen=True)
class Asked(Sight[R, S]):
    """A viewer has tapped something, to open its sheet."""

    cards: CardList
    about: Mapping[str, str]

    def number(self, key: str) -> int:
        written = self.about.get(key, "")
        if not (written.isascii() and written.isdecimal() and len(written) < 10):
            raise BadInput(f"“{key}” is a whole number.")
        return int(written)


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
    shared: tuple[Region, ...]  # On every screen.
    phone_only: tuple[Region, ...]
    screen_only: tuple[Region, ...]
    dealt: tuple[Region, ...]  # On phones, where the helper deals.
    sheets: Mapping[str, Callable[[Asked[Any, Any]], View]]

    def regions(self, seat: str | None, *, is_dealt: bool) -> tuple[Region, ...]:
        if seat is None:
            return self.shared + self.screen_only
        return self.shared + self.phone_only + (self.dealt if is_dealt else ())
