"""Scryfall's card objects."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Any

import msgspec

from kitgen.cards.card import Card, Face, OtherName, Part, Status
from kitgen.cards.names.languages import LANGUAGES
from kitgen.cards.rules_text import traits_of
from kitgen.cards.sources.fields import Fields, RecordType, indicator, objects, rank, record_type, size, statuses, text
from kitgen.cards.sources.scryfall_record import FaceRecord, Record, mended
from kitgen.cards.sources.unpack import Unreadable
from kitgen.cards.store.list_writer import decode_statuses

_NO_PICTURE = ("missing", "placeholder")
_BAD_JSON = (msgspec.DecodeError, ValueError, RecursionError)
_CARD_KEYS = ("type_line", "mana_cost", "oracle_text", "card_faces")
_ORACLE_KEYS = ("oracle_text", "layout", "legalities")  # A deck's export may give costs and types, but seldom these.
_COUNT_KEYS = frozenset({"quantity", "qty", "count"})


def cards(values: Iterable[Any], list_date: date) -> Iterator[Card]:
    for value in values:
        if isinstance(value, dict) and _is_card(value):
            value = mended(value)
        if isinstance(value, Record) and (card := _card(value)):
            # The date is one printing's, so a legal card's may lie ahead too.
            is_preview = _is_after(value.released_at, list_date) and card.is_outsider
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
    if kind == "list" and all(item.get("object") != "bulk_data" for item in objects(fields.get("data"))):
        raise Unreadable("is one page of a reply from Scryfall, not a whole card list")
    if kind in ("list", "bulk_data"):
        raise Unreadable("is Scryfall's listing of its bulk files, not one of those files")
    return not kind and any(key in fields for key in _CARD_KEYS) and any(key in fields for key in _ORACLE_KEYS)


def _card(record: Record) -> Card | None:
    """Return None for what is neither card nor token, and for what has no name."""
    sides = _sides(record) if record.card_faces or " // " in record.name else [record]
    kind = record_type(record.layout, sides[0].type_line)
    faces = [_face(side, record) for side in sides]
    if record.layout == "reversible_card":
        faces = [face for index, face in enumerate(faces) if all(face.name != each.name for each in faces[:index])]
    names = [face.name for face in faces]
    if kind is RecordType.OTHER or "" in names:
        return None
    name, is_token = " // ".join(names), kind is RecordType.TOKEN
    parts, melds_into = _related(record, name) if record.all_parts and not is_token else ((), "")
    has_other_names = len(sides) > 1 or sides[0].flavor_name or sides[0].printed_name
    other_names = tuple(_other_names(record, sides, name)) if has_other_names else ()
    return Card(
        name=name,
        faces=tuple(faces),
        layout=record.layout or "normal",
        statuses=_statuses(bytes(record.legalities)),
        rarity=record.rarity,
        is_token=is_token,
        rank=rank(record.edhrec_rank),
        oracle_id=record.oracle_id or sides[0].oracle_id,
        printing=record.id if is_token else "",
        parts=parts,
        melds_into=melds_into,
        other_names=other_names,
        is_renamed=bool(other_names) or record.lang not in ("en", ""),
    )


def _face(side: FaceRecord, record: Record) -> Face:
    name, type_line, rules = side.name.strip(), side.type_line.strip(), side.oracle_text.strip()
    pictures = side.image_uris or record.image_uris
    return Face(
        name=name,
        mana_cost=side.mana_cost and side.mana_cost.strip(),
        type_line=type_line,
        text=rules,
        power=side.power and size(side.power),
        toughness=side.toughness and size(side.toughness),
        loyalty=(side.loyalty and size(side.loyalty)) or (side.defense and size(side.defense)),
        indicator=indicator(side.mana_cost, side.color_indicator or side.colors),
        traits=traits_of(name, type_line, rules),
        picture=pictures.best if pictures and record.image_status not in _NO_PICTURE else "",
    )


def _related(record: Record, name: str) -> tuple[tuple[Part, ...], str]:
    """Return the tokens that it makes, and what it melds into."""
    tokens, melds_into = [], ""
    for part in record.all_parts:
        if part.component == "token" or record_type("", part.type_line) is RecordType.TOKEN:
            tokens.append(Part(part.name, part.type_line, part.id))
        elif part.component == "meld_result" and part.name != name:
            melds_into = part.name
    return tuple(tokens), melds_into


def _other_names(record: Record, sides: Sequence[FaceRecord], name: str) -> Iterator[OtherName]:
    flavour = ("", record.flavor_name, [side.flavor_name for side in sides])
    # An English printing under a name of its own is as good as a flavour name.
    printed = ("" if record.lang == "en" else record.lang, record.printed_name, [side.printed_name for side in sides])
    for language, whole, each in (flavour, printed) if record.lang in ("en", *LANGUAGES) else (flavour,):
        yield from (OtherName(other, language, side.name) for other, side in zip(each, sides, strict=True) if other)
        if len(sides) > 1 and (joined := whole or (all(each) and " // ".join(each))):
            yield OtherName(joined, language, name)


@lru_cache(maxsize=512)  # Many cards agree with one that came shortly before.
def _statuses(json: bytes) -> dict[str, Status]:
    with suppress(*_BAD_JSON):
        return decode_statuses(json)  # Far quicker, and all that a sound file needs.
    with suppress(*_BAD_JSON):  # Skipping over a value checks less than reading it.
        return statuses(msgspec.json.decode(json))
    return {}


def _sides(record: Record) -> list[FaceRecord]:
    """What a face lacks may stand in the whole card's "a // b"."""
    return [
        msgspec.structs.replace(
            side,
            name=side.name.strip() or _share(record.name, index) or "",
            mana_cost=_share(record.mana_cost, index) if side.mana_cost is None else side.mana_cost,
            type_line=side.type_line.strip() or _share(record.type_line, index) or "",
        )
        for index, side in enumerate(record.card_faces or [FaceRecord() for _ in record.name.split(" // ")])
    ]


def _share(whole: str | None, index: int) -> str | None:
    shares = whole.split("//") if whole else []
    return shares[index].strip() if index < len(shares) else None
