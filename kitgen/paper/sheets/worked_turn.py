"""A worked turn on one page: a panel for each moment, with its cards, its dice or its chart."""

from collections.abc import Callable, Iterator
from math import ceil

from kitgen.paper.layout.chart import chart_marks
from kitgen.paper.layout.marks import Group, Mark, Marks, Panel, line_under
from kitgen.paper.layout.measures import CARD, GUTTER, PANEL_RADIUS, Box, Font, Size
from kitgen.paper.layout.outlines import Drawing, Letters, Shape, circle, polygon
from kitgen.paper.layout.palette import ACCENT, ACCENT_WASH, BANDS, GOLD_WASH, INK, RULE, SOFT_INK, WHITE
from kitgen.paper.layout.text import MIDDLE, START, Style, fit, one_line
from kitgen.paper.sheets.sheet import SUBHEADING, Sheet
from kitgen.variants import rulings
from kitgen.variants.play_aids.worked_turn import Link, Moment, Roll, Shown, WorkedTurn

FaceOf = Callable[[Shown], Group]

_PANEL_GAP = 3.5
_TITLE = 6.5
_WORDS = 16.5
_CAPTION = 3.6
_LINK = 11.0
_DIE = 9.0
_ROLL_ROW = 11.5
_SIGNS = {
    Link.LEADS_TO: Shape("M8 38L52 38L52 18L94 50L52 82L52 62L8 62Z", ACCENT),
    Link.REFUSED: Shape("M26 12L50 36L74 12L88 26L64 50L88 74L74 88L50 64L26 88L12 74L36 50L12 26Z", BANDS["R"]),
    Link.AGAINST: Shape("M4 22L46 50L4 78ZM96 22L54 50L96 78Z", ACCENT),
}
_DIE_OUTLINE = 3.5  # On the square of 100.
_CUBE = "M20 6L80 6C88 6 94 12 94 20L94 80C94 88 88 94 80 94L20 94C12 94 6 88 6 80L6 20C6 12 12 6 20 6Z"
_PAIRS = (((28, 28), (72, 72)), ((72, 28), (28, 72)), ((28, 50), (72, 50)))


def worked_turn_sheet(turn: WorkedTurn, face_of: FaceOf, sheet: Sheet) -> Marks:
    rows = sheet.body.inset(0, -_PANEL_GAP / 2).rows(ceil(len(turn.moments) / 2))
    places = (place for row in rows for place in row.inset(0, _PANEL_GAP / 2).columns(1, 1, gap=_PANEL_GAP))
    marks: list[Mark] = []
    for number, (moment, place) in enumerate(zip(turn.moments, places, strict=False), 1):
        marks += _panel(number, moment, face_of, place)
    is_marked = any(rulings.MARK in moment.words for moment in turn.moments)
    return sheet.page("A worked turn", turn.setting, *marks, note=rulings.KEY if is_marked else "")


def _panel(number: int, moment: Moment, face_of: FaceOf, box: Box) -> Iterator[Mark]:
    top, rest = box.inset(3, 1.5).cut_top(_TITLE)
    badge, title = top.cut_left(_TITLE)
    picture, words = rest.cut_bottom(_WORDS)
    yield Panel(box, stroke=RULE, radius=PANEL_RADIUS)
    yield Panel(badge.square(_TITLE - 1), ACCENT_WASH, ACCENT, radius=_TITLE)
    yield fit(str(number), badge, Style(Size.BODY, Font.BOLD, ACCENT, MIDDLE))
    yield one_line(moment.title, title.cut_left(1.5)[1], SUBHEADING)
    if moment.chart:
        yield from chart_marks(moment.chart, picture.inset(1, 4), Size.TAGLINE, moment.ringed)
    elif moment.rolls:
        yield from _rolls(moment.rolls, picture.inset(1, 1))
    else:
        yield from _cards(moment, face_of, picture.cut_bottom(0.8)[0])
    yield fit(moment.words, words, Style(Size.BODY, leading=1.2), START)


def _cards(moment: Moment, face_of: FaceOf, box: Box) -> Iterator[Mark]:
    count, gap = len(moment.cards), _LINK if moment.link in _SIGNS else 0
    room = box.cut_bottom(_CAPTION)[0] if any(shown.caption for shown in moment.cards) else box
    scale = min(room.height / CARD.height, (room.width - gap * (count - 1)) / count / CARD.width)
    width, height = count * CARD.width * scale + gap * (count - 1), CARD.height * scale
    row = room.inset((room.width - width) / 2, (room.height - height) / 2)
    for shown, place in zip(moment.cards, row.columns(*[1] * count, gap=gap), strict=True):
        yield face_of(shown)._replace(x=place.x, y=place.y, scale=scale)
        caption = place._replace(y=place.bottom - 0.5, height=_CAPTION)
        yield fit(shown.caption, caption, Style(Size.LABEL, Font.BOLD, SOFT_INK, MIDDLE))
    if gap:
        yield Group((_SIGNS[moment.link],)).within(row.square(_LINK - 2))


def _rolls(rolls: tuple[Roll, ...], box: Box) -> Iterator[Mark]:
    box = box.inset(0, max(box.height - len(rolls) * _ROLL_ROW, 0) / 2)
    for index, (roll, row) in enumerate(zip(rolls, box.rows(len(rolls)), strict=True)):
        purpose, dice, result = row.columns(21, 24, 38)
        if index:
            yield line_under(row._replace(height=0))
        upper, lower = purpose.inset(0, (row.height - 8) / 2).cut_top(4.5)
        yield fit(roll.purpose, upper, Style(Size.BODY, Font.BOLD))
        count = len(roll.faces) if len(roll.faces) > 1 else ""
        yield fit(f"{count}d{roll.sides}", lower, Style(Size.LABEL, colour=SOFT_INK))
        for face, place in zip(roll.faces, dice.cut_right(GUTTER / 2)[0].columns(1, 1), strict=False):
            yield Group(_die(roll.sides, face)).within(place.square(_DIE))
        yield fit(roll.result, result, Style(Size.BODY))


def _die(sides: int, face: int) -> Drawing:
    """A d6 has pips. Any other is a triangle with a figure."""
    if sides != 6:
        return Shape(polygon(((50, 4), (100, 92), (0, 92))), GOLD_WASH, INK, _DIE_OUTLINE), Letters(
            str(face), 50, 80, 52
        )
    pips = [pip for pair in _PAIRS[: face // 2] for pip in pair] + [(50, 50)] * (face % 2)
    return Shape(_CUBE, WHITE, INK, _DIE_OUTLINE), Shape("".join(circle(x, y, 8.5) for x, y in pips), INK)
