"""A sheet, printed on both sides, that reads off a printer's scale and the offset of its backs."""

from collections.abc import Iterator

from kitgen.paper.layout import measures
from kitgen.paper.layout.marks import Line, Mark, Marks, Panel, Reverse, line_under
from kitgen.paper.layout.measures import Box, Font, Paper, Size
from kitgen.paper.layout.palette import ACCENT_WASH, INK
from kitgen.paper.layout.text import END, MIDDLE, START, Style, fit
from kitgen.paper.options import TRUE_SIZE
from kitgen.paper.order import PrintJob, max_scale
from kitgen.paper.pdf.placing import cards_that_fit
from kitgen.paper.sheets.sheet import NOTE, SUBHEADING, Sheet

_LABEL = "kitgen · Calibration"
_RULER = 150
_MEASURED = range(138, 156)
_TARGET = 62.0
_SCALES_AT = 17.0  # From the middle of the page.
_TITLE_HEIGHT = 6.5
_BODY = Style(Size.BODY)
_FIGURE = Style(Size.LABEL, align=MIDDLE, leading=1.0)


def calibration_pages(job: PrintJob) -> list[Marks]:
    paper, offset, sheet = job.order.paper, job.order.back_offset, Sheet(job.order.paper, _LABEL)
    body, target = sheet.body, paper.box.square(_TARGET)
    upper = body.cut_top(target.y - body.y - 2)[0]
    lower = body.cut_top(target.bottom - body.y + 2)[1]
    front = sheet.page(
        "Calibration",
        "Print at actual size on both sides of one sheet, turning on the long edge.",
        *_scale(upper, paper),
        *_offset(body._replace(y=target.y, height=target.height), target, offset),
        *_card(lower),
    )
    x, y = target.centre
    back: Marks = (
        Line(target.x, y, target.right, y, INK, measures.HEAVY_LINE / 2),
        Line(x, target.y, x, target.bottom, INK, measures.HEAVY_LINE / 2),
        fit("Hold the sheet up to a light, with this side away from you.", upper, _BODY._replace(align=MIDDLE)),
        *Sheet(paper, f"{_LABEL} · Back").footer(),
    )
    return [front, Reverse(back)]


def _step(title: str, words: str, box: Box) -> Marks:
    head, rest = box.cut_top(_TITLE_HEIGHT)
    return fit(title, head, SUBHEADING, START), fit(words, rest, _BODY, START)


def _scale(box: Box, paper: Paper) -> Iterator[Mark]:
    words, rest = box.cut_top(23)
    advice = (
        f"Measure this ruler with a real one. If it is not {_RULER} mm long, first look for “actual size” or “100%” "
        "in the print dialog. If your printer has no such setting, take the scale from the table, "
        "for “Scale” on the Print page or for --scale. "
        f"It corrects a printer that shrinks, but above {max_scale(paper):g} it costs paper: fewer than "
        f"{cards_that_fit(paper)} cards fit a page."
    )
    yield from _step("1. Scale", advice, words)
    ruler, table = rest.inset(0, (rest.height - 40) / 2).cut_top(16)
    start = ruler.centre[0] - _RULER / 2
    yield Line(start, ruler.y, start + _RULER, ruler.y, INK, measures.CUT_WEIGHT)
    for step in range(_RULER + 1):
        length = 7 if step % 10 == 0 else 5 if step % 5 == 0 else 3
        yield Line(start + step, ruler.y, start + step, ruler.y + length, INK, measures.CUT_WEIGHT)
        if step % 10 == 0:
            yield fit(str(step), Box(start + step - 4, ruler.y + 8, 8, 4), _FIGURE)
    lengths, scales, counts = table.cut_top(21)[0].rows(3)
    percents = [round(TRUE_SIZE * _RULER / length, 1) for length in _MEASURED]
    yield Panel(lengths, ACCENT_WASH)
    yield from (line_under(scales), line_under(counts))
    for row, title, cells in (
        (lengths, "It measures", [str(length) for length in _MEASURED]),
        (scales, "Scale, in %", [f"{percent:g}" for percent in percents]),
        (counts, "Cards a page", [str(cards_that_fit(paper, 0, percent / TRUE_SIZE)) for percent in percents]),
    ):
        head, *boxes = row.columns(2.4, *[1] * len(cells))
        yield fit(title, head.inset(1.5, 0), Style(Size.LABEL, Font.BOLD))
        yield from (fit(cell, place, _FIGURE) for cell, place in zip(cells, boxes, strict=True))


