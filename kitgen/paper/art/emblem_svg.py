"""Our one-colour emblems, for paper and screen alike.

Each is a file in `drawings/`: one path on a square of 100, filled by the even-odd rule, with absolute M, L, C and Z.
"""

from functools import cache
from pathlib import Path

_DRAWINGS = Path(__file__).with_name("drawings")


@cache
def emblem_svgs() -> dict[str, str]:
    """Each is a whole document, black on transparent, so that it can be a mask."""
    return {file.stem: file.read_text(encoding="utf-8") for file in sorted(_DRAWINGS.glob("*.svg"))}


def emblem_outline(name: str) -> str:
    return emblem_svgs()[name].partition(' d="')[2].partition('"')[0]
