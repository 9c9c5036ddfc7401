"""Counters, on a permanent or a player."""

import re

LOYALTY, POISON = "loyalty", "poison"
DEADLY_POISON = 10
PLUS, MINUS = "+1/+1", "-1/-1"

Counters = tuple[tuple[str, int], ...]  # Each kind with its number, in the order in which they came.

_CHANGES_SIZE = re.compile(r"([+-][0-9]{1,3})/([+-][0-9]{1,3})")


def count_of(counters: Counters, kind: str) -> int:
    return dict(counters).get(kind, 0)


def with_change(counters: Counters, kind: str, change: int) -> Counters:
    """A +1/+1 and a -1/-1 counter cancel each other."""
    counts = dict(counters) | {kind: count_of(counters, kind) + change}
    pairs = min(counts.get(PLUS, 0), counts.get(MINUS, 0))
    left = ((each, count - pairs if each in (PLUS, MINUS) else count) for each, count in counts.items())
    return tuple((each, count) for each, count in left if count > 0)


def size_bonus(counters: Counters) -> tuple[int, int]:
    changes = [(found, count) for kind, count in counters if (found := _CHANGES_SIZE.fullmatch(kind))]
    return sum(int(found[1]) * count for found, count in changes), sum(int(found[2]) * n for found, n in changes)
