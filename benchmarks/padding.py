"""Bringing a stripped card list back to the size and shape of Scryfall's own."""

import gzip
import json
import random
import re
import uuid
from pathlib import Path
from typing import Any

import msgspec

# A sample lends no field that says what its card is or does.
_OWN_FIELDS = {"name", "mana_cost", "type_line", "oracle_text", "power", "toughness", "loyalty", "defense"}
_UUID = re.compile(rb"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def write_padded(cards: Path, samples: Path, padded: Path) -> None:
    """Each record takes the fields that it lacks from a genuine sample, with ids of its own."""
    rng = random.Random(1)
    genuine = [json.loads(line) for line in samples.read_bytes().splitlines()]
    lenders = [_without_card(sample) for sample in genuine if sample["layout"] == "normal"]
    with gzip.open(cards) as lines, gzip.open(padded, "wb", compresslevel=6) as out:
        for line in lines:
            record, lent = json.loads(line), rng.choice(lenders)
            legalities = lent["legalities"] | record.get("legalities", {})
            out.write(_with_new_ids(msgspec.json.encode(lent | record | {"legalities": legalities}), rng) + b"\n")


def _without_card(sample: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in sample.items() if key not in _OWN_FIELDS}


def _with_new_ids(line: bytes, rng: random.Random) -> bytes:
    """Repeated ids would pack far smaller than the real file, and unpack faster."""
    for old in dict.fromkeys(_UUID.findall(line)):
        line = line.replace(old, str(uuid.UUID(int=rng.getrandbits(128))).encode())
    return line
