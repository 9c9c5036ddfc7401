"""One creature's record in REAL Magic, to lay beside its card."""

from collections.abc import Iterator

from kitgen.paper.faces.creature_record import Record, agility_rings
from kitgen.paper.faces.frame import Frame
from kitgen.paper.layout.fonts import Font
from kitgen.paper.layout.marks import Group, Line, Mark, line_under, tick_box
from kitgen.paper.layout.measures import CARD_PADDING, PENCIL_ROW, TICK_BOX, Box, Size
from kitgen.paper.layout.palette import ACCENT, ACCENT_TINT, RULE, SOFT_INK
from kitgen.paper.layout.text import MIDDLE, START, Style, fit

_FIGURES = 15.0
_CAPTION = 3.4
_RING = 5.2
_POINTS_ACROSS, _POINTS_DOWN = 10, 2
_LEVELS = 6
_LABEL = Style(Size.NOTE, Font.BOLD, ACCENT, leading=1.1)
_FIGURE = Style(Size.CARD_NAME, Font.BOLD, align=MIDDLE)


def creature_card(record: Record) -> Group:
    frame = Frame.with_picture(_FIGURES)
    marks = (
        Group((frame.blank(ACCENT_TINT), *_to_fill(frame.text_box)), "creature record"),
        *frame.titles(record.name, "Creature record"),
        *_figures(record, frame.picture.inset(CARD_PADDING / 2, CARD_PADDING / 1.5)),
    )
    if not record.name:
        prompt = fit("Name", frame.name_bar.inset(CARD_PADDING, 0.6), _LABEL._replace(size=Size.SMALL_PRINT), START)
        return Group((*marks, prompt), "blank creature record")
    return Group(marks)


def _figures(record: Record, box: Box) -> Iterator[Mark]:
    cells = box.columns(17, 20, 15)
    yield from (Line(cell.x, cell.y, cell.x, cell.bottom) for cell in cells[1:])
    for caption, cell in zip(("Size", "Agility", "Level cost"), cells, strict=True):
        yield fit(caption, cell.cut_top(_CAPTION)[0], _LABEL._replace(align=MIDDLE))
    size, agility, cost = (cell.cut_top(_CAPTION)[1].inset(0.8, 0) for cell in cells)
    yield fit(f"{record.power}/{record.toughness}", size, _FIGURE if record.name else _FIGURE._replace(colour=RULE))
    yield from agility_rings(record.agility, agility, _RING)
    yield fit(str(record.level_cost or ""), cost, _FIGURE)


def _to_fill(box: Box) -> Iterator[Mark]:
    caption, rest = box.cut_top(_CAPTION)
    yield fit("Experience", caption, _LABEL)
    points, rest = rest.cut_top(_POINTS_DOWN * (TICK_BOX + 0.9))
    for row in points.rows(_POINTS_DOWN):
        for five in row.columns(1, 1, gap=2):
            yield from (tick_box(cell, colour=SOFT_INK) for cell in five.columns(*[1] * (_POINTS_ACROSS // 2)))
    levels, abilities, equipment, quests = rest.cut_top(1)[1].rows(4)
    for title, row in (("Levels and abilities", levels), ("Equipment", equipment), ("Quests", quests)):
        yield line_under(row._replace(height=0), SOFT_INK)
        yield fit(title, row.cut_top(_CAPTION + 0.4)[0].cut_left(row.width * 0.48)[0], _LABEL)
    boxes = levels.cut_top(PENCIL_ROW * 0.7)[0].cut_right(_LEVELS * (TICK_BOX + 0.7))[1]
    yield from (tick_box(cell, colour=SOFT_INK) for cell in boxes.columns(*[1] * _LEVELS))
    yield line_under(abilities._replace(height=1.5))
