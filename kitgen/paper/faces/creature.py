"""A creature's record in REAL Magic: how it starts, and the card for it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from kitgen.decks.deck import Deck
from kitgen.paper.faces.frame import Frame
from kitgen.paper.layout.marks import Group, Line, Mark, Panel, line_under, tick_box
from kitgen.paper.layout.measures import CARD_PADDING, PENCIL_ROW, TICK_BOX, Box, Font, Size
from kitgen.paper.layout.palette import ACCENT, ACCENT_TINT, RULE, SOFT_INK
from kitgen.paper.layout.text import MIDDLE, START, Style, fit
from kitgen.variants.real.agility import suggested_agility
from kitgen.variants.real.rules import AGILITIES, RealRules

_POINTS_TO_A_MILLIMETRE = 1.7  # Of a ring's figure, to its ring.
_FIGURES = 15.0
_CAPTION = 3.4
_RING = 5.2
_POINTS_ACROSS, _POINTS_DOWN = 10, 2
_LEVELS = 6
_LABEL = Style(Size.NOTE, Font.BOLD, ACCENT, leading=1.1)
_FIGURE = Style(Size.CARD_NAME, Font.BOLD, align=MIDDLE)


class Record(NamedTuple):
    """What is empty or None is left for the pencil."""

    name: str = ""
    power: str = ""
    toughness: str = ""
    agility: int | None = None
    level_cost: int | None = None
    copies: int = 1


def records_of(deck: Deck, rules: RealRules) -> list[Record]:
    """There is one for each name, the sideboard's and back faces' too."""
    copies = Counter[Record]()
    for entry in (*deck.main, *deck.sideboard):
        for face in entry.card.faces if entry.card else ():
            if face.is_creature:
                agility, sizes = suggested_agility(face), (face.power, face.toughness)
                cost = rules.level_cost
                if all(size.isdecimal() for size in sizes):
                    cost = rules.cost_of_level((int(face.power), int(face.toughness)), agility)
                copies[Record(face.name, *sizes, agility, cost)] += entry.count
    return [record._replace(copies=copies[record]) for record in sorted(copies, key=lambda record: record.name)]


def agility_rings(chosen: int | None, box: Box, side: float) -> Iterator[Mark]:
    figure = Style(side * _POINTS_TO_A_MILLIMETRE, colour=SOFT_INK, align=MIDDLE, leading=1)
    for value, cell in zip(AGILITIES, box.columns(*[1] * len(AGILITIES)), strict=True):
        ring = cell.square(side)
        if value == chosen:
            yield Panel(ring, stroke=ACCENT, weight=side / 8, radius=side / 2)
            yield fit(str(value), ring, figure._replace(font=Font.BOLD, colour=ACCENT))
        else:
            yield Panel(ring, stroke=RULE, radius=side / 2)
            yield fit(str(value), ring, figure._replace(colour=RULE) if chosen else figure)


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
