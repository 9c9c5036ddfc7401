"""A page or a card in miniature, with a stroke for each run of words."""

from collections.abc import Iterator

from kitgen.paper.layout.marks import Group, Line, Mark, Marks, Panel
from kitgen.paper.layout.measures import HAIRLINE, Box
from kitgen.paper.layout.outlines import Shape
from kitgen.paper.layout.palette import RULE, SOFT_INK, WHITE
from kitgen.paper.layout.text import Text, span

_STROKE = 0.5  # In ems.


def sketch(marks: Marks, whole: Box, room: Box) -> Marks:
    scale = min(room.width / whole.width, room.height / whole.height)
    box = room.inset((room.width - whole.width * scale) / 2, (room.height - whole.height * scale) / 2)
    return Panel(box, WHITE, SOFT_INK, HAIRLINE), Group(tuple(_wordless(marks)), x=box.x, y=box.y, scale=scale)


def _wordless(marks: Marks) -> Iterator[Mark]:
    for mark in marks:
        if isinstance(mark, Group):
            yield mark._replace(marks=tuple(_wordless(mark.marks)), form=mark.form and f"sketch of {mark.form}")
        elif isinstance(mark, Text):
            weight = mark.style.em * _STROKE
            for run in mark.runs:
                x, y = mark.box.x + run.x, mark.box.y + run.baseline - weight / 2
                yield Line(x, y, x + span(run.text, mark.style), y, RULE, weight)
        elif isinstance(mark, Panel | Line | Shape):
            yield mark
