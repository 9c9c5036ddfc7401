"""Draftmancer's lists: cards under headers such as `[Common(10)]`, between sections that hold none."""

import re
from collections.abc import Iterator

from kitgen.decks.formats.headings import is_group, zone_named
from kitgen.decks.formats.marks import under_heading, zone_of
from kitgen.decks.formats.row import MAX_LINE_LENGTH, DeckPart, Remark, Row, no_card
from kitgen.decks.formats.text.card_line import read_card_line, unquoted
from kitgen.decks.matching import Matcher
from kitgen.messages.words import tidy

_CUSTOM_CARDS = "customcards"
_SECTIONS = ("settings", "layouts", _CUSTOM_CARDS)
# A sheet's name, which may end in its cards to a pack, and then any options as JSON. No line of JSON looks like it.
_HEADER = re.compile(r'\[(?=[^{]*[^\W\d])([^\[\]{}"]+)(\{.*\})?\]')
_CARDS_TO_A_PACK = re.compile(r"\([0-9]+\) ?$")
_ONLY_NAMES = "the custom cards' costs and texts are not read. Each is looked up by its name, like any other card."


def is_draftmancer(lines: list[str]) -> bool:
    headers = (_HEADER.fullmatch(_tidied(line)) for line in lines if line.lstrip(' \t"').startswith("["))
    return any(map(_is_telling, filter(None, headers)))


def read_rows(lines: list[str], names: Matcher) -> Iterator[Row | Remark]:
    zone, section = DeckPart.MAIN, ""
    for number, line in enumerate(map(_tidied, lines), start=1):
        if header := _HEADER.fullmatch(line):
            zone, section = zone_named(header[1]) or DeckPart.MAIN, _key(header)
            if section == _CUSTOM_CARDS:
                yield Remark(number, _ONLY_NAMES)
        elif not line or section in _SECTIONS:
            continue
        elif named := zone_named(line):
            zone = named
        elif not line.startswith(("#", "//")):
            card = read_card_line(line.removesuffix(" +F"), names)  # That marks a foil.
            if len(line) > MAX_LINE_LENGTH or not (section or names.nearly_has(card.name)):
                yield no_card(number, line)
                continue
            if card.remark:
                yield Remark(number, card.remark)
            own = zone_of(card.name, card.zone or under_heading(zone, card.name, names), names, card.is_token)
            yield Row(line=number, count=1 if card.count is None else card.count, name=card.name, zone=own)


def _tidied(line: str) -> str:
    return line and unquoted(tidy(line.strip(",;\t ")[: MAX_LINE_LENGTH + 1]))


def _key(header: re.Match[str]) -> str:
    return header[1].replace(" ", "").casefold()


def _is_telling(header: re.Match[str]) -> bool:
    """Players and other programs write `[Main]` and `[Creatures (12)]` too."""
    is_sized = _CARDS_TO_A_PACK.search(header[1]) and not zone_named(header[1]) and not is_group(header[1])
    return bool(is_sized or header[2] or _key(header) in _SECTIONS)
