"""Sheets that are cut into small pieces with straight cuts: slips, markers and counters."""

from collections.abc import Iterator, Sequence

from kitgen.paper.layout import palette
from kitgen.paper.layout.marks import Group, Mark, Marks, Panel, line_under, symbol
from kitgen.paper.layout.measures import HEAVY_LINE, PANEL_RADIUS, Box, Font, Size
from kitgen.paper.layout.outlines import Shape, around, circle, polygon
from kitgen.paper.layout.palette import Tint
from kitgen.paper.layout.text import MIDDLE, START, Style, fit
from kitgen.paper.order import PrintJob
from kitgen.paper.sheets.sheet import dashed
from kitgen.variants.real.rules import AGILITIES
from kitgen.variants.real.wording import EQUIPMENT_GAIN, LEVEL_GAIN

SLIP = Box(0, 0, 61, 22.5)  # Narrower than a card, so that the card shows round it.
MARKER = Box(0, 0, 22.5, 22.5)
TOKEN = Box(0, 0, 45, 55)
_CUT = "Cut along the dashed lines."
_RED = Tint(palette.BANDS["R"], palette.WHITE)
_OVERRUN = 2.0  # Of a cutting line, past the block.
_PROMPT = Style(Size.SMALL_PRINT + 0.5, Font.BOLD, palette.ACCENT)

_MIDDLE = MARKER.centre
# Each kind has an outline of its own, for a printer with no colour.
_ROUND = circle(*_MIDDLE, 9.3)
_HEXAGON = polygon(around(turn, 10, _MIDDLE) for turn in range(0, 360, 60))
_SQUARE = polygon(around(turn + off, 11, _MIDDLE) for turn in range(45, 360, 90) for off in (-9, 9))
_BURST = polygon(around(turn * 15, 8.2 if turn % 2 else 9.9, _MIDDLE) for turn in range(24))
_SHIELD = "M2.8 2.6L19.7 2.6L19.7 12C19.7 16.5 15.5 19 11.25 20.6C7 19 2.8 16.5 2.8 12Z"


