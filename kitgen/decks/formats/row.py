"""What every format makes of a decklist's line."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto

from msgspec import Struct

from kitgen.messages.errors import BadInput

MAX_CARDS = 50_000
MAX_LINE_LENGTH = 500  # Of a card with its tags. Anything longer is prose.
_MAX_QUOTE_LENGTH = 60
_COUNT = re.compile(r"[x×]? ?(\d{1,12})(?:[.,]00?)? ?[x×]?", re.IGNORECASE)


class DeckPart(Enum):
    MAIN = auto()
    SIDEBOARD = auto()
    COMMANDER = auto()
    COMPANION = auto()
    MAYBEBOARD = auto()
    TOKENS = auto()
    EXTRAS = auto()  # Planes, schemes and the like.
    DISPLAY = auto()  # The thick or oversized copy of a commander that comes in a boxed deck.
    OTHER_BOARD = auto()  # Of a cube, such as its basic lands.
    WISHES = auto()  # In a collection's file, but not owned.


PLAYED = (DeckPart.MAIN, DeckPart.SIDEBOARD, DeckPart.COMMANDER, DeckPart.COMPANION)


class Row(Struct, frozen=True, kw_only=True, gc=False):
    line: int  # From 1, as an editor counts.
    count: int
    name: str  # As written, less its set, number and tags.
    zone: DeckPart = DeckPart.MAIN


class Remark(Struct, frozen=True):
    """The player should hear this of a line."""

    line: int
    text: str


def count_in(text: str) -> int | None:
    """Read `4`, `4x`, `x4`, or a spreadsheet's `4.0`."""
    found = _COUNT.fullmatch(text)
    return int(found[1]) if found else None


def quoted(text: str) -> str:
    return f"“{text[:_MAX_QUOTE_LENGTH]}{'…' if len(text) > _MAX_QUOTE_LENGTH else ''}”"


def no_card(line: int, text: str) -> Remark:
    return Remark(line, f"{quoted(text)} is not read as a card, so it is left out.")


def within_limit(items: Iterable[Row | Remark]) -> Iterator[Row | Remark]:
    """Stop at the first line past the limit, so that a huge list is refused at once."""
    cards = remarks = 0
    for item in items:
        if isinstance(item, Row):
            cards += item.count or 1
        else:
            remarks += 1
        if max(cards, remarks) > MAX_CARDS:
            raise too_many(item.line)
        yield item


def too_many(line: int) -> BadInput:
    return BadInput(f"Line {line} takes the decklist past {MAX_CARDS:,} cards. Check its counts, or split it.")
