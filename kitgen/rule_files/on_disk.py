"""Reading and replacing the small files of rules that users write by hand, in TOML as people type it."""

import re
import tomllib
from itertools import count
from pathlib import Path
from typing import Any

from kitgen.files.decoding import decode_text
from kitgen.files.home import data_folder
from kitgen.files.writing import write_whole
from kitgen.messages.errors import BadInput

MAX_BYTES = 100_000
_PLAIN_TYPING = str.maketrans({"“": '"', "”": '"', "„": '"', "\u00a0": " ", "\u200b": None})
_SINGLE_CURLS = re.compile(r"([=\[,]\s*)[‘’]([^\n]*?)[‘’](?=[ \t]*(?:[,\]#]|$))", re.MULTILINE)


def read_text(path: Path) -> str:
    with path.open("rb") as file:
        return text_of(file.read(MAX_BYTES + 1))


def text_of(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise BadInput(f"it is over {MAX_BYTES // 1000} kB, which is too large for a file of rules.")
    if data.startswith((b"{\\rtf", b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0")):
        raise BadInput("it is a formatted document. Save it as plain text.")
    if "\0" in (text := decode_text(data)):
        raise BadInput("it is not plain text. Save it as plain text, in UTF-8.")
    return text


def replace_file(path: Path, text: str) -> Path | None:
    """Replace the file whole, and return the kept copy of what was there, if that was anything else."""
    data = text.encode(errors="replace")
    try:
        kept = _keep(path) if path.exists() and path.read_bytes() != data else None
        write_whole(path.resolve(), data)
    except OSError as error:
        raise BadInput(f"{path} cannot be saved: {error.strerror}. Nothing was changed.") from None
    return kept


def remove_file(path: Path) -> Path:
    """Delete the file, and return the kept copy."""
    try:
        kept = _keep(path)
        path.unlink()
    except OSError as error:
        raise BadInput(f"{path} cannot be deleted: {error.strerror}. Nothing was changed.") from None
    return kept


def _keep(path: Path) -> Path:
    data = path.read_bytes()
    copies = (data_folder() / "kept" / f"{path.stem}-{number}{path.suffix}" for number in count(1))
    copy = next(each for each in copies if not each.exists() or each.read_bytes() == data)
    write_whole(copy, data)
    return copy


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
