"""The card of the land that a kind of Mental Magic makes up."""

from collections.abc import Callable, Iterator

from kitgen.paper.art import emblems
from kitgen.paper.faces.frame import Frame
from kitgen.paper.faces.tints import BASIC_TYPES
from kitgen.paper.layout import palette
from kitgen.paper.layout.marks import Group, Mark, Panel, symbol, tick_box
from kitgen.paper.layout.measures import TICK_BOX, Box, Size
from kitgen.paper.layout.palette import Tint
from kitgen.paper.layout.text import MIDDLE, Style, fit
from kitgen.variants.mental.kinds.kind import Lands, LandTypes
from kitgen.variants.mental.rules import CallingRules

_PICTURE = 44.0
_MARKS_ROW = 8.0
_MARKS_FROM_TEXT = 2.0  # The picture gives up the rest of that row.
_MARK_SYMBOLS = BASIC_TYPES | {"Snow": "S"}
_EMBLEMS_AND_TINTS = {
    LandTypes.NONE: (emblems.floating_city, palette.DUSK_TINT),
    LandTypes.ALL: (emblems.banners, palette.SOIL_TINT),
    LandTypes.OWN: (emblems.globe, palette.EARTH_TINT),
    LandTypes.CHOSEN: (emblems.star, palette.GOLD_TINT),
}


def _emblem_and_tint(rules: CallingRules) -> tuple[Callable[[], Group], Tint]:
    """Lands that play differently look different."""
    if rules.kind.lands is Lands.LAND_DECK and rules.land.types is LandTypes.NONE:
        return emblems.tank, palette.ACCENT_TINT
    return _EMBLEMS_AND_TINTS[rules.land.types]


def land_emblem(rules: CallingRules) -> Group:
    return _emblem_and_tint(rules)[0]()


def land_card(rules: CallingRules) -> Group:
    land, (emblem, tint) = rules.land, _emblem_and_tint(rules)
    marks_height = _MARKS_ROW if land.marks else 0
    frame = Frame.with_picture(_PICTURE - max(marks_height - _MARKS_FROM_TEXT, 0))
    text_box, marks_row = frame.text_box.cut_bottom(marks_height)
    marks = frame._replace(text_box=text_box).filled(land.name, land.type_line, emblem(), land.text)
    boxes = _boxes_to_mark(land.marks, marks_row) if land.marks else ()
    return Group((frame.blank(tint), *marks, *boxes), f"land {land.name}")


def _boxes_to_mark(names: tuple[str, ...], row: Box) -> Iterator[Mark]:
    for name, cell in zip(names, row.columns(*[1] * len(names)), strict=True):
        pill, caption = cell.inset(0.4, 0).cut_top(1.2)[1].cut_top(TICK_BOX + 0.6)
        left, right = pill.columns(1, 1)
        letter = _MARK_SYMBOLS[name]
        yield Panel(pill, palette.DISCS.get(letter, palette.GENERIC_DISC), radius=pill.height / 4)
        yield symbol(letter, left.square(TICK_BOX - 0.3))
        yield tick_box(right, TICK_BOX - 0.3)
        yield fit(name, caption, Style(Size.SMALL_PRINT, align=MIDDLE))
