"""Plain text: `4 Name`, `4x Name` or a name alone, one a line."""

import re
from collections.abc import Callable, Iterator

from kitgen.decks.formats.row import Row
from kitgen.variants.words import tidy

_COUNTED = re.compile(r"([0-9]{1,9})(?: ?[x×])? (.+)", re.IGNORECASE)
_COMMENT_MARKS = ("#", "//")
_IN_SIDEBOARD = {"deck": False, "main": False, "maindeck": False, "mainboard": False, "sideboard": True}


def read_rows(text: str, is_name: Callable[[str], bool]) -> Iterator[Row]:
    """`is_name` tells a name that starts with a number, such as "1996 World Champion", from a count."""
    in_sideboard = False
    for number, written in enumerate(text.split("\n"), start=1):
        line = tidy(written)
        heading = line.strip("#/: ").replace(" ", "").casefold()
        if heading in _IN_SIDEBOARD:
            in_sideboard = _IN_SIDEBOARD[heading]
        elif line and not line.startswith(_COMMENT_MARKS):
            counted = _COUNTED.fullmatch(line)
            count, name = (int(counted[1]), counted[2]) if counted and not is_name(line) else (1, line)
            yield Row(line=number, count=count, name=name, in_sideboard=in_sideboard)
