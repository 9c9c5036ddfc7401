"""What every sheet has: its margins, its heading and its label."""

from math import dist

from kitgen.paper.layout.fonts import Font
from kitgen.paper.layout.marks import Group, Line, Marks, line_under
from kitgen.paper.layout.measures import (
    CUT_WEIGHT,
    HEAVY_LINE,
    MARGIN_NOTE,
    SHEET_HEADING,
    SHEET_MARGIN,
    TABLE_HEAD,
    Box,
    Paper,
    Size,
)
from kitgen.paper.layout.palette import ACCENT, SOFT_INK
from kitgen.paper.layout.text import END, Style, Text, fit, span

SUBHEADING = Style(Size.SUBHEADING, Font.BOLD, ACCENT)
NOTE = Style(Size.NOTE, colour=SOFT_INK)

_UNDER_HEADING = 3.5
_DASH = 1.6


def content(paper: Paper) -> Box:
    return paper.box.inset(SHEET_MARGIN, SHEET_MARGIN)


def under_heading(paper: Paper) -> Box:
    return content(paper).cut_top(SHEET_HEADING)[1]


def heading(title: str, subtitle: str, paper: Paper, keep_free: float = 0) -> Marks:
    """`keep_free` is a width at the right."""
    whole = content(paper)._replace(height=SHEET_HEADING - _UNDER_HEADING)
    upper, lower = whole.cut_right(keep_free)[0].cut_top(whole.height * 0.58)
    return (
        fit(title, upper, Style(Size.SHEET_TITLE, Font.BOLD, symbols=False)),
        fit(subtitle, lower.inset(0, 0.8), Style(Size.BODY, colour=SOFT_INK), upright=0),
        line_under(whole, ACCENT, HEAVY_LINE),
    )


def titled(title: str, box: Box) -> tuple[Text, Box]:
    """A subheading, and what is left under it."""
    top, rest = box.cut_top(TABLE_HEAD)
    return fit(title, top, SUBHEADING), rest


def footer(label: str, paper: Paper, at_right: str = "") -> tuple[Text, ...]:
    strip = content(paper)._replace(y=paper.height - SHEET_MARGIN + MARGIN_NOTE / 2, height=MARGIN_NOTE)
    left, right = strip.cut_left(span(label, NOTE) + MARGIN_NOTE)
    return fit(label, left, NOTE), fit(at_right, right, NOTE._replace(align=END))


def dashed(x1: float, y1: float, x2: float, y2: float) -> Group:
    """A line to cut or fold along."""
    steps = int(dist((x1, y1), (x2, y2)) / _DASH) | 1
    points = [(x1 + (x2 - x1) * step / steps, y1 + (y2 - y1) * step / steps) for step in range(steps + 1)]
    return Group(tuple(Line(*a, *b, SOFT_INK, CUT_WEIGHT) for a, b in zip(points[::2], points[1::2], strict=True)))
