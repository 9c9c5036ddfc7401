"""Reading fields that may be missing, null or of the wrong type."""

from collections.abc import Mapping
from enum import Enum, auto
from functools import lru_cache
from typing import Any

from kitgen.cards.card import Format, Status

Fields = Mapping[str, Any]
Statuses = tuple[dict[Format, Status], dict[str, Status]]  # A card's `statuses` and `other_statuses`.

_TOKEN_LAYOUTS = frozenset({"token", "double_faced_token", "emblem"})
_OTHER_LAYOUTS = frozenset({"art_series", "front_card", "planar", "scheme", "vanguard"})
_OTHER_TYPES = frozenset({"card", "plane", "phenomenon", "scheme", "vanguard", "dungeon"})
_MAX_RANK = 10**9
_FORMATS = {name.value: name for name in Format}
_STATUSES = {word: status for status in Status for word in (status.value, status.title())}


class Kind(Enum):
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


def statuses(legalities: object) -> Statuses:
    """Those that are stated, in either source's words."""
    if not isinstance(legalities, dict):
        return {}, {}
    return parted(
        {
            name: status
            for name, word in legalities.items()
            if isinstance(word, str)
            and (status := _STATUSES.get(word) or _STATUSES.get(word.lower().replace(" ", "_")))
        }
    )


def parted(stated: dict[str, Status]) -> Statuses:
    """Takes the tournament formats out of `stated`."""
    return {name: stated.pop(key) for key, name in _FORMATS.items() if key in stated}, stated


def rank(value: object) -> int | None:
    return value if type(value) is int and 0 < value < _MAX_RANK else None


def colours(letters: object) -> str:
    if not letters or not isinstance(letters, list | tuple):
        return ""
    return "".join([colour for colour in "WUBRG" if colour in letters])


def shows_colour(cost: str | None) -> bool:
    return bool(cost and cost.strip("{}0123456789XC"))


def size(written: str) -> str:
    """Some records spell out that they have none."""
    return "" if written in ("None", "null") else written.strip()


@lru_cache(maxsize=4096)
def kind_of(layout: str, type_line: str) -> Kind:
    """By the type line of its front."""
    types = type_line.partition("—")[0].lower().split()
    if layout in _OTHER_LAYOUTS or not _OTHER_TYPES.isdisjoint(types):
        return Kind.OTHER
    return Kind.TOKEN if layout in _TOKEN_LAYOUTS or "token" in types or "emblem" in types else Kind.CARD
