"""When a new card list may take the place of the one in use, and which one is kept."""

from collections.abc import Callable

from msgspec import Struct

from kitgen.cards.query import ListInfo
from kitgen.messages.errors import BadInput

_LARGE_CARDS = 1_000  # The starter list is large too.
_NEARLY_ALL = 0.95  # Two whole lists differ a little, as their sources count odd cards differently.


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


def is_full(old: ListInfo, new: ListInfo, kept: ListInfo | None) -> bool:
    """No file says that it is whole, so the old list is judged beside the new one, and the one that it would oust."""
    ousts_a_fuller_one = kept is not None and kept != new and old.count < _NEARLY_ALL * kept.count
    return old.count >= _LARGE_CARDS and not is_far_smaller(old, new) and not ousts_a_fuller_one
