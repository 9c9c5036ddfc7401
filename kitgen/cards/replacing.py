"""When a new card list may take the place of the one in use, and which one is kept."""

from collections.abc import Callable

from msgspec import Struct

from kitgen.cards.query import ListInfo
from kitgen.errors import BadInput

_LARGE_CARDS = 1_000  # More than the starter list has.


class Shrinkage(Struct, frozen=True):
    """A far smaller list is about to replace a large one."""

    old: ListInfo
    new: ListInfo

    @property
    def warning(self) -> str:
        return (
            f"The new list has only {self.new.size}, and the one in use has {self.old.count:,}. "
            "Cards that it lacks will be unknown, at running tables too."
        )


class Declined(BadInput):
    """The user would rather keep the list in use."""


Consent = Callable[[Shrinkage], bool]


def always(_: Shrinkage) -> bool:
    return True


def is_far_smaller(one: ListInfo, than: ListInfo) -> bool:
    return than.count >= _LARGE_CARDS and 2 * one.count < than.count


def is_full(one: ListInfo, *others: ListInfo | None) -> bool:
    """No file says that it is whole, so a list is judged beside the others at hand."""
    return one.count >= _LARGE_CARDS and not any(other and is_far_smaller(one, other) for other in others)
