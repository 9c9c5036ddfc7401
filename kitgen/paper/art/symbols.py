"""Our own mana symbols, as shapes in a square of 100, for paper and screen alike."""

from functools import lru_cache
from html import escape

from kitgen.paper.art.type_emblems import emblem_outline
from kitgen.paper.layout.outlines import Drawing, Letters, Shape, around, circle, moved, polygon
from kitgen.paper.layout.palette import DISCS, GENERIC_DISC, INK

SIDE = 100
_CAP_HEIGHT = 0.69
_MAX_LETTER_WIDTH = 0.62


_RADIUS = 47.5
_DISC = circle(50, 50, _RADIUS)
_LOWER_HALF = "M83.59 16.41C102.14 34.96 102.14 65.04 83.59 83.59C65.04 102.14 34.96 102.14 16.41 83.59Z"
# A Phi whose bowl is wide enough to hold a colour's picture.
_OPEN_PHI = (
    "M43 3L57 3L57 17C73 20 84 33 84 50C84 67 73 80 57 83L57 97L43 97L43 83C27 80 16 67 16 50C16 33 27 20 43 17Z"
    + circle(50, 50, 28.5)
)
_SNOW_ARM = ((-30, 9), (-11, 19), (-27, 30), (-19, 34), (-7, 27), (-5, 38))

_PICTURES = {
    "W": circle(50, 50, 16)
    + "".join(polygon((around(turn - 17, 22), around(turn, 40), around(turn + 17, 22))) for turn in range(0, 360, 45)),
    "U": "M50 12C57 30 74 44 74 61C74 75 63 85 50 85C37 85 26 75 26 61C26 44 43 30 50 12Z"
    "M34 59C33 69 40 77 49 78C43 73 39 67 39 58Z",
    "B": "M50 17C68 17 80 28 80 45C80 55 75 61 68 64L68 81L59 81L59 72L54.5 72L54.5 81L45.5 81L45.5 72L41 72"
    "L41 81L32 81L32 64C25 61 20 55 20 45C20 28 32 17 50 17Z"
    f"{circle(37, 46, 8.5)}{circle(63, 46, 8.5)}M50 54L55 64L45 64Z",
    "R": "M50 11C50 26 64 30 64 45C68 42 71 37 71 31C84 48 83 78 58 85C66 75 59 65 50 55C42 65 34 75 42 85"
    "C19 79 17 55 28 37C29 44 32 48 36 50C33 35 38 21 50 11Z",
    "G": "M50 11L67 35L59 35L75 54L65 54L81 73L56 73L56 87L44 87L44 73L19 73L35 54L25 54L41 35L33 35Z",
    "C": "M50 14L82 50L50 86L18 50ZM50 32L66 50L50 68L34 50Z",
    "S": polygon(
        around(turn + angle, distance)
        for turn in range(0, 360, 60)
        for angle, distance in (*_SNOW_ARM, *((-angle, distance) for angle, distance in _SNOW_ARM[:0:-1]))
    ),
    "P": moved(emblem_outline("creature"), 17, 15, 0.66),  # A pawprint. Phyrexian mana of any colour is H.
    "H": "M45 11L55 11L55 25C67 27 75 37 75 50C75 63 67 73 55 75L55 89L45 89L45 75C33 73 25 63 25 50"
    "C25 37 33 27 45 25ZM45 35C38 37 34 43 34 50C34 57 38 63 45 65ZM55 35L55 65C62 63 66 57 66 50"
    "C66 43 62 37 55 35Z",
    "T": "M23 76L23 55C23 40 33 31 48 31L57 31L57 17L84 39L57 61L57 47L49 47C42 47 39 51 39 57L39 76Z",
    "Q": "M77 24L77 45C77 60 67 69 52 69L43 69L43 83L16 61L43 39L43 53L51 53C58 53 61 49 61 43L61 24Z",
}


@lru_cache(maxsize=512)
def symbol_drawing(symbol: str) -> Drawing:
    """The symbol has no braces, such as "W", "10" or "G/P". An unknown one shows its letters."""
    parts = symbol.split("/")
    phyrexian = len(parts) > 1 and parts[-1] == "P"
    halves = parts[:-1] if phyrexian else parts
    rim = Shape(_DISC, stroke=INK, weight=4)
    if len(halves) == 1 and phyrexian:
        return _disc(halves[0]), rim, Shape(_OPEN_PHI, INK), _mark(halves[0], 50, 0.64)
    if len(halves) != 2:
        return _disc(symbol), rim, _mark(symbol, 50, 1)
    first, second = halves
    # Both halves keep their colour's picture, which is all that tells them apart in black and white.
    return (
        _disc(first),
        Shape(_LOWER_HALF, DISCS.get(second, GENERIC_DISC), INK, 2),
        rim,
        _mark(first, 33.5, 0.52),
        _mark(second, 66.5, 0.52),
        *((Shape(circle(50, 50, 12), GENERIC_DISC, INK, 2), _mark("H", 50, 0.27)) if phyrexian else ()),
    )


def symbol_svg(symbol: str) -> str:
    """The document has no style attribute, so a strict Content-Security-Policy allows it."""
    body = "".join(map(_element, symbol_drawing(symbol)))
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIDE} {SIDE}">{body}</svg>'


def _disc(part: str) -> Shape:
    return Shape(_DISC, DISCS.get(part, GENERIC_DISC))


def _mark(part: str, centre: float, scale: float) -> Shape | Letters:
    if part in _PICTURES:
        corner = centre - scale * SIDE / 2
        return Shape(moved(_PICTURES[part], corner, corner, scale), INK)
    size = scale * min(76, 72 / (_MAX_LETTER_WIDTH * max(len(part), 1)))
    return Letters(part, centre, centre + size * _CAP_HEIGHT / 2, size)


def _element(item: Shape | Letters) -> str:
    if isinstance(item, Letters):
        text = escape("".join(filter(str.isprintable, item.text)))
        return (
            f'<text x="{item.x:g}" y="{item.baseline:.1f}" font-size="{item.size:.1f}" fill="{INK}" '
            f'font-family="Fira Sans, Arial, sans-serif" font-weight="700" text-anchor="middle">{text}</text>'
        )
    stroke = f' stroke="{item.stroke}" stroke-width="{item.weight:g}"' if item.stroke else ""
    return f'<path d="{item.path}" fill="{item.fill or "none"}" fill-rule="evenodd"{stroke}/>'
