"""The difference between two renderings of a region, as static/table/morph.js applies it."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from msgspec import Struct

from helper.live.rendering import RenderedRegion


class Place(Struct, frozen=True, array_like=True):
    row: str
    within: str
    after: str | None  # None for the top of the list.


class Patch(Struct, frozen=True, omit_defaults=True):
    outline: str | None = None  # The region's HTML around its lists, if that has changed.
    gone: tuple[str, ...] = ()
    rows: dict[str, str] = {}  # The HTML of each row that is new or has changed.
    places: tuple[Place, ...] = ()  # For each row that is new or has moved, from the top down.


def patch_between(old: RenderedRegion, new: RenderedRegion) -> Patch | None:
    """Return None where the two look the same."""
    patch = Patch(
        outline=None if new.outline.html == old.outline.html else new.outline.html,
        gone=tuple(row for row in old.rows if row not in new.rows),
        rows={
            row: part.html for row, part in new.rows.items() if row not in old.rows or old.rows[row].html != part.html
        },
        places=tuple(
            place for name, rows in new.lists.items() for place in _places(name, old.lists.get(name, ()), rows)
        ),
    )
    return None if patch == Patch() else patch


def _places(within: str, old: tuple[str, ...], new: tuple[str, ...]) -> Iterator[Place]:
    if old == new:
        return
    had, has = set(old), set(new)
    if [row for row in old if row in has] == [row for row in new if row in had]:  # As nearly always, none has moved.
        yield from (Place(row, within, new[at - 1] if at else None) for at, row in enumerate(new) if row not in had)
        return
    for change, _, _, start, end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if change != "equal":
            yield from (Place(new[at], within, new[at - 1] if at else None) for at in range(start, end))
