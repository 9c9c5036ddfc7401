"""Placing faces on pages, with cut marks, a ruler and a label in the margins."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from kitgen.paper.layout import measures
from kitgen.paper.layout.marks import Group, Line, Mark, Marks, Reverse
from kitgen.paper.layout.measures import Box, Paper, Size
from kitgen.paper.layout.palette import INK, SOFT_INK
from kitgen.paper.layout.text import END, MIDDLE, Style, fit

_NOTE = Style(Size.NOTE, colour=SOFT_INK, align=MIDDLE)
_NOTE_CLEARANCE = 0.8
_NOTE_ROOM = measures.MARGIN_NOTE + _NOTE_CLEARANCE
_RULER_STRIP = Box(-measures.RULER / 2 - 4, -measures.MARGIN_NOTE, measures.RULER + 8.5, measures.MARGIN_NOTE)


class Grid(NamedTuple):
    """It says where cards go. All is measured at true size, and the finished page is scaled as a whole."""

    printable: Box
    across: int
    down: int
    gap: float
    scale: float
    notes_at_sides: bool
    card: Box = measures.CARD

    @classmethod
    def on(cls, paper: Paper, gap: float = 0, scale: float = 1, small: bool = False) -> "Grid":
        """Fit as many cards as a printer can reach, with the notes either beside them or above and below."""
        printable = Box(*(length / scale for length in paper.box.inset(measures.UNREACHABLE, measures.UNREACHABLE)))
        gap /= scale
        card = Box(*(length * measures.SMALL_CARD for length in measures.CARD)) if small else measures.CARD

        def within(room: Box, at_sides: bool) -> Grid:
            across, down = (room.width + gap) // (card.width + gap), (room.height + gap) // (card.height + gap)
            return cls(printable, int(across), int(down), gap, scale, at_sides, card)

        grids = within(printable.inset(_NOTE_ROOM, 0), True), within(printable.inset(0, _NOTE_ROOM), False)
        # The ruler is longer than a small card is wide.
        return grids[0] if small else max(grids, key=lambda grid: grid.cards)

    @property
    def cards(self) -> int:
        return self.across * self.down

    def cuts(self, cards: int) -> int:
        """Count the straight cuts that free so many cards, where one cut goes through a page's strips together."""

        def on_a_page(count: int) -> int:
            return sum(len(set(edges)) for edges in zip(*_corners(self.slots[:count]), strict=True))

        return cards // self.cards * on_a_page(self.cards) + on_a_page(cards % self.cards)

    def placed(self, face: Group, x: float, y: float) -> Group:
        return Group(face.marks, face.form, x, y, self.card.width / measures.CARD.width)

    @property
    def slots(self) -> list[Box]:
        """They are centred on the page, in reading order."""
        wide, tall = self.card.width + self.gap, self.card.height + self.gap
        x, y = self.printable.centre
        left, top = x - (self.across * wide - self.gap) / 2, y - (self.down * tall - self.gap) / 2
        return [
            self.card._replace(x=left + column * wide, y=top + row * tall)
            for row in range(self.down)
            for column in range(self.across)
        ]


def cards_that_fit(paper: Paper, gap: float = 0, scale: float = 1, small: bool = False) -> int:
    return Grid.on(paper, gap, scale, small).cards


def card_pages(
    faces: Iterable[Group], grid: Grid, label: str, cuts: str, backs: Iterator[Group] | None = None
) -> Iterator[Marks]:
    """Faces are taken a page at a time, so that a long run needs little memory. `backs` has one for each face."""
    slots, waiting = tuple(grid.slots), iter(faces)
    margins = Group(_margins(grid, label), f"margins {label}")
    while batch := list(islice(waiting, len(slots))):
        used = slots[: len(batch)]
        guides = Group(_guides(cuts, used, grid.printable), f"cuts {len(used)} {grid.card}")
        fronts = (grid.placed(face, slot.x, slot.y) for face, slot in zip(batch, used, strict=True))
        yield (Group((*fronts, guides, margins), scale=grid.scale),)
        if backs:
            # Backs have no cut marks: the least offset would leave them showing on the cards.
            mirrored = [grid.placed(next(backs), 2 * grid.printable.centre[0] - slot.right, slot.y) for slot in used]
            yield Reverse([Group((*mirrored, _margins(grid, f"{label} · Backs")[0]), scale=grid.scale)])


