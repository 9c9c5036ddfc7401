"""A player's mat, on which coins stand for lands."""

from collections.abc import Iterator

from kitgen.paper.faces.tints import BASIC_TYPES
from kitgen.paper.layout.marks import Mark, Marks, Panel, symbol
from kitgen.paper.layout.measures import HAIRLINE, HEAVY_LINE, PANEL_RADIUS, TABLE_HEAD, Box, Font, Size
from kitgen.paper.layout.palette import BANDS, DARKER, RULE, SOFT_INK, SOIL, SOIL_WASH, WASHES
from kitgen.paper.layout.text import MIDDLE, Style, one_line
from kitgen.paper.sheets.sheet import Sheet, step_panels
from kitgen.variants import rulings
from kitgen.variants.mental.play_aids.land_mats import LandMat

_STEPS = 36.0
_HEAD = 26.0
_SYMBOL = 11.0
_COIN, _COIN_PLACE = 19.0, 22.0
_GAP = 2.5


def land_mat_sheet(mat: LandMat, sheet: Sheet) -> Marks:
    field, steps = sheet.body.cut_bottom(_STEPS)
    marks = list(step_panels(mat.steps, steps.cut_top(_GAP)[1], *(len(words) + 40 for words in mat.steps.values())))
    columns = field.columns(*[1] * len(mat.lands), gap=_GAP)
    for (name, faces), column in zip(mat.lands.items(), columns, strict=True):
        marks += _land(name, faces, mat.places, column)
    return sheet.page("Land mat", mat.summary, *marks, note=rulings.KEY)


def _land(name: str, faces: str, places: tuple[str, ...], box: Box) -> Iterator[Mark]:
    colour = BASIC_TYPES.get(name.removeprefix("Snow-Covered "), "")
    band = BANDS.get(colour, SOIL)
    head, rest = box.cut_top(_HEAD)
    picture, words = head.cut_top(_SYMBOL + 1)
    title, die = words.cut_top(TABLE_HEAD)
    mana = colour or ("C" if faces else "WUBRG")  # A land that no die draws is a kind's own, and taps for any colour.
    cells = picture.inset((picture.width - len(mana) * picture.height) / 2, 0).columns(*[1] * len(mana))
    yield from (symbol(letter, cell.square(_SYMBOL)) for letter, cell in zip(mana, cells, strict=True))
    yield one_line(name, title, Style(Size.TAGLINE, Font.BOLD, align=MIDDLE, symbols=False))
    yield one_line(faces, die, Style(Size.FIGURE, align=MIDDLE))
    for place, row in zip(places, rest.rows(len(places)), strict=True):
        panel = row.inset(0, _GAP / 2)
        caption, room = panel.inset(1, 1).cut_top(TABLE_HEAD)
        yield Panel(panel, None, DARKER.get(band, band), HEAVY_LINE, 2 * PANEL_RADIUS)
        yield Panel(caption, WASHES.get(colour, SOIL_WASH), radius=PANEL_RADIUS)
        yield one_line(place, caption, Style(Size.FIGURE, Font.BOLD, SOFT_INK, MIDDLE))
        yield from _coins(room)


def _coins(box: Box) -> Iterator[Panel]:
    across, down = int(box.width // _COIN_PLACE), max(int(box.height // _COIN_PLACE), 1)
    for row in box.rows(down) if across else ():
        yield from (Panel(cell.square(_COIN), None, RULE, HAIRLINE, _COIN) for cell in row.columns(*[1] * across))
