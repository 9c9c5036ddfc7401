"""Any mark as a black line drawing, for less ink."""

from kitgen.paper.layout.marks import Line, Mark, Panel
from kitgen.paper.layout.measures import HAIRLINE
from kitgen.paper.layout.outlines import Shape
from kitgen.paper.layout.palette import INK, RULE, SOFT_INK, WHITE
from kitgen.paper.layout.text import Text

_BLACK = "#000000"  # Any other ink may be mixed from colours.
_GREYS = {SOFT_INK: "#555555", RULE: "#b0b0b0"}
_OUTLINE = 0.7  # On the square of 100 that shapes are drawn on.


def outlined(mark: Mark) -> Mark:
    """A fill gives way to an outline, so that nothing is lost. Only the symbols' pictures stay solid."""
    match mark:
        case Text():
            return mark._replace(style=mark.style._replace(colour=_dark(mark.style.colour)))
        case Line():
            return mark._replace(colour=_dark(mark.colour))
        case Shape(fill=fill) if fill == INK:
            return mark._replace(fill=_BLACK, stroke=mark.stroke and _BLACK)
        case Shape(stroke=str(stroke)) | Panel(stroke=str(stroke)):
            return mark._replace(fill=mark.fill and WHITE, stroke=_dark(stroke))
        case Shape():
            return mark._replace(fill=WHITE, stroke=_BLACK, weight=mark.weight or _OUTLINE)
        case Panel(fill=str(fill)) if fill != WHITE:
            return mark._replace(fill=WHITE, stroke=_dark(RULE), weight=HAIRLINE)
    return mark


def _dark(colour: str) -> str:
    return _GREYS.get(colour, _BLACK)
