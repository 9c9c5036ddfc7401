"""Painting marks on a reportlab canvas."""

from collections.abc import Iterable

from reportlab.pdfgen.canvas import Canvas

from kitgen.paper import fonts
from kitgen.paper.fonts import Font
from kitgen.paper.marks import Group, Line, Mark, Panel, symbol
from kitgen.paper.measures import POINT, Box, Paper
from kitgen.paper.outlines import steps
from kitgen.paper.palette import INK
from kitgen.paper.symbols import Letters, Shape
from kitgen.paper.text import SYMBOL_SIDE, Text

_FORM_REACH = 400  # A form clips to its bounds, so they are wider than any page.
_ROUND = 1
_EVEN_ODD = 0


class Painter:
    """A PDF's y axis points up, so every y is negated here and nowhere else."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._forms: dict[str, str] = {}
        self.lacking: set[str] = set()

    def page(self, marks: Iterable[Mark], paper: Paper) -> None:
        self._canvas.transform(1 / POINT, 0, 0, 1 / POINT, 0, paper.height / POINT)
        self._canvas.setLineJoin(_ROUND)
        self._paint(marks)
        self._canvas.showPage()

    def _paint(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            match mark:
                case Text():
                    self._text(mark)
                case Group():
                    self._group(mark)
                case Panel():
                    self._panel(mark)
                case Line():
                    self._inks(None, mark.colour, mark.weight)
                    self._canvas.line(mark.x1, -mark.y1, mark.x2, -mark.y2)
                case Shape():
                    self._shape(mark)
                case Letters():
                    self._inks(INK)
                    self._canvas.setFont(fonts.load(Font.BOLD).fontName, mark.size)
                    self._canvas.drawCentredString(mark.x, -mark.baseline, self._printable(mark.text, Font.BOLD))

    def _group(self, group: Group) -> None:
        canvas = self._canvas
        form = self._form(group) if group.form else None
        canvas.saveState()
        canvas.transform(group.scale, 0, 0, group.scale, group.x, -group.y)
        if group.turn:
            canvas.rotate(-group.turn)
        if form:
            canvas.doForm(form)
        else:
            self._paint(group.marks)
        canvas.restoreState()

    def _form(self, group: Group) -> str:
        if group.form not in self._forms:
            name = self._forms[group.form] = str(len(self._forms))
            self._canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
            self._paint(group.marks)
            self._canvas.endForm()
        return self._forms[group.form]

    def _text(self, text: Text) -> None:
        box, em = text.box, text.style.em
        self._inks(text.style.colour)
        pen, font = self._canvas.beginText(), None
        for run in text.runs:
            x, baseline = box.x + run.x, box.y + run.baseline
            if run.font is None:
                side = SYMBOL_SIDE * em
                self._group(symbol(run.text, Box(x, baseline - (fonts.CAP_HEIGHT * em + side) / 2, side, side)))
                continue
            if run.font is not font:
                font = run.font
                pen.setFont(fonts.load(font).fontName, em)
            pen.setTextOrigin(x, -baseline)
            pen.textLine(self._printable(run.text, font))
        if font:
            self._canvas.drawText(pen)

    def _printable(self, text: str, font: Font) -> str:
        shown = fonts.printable(text, font)
        if shown != text:
            self.lacking |= fonts.lacking(text, font)
        return shown

    def _panel(self, panel: Panel) -> None:
        self._inks(panel.fill, panel.stroke, panel.weight)
        box, stroke, fill = panel.box, bool(panel.stroke), bool(panel.fill)
        if panel.radius:
            self._canvas.roundRect(box.x, -box.bottom, box.width, box.height, panel.radius, stroke, fill)
        else:
            self._canvas.rect(box.x, -box.bottom, box.width, box.height, stroke, fill)

    def _shape(self, shape: Shape) -> None:
        self._inks(shape.fill, shape.stroke, shape.weight)
        path = self._canvas.beginPath()
        for command, numbers in steps(shape.path):
            step = {"M": "moveTo", "L": "lineTo", "C": "curveTo", "Z": "close"}[command]
            getattr(path, step)(*(-number if index % 2 else number for index, number in enumerate(numbers)))
        self._canvas.drawPath(path, bool(shape.stroke), bool(shape.fill), _EVEN_ODD)

    def _inks(self, fill: str | None, stroke: str | None = None, weight: float = 0) -> None:
        if fill:
            self._canvas.setFillColor(_rgb(fill))
        if stroke:
            self._canvas.setStrokeColor(_rgb(stroke))
            self._canvas.setLineWidth(weight)


def _rgb(colour: str) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255
