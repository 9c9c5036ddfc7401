"""The lands that Mental Magic makes up."""

from collections.abc import Iterator

from kitgen.paper.art import emblems
from kitgen.paper.faces.card_look import BASIC_TYPES
from kitgen.paper.faces.frame import Frame, Tint, rules_text
from kitgen.paper.layout.marks import Group, Mark, Panel, symbol, tick_box
from kitgen.paper.layout.measures import TICK_BOX, Box, Size
from kitgen.paper.layout.palette import ACCENT, ACCENT_WASH, DISCS, EARTH, EARTH_WASH, GENERIC_DISC, GOLD, GOLD_WASH
from kitgen.paper.layout.text import MIDDLE, Style, fit
from kitgen.variants.mental.lands import MULTI_LAND, PANGEA_LAND, TANK_LAND, Land

_PICTURE = 44.0
_MARKS_ROW = 8.0
_MARKS_FROM_TEXT = 2.0  # The picture gives up the rest of that row.
_MARK_SYMBOLS = BASIC_TYPES | {"Snow": "S"}


def pangea_land() -> Group:
    return _land(PANGEA_LAND, emblems.globe(), Tint(EARTH, EARTH_WASH))


def multi_land() -> Group:
    return _land(MULTI_LAND, emblems.star(), Tint(GOLD, GOLD_WASH))


def tank_land() -> Group:
    return _land(TANK_LAND, emblems.tank(), Tint(ACCENT, ACCENT_WASH))


def _land(land: Land, emblem: Group, tint: Tint) -> Group:
    marks_height = _MARKS_ROW if land.marks else 0
    frame = Frame.with_picture(_PICTURE - max(marks_height - _MARKS_FROM_TEXT, 0))
    text_box, marks_row = frame.text_box.cut_bottom(marks_height)
    marks = (
        frame.blank(tint),
        *frame.titles(land.name, land.type_line),
        frame.emblem(emblem),
        rules_text(land.text, text_box),
        *(_boxes_to_mark(land.marks, marks_row) if land.marks else ()),
    )
    return Group(marks, f"land {land.name}")


def _boxes_to_mark(names: tuple[str, ...], row: Box) -> Iterator[Mark]:
    for name, cell in zip(names, row.columns(*[1] * len(names)), strict=True):
        pill, caption = cell.inset(0.4, 0).cut_top(1.2)[1].cut_top(TICK_BOX + 0.6)
        left, right = pill.columns(1, 1)
        letter = _MARK_SYMBOLS[name]
        yield Panel(pill, DISCS.get(letter, GENERIC_DISC), radius=pill.height / 4)
        yield symbol(letter, left.square(TICK_BOX - 0.3))
        yield tick_box(right, TICK_BOX - 0.3)
        yield fit(name, caption, Style(Size.SMALL_PRINT, align=MIDDLE))
