"""Our one-colour emblems, for paper and screen alike.

Each is a file in `drawings/`: one path on a square of 100, filled by the even-odd rule, with absolute M, L, C and Z.
"""

from functools import cache
from pathlib import Path

_DRAWINGS = Path(__file__).with_name("drawings")


@cache
def emblem_names() -> frozenset[str]:
    return frozenset(file.stem for file in _DRAWINGS.glob("*.svg"))


def emblem_svg(name: str) -> str | None:
    """A whole document, black on transparent, so that it can be a mask. None for an unknown name."""
    return _document(name) if name in emblem_names() else None


def emblem_outline(name: str) -> str:
    return _document(name).partition(' d="')[2].partition('"')[0]


@cache
def _document(name: str) -> str:
    return (_DRAWINGS / f"{name}.svg").read_text(encoding="utf-8")
