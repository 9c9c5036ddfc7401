"""The emblems of variants and their lands in full colour, each drawn on a square of 100.

A variant's emblem has a one-colour twin in `drawings/`, under the name of its form.
"""

from collections.abc import Iterator

from kitgen.cards.cost import COLOURS
from kitgen.paper.layout import palette
from kitgen.paper.layout.marks import Group, Line, Mark, Marks, Panel, symbol
from kitgen.paper.layout.measures import Box
from kitgen.paper.layout.outlines import Point, Shape, around, circle, moved, polygon

_FIFTH = 72
_RING_CENTRE = (50, 53.5)  # Five points stand higher than they hang, so their centre is below the middle.
# On a globe of radius 100.
_CONTINENT = (
    "M-44 -58L-30 -60L-27 -72L-12 -68L-4 -80L10 -73L22 -80L33 -69L49 -68L53 -55L67 -49L62 -37L73 -26L66 -14"
    "L57 -24L50 -13L52 2L42 -5L37 -20L27 -16L20 -24L10 -14L-2 -15L2 -4L16 -1L19 11L31 15L33 27L46 26L57 33"
    "L69 31L68 46L57 51L54 63L41 60L31 50L25 60L29 73L14 81L3 74L-4 60L-12 66L-15 81L-27 73L-29 57L-39 48"
    "L-37 35L-51 31L-59 19L-54 7L-41 2L-38 -8L-50 -12L-58 -4L-70 -11L-74 -26L-64 -32L-67 -45L-54 -46Z"
    "M-73 24L-65 31L-57 47L-62 52L-71 39Z"
)
_MERIDIAN = "M0 -100C{0} -100 {1} -55 {1} 0C{1} 55 {0} 100 0 100"
_GRATICULE = (
    "".join(_MERIDIAN.format(reach * 0.55, reach) for reach in (-72, -28, 28, 72))
    + "M-100 0L100 0M-89 -45C-40 -34 40 -34 89 -45M-89 45C-40 34 40 34 89 45"
)


def globe() -> Group:
    """Draw one continent on a globe: round, where the star is sharp."""
    x, y = _RING_CENTRE
    radius = 30
    marks: Marks = (
        Shape(circle(x, y, 41.5), None, palette.EARTH, 1.3),
        Shape(circle(x, y, radius), palette.SEA),
        Shape(moved(_GRATICULE, x, y, radius / 100), None, palette.BANDS["U"], 0.35),
        Shape(moved(_CONTINENT, x, y, radius / 100), palette.EARTH, palette.INK, 0.6),
        Shape(circle(x, y, radius), None, palette.INK, 1.3),
        *_five_colours(41.5, 19),
    )
    return Group(marks, "globe")


def star() -> Group:
    """Draw a point for each basic land type."""
    points = polygon(_on_ring(turn * _FIFTH, 42) for turn in range(5))
    marks: list[Mark] = [Shape(points, palette.WHITE, palette.GOLD, 1.3)]
    for turn, colour in enumerate(COLOURS):
        for side, fill in ((-1, palette.DISCS[colour]), (1, palette.BANDS[colour])):
            notch = _on_ring((turn + side / 2) * _FIFTH, 16.5)
            marks.append(Shape(polygon((_RING_CENTRE, notch, _on_ring(turn * _FIFTH, 37))), fill, palette.INK, 0.8))
    return Group((*marks, *_five_colours(42, 19)), "star")


def tank() -> Group:
    """Draw the five colours afloat in a tank: square, where the other lands are rings."""
    glass = "M8 14L92 14L92 80C92 85 89 88 84 88L16 88C11 88 8 85 8 80Z"
    waves = "".join(f"C{x + 7} 22 {x + 14} 34 {x + 21} 28" for x in range(8, 92, 21))
    water = f"M8 28{waves}L92 80C92 85 89 88 84 88L16 88C11 88 8 85 8 80Z"
    bubbles = ((15, 64, 1.8), (18, 72, 1.2), (85, 66, 2), (82, 75, 1.3), (37, 36, 1.3), (64, 37, 1.7))
    places = ((24, 48), (50, 46), (76, 48), (36.5, 71), (63.5, 71))
    marks: Marks = (
        Shape(water, palette.SEA, palette.BANDS["U"], 0.9),
        Shape("".join(circle(*bubble) for bubble in bubbles), palette.WHITE, palette.BANDS["U"], 0.5),
        Shape(glass, None, palette.INK, 1.6),
        Panel(Box(3, 8, 94, 7), palette.ACCENT, palette.INK, 1, 2.5),
        *(Panel(Box(x, 88, 16, 5), palette.ACCENT, palette.INK, 1, 1.5) for x in (18, 66)),
        *(symbol(colour, Box(*place, 0, 0).square(21)) for colour, place in zip(COLOURS, places, strict=True)),
    )
    return Group(marks, "tank")


