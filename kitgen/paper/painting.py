"""Painting marks on a reportlab canvas.

Text, lines and placing are written as PDF operators, since the canvas's own calls took most of a long run's time.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import cos, radians, sin

from reportlab.pdfgen.canvas import Canvas

from kitgen.paper import fonts
from kitgen.paper.fonts import Font
from kitgen.paper.ink_saver import lean
from kitgen.paper.marks import Group, Line, Mark, Panel, symbol
from kitgen.paper.measures import POINT, Box, Paper
from kitgen.paper.outlines import steps
from kitgen.paper.palette import INK
from kitgen.paper.symbols import SIDE, Letters, Shape
from kitgen.paper.text import SYMBOL_SIDE, Run, Style, Text

_FORM_REACH = 400  # A form clips to its bounds, so they are wider than any page.
_ROUND = 1
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


class Painter:
    """A PDF's y axis points up, so every y is negated here and nowhere else."""

    def __init__(self, canvas: Canvas, ink_saver: bool = False) -> None:
        self._canvas = canvas
        self._write = canvas.addLiteral
        self._document = canvas._doc  # type: ignore[attr-defined]
        self._ink_saver = ink_saver
        self._forms: dict[str, str] = {}
        self._ascii_fonts: dict[Font, str] = {}
        self.lacking: set[str] = set()

    def page(self, marks: Iterable[Mark], paper: Paper) -> None:
        self._canvas.transform(1 / POINT, 0, 0, 1 / POINT, 0, paper.height / POINT)
        self._canvas.setLineJoin(_ROUND)
        self._paint(marks)
        self._canvas.showPage()

    def _paint(self, marks: Iterable[Mark]) -> None:
        for mark in map(lean, marks) if self._ink_saver else marks:
            match mark:
                case Text():
                    self._text(mark)
                case Group():
                    self._group(mark)
                case Panel():
                    self._panel(mark)
                case Line():
                    ends = f"{mark.x1:.3f} {-mark.y1:.3f} m {mark.x2:.3f} {-mark.y2:.3f} l"
                    self._write(f"{_inks(None, mark.colour, mark.weight)}{ends} S")
                case Shape():
                    ending = "B*" if mark.fill and mark.stroke else "f*" if mark.fill else "S"
                    self._write(f"{_inks(mark.fill, mark.stroke, mark.weight)}{_path(mark.path)} {ending}")
                case Letters():
                    left = mark.x - fonts.width(mark.text, Font.BOLD) * mark.size / 2
                    run = Run(mark.text, Font.BOLD, left, mark.baseline)
                    self._paint([Text(Box(0, 0, SIDE, SIDE), Style(mark.size / POINT, colour=INK), (run,))])

    def _group(self, group: Group) -> None:
        form = self._form(group) if group.form else None
        self._write(f"q {_turned(group.scale, group.turn)} {group.x:.3f} {-group.y:.3f} cm")
        if form:
            self._canvas.doForm(form)
        else:
            self._paint(group.marks)
        self._write("Q")

    def _form(self, group: Group) -> str:
        if group.form not in self._forms:
            name = self._forms[group.form] = str(len(self._forms))
            self._canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
            self._paint(group.marks)
            self._canvas.endForm()
        return self._forms[group.form]

    def _text(self, text: Text) -> None:
        (left, top, _, _), em = text.box, text.style.em
        size, lines = f"{em:.3f}", []
        for words, font, x, baseline in text.runs:
            if font:
                lines.append(f"1 0 0 1 {left + x:.2f} {-top - baseline:.2f} Tm {self._shown(words, font, size)}")
            else:
                side = SYMBOL_SIDE * em
                corner = top + baseline - (fonts.CAP_HEIGHT * em + side) / 2
                self._group(symbol(words, Box(left + x, corner, side, side)))
        if lines:
            self._write(f"{_inks(text.style.colour)}BT {' '.join(lines)} ET")

    def _shown(self, words: str, font: Font, size: str) -> str:
        """reportlab cuts a font into subsets as letters are met. The first always holds ASCII, in its usual places."""
        if font in self._ascii_fonts and words.isascii() and words.isprintable():
            escaped = words.replace("\\", r"\\").replace("(", r"\(").replace(")", r"\)")
            return f"{self._ascii_fonts[font]} {size} Tf ({escaped}) Tj"
        self.lacking |= fonts.lacking(words, font)
        loaded, document = fonts.load(font), self._document
        parts = loaded.splitString(fonts.printable(words, font), document)
        self._ascii_fonts[font] = loaded.getSubsetInternalName(0, document)
        return " ".join(
            f"{loaded.getSubsetInternalName(subset, document)} {size} Tf <{codes.hex()}> Tj" for subset, codes in parts
        )

    def _panel(self, panel: Panel) -> None:
        self._write(_inks(panel.fill, panel.stroke, panel.weight))
        box, stroke, fill = panel.box, bool(panel.stroke), bool(panel.fill)
        if panel.radius:
            self._canvas.roundRect(box.x, -box.bottom, box.width, box.height, panel.radius, stroke, fill)
        else:
            self._canvas.rect(box.x, -box.bottom, box.width, box.height, stroke, fill)


@lru_cache(maxsize=256)
def _turned(scale: float, turn: float) -> str:
    along, across = scale * cos(radians(turn)), scale * sin(radians(turn))
    return f"{along:.6f} {-across:.6f} {across:.6f} {along:.6f}"


@lru_cache(maxsize=256)
def _path(path: str) -> str:
    return " ".join(
        " ".join([*(f"{-n if index % 2 else n:.2f}" for index, n in enumerate(numbers)), _OPERATORS[command]])
        for command, numbers in steps(path)
    )


@cache
def _inks(fill: str | None, stroke: str | None = None, weight: float = 0) -> str:
    return (f"{_rgb(fill)} rg " if fill else "") + (f"{_rgb(stroke)} RG {weight:.3f} w " if stroke else "")


def _rgb(colour: str) -> str:
    return " ".join(f"{part / 255:.3g}" for part in bytes.fromhex(colour[1:]))
