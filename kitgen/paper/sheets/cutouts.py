"""Sheets that are cut into small pieces with straight cuts: slips, markers and counters."""

from collections.abc import Iterator, Sequence
from itertools import chain, repeat

from kitgen.paper.art.symbols import Shape
from kitgen.paper.layout.fonts import Font
from kitgen.paper.layout.marks import Group, Mark, Marks, Panel, line_under, symbol
from kitgen.paper.layout.measures import HEAVY_LINE, PANEL_RADIUS, Box, Paper, Size
from kitgen.paper.layout.outlines import around, circle, polygon
from kitgen.paper.layout.palette import (
    ACCENT,
    ACCENT_WASH,
    BANDS,
    DUSK,
    DUSK_WASH,
    EARTH,
    EARTH_WASH,
    GOLD,
    GOLD_WASH,
    RULE,
    SOFT_INK,
    WASH,
    WHITE,
)
from kitgen.paper.layout.text import MIDDLE, START, Style, fit
from kitgen.paper.sheets.sheet import dashed, footer, heading, under_heading
from kitgen.variants.real.rules import AGILITIES
from kitgen.variants.real.wording import EQUIPMENT_GAIN, LEVEL_GAIN

SLIP = Box(0, 0, 61, 22.5)  # Narrower than a card, so that the card shows round it.
MARKER = Box(0, 0, 22.5, 22.5)
TOKEN = Box(0, 0, 45, 55)
_OVERRUN = 2.0  # Of a cutting line, past the block.
_PROMPT = Style(Size.SMALL_PRINT + 0.5, Font.BOLD, ACCENT)

_MIDDLE = MARKER.centre
# Each kind has an outline of its own, for a printer with no colour.
_ROUND = circle(*_MIDDLE, 9.3)
_HEXAGON = polygon(around(turn, 10, _MIDDLE) for turn in range(0, 360, 60))
_SQUARE = polygon(around(turn + off, 11, _MIDDLE) for turn in range(45, 360, 90) for off in (-9, 9))
_BURST = polygon(around(turn * 15, 8.2 if turn % 2 else 9.9, _MIDDLE) for turn in range(24))
_SHIELD = "M2.8 2.6L19.7 2.6L19.7 12C19.7 16.5 15.5 19 11.25 20.6C7 19 2.8 16.5 2.8 12Z"