@lru_cache(maxsize=8)
def _guides(cuts: str, cards: tuple[Box, ...], printable: Box) -> Marks:
    return () if cuts == "none" else tuple((_cut_lines if cuts == "lines" else _cut_marks)(cards, printable))


def _corners(cards: Sequence[Box]) -> list[tuple[float, float]]:
    return sorted({(round(x, 3), round(y, 3)) for c in cards for x in (c.x, c.right) for y in (c.y, c.bottom)})


def _cut_marks(cards: Sequence[Box], printable: Box) -> Iterator[Line]:
    """Draw a cross at every corner. At the edge of the block its outer arm is as long as the printer allows."""
    corners = _corners(cards)
    for x, y in corners:
        left, right = _arms(x, [other for other, level in corners if level == y])
        top, bottom = _arms(y, [other for column, other in corners if column == x])
        yield Line(max(left, printable.x), y, min(right, printable.right), y, INK, measures.CUT_WEIGHT)
        yield Line(x, max(top, printable.y), x, min(bottom, printable.bottom), INK, measures.CUT_WEIGHT)


def _arms(place: float, in_line: list[float]) -> tuple[float, float]:
    before = measures.CUT_MARK if place == min(in_line) else measures.CUT_CROSS
    after = measures.CUT_MARK if place == max(in_line) else measures.CUT_CROSS
    return place - before, place + after


def _cut_lines(cards: Sequence[Box], printable: Box) -> Iterator[Line]:
    xs, ys = (sorted(set(each)) for each in zip(*_corners(cards), strict=True))
    yield from (
        Line(x, printable.y, x, min(ys[-1] + measures.CUT_MARK, printable.bottom), INK, measures.CUT_WEIGHT) for x in xs
    )
    yield from (
        Line(printable.x, y, min(xs[-1] + measures.CUT_MARK, printable.right), y, INK, measures.CUT_WEIGHT) for y in ys
    )


def _margins(grid: Grid, label: str) -> Marks:
    """Draw the label, the ruler and the advice. Each runs along one card, clear of its cut marks."""
    first, last = grid.slots[0], grid.slots[-1]
    length = first.height if grid.notes_at_sides else first.width
    strip = Box(-length / 2, -measures.MARGIN_NOTE, length, measures.MARGIN_NOTE).inset(measures.CUT_MARK / 2, 0)
    advice = f"Print at actual size: the ruler must measure {measures.RULER} mm."
    if grid.scale != 1:
        advice = f"Scaled to {grid.scale * 100:g}%. A ruler of {measures.RULER} mm means true size."
    name, ruler, hint = (fit(label, strip, _NOTE),), tuple(_ruler()), (fit(advice, strip, _NOTE),)
    (x, y), step = first.centre, length + grid.gap
    if grid.notes_at_sides:
        right = last.right + _NOTE_CLEARANCE
        return (
            Group(name, x=first.x - _NOTE_CLEARANCE, y=y, turn=-90),
            Group(ruler, x=right, y=y, turn=90),
            Group(hint, x=right, y=y + step, turn=90),
        )
    top = first.y - _NOTE_CLEARANCE
    return Group(name, x=x, y=last.bottom + _NOTE_ROOM), Group(ruler, x=x, y=top), Group(hint, x=x + step, y=top)


def _ruler() -> Iterator[Mark]:
    start = _RULER_STRIP.x
    yield Line(start, 0, start + measures.RULER, 0, INK, measures.CUT_WEIGHT)
    for step in range(measures.RULER + 1):
        share = 0.85 if step % 10 == 0 else 0.55 if step % 5 == 0 else 0.3
        yield Line(start + step, 0, start + step, -measures.MARGIN_NOTE * share, INK, measures.CUT_WEIGHT)
    yield fit(f"{measures.RULER} mm", _RULER_STRIP.cut_left(measures.RULER)[1], _NOTE._replace(align=END))
