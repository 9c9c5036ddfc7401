"""How a download or an import says how far it has come."""

from collections.abc import Callable

# The stage in words, the bytes done, and the bytes in all (0 where the server does not say).
Progress = Callable[[str, int, int], None]


def silent(stage: str, done: int, total: int) -> None:
    """Show no progress."""
