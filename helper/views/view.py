"""What a view is."""

from typing import ClassVar

from msgspec import Struct


class View(Struct, frozen=True, gc=False):
    """All that its template can read, as `view`. It is rendered again only when it changes, so it is hashable."""

    TEMPLATE: ClassVar[str]


class RowView(View, frozen=True):
    """Its template is one element with this id, which nothing else on the page has."""

    id: str


class Rows(Struct, frozen=True, gc=False):
    """A list that is pushed row by row. A template places it with `{{ rows(view.lines, "ol", class="log") }}`."""

    id: str
    views: tuple[RowView, ...]

    def __len__(self) -> int:
        return len(self.views)
