"""The fields of a Scryfall card object that kitgen reads, with their types made sure."""

from typing import Any, Literal

import msgspec
from msgspec import Raw, Struct

from kitgen.cards.sources.fields import Fields, objects, rank, text


class Pictures(Struct, gc=False):
    """These sizes show a whole card, best first. The first two are WebP; Scryfall is retiring the last two."""

    display: str = ""
    grid: str = ""
    jpeg: str = ""
    normal: str = ""
    large: str = ""

    @property
    def best(self) -> str:
        return self.display or self.grid or self.jpeg or self.normal or self.large


class Related(Struct, gc=False):
    component: str = ""
    name: str = ""
    type_line: str = ""
    id: str = ""


class FaceRecord(Struct, kw_only=True, gc=False):
    """These fields may stand on a whole card or on one of its faces."""

    name: str = ""
    mana_cost: str | None = None
    type_line: str = ""
    oracle_text: str = ""
    power: str = ""
    toughness: str = ""
    loyalty: str = ""
    defense: str = ""
    colors: tuple[str, ...] = ()
    color_indicator: tuple[str, ...] = ()
    oracle_id: str = ""
    flavor_name: str = ""
    printed_name: str = ""
    image_uris: Pictures | None = None


class Record(FaceRecord, kw_only=True, gc=False):
    object: Literal["card"]
    id: str = ""
    lang: str = ""
    layout: str = ""
    rarity: str = ""
    released_at: str = ""
    image_status: str = ""
    edhrec_rank: int | None = None
    legalities: Raw = Raw()
    card_faces: tuple[FaceRecord, ...] = ()
    all_parts: tuple[Related, ...] = ()
    # Only a decklist or a collection has these.
    quantity: Raw = Raw()
    qty: Raw = Raw()
    count: Raw = Raw()


_WANTED = frozenset({*Record.__struct_fields__, "details", "data"})
_decode_record = msgspec.json.Decoder(Record).decode
_decode_keys = msgspec.json.Decoder(dict[str, Raw]).decode


def decode(line: bytes) -> Record | Fields:
    """A sound card is a record at once. The rest of an object, nine tenths of it, is skipped unread."""
    try:
        record = _decode_record(line)
        if not (record.quantity or record.qty or record.count):
            return record
    except msgspec.ValidationError:
        pass
    fields = _decode_keys(line).items()
    return {key: raw if key == "legalities" else msgspec.json.decode(raw) for key, raw in fields if key in _WANTED}


def mended(fields: Fields) -> Record:
    """Make a record from fields that may be null or of the wrong type."""
    legalities, parts = fields.get("legalities"), objects(fields.get("all_parts"))
    return Record(
        object="card",
        **_side(fields),
        **_texts(fields, "id", "lang", "layout", "rarity", "released_at", "image_status"),
        edhrec_rank=rank(fields.get("edhrec_rank")),
        legalities=legalities if isinstance(legalities, Raw) else Raw(msgspec.json.encode(legalities)),
        card_faces=tuple(FaceRecord(**_side(face)) for face in objects(fields.get("card_faces"))),
        all_parts=tuple(Related(**_texts(part, *Related.__struct_fields__)) for part in parts),
    )


def _side(fields: Fields) -> dict[str, Any]:
    cost, pictures = fields.get("mana_cost"), fields.get("image_uris")
    lists = (key for key in ("colors", "color_indicator") if type(fields.get(key)) is list)
    return {
        **_texts(fields, "name", "type_line", "oracle_text", "power", "toughness", "loyalty", "defense"),
        **_texts(fields, "oracle_id", "flavor_name", "printed_name"),
        **{key: tuple(map(text, fields[key])) for key in lists},
        "mana_cost": cost if isinstance(cost, str) else None,
        "image_uris": Pictures(**_texts(pictures, *Pictures.__struct_fields__)) if isinstance(pictures, dict) else None,
    }


def _texts(fields: Fields, *keys: str) -> dict[str, Any]:
    return {key: text(fields[key]) for key in keys if key in fields}
