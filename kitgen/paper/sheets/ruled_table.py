"""A ruled table with a row of headings."""

from collections.abc import Mapping
from typing import NamedTuple

from kitgen.paper.layout.fonts import Font
from kitgen.paper.layout.marks import Line, Mark, Marks, Panel, line_under
from kitgen.paper.layout.measures import LINE, TABLE_HEAD, Box, Size
from kitgen.paper.layout.palette import ACCENT, ACCENT_WASH, SOFT_INK
from kitgen.paper.layout.text import MIDDLE, Style, fit

HEADING = Style(Size.LABEL, Font.BOLD, ACCENT, MIDDLE, leading=1.15)


class RuledTable(NamedTuple):
    marks: Marks
    cells: list[list[Box]]  # Row by row, for the caller to fill.


def table(box: Box, shares: Mapping[str, float], rows: int) -> RuledTable:
    """`shares` gives each column's heading and its share of the width."""
    head, body = box.cut_top(TABLE_HEAD)
    headings = head.columns(*shares.values())
    marks: list[Mark] = [Panel(head, ACCENT_WASH)]
    marks += (fit(title, cell.inset(0.6, 0.3), HEADING) for title, cell in zip(shares, headings, strict=True))
    marks += (Line(cell.x, box.y, cell.x, box.bottom) for cell in headings[1:])
    marks += (line_under(row) for row in body.rows(rows)[:-1])
    marks += line_under(head, SOFT_INK, LINE), Panel(box, stroke=SOFT_INK)
    return RuledTable(tuple(marks), [row.columns(*shares.values()) for row in body.rows(rows)])
