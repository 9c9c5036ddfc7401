"""The keys in a file of rules, from TOML as people type it."""

import re
import tomllib
from typing import Any

from kitgen.messages.errors import BadInput

_PLAIN_TYPING = str.maketrans({"“": '"', "”": '"', "„": '"', "\u00a0": " ", "\u200b": None})
_SINGLE_CURLS = re.compile(r"([=\[,]\s*)[‘’]([^\n]*?)[‘’](?=[ \t]*(?:[,\]#]|$))", re.MULTILINE)


def read_toml(text: str) -> dict[str, Any]:
    # Editors curl quotes unasked. The text as typed comes first, as a sound file may hold curly ones inside its values.
    plain = text.translate(_PLAIN_TYPING)
    problem = ""
    for attempt in (text, plain, _SINGLE_CURLS.sub(r'\1"\2"', plain)):
        try:
            return tomllib.loads(attempt)
        except tomllib.TOMLDecodeError as error:
            # The attempt that got furthest has met the mistake that mending cannot explain.
            problem = max(str(error), problem or str(error), key=lambda each: _line_of(each, text))
        except (RecursionError, ValueError):
            raise BadInput("a list is nested too deeply, or a number is too long.") from None
    line = text.split("\n")[_line_of(problem, text) - 1].strip()[:80]
    raise BadInput(f'{problem}: {line}\nWrite rules like life = 30 or ban = ["Sol Ring"], in straight quotes.')


def _line_of(problem: str, text: str) -> int:
    last = text.rstrip().count("\n") + 1
    place = re.search(r"line (\d+)", problem)
    return min(int(place[1]), last) if place else last
