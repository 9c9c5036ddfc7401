"""Reading the Print page's form into an order, and remembering its paper."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed
from kitgen.paper.layout.measures import PAPERS, Paper
from kitgen.paper.local_paper import local_paper
from kitgen.paper.options import OPTIONS, Option
from kitgen.paper.order import Order
from kitgen.paper.pieces.registry import PIECES
from kitgen.paper.printing import options_for
from kitgen.variants.catalogue import Variants

_WHOLE = re.compile(r"[-+]?[0-9]{1,18}")
_PAPER_FILE = "paper.txt"


class PrintForm(Struct, frozen=True):
    """It holds each field as it was typed."""

    fields: dict[str, str]
    file: bytes | None = None  # A decklist, which is taken in place of a pasted one.
    file_name: str = ""

    def text(self, key: str) -> str:
        return self.fields.get(key, "").strip()

    def value(self, option: Option) -> Any:
        """A field that is left empty gives the option's default."""
        typed = self.text(option.name)
        if option.parts:
            part = option._replace(parts={}, default=0)
            return tuple(self.value(part._replace(name=name, label=label)) for name, label in option.parts.items())
        if not typed:
            return option.default
        if option.is_whole:
            if not _WHOLE.fullmatch(typed):
                raise BadInput(f"“{option.label}” takes a whole number of up to 18 digits, not “{typed[:40]}”.")
            return int(typed)
        try:
            return option.measure(typed) if option.unit else True if option.default is False else typed
        except ValueError:
            raise BadInput(f"“{option.label}” takes a number, not “{typed[:40]}”.") from None

    @property
    def with_deck(self) -> str | None:
        return (self.text("with_deck") or None) if self.text("what") not in PIECES else None


def order_from(form: PrintForm, variants: Variants) -> Order:
    """The order has no deck yet. A field that changes nothing is not read, as the page hides it."""
    what = form.text("what")
    if what not in PIECES:
        _require(what, "kit or piece", variants)
    taken = options_for(what, variants, form.with_deck) - {"size", "staples"}  # Those depend on the deck's recipe.
    if "variant" in taken and form.text("variant"):
        _require(form.text("variant"), "variant", variants)
    if "backs" in taken and not form.text("backs"):
        taken.remove("back_offset")
    chosen = {name: form.value(option) for name, option in OPTIONS.items() if name in taken}
    chosen["paper"] = paper_named(form.text("paper"))
    return Order(what=what, variants=variants, with_deck=form.with_deck, **chosen)


def _require(name: str, noun: str, variants: Variants) -> None:
    """The page shows titles, so the ids that a command lists would tell the host nothing."""
    if not variants.get(name):  # A kind whose file is broken raises its own mistake.
        raise BadInput(f"There is no {noun} “{name[:40]}”. Its kind may have been deleted. Reload this page.")


def paper_named(name: str) -> Paper:
    """With no name, it is the paper of this computer's region."""
    if paper := PAPERS.get(name.lower() or local_paper()):
        return paper
    raise BadInput(f"The paper is {listed(PAPERS, 'or')}, not “{name[:40]}”.")


def chosen_paper(folder: Path) -> str:
    """The paper last used is kept on disk, as any device may ask for a tent. At first it is this region's."""
    with suppress(OSError, UnicodeError):
        if (name := (folder / _PAPER_FILE).read_text(encoding="utf-8").strip()) in PAPERS:
            return name
    return local_paper()


def choose_paper(folder: Path, name: str) -> None:
    if name in PAPERS and name != chosen_paper(folder):
        with suppress(OSError):  # A full disk is no reason to stop printing.
            (folder / _PAPER_FILE).write_text(name, encoding="utf-8")