def slips_sheet(paper: Paper, label: str) -> Marks:
    body = under_heading(paper)
    count = int(body.width // SLIP.width) * int(body.height // SLIP.height)
    return (
        *heading("Slips", "Write the called name on a slip, and lay it on the card while that is in play.", paper),
        *_block([Group(tuple(_slip()), "slip")] * count, SLIP, body),
        *footer(label, paper, "Cut along the dashed lines."),
    )


def _slip() -> Iterator[Mark]:
    box = SLIP.inset(1.8, 1.8)
    name, rest = box.cut_top(box.height * 0.56)
    notes, size = rest.cut_right(15)
    yield Panel(box, WHITE, ACCENT, radius=PANEL_RADIUS)
    yield line_under(name)
    yield Panel(size, ACCENT_WASH, ACCENT, radius=PANEL_RADIUS)
    yield fit("Called as", name.inset(1.3, 0.7), _PROMPT, START)
    yield fit("Notes", notes.inset(1.3, 0.7), _PROMPT._replace(colour=SOFT_INK, font=Font.REGULAR), START)
    yield fit("/", size, Style(Size.FIGURE, colour=RULE, align=MIDDLE))


def markers_sheet(paper: Paper, label: str) -> Marks:
    agilities = (_marker(str(agility), "Agility", _ROUND, ACCENT, ACCENT_WASH) for agility in AGILITIES)
    counts = (
        *((marker, 8) for marker in agilities),
        (_marker(LEVEL_GAIN, "Level", _HEXAGON, EARTH, EARTH_WASH), 16),
        (_marker(EQUIPMENT_GAIN, "Equipped", _SHIELD, GOLD, GOLD_WASH), 8),
        *((_marker(str(damage), "Damage", _BURST, BANDS["R"], WHITE), n) for damage, n in ((1, 10), (3, 6))),
        (_marker("Quest", "Away", _SQUARE, DUSK, DUSK_WASH), 2),
        (_marker("Quest", "In force", _SQUARE, DUSK, WHITE), 6),
        (_marker("Hidden", "Out of play", _SQUARE, SOFT_INK, WASH), 5),
        (_marker("Bribed", "Attacker", _SQUARE, GOLD, WHITE), 3),
    )
    markers = list(chain.from_iterable(repeat(*each) for each in counts))
    return (
        *heading("Markers", "Lay them on a creature, so that the whole table sees how it stands.", paper),
        *_block(markers, MARKER, under_heading(paper)),
        *footer(label, paper, "Cut along the dashed lines."),
    )


def counters_sheet(paper: Paper, label: str) -> Marks:
    counts = (
        (_marker("+1/+1", "Counter", _HEXAGON, EARTH, EARTH_WASH), 12),
        (_marker("−1/−1", "Counter", _BURST, BANDS["R"], WHITE), 4),
        *((_marker(str(amount), "Loyalty", _SHIELD, GOLD, GOLD_WASH), n) for amount, n in ((1, 5), (3, 3))),
        (_marker("1", "Charge", _ROUND, ACCENT, ACCENT_WASH), 4),
        (_marker("1", "Poison", _SQUARE, DUSK, DUSK_WASH), 4),
        (_marker("", "", _ROUND, SOFT_INK, WHITE), 8),
    )
    counters = list(chain.from_iterable(repeat(*each) for each in counts))
    body = under_heading(paper)
    upper, lower = body.cut_top(body.height / 2 - 1)
    return (
        *heading("Counters and tokens", "Any card may be called, so write in pencil whatever it makes.", paper),
        *_block([Group(tuple(_token()), "blank token")] * 8, TOKEN, upper),
        *_block(counters, MARKER, lower),
        *footer(label, paper, "Cut along the dashed lines."),
    )


def _token() -> Iterator[Mark]:
    box = TOKEN.inset(1.8, 1.8)
    name, rest = box.cut_top(10)
    colours, rest = rest.cut_top(7.5)
    size = rest.cut_bottom(9)[1].cut_right(17)[1]
    yield Panel(box, WHITE, ACCENT, HEAVY_LINE, PANEL_RADIUS)
    yield from (line_under(name), line_under(colours))
    yield from (
        symbol(letter, cell.square(4.6)) for letter, cell in zip("WUBRGC", colours.columns(*[1] * 6), strict=True)
    )
    yield Panel(size, ACCENT_WASH, ACCENT, radius=PANEL_RADIUS)
    yield fit("Token", name.inset(1.3, 0.7), _PROMPT, START)
    yield fit("Abilities", rest.inset(1.3, 0.7), _PROMPT._replace(colour=SOFT_INK, font=Font.REGULAR), START)
    yield fit("/", size, Style(Size.FIGURE, colour=RULE, align=MIDDLE))


def _marker(figure: str, caption: str, outline: str, rim: str, fill: str) -> Group:
    upper, lower = MARKER.inset(3.8, 5).cut_bottom(3.6)
    size = Size.SHEET_TITLE if len(figure) == 1 else Size.FIGURE
    marks = (
        Shape(outline, fill, rim, HEAVY_LINE),
        fit(figure, upper, Style(size, Font.BOLD, align=MIDDLE, leading=1)),
        fit(caption, lower, Style(Size.NOTE, align=MIDDLE, leading=1), START),
    )
    return Group(marks, f"marker {figure} {caption}")


def _block(pieces: Sequence[Group], piece: Box, room: Box) -> Iterator[Mark]:
    """In whole rows, in the middle of the room."""
    across = int(room.width // piece.width)
    down = len(pieces) // across
    box = room.inset((room.width - across * piece.width) / 2, (room.height - down * piece.height) / 2)
    for index, each in enumerate(pieces):
        yield each.at(box.x + index % across * piece.width, box.y + index // across * piece.height)
    for x in (box.x + column * piece.width for column in range(across + 1)):
        yield dashed(x, box.y - _OVERRUN, x, box.bottom + _OVERRUN)
    for y in (box.y + row * piece.height for row in range(down + 1)):
        yield dashed(box.x - _OVERRUN, y, box.right + _OVERRUN, y)
