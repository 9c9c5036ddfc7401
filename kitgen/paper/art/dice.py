"""A die that shows a face, on the square of 100."""

from kitgen.paper.art.symbols import Drawing, Letters, Shape
from kitgen.paper.layout.outlines import circle, polygon
from kitgen.paper.layout.palette import GOLD_WASH, INK, WHITE

_OUTLINE = 3.5
_CUBE = "M20 6L80 6C88 6 94 12 94 20L94 80C94 88 88 94 80 94L20 94C12 94 6 88 6 80L6 20C6 12 12 6 20 6Z"
_PAIRS = (((28, 28), (72, 72)), ((72, 28), (28, 72)), ((28, 50), (72, 50)))


def die(sides: int, face: int) -> Drawing:
    """A d6 has pips. Any other is a triangle with a figure."""
    if sides != 6:
        return Shape(polygon(((50, 4), (100, 92), (0, 92))), GOLD_WASH, INK, _OUTLINE), Letters(str(face), 50, 80, 52)
    pips = [pip for pair in _PAIRS[: face // 2] for pip in pair] + [(50, 50)] * (face % 2)
    return Shape(_CUBE, WHITE, INK, _OUTLINE), Shape("".join(circle(x, y, 8.5) for x, y in pips), INK)