def _settings(right: float, down: float) -> str:
    return (
        f"“Backs right” {right:g} and “Backs down” {down:g} on the Print page, "
        f"or in a terminal:\n--back-offset {right:g},{down:g}"
    )


def _offset(box: Box, target: Box, offset: tuple[float, float]) -> Iterator[Mark]:
    """Seen through the sheet, a back that strays to its own right shows to the left, so X grows to the right."""
    beside = target.x - box.x - measures.GUTTER / 2
    advice = (
        "Hold the sheet up to a light, with this side facing you. A cross shows through from the back.\n"
        "Read where its upright line meets the X scale, and where its level line meets the Y scale.\n"
        "If opposite scales disagree, the sheet went in askew: take the middle."
    )
    yield from _step("2. Backs", advice, box.cut_left(beside)[0])
    use = f"If you read X = 1.5 and Y = −2, print backs with {_settings(1.5, -2)}\nPrint this sheet that way too. "
    use += "The cross should then meet both scales at 0."
    if any(offset):
        use = f"This back has {_settings(*offset)}\nIf the cross meets both scales at 0, keep it. "
        use += "If not, add what you read to those two numbers."
    yield from _step("", use, box.cut_right(beside)[1])
    x, y = target.centre
    above, below, left, right = y - _SCALES_AT, y + _SCALES_AT, x - _SCALES_AT, x + _SCALES_AT
    yield Panel(target, None, INK, radius=measures.CARD_RADIUS)
    for step in range(-measures.MAX_OFFSET, measures.MAX_OFFSET + 1):
        length = 5 if step % 5 == 0 else 3
        yield Line(x + step, above, x + step, above - length, INK, measures.CUT_WEIGHT)
        yield Line(left, y - step, left - length, y - step, INK, measures.CUT_WEIGHT)
        yield Line(x + step, below, x + step, below + length, INK, measures.CUT_WEIGHT)
        yield Line(right, y - step, right + length, y - step, INK, measures.CUT_WEIGHT)
        if step % 5 == 0:
            number = str(step).replace("-", "−")
            yield fit(number, Box(x + step - 2.5, above - 9, 5, 3.5), _FIGURE)
            yield fit(number, Box(x + step - 2.5, below + 5.5, 5, 3.5), _FIGURE)
            yield fit(number, Box(right + 6, y - step - 1.75, 5.5, 3.5), _FIGURE._replace(align=START))
            yield fit(number, Box(left - 11.5, y - step - 1.75, 5.5, 3.5), _FIGURE._replace(align=END))
    name = SUBHEADING._replace(align=MIDDLE)
    yield fit("X", Box(x + measures.MAX_OFFSET + 2, above - 5, 5, 5), name)
    yield fit("Y", Box(left - 5, y + measures.MAX_OFFSET + 2, 5, 5), name)
    yield fit("mm", target.inset(3, 2), NOTE._replace(align=END), END)


def _card(box: Box) -> Iterator[Mark]:
    box = box.inset(0, (box.height - measures.CARD.width) / 2)
    words, outline = box.cut_right(measures.CARD.height)
    advice = (
        "No ruler at hand? Lay a real card on this outline. It should just cover it.\n"
        "A paper card of true size is a tight fit in some sleeves. For those, take 2 off the scale: "
        "a scale of 98 makes cards 61.7 × 86.2 mm."
    )
    yield from _step("3. A real card", advice, words.cut_right(measures.GUTTER)[0])
    yield Panel(outline, None, INK, measures.CUT_WEIGHT, measures.CARD_RADIUS)
    yield fit(f"{measures.CARD.height:g} × {measures.CARD.width:g} mm", outline, _FIGURE)
