"""Fira Sans, each weight loaded when it is first used."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from kitgen.paper.layout.measures import Font

CAP_HEIGHT = 0.69  # In ems, as are all widths here.
_STAND_IN = "?"


def path(font: Font) -> Path:
    # Finding the package does not import it, which would cost more time than reading the font.
    package = find_spec("fontpkg_fira_sans")
    assert package and package.origin
    return Path(package.origin).parent / "files" / f"{font}.ttf"


@cache
def load(font: Font) -> TTFont:
    # The painter writes ASCII as it stands, whatever a user's own reportlab settings say.
    loaded = TTFont(font.value, str(path(font)), asciiReadable=True)
    pdfmetrics.registerFont(loaded)
    return loaded


@cache
def _letters(font: Font) -> frozenset[str]:
    return frozenset(chr(code) for code, glyph in load(font).face.charToGlyph.items() if glyph)


def lacking(text: str, font: Font) -> set[str]:
    return set(text) - _letters(font)


def printable(text: str, font: Font) -> str:
    """Put a question mark for each letter that the font lacks."""
    known = _letters(font)
    return text if known.issuperset(text) else "".join(c if c in known else _STAND_IN for c in text)


def width(text: str, font: Font) -> float:
    return load(font).stringWidth(printable(text, font), 1)
