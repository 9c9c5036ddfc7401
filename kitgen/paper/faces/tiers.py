"""The text of a card that grows by steps, with a band for each: levellers, Classes and stations."""

import re
from collections.abc import Iterator

from kitgen.paper.layout.marks import Group, Line, Mark, Panel
from kitgen.paper.layout.measures import LINE, Box, Font
from kitgen.paper.layout.palette import SOFT_INK
from kitgen.paper.layout.text import END, Style, fit, flow

_STEP = re.compile(r"\n(?:(LEVEL \d\S*)\n(\S+/\S+)|(\S+: Level \d+))(?=\n|$)")
_STATION = re.compile(r"\n()()()(?=\d+\+ \| )")  # Its steps have no heading.
_HEADING = 1.3  # In ems.
_PADDING = 0.22  # In ems.
_OVERHANG = 1.0

Tier = tuple[str, str, str]  # Its heading, its size and its text. Any may be empty.


def tiers_of(text: str) -> list[Tier]:
    """A card that has no steps has no tiers."""
    first, *rest = (_STATION if "Station" in text else _STEP).split(text)
    if not rest:
        return []
    steps = zip(rest[::4], rest[1::4], rest[2::4], rest[3::4], strict=True)
    return [("", "", first), *((level or price or "", size or "", words) for level, size, price, words in steps)]


def banded(tiers: list[Tier], width: float, style: Style, wash: str) -> tuple[Group, float]:
    """Return the bands, and their height."""
    marks: list[Mark] = []
    y, padding = 0.0, _PADDING * style.em
    for index, (heading, size, words) in enumerate(tiers):
        if index:
            row = Box(0, y + padding, width, _HEADING * style.em * bool(heading))
            marks += _divider(row, heading, size, style, wash)
            y = row.bottom + padding
        text = flow(words, width, style)
        marks.append(text.at(0, y))
        y += text.box.height
    return Group(tuple(marks)), y


def _divider(row: Box, heading: str, size: str, style: Style, wash: str) -> Iterator[Mark]:
    band, bold = row.inset(-_OVERHANG, 0), style._replace(font=Font.BOLD, leading=1.0)
    if heading:
        yield Panel(band, wash)
        yield fit(heading, row, bold)
        yield fit(size, row, bold._replace(size=style.size * 1.2, align=END))
    yield Line(band.x, band.y, band.right, band.y, SOFT_INK, LINE)
