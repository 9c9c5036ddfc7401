"""A kind's id, which has to serve as a word of a command, a part of a URL and a file's name on any system."""

import re
import unicodedata
from collections.abc import Container
from itertools import count

MAX_ID_LENGTH = 40

_FIT = re.compile(rf"[a-z0-9][a-z0-9_-]{{0,{MAX_ID_LENGTH - 1}}}")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
_ACCENTS_AND_APOSTROPHES = re.compile(r"[\u0300-\u036f'’]")


def id_from(typed: str) -> str:
    """“Zoë's Friday” is zoes-friday. What comes out may still be unfit."""
    return "-".join(_ACCENTS_AND_APOSTROPHES.sub("", unicodedata.normalize("NFKD", typed).casefold()).split())


def why_unfit(name: str) -> str | None:
    if not _FIT.fullmatch(name):
        return f"an id is 1 to {MAX_ID_LENGTH} characters from a to z, 0 to 9, - and _, and starts with no sign"
    if _WINDOWS_DEVICE.fullmatch(name):
        return f"Windows keeps the name “{name}” for itself"
    return None


def id_like(title: str, taken: Container[str]) -> str:
    """Make a fit id that is not taken."""
    stem = "-".join(re.findall(r"[a-z0-9]+", id_from(title)))[: MAX_ID_LENGTH - 5].rstrip("-") or "kind"
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name not in taken and not why_unfit(name))