def slips_pages(job: PrintJob) -> list[Marks]:
    body = job.sheet.body
    slips = [Group(tuple(_slip()), "slip")] * int(body.width // SLIP.width) * int(body.height // SLIP.height)
    advice = "Write the called name on a slip, and lay it on the card while that is in play."
    return [job.sheet.page("Slips", advice, *_block(slips, SLIP, body), note=_CUT)]


def _slip() -> Iterator[Mark]:
    box = SLIP.inset(1.8, 1.8)
    name, rest = box.cut_top(box.height * 0.56)
    notes, size = rest.cut_right(15)
    yield Panel(box, palette.WHITE, palette.ACCENT, radius=PANEL_RADIUS)
    yield line_under(name)
    yield from _prompts("Called as", name, "Notes", notes, size)


def markers_pages(job: PrintJob) -> list[Marks]:
    markers = (
        *(
            marker
            for agility in AGILITIES
            for marker in _markers(8, str(agility), "Agility", _ROUND, palette.ACCENT_TINT)
        ),
        *_markers(16, LEVEL_GAIN, "Level", _HEXAGON, palette.EARTH_TINT),
        *_markers(8, EQUIPMENT_GAIN, "Equipped", _SHIELD, palette.GOLD_TINT),
        *_markers(10, "1", "Damage", _BURST, _RED),
        *_markers(6, "3", "Damage", _BURST, _RED),
        *_markers(2, "Quest", "Away", _SQUARE, palette.DUSK_TINT),
        *_markers(6, "Quest", "In force", _SQUARE, palette.DUSK_TINT.hollow),
        *_markers(5, "Hidden", "Out of play", _SQUARE, palette.GREY_TINT),
        *_markers(3, "Bribed", "Attacker", _SQUARE, palette.GOLD_TINT.hollow),
    )
    advice = "Lay them on a creature, so that the whole table sees how it stands."
    return [job.sheet.page("Markers", advice, *_block(markers, MARKER, job.sheet.body), note=_CUT)]


def counters_pages(job: PrintJob) -> list[Marks]:
    counters = (
        *_markers(12, "+1/+1", "Counter", _HEXAGON, palette.EARTH_TINT),
        *_markers(4, "−1/−1", "Counter", _BURST, _RED),
        *_markers(5, "1", "Loyalty", _SHIELD, palette.GOLD_TINT),
        *_markers(3, "3", "Loyalty", _SHIELD, palette.GOLD_TINT),
        *_markers(4, "1", "Charge", _ROUND, palette.ACCENT_TINT),
        *_markers(4, "1", "Poison", _SQUARE, palette.DUSK_TINT),
        *_markers(8, "", "", _ROUND, palette.GREY_TINT.hollow),
    )
    upper, lower = job.sheet.body.cut_top(job.sheet.body.height / 2 - 1)
    marks = *_block([Group(tuple(_token()), "blank token")] * 8, TOKEN, upper), *_block(counters, MARKER, lower)
    advice = "Any card may be called, so write in pencil whatever it makes."
    return [job.sheet.page("Counters and tokens", advice, *marks, note=_CUT)]


def _token() -> Iterator[Mark]:
    box = TOKEN.inset(1.8, 1.8)
    name, rest = box.cut_top(10)
    colours, rest = rest.cut_top(7.5)
    size = rest.cut_bottom(9)[1].cut_right(17)[1]
    yield Panel(box, palette.WHITE, palette.ACCENT, HEAVY_LINE, PANEL_RADIUS)
    yield from (line_under(name), line_under(colours))
    for letter, cell in zip("WUBRGC", colours.columns(*[1] * 6), strict=True):
        yield symbol(letter, cell.square(4.6))
    yield from _prompts("Token", name, "Abilities", rest, size)


def _prompts(title: str, name: Box, subtitle: str, notes: Box, size: Box) -> Iterator[Mark]:
    yield Panel(size, palette.ACCENT_WASH, palette.ACCENT, radius=PANEL_RADIUS)
    yield fit(title, name.inset(1.3, 0.7), _PROMPT, START)
    yield fit(subtitle, notes.inset(1.3, 0.7), _PROMPT._replace(colour=palette.SOFT_INK, font=Font.REGULAR), START)
    yield fit("/", size, Style(Size.FIGURE, colour=palette.RULE, align=MIDDLE))


def _markers(count: int, figure: str, caption: str, outline: str, tint: Tint) -> list[Group]:
    upper, lower = MARKER.inset(3.8, 5).cut_bottom(3.6)
    size = Size.SHEET_TITLE if len(figure) == 1 else Size.FIGURE
    marks = (
        Shape(outline, tint.bars, tint.band, HEAVY_LINE),
        fit(figure, upper, Style(size, Font.BOLD, align=MIDDLE, leading=1)),
        fit(caption, lower, Style(Size.NOTE, align=MIDDLE, leading=1), START),
    )
    return [Group(marks, f"marker {figure} {caption}")] * count


def _block(pieces: Sequence[Group], piece: Box, room: Box) -> Iterator[Mark]:
    """Lay them out in whole rows, in the middle of the room."""
    across = int(room.width // piece.width)
    down = len(pieces) // across
    box = room.inset((room.width - across * piece.width) / 2, (room.height - down * piece.height) / 2)
    for index, each in enumerate(pieces):
        yield each.at(box.x + index % across * piece.width, box.y + index // across * piece.height)
    for x in (box.x + column * piece.width for column in range(across + 1)):
        yield dashed(x, box.y - _OVERRUN, x, box.bottom + _OVERRUN)
    for y in (box.y + row * piece.height for row in range(down + 1)):
        yield dashed(box.x - _OVERRUN, y, box.right + _OVERRUN, y)
