"""Making cards from fields that may be missing, null or of the wrong type."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from kitgen.cards.card import Card, Face, Format, Status
from kitgen.cards.rules_text import traits_of

Fields = Mapping[str, Any]
Statuses = tuple[dict[Format, Status], dict[str, Status]]  # A card's `statuses` and `other_statuses`.

_NOT_CARD_LAYOUTS = frozenset(
    {"token", "double_faced_token", "emblem", "art_series", "front_card", "planar", "scheme", "vanguard"}
)
_NOT_CARD_TYPES = frozenset({"token", "emblem", "card", "plane", "phenomenon", "scheme", "vanguard", "dungeon"})
_FORMATS = {name.value: name for name in Format}
_STATUSES = {word: status for status in Status for word in (status.value, status.title())}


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


def face(name: str, cost: str | None, type_line: str, rules: str, fields: Fields) -> Face:
    """`fields` gives its size, which both sources name alike."""
    return Face(
        name=name,
        mana_cost=cost,
        type_line=type_line,
        text=rules,
        power=_size(fields.get("power")),
        toughness=_size(fields.get("toughness")),
        loyalty=_size(fields.get("loyalty")) or _size(fields.get("defense")),
        indicator="" if cost and cost.strip("{}0123456789XC") else _colours(fields.get("colors")),
        traits=traits_of(name, type_line, rules),
    )


def _colours(value: object) -> str:
    return "".join(colour for colour in "WUBRG" if colour in value) if isinstance(value, list) else ""


def _size(value: object) -> str:
    """Some records spell out that they have none."""
    if value is None:
        return ""
    written = text(value)
    return "" if written in ("None", "null") else written


def real_card(faces: Sequence[Face], layout: str, known: Statuses, rarity: str = "") -> Card | None:
    """None for a token or the like, and for what has no name."""
    if layout == "reversible_card":
        faces = list({face.name: face for face in faces}.values())
    names = [face.name for face in faces]
    if not names or "" in names or layout in _NOT_CARD_LAYOUTS or not _is_card_type(faces[0].type_line):
        return None
    name = " // ".join(names)
    return Card(
        name=name,
        faces=tuple(faces),
        layout=layout or "normal",
        statuses=known[0],
        other_statuses=known[1],
        rarity=rarity,
    )


@lru_cache(maxsize=4096)
def _is_card_type(type_line: str) -> bool:
    return _NOT_CARD_TYPES.isdisjoint(type_line.partition("—")[0].lower().split())
