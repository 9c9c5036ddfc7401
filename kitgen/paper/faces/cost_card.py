"""A card for Mental Magic that shows only a cost and types."""

from collections.abc import Iterator
from math import ceil

from kitgen.cards.card import Card, Face
from kitgen.cards.cost import ManaCost
from kitgen.paper.art.type_emblems import emblem_name
from kitgen.paper.faces.frame import Frame
from kitgen.paper.faces.tints import tint_of, type_emblem
from kitgen.paper.layout.marks import Group, Mark, symbol
from kitgen.paper.layout.measures import CARD_PADDING, Box, Font, Size
from kitgen.paper.layout.palette import SOFT_INK
from kitgen.paper.layout.text import END, MIDDLE, Style, fit, one_line

_PICTURE = 49.0
_MAX_SYMBOL_SIZE = 36.0
_ALWAYS_ONE_ROW = 3
_SYMBOL_SHARE = 0.94  # Of its cell.
_CORNER = Style(16, Font.BOLD, leading=1.05)
_TYPES = Style(Size.BODY, Font.BOLD, align=MIDDLE, leading=1.0)
_OTHERS = Style(Size.FIGURE, Font.BOLD, align=MIDDLE)
_NO_COST = Style(Size.SHEET_TITLE, Font.BOLD, SOFT_INK, MIDDLE)


def cost_card(card: Card) -> Group:
    """Cards that look alike share a form."""
    face, frame = card.front, Frame.with_picture(_PICTURE)
    tint, kinds = tint_of(card), _kinds(face)
    others = "\n".join(f"or {other.cost} {_kinds(other)}" for other in card.castable_faces if other != face)
    corner = str(face.cost) or ("Land" if face.is_land else "No cost")
    left, right = frame.name_bar.inset(CARD_PADDING * 0.7, 0.3).columns(1, 1, gap=CARD_PADDING)
    marks: list[Mark] = [
        frame.blank(tint),
        one_line(corner, left, _CORNER),
        one_line(corner, right, _CORNER._replace(align=END)),
        one_line(kinds or "Any type", frame.type_bar.inset(CARD_PADDING, 0.2), _TYPES),
    ]
    if face.cost:
        marks += _huge(face.cost, frame.picture.inset(CARD_PADDING, CARD_PADDING))
    elif face.is_land:
        marks.append(type_emblem("land", tint).within(frame.picture.square(_MAX_SYMBOL_SIZE)))
    else:
        marks.append(fit("No cost", frame.picture, _NO_COST))
    if others:
        marks.append(fit(others, frame.text_box, _OTHERS))
    elif face.types and (face.cost or not face.is_land):
        side, count = frame.text_box.height, len(face.types)
        cells = frame.text_box.inset((frame.text_box.width - count * side) / 2, 0.8).columns(*[1] * count)
        names = map(emblem_name, reversed(face.types))
        marks += (type_emblem(name, tint).within(cell) for name, cell in zip(names, cells, strict=True))
    return Group(tuple(marks), f"cost {corner} {kinds} {others} {tint}")


def _kinds(face: Face) -> str:
    """Return its types, without the subtypes."""
    return face.type_line.partition("—")[0].replace("Legendary ", "").strip()


def _huge(cost: ManaCost, box: Box) -> Iterator[Group]:
    """Draw the symbols in as many rows as make them largest."""
    count = len(cost.symbols)

    def side_with(across: int) -> float:
        return min(box.width / across, box.height / ceil(count / across), _MAX_SYMBOL_SIZE)

    across = count if count <= _ALWAYS_ONE_ROW else max(range(count, 0, -1), key=side_with)
    side, rows = side_with(across), ceil(count / across)
    across, (x, y) = ceil(count / rows), box.centre
    for row in range(rows):
        names = cost.symbols[row * across : (row + 1) * across]
        for column, name in enumerate(names):
            cell = Box(x + (column - len(names) / 2) * side, y + (row - rows / 2) * side, side, side)
            yield symbol(name, cell.square(side * _SYMBOL_SHARE))
