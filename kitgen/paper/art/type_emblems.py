"""Our emblem for each card type, as one outline on a square of 100."""

from functools import cache

from kitgen.paper.layout.outlines import around, circle, polygon

_TOES = ((19, 45, 9.5), (37.5, 24, 11), (62.5, 24, 11), (81, 45, 9.5))
_TOOTH = ((-15, 33), (-9, 44), (9, 44), (15, 33))


def _star(points: int, outer: float, inner: float, x: float = 50, y: float = 50) -> str:
    return polygon(around(step * 180 / points, inner if step % 2 else outer, (x, y)) for step in range(2 * points))


@cache
def type_outline(kind: str) -> str:
    """A paw, a bolt, a wand, a moon, a cog, hills, a compass or a shield; for any other type, a gem."""
    match kind:
        case "Creature":
            pad = "M50 44C62 44 66 55 74 63C84 74 77 88 65 87C59 86 55 84 50 84C45 84 41 86 35 87C23 88 16 74 26 63"
            return f"{pad}C34 55 38 44 50 44Z" + "".join(circle(*toe) for toe in _TOES)
        case "Instant":
            return "M46 6L74 6L57 38L79 38L33 95L44 55L23 55Z"
        case "Sorcery":
            return (
                "M10 82L44 48L52 56L18 90Z"
                + _star(4, 28, 9, 65, 35)
                + _star(4, 12, 4, 28, 22)
                + _star(4, 11, 4, 78, 75)
            )
        case "Enchantment":
            moon = "M52 8C28 10 10 28 10 50C10 73 29 92 52 92C68 92 82 83 89 70C83 73 77 75 70 75C50 75 35 59 35 41"
            return f"{moon}C35 27 42 15 52 8Z" + _star(5, 19, 8, 69, 41)
        case "Artifact":
            teeth = (around(turn + angle, distance) for turn in range(0, 360, 45) for angle, distance in _TOOTH)
            return polygon(teeth) + circle(50, 50, 15)
        case "Land":
            return "M4 82L35 24L54 58L68 42L96 82Z" + circle(72, 23, 9)
        case "Planeswalker":
            rays = (around(step * 22.5, (47, 17, 31, 17)[step % 4]) for step in range(16))
            return polygon(rays) + circle(50, 50, 7)
        case "Battle":
            return "M50 7C60 14 72 17 85 17C87 54 76 79 50 93C24 79 13 54 15 17C28 17 40 14 50 7Z" + _star(
                4, 24, 8, 50, 47
            )
    return "M30 20L70 20L90 42L50 88L10 42Z"
