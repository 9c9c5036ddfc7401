"""Our large emblems, each drawn on a square of 100."""

from collections.abc import Iterator
from functools import cache

from kitgen.cards.cost import COLOURS
from kitgen.paper.marks import Group, Line, Mark, Panel, symbol
from kitgen.paper.measures import Box
from kitgen.paper.outlines import Point, around, circle, moved, polygon
from kitgen.paper.palette import (
    ACCENT,
    ACCENT_WASH,
    BANDS,
    DISCS,
    DUSK,
    DUSK_WASH,
    EARTH,
    GOLD,
    GOLD_WASH,
    INK,
    SEA,
    WHITE,
)
from kitgen.paper.symbols import Shape

_FIFTH = 72
_RING_CENTRE = (50, 53.5)  # Five points stand higher than they hang, so their centre is below the middle.
_CONTINENT = (
    "M-.42 -.66C-.3 -.8 -.12 -.72 0 -.78C.16 -.86 .3 -.74 .42 -.7C.58 -.64 .68 -.5 .6 -.4"
    "C.52 -.32 .42 -.42 .32 -.34C.24 -.28 .3 -.18 .16 -.14C.04 -.1 -.04 -.02 .04 .08"
    "C.12 .18 .26 .1 .34 .2C.42 .3 .56 .26 .6 .38C.64 .52 .48 .58 .38 .66C.26 .76 .14 .66 .02 .76"
    "C-.1 .84 -.26 .76 -.3 .62C-.34 .5 -.48 .5 -.54 .36C-.6 .22 -.46 .14 -.54 .02"
    "C-.62 -.08 -.74 -.14 -.68 -.3C-.64 -.42 -.52 -.42 -.52 -.52C-.52 -.58 -.46 -.6 -.42 -.66Z"
)
_PEAKS = ((-0.36, -0.26), (-0.12, -0.42), (-0.22, 0.32), (0.08, 0.48))


@cache
def globe() -> Group:
    """One continent in a dark sea: round, where the star is sharp."""
    x, y = _RING_CENTRE
    radius = 29.5
    peaks = (polygon(((a - 0.13, b + 0.09), (a, b - 0.13), (a + 0.13, b + 0.09))) for a, b in _PEAKS)
    islands = (circle(x + a * radius, y + b * radius, size) for a, b, size in ((0.56, -0.12, 2.3), (0.7, 0.06, 1.4)))
    marks = (
        Shape(circle(x, y, 41), None, EARTH, 1.3),
        Shape(circle(x, y, radius), ACCENT, INK, 1.1),
        Shape(moved(_CONTINENT, x, y, radius) + "".join(islands), GOLD_WASH, SEA, 0.8),
        *(Shape(moved(peak, x, y, radius), EARTH) for peak in peaks),
        *_five_colours(41, 20),
    )
    return Group(marks, "globe")


@cache
def star() -> Group:
    """A point for each basic land type."""
    marks: list[Mark] = [Shape(polygon(_on_ring(turn * _FIFTH, 42) for turn in range(5)), WHITE, GOLD, 1.3)]
    for turn, colour in enumerate(COLOURS):
        for side, fill in ((-1, DISCS[colour]), (1, BANDS[colour])):
            notch = _on_ring((turn + side / 2) * _FIFTH, 16.5)
            marks.append(Shape(polygon((_RING_CENTRE, notch, _on_ring(turn * _FIFTH, 37))), fill, INK, 0.8))
    return Group((*marks, *_five_colours(42, 19)), "star")


@cache
def hourglass() -> Group:
    glass = "M33 23L67 23C67 39 60 43 52.5 50C60 57 67 61 67 77L33 77C33 61 40 57 47.5 50C40 43 33 39 33 23Z"
    upper_sand = "M38.5 34L61.5 34C59 40 55 43 50 47.5C45 43 41 40 38.5 34Z"
    lower_sand = "M36.5 75C39 69 46 67 50 63.5C54 67 61 69 63.5 75Z"
    band = [*(around(turn, 46) for turn in range(20, 341, 4)), around(340, 50), around(360, 43.5), around(340, 36)]
    arrow = polygon([*band, *(around(turn, 40 + 5 * (340 - turn) / 320) for turn in range(340, 19, -4))])
    marks = (
        Shape(circle(50, 50, 43), DUSK_WASH),
        Shape(arrow, DUSK),
        Shape(glass, WHITE, INK, 1.6),
        Shape(upper_sand + lower_sand, GOLD),
        Line(50, 46, 50, 65, GOLD, 1),
        *(Panel(Box(28.5, y, 43, 5), DUSK, INK, 1, 2) for y in (19, 76)),
    )
    return Group(marks, "hourglass")


@cache
def fanned_cards() -> Group:
    card = Box(-17, -68, 34, 48)
    fan = (
        Group(
            (Panel(card, DISCS[colour], INK, 1.3, 3), symbol(colour, Box(card.x + 2, card.y + 2.5, 11, 11))),
            x=50,
            y=89,
            turn=(place - 2) * 15,
        )
        for place, colour in enumerate(COLOURS)
    )
    on_top = Group((symbol("?", card.square(22)._replace(y=-51)),), x=50, y=89, turn=30)
    return Group((*fan, on_top), "fanned cards")


@cache
def dice() -> Group:
    def die(pips: tuple[Point, ...], fill: str, pip: str) -> tuple[Mark, ...]:
        dots = "".join(circle(x * 11.5, y * 11.5, 4.2) for x, y in pips)
        return Panel(Box(-22, -22, 44, 44), fill, INK, 1.4, 7), Shape(dots, pip)

    five = ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1))
    marks = (
        Group(die(five, ACCENT_WASH, INK), x=32, y=35, turn=-16),
        Group(die(five[1:4], ACCENT, WHITE), x=69, y=67, turn=14),
    )
    return Group(marks, "dice")


def _on_ring(degrees: float, distance: float) -> Point:
    return around(degrees, distance, _RING_CENTRE)


def _five_colours(distance: float, side: float) -> Iterator[Group]:
    for turn, colour in enumerate(COLOURS):
        yield symbol(colour, Box(*_on_ring(turn * _FIFTH, distance), 0, 0).square(side))
