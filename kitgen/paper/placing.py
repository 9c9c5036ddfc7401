"""Placing faces on pages, with cut marks, a ruler and a label in the margins."""

from collections.abc import Iterable, Iterator
from itertools import islice

from kitgen.paper.marks import Group, Line, Mark, Marks
from kitgen.paper.measures import (
    CARD,
    CUT_CROSS,
    CUT_MARK,
    CUT_WEIGHT,
    MARGIN_NOTE,
    RULER,
    UNREACHABLE,
    Box,
    Paper,
    Size,
)
from kitgen.paper.palette import INK, SOFT_INK
from kitgen.paper.text import MIDDLE, Style, fit

_NOTE = Style(Size.NOTE, colour=SOFT_INK, align=MIDDLE)
_NOTE_STRIP = Box(-CARD.height / 2, -MARGIN_NOTE, CARD.height, MARGIN_NOTE).inset(CUT_MARK / 2, 0)
_NOTE_CLEARANCE = 0.8


def slots(paper: Paper) -> list[Box]:
    """As many cards as a printer can reach, centred on the page, in reading order."""
    reach = paper.box.inset(UNREACHABLE, UNREACHABLE)
    across, down = int(reach.width // CARD.width), int(reach.height // CARD.height)
    left, top = (paper.width - across * CARD.width) / 2, (paper.height - down * CARD.height) / 2
    return [
        CARD._replace(x=left + column * CARD.width, y=top + row * CARD.height)
        for row in range(down)
        for column in range(across)
    ]


def card_pages(faces: Iterable[Group], paper: Paper, label: str) -> Iterator[Marks]:
    """Faces are taken a page at a time, so that a long run needs little memory."""
    places, waiting = slots(paper), iter(faces)
    margins = Group(_margins(places, label), f"margins {label}")
    while batch := list(islice(waiting, len(places))):
        used = places[: len(batch)]
        yield (
            *(face.at(place.x, place.y) for face, place in zip(batch, used, strict=True)),
            Group(tuple(_cut_marks(used, paper)), f"cut marks {len(used)}"),
            margins,
        )


def _cut_marks(cards: list[Box], paper: Paper) -> Iterator[Line]:
    """A cross at every corner. At the edge of the block its outer arm is as long as the printer allows."""
    corners = sorted({(round(x, 3), round(y, 3)) for c in cards for x in (c.x, c.right) for y in (c.y, c.bottom)})
    for x, y in corners:
        left, right = _arms(x, [other for other, level in corners if level == y], paper.width)
        top, bottom = _arms(y, [other for column, other in corners if column == x], paper.height)
        yield Line(left, y, right, y, INK, CUT_WEIGHT)
        yield Line(x, top, x, bottom, INK, CUT_WEIGHT)


def _arms(place: float, in_line: list[float], page: float) -> tuple[float, float]:
    before = CUT_MARK if place == min(in_line) else CUT_CROSS
    after = CUT_MARK if place == max(in_line) else CUT_CROSS
    return max(place - before, UNREACHABLE), min(place + after, page - UNREACHABLE)


def _margins(places: list[Box], label: str) -> Marks:
    """At the sides, since Letter has no room above or below."""
    first, last = places[0], places[-1]
    left, right, level = first.x - _NOTE_CLEARANCE, last.right + _NOTE_CLEARANCE, first.centre[1]
    advice = f"Print at actual size: the ruler must measure {RULER} mm."
    return (
        Group((fit(label, _NOTE_STRIP, _NOTE),), x=left, y=level, turn=-90),
        Group(tuple(_ruler()), x=right, y=level, turn=90),
        Group((fit(advice, _NOTE_STRIP, _NOTE),), x=right, y=level + first.height, turn=90),
    )


def _ruler() -> Iterator[Mark]:
    start = -RULER / 2
    yield Line(start, 0, start + RULER, 0, INK, CUT_WEIGHT)
    for step in range(RULER + 1):
        share = 0.85 if step % 10 == 0 else 0.55 if step % 5 == 0 else 0.3
        yield Line(start + step, 0, start + step, -MARGIN_NOTE * share, INK, CUT_WEIGHT)
    yield fit(f"{RULER} mm", _NOTE_STRIP.cut_right(_NOTE_STRIP.right + start)[1], _NOTE)
