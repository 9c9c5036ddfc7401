"""Text layout: where each run of words and each {symbol} stands in a box. Nothing here draws."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from kitgen.paper import fonts
from kitgen.paper.fonts import Font
from kitgen.paper.measures import POINT, Box
from kitgen.paper.palette import INK

START, MIDDLE, END = 0.0, 0.5, 1.0

# In ems.
SYMBOL_SIDE = 1.0
_SYMBOL_ADVANCE = 1.08
_PARAGRAPH_GAP = 0.35

_SHRINK = 0.96
_SYMBOL = re.compile(r"\{([^{}\s]{1,9})\}")


class Style(NamedTuple):
    size: float  # In points.
    font: Font = Font.REGULAR
    colour: str = INK
    align: float = START
    leading: float = 1.24
    symbols: bool = True  # Off for users' own words, whose braces are only braces.

    @property
    def em(self) -> float:
        return self.size * POINT


class Run(NamedTuple):
    """Words in one font, or with no font one symbol. It is placed from the corner of its box."""

    text: str
    font: Font | None
    x: float
    baseline: float


class Text(NamedTuple):
    box: Box
    style: Style
    runs: tuple[Run, ...]

    def at(self, x: float, y: float) -> "Text":
        return self._replace(box=self.box._replace(x=x, y=y))


_Word = tuple[str, Font, float]
_Line = list[_Word]


def flow(text: str, width: float, style: Style, lead: str = "") -> Text:
    """In a box as tall as the text needs. A line break starts a paragraph; `lead` goes first, in bold."""
    paragraphs = _wrap(text, lead, width, style)
    return _set(paragraphs, Box(0, 0, width, _height(paragraphs, style)), style)


def fit(text: str, box: Box, style: Style, upright: float = MIDDLE) -> Text:
    """At the style's size, or as much smaller as it takes. Nothing is ever cut off."""
    while _height(paragraphs := _wrap(text, "", box.width, style), style) > box.height:
        style = style._replace(size=style.size * _SHRINK)
    return _set(paragraphs, box, style, upright)


def span(text: str, style: Style) -> float:
    """Its width on one line."""
    return _width(text, style.font, style.symbols) * style.em


@lru_cache(maxsize=32_768)
def _width(word: str, font: Font, symbols: bool) -> float:
    letters, count = _SYMBOL.subn("", word) if symbols else (word, 0)
    return fonts.width(letters, font) + count * _SYMBOL_ADVANCE


def _wrap(text: str, lead: str, width: float, style: Style) -> list[list[_Line]]:
    room = width / style.em
    paragraphs = [list(_words(part, style.font, room, style.symbols)) for part in text.split("\n")]
    paragraphs[0][:0] = _words(lead, Font.BOLD, room, style.symbols)
    return [_lines(words, room, fonts.width(" ", style.font)) for words in paragraphs if words]


def _words(text: str, font: Font, room: float, symbols: bool) -> Iterator[_Word]:
    for word in text.split():
        width = _width(word, font, symbols)
        if width <= room:
            yield word, font, width
        else:
            yield from ((part, font, _width(part, font, symbols)) for part in _broken(word, font, room, symbols))


def _broken(word: str, font: Font, room: float, symbols: bool) -> Iterator[str]:
    """A word wider than the line, cut between letters and never inside a symbol."""
    part = ""
    for letter in re.finditer(f"{_SYMBOL.pattern}|." if symbols else ".", word):
        if part and _width(part + letter[0], font, symbols) > room:
            yield part
            part = ""
        part += letter[0]
    yield part


def _lines(words: list[_Word], room: float, space: float) -> list[_Line]:
    lines: list[_Line] = []
    used = room
    for word in words:
        used += space + word[2]
        if used > room:
            lines.append([])
            used = word[2]
        lines[-1].append(word)
    return lines


def _height(paragraphs: list[list[_Line]], style: Style) -> float:
    gaps = max(len(paragraphs) - 1, 0)
    return (sum(map(len, paragraphs)) * style.leading + gaps * _PARAGRAPH_GAP) * style.em


def _set(paragraphs: list[list[_Line]], box: Box, style: Style, upright: float = START) -> Text:
    em = style.em
    baseline = (box.height - _height(paragraphs, style)) * upright + (style.leading + fonts.CAP_HEIGHT) / 2 * em
    runs: list[Run] = []
    for lines in paragraphs:
        for line in lines:
            runs += _runs(line, box.width, baseline, style)
            baseline += style.leading * em
        baseline += _PARAGRAPH_GAP * em
    return Text(box, style, tuple(runs))


def _runs(line: _Line, width: float, baseline: float, style: Style) -> Iterator[Run]:
    em, space = style.em, fonts.width(" ", style.font)
    x = (width - (sum(word[2] + space for word in line) - space) * em) * style.align
    for font, words in groupby(line, key=lambda word: word[1]):
        joined = " ".join(word[0] for word in words)
        for index, part in enumerate(_SYMBOL.split(joined) if style.symbols else [joined]):
            if index % 2:
                yield Run(part, None, x + (_SYMBOL_ADVANCE - SYMBOL_SIDE) / 2 * em, baseline)
                x += _SYMBOL_ADVANCE * em
            elif part:
                yield Run(part, font, x, baseline)
                x += sum(fonts.width(word, font) + space for word in part.split(" ")) * em - space * em
        x += space * em
