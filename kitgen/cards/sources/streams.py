"""Taking JSON values one at a time from text that is too large to hold."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

import ijson
import msgspec

from kitgen.cards.sources.unpack import CUT_OFF, Unreadable

_MAX_LINE_LENGTH = 1 << 24
_BAD_JSON = (msgspec.DecodeError, UnicodeError, RecursionError)
_BAD_STREAM = (ijson.JSONError, UnicodeError)
_ARRAY_OF_LINES = re.compile(rb"\s*\[\s*\n\s*(\{.*\}),?\s*\n")
_FIRST_LINE = re.compile(rb"\s*(\{.*\})\s*\n")


def is_one_a_line(head: bytes) -> bool:
    """Recognise jSON Lines, or an array laid out as Scryfall's was."""
    match = _FIRST_LINE.match(head) or _ARRAY_OF_LINES.match(head)
    if not match:
        return False
    try:
        msgspec.json.decode(match[1], type=msgspec.Raw)
    except _BAD_JSON:
        return False
    return True


def by_line(chunks: Iterable[bytes], decode: Callable[[bytes], Any]) -> Iterator[Any]:
    """Decode each line. This is several times quicker than `values`, since `decode` can skip fields."""
    in_array = False
    for number, (line, is_last) in enumerate(_lines(chunks), 1):
        text = line.strip(b" \t\r\n,\x1a")
        if text in (b"[", b"]"):
            in_array = text == b"["
        elif text:
            if in_array and text.endswith(b"}]"):
                in_array, text = False, text[:-1]
            try:
                yield decode(text)
            except msgspec.ValidationError:
                continue  # Sound JSON, but not an object.
            except _BAD_JSON as error:
                cause = f"{CUT_OFF}, in" if is_last else "is damaged in"
                raise Unreadable(f"{cause} line {number:,}") from error
    if in_array:
        raise Unreadable(CUT_OFF)


def values(chunks: Iterable[bytes], prefix: str) -> Iterator[Any]:
    """Yield the values at an ijson prefix, however the text is laid out."""
    return _pushed(chunks, partial(ijson.items_coro, prefix=prefix, multiple_values=True))


def members(chunks: Iterable[bytes], prefix: str) -> Iterator[tuple[str, Any]]:
    """Yield the keys and values of the object at an ijson prefix."""
    return _pushed(chunks, partial(ijson.kvitems_coro, prefix=prefix))


def _pushed(chunks: Iterable[bytes], make_parser: Callable[..., Any]) -> Iterator[Any]:
    found = ijson.sendable_list()
    parser = make_parser(found, use_float=True)  # Without it, a number of thousands of digits crashes ijson.
    try:
        for chunk in chunks:
            parser.send(chunk)
            yield from found
            found.clear()
    except _BAD_STREAM as error:
        raise Unreadable("is damaged: it is not valid JSON") from error
    try:
        parser.close()
    except _BAD_STREAM as error:
        raise Unreadable(CUT_OFF) from error
    yield from found


def _lines(chunks: Iterable[bytes]) -> Iterator[tuple[bytes, bool]]:
    rest = b""
    for chunk in chunks:
        lines = io.BytesIO(rest + chunk).readlines()  # Several times quicker than `split`.
        rest = lines.pop() if lines and not lines[-1].endswith(b"\n") else b""
        for line in lines:
            yield line, False
        if len(rest) > _MAX_LINE_LENGTH:
            raise Unreadable("is damaged: it has a line far too long for a card")
    yield rest, True
