"""The paper last used on the Print page. It is kept in the data folder, as any device may ask for a tent."""

from contextlib import suppress
from pathlib import Path

from kitgen.paper.layout.measures import PAPERS
from kitgen.paper.local_paper import local_paper

_FILE = "paper.txt"


def chosen_paper(folder: Path) -> str:
    """Until one is chosen, it is the paper of this computer's region."""
    with suppress(OSError, UnicodeError):
        if (name := (folder / _FILE).read_text(encoding="utf-8").strip()) in PAPERS:
            return name
    return local_paper()


def choose_paper(folder: Path, name: str) -> None:
    if name in PAPERS and name != chosen_paper(folder):
        with suppress(OSError):  # A full disk is no reason to stop printing.
            (folder / _FILE).write_text(name, encoding="utf-8")
