"""Rulings as the sources give them: Scryfall's in a file of their own, MTGJSON's with each card."""

import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import chain, groupby
from typing import IO, Any

import msgspec

from kitgen.cards.rulings.draft import RulingsDraft
from kitgen.cards.rulings.stored import Ruling
from kitgen.cards.sources import streams
from kitgen.cards.sources.fields import Fields, objects, text
from kitgen.cards.sources.progress import Progress
from kitgen.cards.sources.unpack import Unreadable, unpack, utf8_chunks

READING = "Reading rulings"

# The first object, or the first in a reply about one card, says what it is before any other object begins.
_RULINGS = re.compile(
    rb'\s*(\[\s*|(?P<reply>\{[^{}\[]*"data"\s*:\s*\[\s*))?\{(?:[^{}"]|"(?:[^"\\]|\\.)*")*?'
    rb'("object"\s*:\s*"ruling"|"published_at"\s*:)'
)
_ISO_DAY = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_SNIFF_BYTES = 1 << 14


def is_rulings(file: IO[bytes]) -> bool:
    """A file that cannot be unpacked raises Unreadable."""
    file.seek(0)
    with ExitStack() as closer:
        return bool(_RULINGS.match(next(utf8_chunks(unpack(file, closer)), b"")[:_SNIFF_BYTES]))


def read_rulings(file: IO[bytes], draft: RulingsDraft, progress: Progress) -> None:
    """Add the file's rulings to the draft, or raise Unreadable."""
    size = file.seek(0, 2)
    file.seek(0)
    with ExitStack() as closer:
        found = (each for each in _values(utf8_chunks(unpack(file, closer))) if isinstance(each, dict))
        for oracle_id, group in groupby(found, lambda each: text(each.get("oracle_id"))):
            if oracle_id and (rulings := _rulings(group, "published_at", "comment")):
                draft.add(oracle_id, rulings)
            progress(READING, file.tell(), size)
    if not draft.count:
        raise Unreadable("holds no rulings")


def taking_rulings(draft: RulingsDraft, members: Iterator[tuple[str, Any]]) -> Iterator[tuple[str, Any]]:
    """Hand MTGJSON's cards on, and add their rulings to the draft."""
    for name, value in members:
        for entry in objects(value):
            if rulings := _rulings(objects(entry.get("rulings")), "date", "text"):
                ids = entry.get("identifiers")
                oracle_id = text(ids.get("scryfallOracleId")) if isinstance(ids, dict) else ""
                own_name = text(entry.get("faceName")) if entry.get("layout") == "meld" else ""
                draft.add(oracle_id, rulings, own_name or name)
        yield name, value


def _values(chunks: Iterator[bytes]) -> Iterator[Any]:
    head = next(chunks, b"")
    match = _RULINGS.match(head[:_SNIFF_BYTES])
    if not match:
        raise Unreadable("holds no rulings")
    whole = chain([head], chunks)
    if match["reply"]:
        return streams.values(whole, "data.item")
    if streams.is_one_a_line(head):
        return streams.by_line(whole, msgspec.json.decode)
    return streams.values(whole, "item" if head.lstrip().startswith(b"[") else "")


def _rulings(found: Iterable[Fields], day: str, words: str) -> list[Ruling]:
    rulings = (Ruling(_day(each.get(day)), text(each.get(words)), text(each.get("source"))) for each in found)
    return [ruling for ruling in rulings if ruling.text]


def _day(value: object) -> str:
    """Take only ISO's form, as 01/02/2024 may be either of two days."""
    match = _ISO_DAY.match(text(value))
    return match[0] if match else ""
