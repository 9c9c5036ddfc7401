"""A deck from the bytes of a decklist, with its names found in the card list."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from html.entities import html5

from msgspec.structs import replace

from kitgen.cards.store.card_list import CardList
from kitgen.decks.deck import Deck, Entry
from kitgen.decks.formats import not_a_decklist, spreadsheet, xml_deck
from kitgen.decks.formats.columns import find_columns
from kitgen.decks.formats.headings import is_foreign_heading
from kitgen.decks.formats.marks import zone_of
from kitgen.decks.formats.row import PLAYED, DeckPart, Remark, Row, quoted, within_limit
from kitgen.decks.formats.text import draftmancer, plain
from kitgen.decks.matching import Matcher
from kitgen.decks.writing import with_shortfall
from kitgen.files.decoding import decode_text
from kitgen.messages.errors import BadInput
from kitgen.messages.words import counted, listed

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
_MAX_LINES = 250_000
_MAX_SPANS = 8  # Of lines, in one warning.
_LEFT_OUT = {
    DeckPart.MAYBEBOARD: "on the maybeboard or marked as not in the deck",
    DeckPart.EXTRAS: "played from outside the deck, such as planes and schemes",
    DeckPart.DISPLAY: "meant for display, such as a second copy of the commander",
    DeckPart.OTHER_BOARD: "on a board other than “# mainboard” (delete the board's heading to keep them)",
    DeckPart.WISHES: "whose Binder Type is “list”, which means not owned (delete that column to keep them)",
}
_ENGLISH_ONLY = (
    "The decklist seems to be in another language, but the card list has English names only. "
    "Update the card list with that language, or export the deck in English."
)
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")  # In text taken from a terminal.
_PLAIN_SIGNS = str.maketrans({"\u2028": "\n", "\u2029": "\n", "\x85": "\n", "\u200b": "", "\u200e": "", "\u200f": ""})
_ENTITY = re.compile(r"&(?:amp;){0,3}(#[0-9]{1,7};|#x[0-9a-f]{1,6};|[a-z][a-z0-9]{1,30};)", re.IGNORECASE)
# A sign that was written in code belongs to a name, so it must not close a quotation or end a cell or a line.
_INSIDE_A_NAME = str.maketrans({'"': "”"} | dict.fromkeys(",;|\t\r\n", " "))


def read_deck(data: bytes, cards: CardList, title: str = "") -> Deck:
    """Lines that name the same card are added up. A name that the list lacks stays in, as written."""
    text, matcher = _text(data), Matcher(cards)
    items = list(within_limit(_items(text, matcher)))
    rows = [item for item in items if isinstance(item, Row)]
    matcher.settle_language(list(dict.fromkeys(row.name for row in rows)))
    main = _entries((row for row in rows if row.zone in (DeckPart.MAIN, DeckPart.COMMANDER)), matcher)
    sideboard = _sideboard(rows, matcher)
    token_rows = [row for row in rows if row.zone is DeckPart.TOKENS]
    tokens = matcher.tokens.entries(token_rows, main + sideboard)
    remarks = [*(item for item in items if isinstance(item, Remark)), *_remarks(rows, matcher)]
    warnings = [f"Line {remark.line}: {remark.text}" for remark in sorted(remarks, key=lambda remark: remark.line)]
    warnings += _left_out(rows)
    if tokens:
        kept = counted(sum(entry.count for entry in tokens), "token")
        warnings.append(f"{_spans([row.line for row in token_rows if row.count])}: read as {kept}, outside the deck.")
    has_unknown = any(entry.cost is None for entry in main)
    if has_unknown and not cards.info.languages and any(map(is_foreign_heading, text[:5000].split("\n"))):
        warnings.insert(0, _ENGLISH_ONLY)
    if not main and not sideboard and not tokens:
        if any(map(not_a_decklist.is_address, text[:1000].split())):
            raise BadInput(not_a_decklist.ADDRESS)
        raise BadInput(" ".join(["The decklist holds no cards.", *warnings[:1], not_a_decklist.HOW_TO_WRITE]))
    deck = Deck(title=title, main=main, sideboard=sideboard, tokens=tokens, warnings=tuple(warnings))
    return with_shortfall(deck, text)


def _text(data: bytes) -> str:
    not_a_decklist.refuse_foreign_bytes(data)
    if len(data) > MAX_BYTES:
        raise BadInput(f"The decklist is larger than {MAX_MEGABYTES} MB. Export fewer cards or columns, or split it.")
    text = decode_text(data).translate(_PLAIN_SIGNS).rstrip("\0")
    text = _COLOUR_CODE.sub("", text)
    not_a_decklist.refuse_foreign_text(text)
    if text.count("\n") > _MAX_LINES:
        raise BadInput(f"The decklist has more than {_MAX_LINES:,} lines. Delete its empty rows, or split it.")
    return text


def _items(text: str, matcher: Matcher) -> Iterable[Row | Remark]:
    if xml_deck.is_xml(text):
        return (replace(row, zone=zone_of(row.name, row.zone, matcher)) for row in xml_deck.read_rows(text))
    text = _ENTITY.sub(_sign, text)
    lines = text.split("\n")
    if draftmancer.is_draftmancer(lines):
        return draftmancer.read_rows(lines, matcher)
    if columns := find_columns(lines, matcher):
        return spreadsheet.read_rows(lines, columns, matcher)
    return plain.read_rows(text, matcher)


def _entries(rows: Iterable[Row], matcher: Matcher) -> tuple[Entry, ...]:
    entries: dict[str, Entry] = {}
    counts: Counter[str] = Counter()
    for row in rows:
        entry, _ = matcher.match(row.name)
        entries[entry.name] = entry
        counts[entry.name] += row.count
    return tuple(replace(entries[name], count=count) for name, count in counts.items() if count)


def _sideboard(rows: list[Row], matcher: Matcher) -> tuple[Entry, ...]:
    """Arena lists a companion under its own heading and again in the sideboard."""
    sideboard = _entries((row for row in rows if row.zone is DeckPart.SIDEBOARD), matcher)
    companions = _entries((row for row in rows if row.zone is DeckPart.COMPANION), matcher)
    names = {entry.name for entry in sideboard}
    return (*(entry for entry in companions if entry.name not in names), *sideboard)


def _remarks(rows: Iterable[Row], matcher: Matcher) -> Iterator[Remark]:
    for row in rows:
        if row.zone in _LEFT_OUT:
            continue
        if not row.count:
            yield Remark(row.line, f"{quoted(row.name)} has a count of 0, so it is left out.")
        elif row.zone in PLAYED and (remark := matcher.match(row.name)[1]):
            yield Remark(row.line, remark)


def _left_out(rows: list[Row]) -> Iterator[str]:
    for zone, reason in _LEFT_OUT.items():
        if out := [row for row in rows if row.zone is zone]:
            cards = counted(sum(row.count for row in out), "card")
            yield f"{_spans([row.line for row in out])}: left out {cards} {reason}."


def _spans(lines: list[int]) -> str:
    """Word the lines like "Lines 3, 7–9 and 12"."""
    present = set(lines)
    starts = sorted(line for line in present if line - 1 not in present)
    ends = sorted(line for line in present if line + 1 not in present)
    spans = [f"{start}–{end}" if end > start else str(start) for start, end in zip(starts, ends, strict=True)]
    if len(spans) > _MAX_SPANS:
        spans[_MAX_SPANS:] = [f"others up to {ends[-1]}"]
    return f"{'Lines' if len(present) > 1 else 'Line'} {listed(spans)}"


def _sign(found: re.Match[str]) -> str:
    """Text from a web page has HTML's codes, such as `&amp;`, whose semicolon would pass for the end of a cell."""
    code = found[1]
    sign = html.unescape(f"&{code}") if code.startswith("#") else html5.get(code) or html5.get(code.lower())
    if sign is None:  # Such as the "&D;" of "R&D;4".
        return f"&{code}"
    return sign.translate(_INSIDE_A_NAME)
