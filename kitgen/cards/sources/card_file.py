"""Opening a card file: what it is, known by its content, and its cards as a stream."""

import re
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import date
from itertools import chain
from pathlib import Path
from typing import IO

from kitgen.cards.card import Card
from kitgen.cards.query import ListInfo
from kitgen.cards.rulings.draft import RulingsDraft
from kitgen.cards.sources import mtgjson, scryfall, scryfall_record, streams
from kitgen.cards.sources.progress import Progress
from kitgen.cards.sources.rulings_file import taking_rulings
from kitgen.cards.sources.unpack import Unreadable, unpack, utf8_chunks
from kitgen.messages.errors import Advice, BadInput, Remedy

READING = "Reading cards"
_WAY_OUT = (
    "The list in use is unchanged. Run ",
    Remedy.UPDATE_CARDS,
    ", or import a whole copy of Scryfall's Oracle Cards or MTGJSON's AtomicCards.",
)
_MTGJSON = re.compile(rb'\s*\{\s*"(meta|data)"\s*:\s*(\{|null)')
_JSON = re.compile(rb'\s*(\{\s*("|\}|$)|\[\s*([{\]"]|null|$))')
_FOREIGN = {
    rb"\xff\xd8\xff|\x89PNG|GIF8|RIFF....WEBP": "a picture",
    rb"%PDF": "a PDF",
    rb"\s*<": "a web page or XML",
    rb"(?m)(.*\n){0,5}[0-9]+x? [A-Za-z]": "a decklist",
}
_META_DATE = re.compile(rb'"meta"\s*:\s*\{[^{}]*"date"\s*:\s*"([0-9]{4})-([0-9]{2})-([0-9]{2})')
_NAME_DATE = re.compile(r"(?<![0-9])(20[0-9]{2})-?([0-9]{2})-?([0-9]{2})")
_TAIL_BYTES = 1000


@contextmanager
def open_file(path: Path) -> Iterator[tuple[IO[bytes], date]]:
    """Give a seekable file and the day it was written. Unreadable, raised while it is open, becomes BadInput."""
    is_stdin = str(path) == "-"
    try:
        with ExitStack() as closer:
            file = sys.stdin.buffer if is_stdin else closer.enter_context(_opened(path))
            if is_stdin or not file.seekable():
                copy = closer.enter_context(tempfile.TemporaryFile())
                shutil.copyfileobj(file, copy)
                copy.seek(0)
                yield copy, date.today()
            else:
                yield file, date.fromtimestamp(max(path.stat().st_mtime, 0))
    except Unreadable as error:
        raise BadInput(Advice(f"{'Standard input' if is_stdin else path} {error}. ", *_WAY_OUT)) from error


def read_cards(
    file: IO[bytes], closer: ExitStack, progress: Progress, name: str, written: date, draft: RulingsDraft | None = None
) -> tuple[Iterator[Card], ListInfo]:
    """Date the list by its content, or else by `name` or `written`. A bad file raises Unreadable."""
    size = file.seek(0, 2)
    file.seek(0)
    inner = unpack(file, closer)
    chunks = _reporting(utf8_chunks(inner), file, size, progress)
    head = next(chunks, b"")
    whole = chain([head], chunks)
    is_mtgjson, is_lines = _MTGJSON.match(head), streams.is_one_a_line(head)
    stated = (_META_DATE.search(head) or _meta_at_end(inner)) if is_mtgjson else None
    member = inner.name if inner is not file and isinstance(getattr(inner, "name", None), str) else ""
    stamps = (stated, _NAME_DATE.search(name), _NAME_DATE.search(Path(member).name))
    day = next(filter(None, map(_date, stamps)), written)
    if is_mtgjson:
        members = streams.members(whole, "data")
        source, cards = "MTGJSON", mtgjson.cards(taking_rulings(draft, members) if draft else members)
    elif is_lines:
        source, cards = "Scryfall", scryfall.cards(streams.by_line(whole, scryfall_record.decode), day)
    elif _JSON.match(head):
        prefix = "item" if head.lstrip().startswith(b"[") else ""
        source, cards = "Scryfall", scryfall.cards(streams.values(whole, prefix), day)
    else:
        raise Unreadable(_what_else(head))
    # Neither an array nor whole lines, as is Scryfall's reply about one card.
    is_bare = not is_mtgjson and head.lstrip().startswith(b"{") and not (is_lines and b"\n" in head)
    return _a_list_of(cards, is_bare), ListInfo(source=source, date=day.isoformat())


def _opened(path: Path) -> IO[bytes]:
    if path.is_dir():
        raise Unreadable("is a folder")
    try:
        return path.open("rb")
    except FileNotFoundError as error:
        raise Unreadable("does not exist") from error
    except OSError as error:
        raise Unreadable(f"cannot be opened ({error.strerror})") from error


def _reporting(chunks: Iterable[bytes], file: IO[bytes], size: int, progress: Progress) -> Iterator[bytes]:
    progress(READING, 0, size)
    for chunk in chunks:
        yield chunk
        progress(READING, file.tell(), size)
    progress(READING, size, size)


def _meta_at_end(file: IO[bytes]) -> re.Match[bytes] | None:
    """Older files put `meta` after the cards, so their date costs a pass of its own."""
    place = file.tell()
    file.seek(0)
    tail = b""
    for chunk in utf8_chunks(file):
        tail = (tail + chunk)[-_TAIL_BYTES:]
    file.seek(place)
    return _META_DATE.search(tail)


def _date(match: re.Match[str] | re.Match[bytes] | None) -> date | None:
    if match:
        with suppress(ValueError):
            return date(int(match[1]), int(match[2]), int(match[3]))
    return None


def _what_else(head: bytes) -> str:
    if not head.strip():
        return "is empty"
    for pattern, kind in _FOREIGN.items():
        if re.match(pattern, head):
            return f"is {kind}, not a card list"
    return "is not JSON, so it is not a card list"


def _a_list_of(cards: Iterator[Card], is_bare: bool) -> Iterator[Card]:
    count = 0
    for card in cards:
        count += not card.is_token
        yield card
    if not count:
        raise Unreadable("holds no cards")
    if is_bare and count == 1:
        raise Unreadable("is a single card, not a card list")
