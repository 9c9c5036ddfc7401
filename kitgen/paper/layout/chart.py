"""A small table of the rules, such as the numbers to hit, at any size."""

from collections.abc import Container

from kitgen.paper.layout.marks import Line, Mark, Marks, Panel, line_under
from kitgen.paper.layout.measures import HAIRLINE, HEAVY_LINE, PANEL_RADIUS, Box, Font
from kitgen.paper.layout.palette import ACCENT, ACCENT_WASH, GOLD_WASH, INK, SOFT_INK
from kitgen.paper.layout.text import MIDDLE, Style, one_line
from kitgen.variants.rules_text import Chart

_HEADING_SHARE = 0.8  # Of the figures' size.


def chart_marks(chart: Chart, box: Box, size: float, ringed: Container[tuple[int, int]] = ()) -> Marks:
    """`ringed` holds cells by row and column, where the headings are row 0 and column 0."""
    figure = Style(size, Font.BOLD, align=MIDDLE, leading=1.0)
    heading = figure._replace(size=size * _HEADING_SHARE, colour=ACCENT)
    rows, shares = box.rows(len(chart.rows) + 1), [1] * len(chart.head)
    columns = box.columns(*shares)
    marks: list[Mark] = [Panel(rows[0], ACCENT_WASH), Panel(columns[0], ACCENT_WASH)]
    marks += (line_under(row) for row in rows[:-1])
    marks += (Line(column.x, box.y, column.x, box.bottom) for column in columns[1:])
    for down, (texts, row) in enumerate(zip((chart.head, *chart.rows), rows, strict=True)):
        for across, (text, cell) in enumerate(zip(texts, row.columns(*shares), strict=True)):
            if (down, across) in ringed:
                marks.append(Panel(cell.inset(1.5, 1), GOLD_WASH, INK, HEAVY_LINE, PANEL_RADIUS))
            marks.append(one_line(text, cell.inset(0.3, 0), figure if down and across else heading))
    return (*marks, Panel(box, stroke=SOFT_INK, weight=HAIRLINE))
