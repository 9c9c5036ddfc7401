"""Reading fields that may be missing, null or of the wrong type."""

from collections.abc import Mapping
from enum import Enum, auto
from functools import lru_cache
from typing import Any

from kitgen.cards.card import Status

Fields = Mapping[str, Any]

_TOKEN_LAYOUTS = frozenset({"token", "double_faced_token", "emblem"})
_OTHER_LAYOUTS = frozenset({"art_series", "front_card", "planar", "scheme", "vanguard"})
_OTHER_TYPES = frozenset({"card", "plane", "phenomenon", "scheme", "vanguard", "dungeon"})
_MAX_RANK = 10**9
_STATUSES = {status.value: status for status in Status}


class RecordType(Enum):
    CARD = auto()
    TOKEN = auto()  # An emblem too.
    OTHER = auto()  # An art card, a plane or the like, which no list keeps.


def text(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    if value is None:
        return ""
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    return str(value).removesuffix(".0") if is_number else ""


def objects(value: object) -> list[Fields]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def statuses(legalities: object) -> dict[str, Status]:
    """Read the statuses that are stated, in either source's words."""
    stated = legalities.items() if isinstance(legalities, dict) else ()
    return {name: status for name, word in stated if (status := _STATUSES.get(text(word).lower().replace(" ", "_")))}


def rank(value: object) -> int | None:
    return value if type(value) is int and 0 < value < _MAX_RANK else None


def indicator(cost: str | None, letters: object) -> str:
    """Return its colours, unless its cost shows them."""
    if not letters or (cost and cost.strip("{}0123456789XC")) or not isinstance(letters, list | tuple):
        return ""
    return "".join([colour for colour in "WUBRG" if colour in letters])


def size(written: str) -> str:
    """Some records spell out that they have none."""
    return "" if written in ("None", "null") else written.strip()


@lru_cache(maxsize=4096)
def record_type(layout: str, type_line: str) -> RecordType:
    """Judge a record by its layout and the type line of its front."""
    types = type_line.partition("—")[0].lower().split()
    if layout in _OTHER_LAYOUTS or not _OTHER_TYPES.isdisjoint(types):
        return RecordType.OTHER
    return RecordType.TOKEN if layout in _TOKEN_LAYOUTS or "token" in types or "emblem" in types else RecordType.CARD