def floating_city() -> Group:
    """Draw a city on a rock in the air, over a row of the five colours: tall, where the other lands are rings."""
    rock = "M12 52L88 52L80 60L72 61L65 69L58 68L50 78L43 69L35 67L29 60L20 59Z"
    cloud = "M-11 3C-15 3 -15 -3 -10 -3C-10 -9 -1 -10 1 -5C5 -8 10 -5 9 -2C14 -2 14 3 10 3Z"
    clouds = (moved(cloud, x, y, 0.9) for x, y in ((13, 20), (87, 14)))
    marks: list[Mark] = [Shape(each, palette.WHITE, palette.DUSK, 0.8) for each in clouds]
    for x, top, width in ((25, 39, 10), (75, 37, 10), (36.5, 27, 12), (63.5, 29, 12), (50, 17, 15)):
        left, right = x - width / 2, x + width / 2
        marks += (
            Panel(Box(left, top, width, 52 - top), palette.DUSK_WASH, palette.INK, 0.9),
            Shape(polygon(((left - 1.2, top), (x, top - width), (right + 1.2, top))), palette.DUSK, palette.INK, 0.9),
            Panel(Box(x - 1.4, top + 3, 2.8, 5.5), palette.GOLD, palette.INK, 0.5, 1.4),
        )
    gate = "M46 52L46 44C46 38 54 38 54 44L54 52Z"
    marks += Shape(gate, palette.DUSK, palette.INK, 0.8), Shape(rock, palette.SOIL, palette.INK, 1.2)
    row = (Box(10 + 20 * place, 90 - 4 * (place - 2) ** 2, 0, 0).square(19) for place in range(len(COLOURS)))
    return Group((*marks, *map(symbol, COLOURS, row)), "floating-city")


def banners() -> Group:
    """Draw a banner for each basic land type, all on one pole."""
    marks: list[Mark] = []
    for place, colour in enumerate(COLOURS):
        x, end = 10 + 20 * place, 94 - 11 * abs(place - 2)
        cloth = polygon(((x - 9, 12), (x + 9, 12), (x + 9, end), (x, end - 9), (x - 9, end)))
        marks += Shape(cloth, palette.BANDS[colour], palette.INK, 1), symbol(colour, Box(x, end - 26, 0, 0).square(16))
    return Group((*marks, Panel(Box(-2, 8, 104, 5), palette.SOIL, palette.INK, 1, 2.5)), "banners")


def hourglass() -> Group:
    glass = "M33 23L67 23C67 39 60 43 52.5 50C60 57 67 61 67 77L33 77C33 61 40 57 47.5 50C40 43 33 39 33 23Z"
    upper_sand = "M38.5 34L61.5 34C59 40 55 43 50 47.5C45 43 41 40 38.5 34Z"
    lower_sand = "M36.5 75C39 69 46 67 50 63.5C54 67 61 69 63.5 75Z"
    band = [*(around(turn, 46) for turn in range(20, 341, 4)), around(340, 50), around(360, 43.5), around(340, 36)]
    arrow = polygon([*band, *(around(turn, 40 + 5 * (340 - turn) / 320) for turn in range(340, 19, -4))])
    marks: Marks = (
        Shape(circle(50, 50, 45), palette.DUSK_WASH),
        Shape(arrow, palette.DUSK),
        Shape(glass, palette.WHITE, palette.INK, 1.6),
        Shape(upper_sand + lower_sand, palette.GOLD),
        Line(50, 46, 50, 65, palette.GOLD, 1),
        *(Panel(Box(28.5, y, 43, 5), palette.DUSK, palette.INK, 1, 2) for y in (19, 76)),
    )
    return Group(marks, "hourglass")


def fanned_cards() -> Group:
    card = Box(-17, -68, 34, 48)
    corner = Box(card.x + 2, card.y + 2.5, 11, 11)
    faces = ((Panel(card, palette.DISCS[colour], palette.INK, 1.3, 3), symbol(colour, corner)) for colour in COLOURS)
    fan = (Group(face, x=50, y=89, turn=(place - 2) * 15) for place, face in enumerate(faces))
    on_top = Group((symbol("?", card.square(22)._replace(y=-51)),), x=50, y=89, turn=30)
    return Group((*fan, on_top), "fanned-cards")


def dice() -> Group:
    def die(pips: tuple[Point, ...], fill: str, pip: str) -> Marks:
        dots = "".join(circle(x * 11.5, y * 11.5, 4.2) for x, y in pips)
        return Panel(Box(-22, -22, 44, 44), fill, palette.INK, 1.4, 7), Shape(dots, pip)

    five = ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1))
    light = Group(die(five, palette.ACCENT_WASH, palette.INK), x=32, y=35, turn=-16)
    dark = Group(die(five[1:4], palette.ACCENT, palette.WHITE), x=69, y=67, turn=14)
    return Group((light, dark), "dice")


def _on_ring(degrees: float, distance: float) -> Point:
    return around(degrees, distance, _RING_CENTRE)


def _five_colours(distance: float, side: float) -> Iterator[Group]:
    for turn, colour in enumerate(COLOURS):
        yield symbol(colour, Box(*_on_ring(turn * _FIFTH, distance), 0, 0).square(side))
