"""Scryfall's card objects."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Any, TypedDict

import msgspec

from kitgen.cards.card import Card, Face, Status
from kitgen.cards.sources.fields import Fields, Statuses, face, objects, parted, real_card, statuses, text
from kitgen.cards.sources.refusal import Unreadable


class _Wanted(TypedDict, total=False):
    """The rest of an object, nine tenths of it, is skipped unread."""

    object: Any
    details: Any
    data: Any
    name: Any
    layout: Any
    mana_cost: Any
    type_line: Any
    oracle_text: Any
    power: Any
    toughness: Any
    loyalty: Any
    defense: Any
    colors: Any
    rarity: Any
    released_at: Any
    legalities: msgspec.Raw
    card_faces: Any
    quantity: Any
    qty: Any
    count: Any


decode = msgspec.json.Decoder(_Wanted).decode
_decode_statuses = msgspec.json.Decoder(dict[str, Status]).decode
_CARD_KEYS = ("type_line", "mana_cost", "oracle_text", "card_faces")
_ORACLE_KEYS = ("oracle_text", "layout", "legalities")  # A deck's export may give costs and types, but seldom these.
_COUNT_KEYS = frozenset({"quantity", "qty", "count"})


def cards(values: Iterable[Any], list_date: date) -> Iterator[Card]:
    for value in values:
        if isinstance(value, dict) and _is_card(value) and (card := _card(value)):
            # The date is one printing's, so a legal card's may lie ahead too.
            is_preview = card.is_outsider and _is_after(text(value.get("released_at")), list_date)
            yield msgspec.structs.replace(card, is_preview=True) if is_preview else card


def _is_after(written: str, day: date) -> bool:
    try:
        return date.fromisoformat(written) > day
    except ValueError:
        return False


def _is_card(fields: Fields) -> bool:
    kind = text(fields.get("object")).lower()
    if "name" in fields and not _COUNT_KEYS.isdisjoint(fields):
        raise Unreadable("counts its cards, so it is a decklist or a collection, not a card list")
    if kind == "card":
        return True
    if kind == "error":
        details = text(fields.get("details"))[:200]
        raise Unreadable(f"is an error message from Scryfall (“{details}”), not a card list")
    if kind == "list":
        if any(item.get("object") == "bulk_data" for item in objects(fields.get("data"))):
            kind = "bulk_data"
        else:
            raise Unreadable("is one page of a reply from Scryfall, not a whole card list")
    if kind == "bulk_data":
        raise Unreadable("is Scryfall's listing of its bulk files, not one of those files")
    return not kind and any(key in fields for key in _CARD_KEYS) and any(key in fields for key in _ORACLE_KEYS)


def _card(fields: Fields) -> Card | None:
    name, cost, type_line = text(fields.get("name")), _cost(fields), text(fields.get("type_line"))
    parts = objects(fields.get("card_faces"))
    if not parts and " // " in name:
        parts = [{} for _ in name.split(" // ")]
    if parts:
        faces = _faces(parts, name, cost, type_line)
    else:
        faces = [face(name, cost, type_line, text(fields.get("oracle_text")), fields)]
    written = fields.get("legalities")
    known = _statuses(bytes(written)) if isinstance(written, msgspec.Raw) else statuses(written)
    return real_card(faces, text(fields.get("layout")), known, text(fields.get("rarity")))


@lru_cache(maxsize=512)  # Many cards agree with one that came shortly before.
def _statuses(json: bytes) -> Statuses:
    with suppress(ValueError, RecursionError):
        return parted(_decode_statuses(json))  # Far quicker, and all that a sound file needs.
    with suppress(ValueError, RecursionError):  # Skipping over a value checks less than reading it.
        return statuses(msgspec.json.decode(json))
    return {}, {}


def _faces(parts: list[Fields], names: str, costs: str | None, type_lines: str) -> list[Face]:
    """What a face lacks may stand in the whole card's "a // b"."""
    faces = []
    for index, part in enumerate(parts):
        cost = _cost(part)
        faces.append(
            face(
                text(part.get("name")) or _share(names, index) or "",
                _share(costs, index) if cost is None else cost,
                text(part.get("type_line")) or _share(type_lines, index) or "",
                text(part.get("oracle_text")),
                part,
            )
        )
    return faces


def _cost(fields: Fields) -> str | None:
    cost = fields.get("mana_cost")
    return cost.strip() if isinstance(cost, str) else None


def _share(whole: str | None, index: int) -> str | None:
    shares = whole.split("//") if whole else []
    return shares[index].strip() if index < len(shares) else None
