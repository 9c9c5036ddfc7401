"""Lists with a card on each line: plain text, and the text of Arena, MTGO, Forge, XMage and the deck sites."""

import re
from collections.abc import Iterator
from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from kitgen.decks.formats.headings import is_group, is_total, zone_named
from kitgen.decks.formats.marks import under_heading, zone_of
from kitgen.decks.formats.not_a_decklist import is_address
from kitgen.decks.formats.row import MAX_CARDS, MAX_LINE_LENGTH, DeckPart, Remark, Row, no_card, too_many
from kitgen.decks.formats.text.ambiguous_lines import CandidateLine, settle
from kitgen.decks.formats.text.blank_lines import part_at_blank_line
from kitgen.decks.formats.text.card_line import CardLine, read_card_line, unquoted
from kitgen.decks.matching import Matcher
from kitgen.messages.words import tidy

_COMMENT_MARKS = ("#", "//")
_CUBES_MAINBOARD = "# mainboard"
_BULLET = re.compile(r"^(?:[-*•·–+](?: \[[ xX]\])? )")
_COUNT_AFTER_TAB = re.compile(r"\t(?= *[0-9]+\s*$)")
_SECTION = re.compile(r"\[([^\W\d]+)\]")
_FORGE_EXTRAS = ("avatar", "conspiracy", "dungeon")
_SETTING = re.compile(
    r"(?:(?:deck ?)?name|deck|author|format|layout \w+) ?:.*|[\w ]+=.*|about|(?:card ?)?name", re.IGNORECASE
)


class _LineType(Enum):
    CARD = auto()
    HEADING = auto()  # Of a zone.
    GROUP = auto()  # The heading of a type or colour.
    COMMENT = auto()
    PROSE = auto()


class _Line(Struct, frozen=True):
    number: int
    text: str
    after_blank: bool
    kind: _LineType
    card: CardLine | None = None
    zone: DeckPart | None = None  # Of a heading.


def read_rows(text: str, names: Matcher) -> Iterator[Row | Remark]:
    lines = list(_lines(text, names))  # All of them first, so that a huge list is refused before any is looked up.
    if any(line.text == _CUBES_MAINBOARD for line in lines):
        lines = [*map(_as_board, lines)]
    may_be_cards = (line for line in lines if line.kind is _LineType.CARD)
    written = [CandidateLine(it.number, it.text, it.after_blank, read_card_line(it.text, names)) for it in may_be_cards]
    cards, remarks = settle(written, names)
    yield from remarks
    lines = [replace(line, card=cards.get(line.number)) for line in lines]
    for line in lines:
        # "24 Lands" is nearly always a heading, but a player may have meant cards.
        if line.kind is _LineType.PROSE or (line.kind is _LineType.GROUP and line.text[0].isdigit()):
            yield no_card(line.number, line.text)
    other_lines = {line.number for line in lines if not line.card}
    is_marked = any(line.zone is DeckPart.SIDEBOARD for line in lines)
    yield from part_at_blank_line(list(_in_zones(lines, names)), other_lines, is_marked)


def _lines(text: str, names: Matcher) -> Iterator[_Line]:
    after_blank, previous, cards = True, "", 0
    for number, written in enumerate(text.split("\n"), start=1):
        # A spreadsheet pads its rows with separators.
        line = written and tidy(_COUNT_AFTER_TAB.sub(";", written.strip(",;\t ")[: MAX_LINE_LENGTH + 1]))
        if not line:
            after_blank = True
            continue
        line = _BULLET.sub("", unquoted(line))
        is_arena_name = previous.casefold() == "about" and line.casefold().startswith("name ")
        kind, zone = (_LineType.COMMENT, None) if is_arena_name else _kind(line, names)
        cards += kind in (_LineType.CARD, _LineType.PROSE)
        if cards > MAX_CARDS:
            raise too_many(number)
        yield _Line(number, line, after_blank, kind, zone=zone)
        after_blank, previous = False, line


def _kind(line: str, names: Matcher) -> tuple[_LineType, DeckPart | None]:
    # A heading in one language may be a card in another, which a count before it shows.
    if (zone := zone_named(line)) and not (line[0].isdigit() and names.has(line.lstrip("0123456789x "))):
        return _LineType.HEADING, zone
    if is_group(line) and not names.has(line.lstrip("0123456789x ")):
        return _LineType.GROUP, None
    if (section := _SECTION.fullmatch(line)) and section[1].casefold() in _FORGE_EXTRAS:
        return _LineType.HEADING, DeckPart.EXTRAS
    is_rule = not any(map(str.isalnum, line)) and not names.has(line)  # "_____" is a card.
    if line.startswith(_COMMENT_MARKS) or section or is_rule or _SETTING.fullmatch(line):
        return _LineType.COMMENT, None
    if len(line) > MAX_LINE_LENGTH or is_address(line) or is_total(line):
        return _LineType.PROSE, None
    return _LineType.CARD, None


def _as_board(line: _Line) -> _Line:
    """CubeCobra heads each board like a comment, and a cube's owner may give a board any name."""
    if line.text.startswith("# ") and line.zone not in (DeckPart.MAIN, DeckPart.SIDEBOARD, DeckPart.MAYBEBOARD):
        return replace(line, kind=_LineType.HEADING, zone=DeckPart.OTHER_BOARD)
    return line


def _in_zones(lines: list[_Line], names: Matcher) -> Iterator[Row]:
    zone, has_cards, has_groups = DeckPart.MAIN, False, False
    for line in lines:
        if line.zone:
            zone, has_cards, has_groups = line.zone, False, False
        elif not line.card and not has_cards:
            has_groups = True
        elif has_cards and _ends(zone, line, has_groups):
            zone = DeckPart.MAIN
        if card := line.card:
            has_cards = True
            section = under_heading(zone, card.name, names)
            # Some sites put "SB:" before the maybeboard's cards too.
            is_maybe = section is DeckPart.MAYBEBOARD and card.zone is DeckPart.SIDEBOARD
            own = section if is_maybe or section is DeckPart.DISPLAY else card.zone or section
            own = zone_of(card.name, own, names, card.is_token)
            yield Row(line=line.number, count=1 if card.count is None else card.count, name=card.name, zone=own)


def _ends(zone: DeckPart, line: _Line, has_groups: bool) -> bool:
    """Tell whether the main deck goes on at this line, though no heading says so."""
    if zone is DeckPart.COMPANION:
        return True
    if zone in (DeckPart.COMMANDER, DeckPart.TOKENS, DeckPart.DISPLAY):
        return line.after_blank or not line.card
    # Some sites sort their headings by name, so that "Sorcery" follows "Sideboard".
    heads_cards = line.kind is _LineType.GROUP or (zone is not DeckPart.SIDEBOARD and not line.card)
    return heads_cards and line.after_blank and not has_groups
