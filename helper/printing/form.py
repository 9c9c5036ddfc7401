"""The Print page's form: which choices change what, and the order that they make."""

import re
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed
from kitgen.paper.layout.measures import PAPERS, Paper
from kitgen.paper.local_paper import local_paper
from kitgen.paper.order import CUTS, DECK_PIECES, DEFAULT_SEED, TRUE_SIZE, Order
from kitgen.paper.pieces.piece import Choice
from kitgen.paper.pieces.registry import PIECES
from kitgen.paper.printing import pieces_in
from kitgen.variants.catalogue import Variants

_WHOLE = re.compile(r"[-+]?[0-9]{1,18}")
_DECIMAL = re.compile(r"([-+]?(?:[0-9]{1,6}\.?[0-9]*|\.[0-9]+)) *(?:mm|%)?")


class PrintForm(Struct, frozen=True):
    """As it was typed."""

    fields: dict[str, str]
    file: bytes | None = None  # A decklist, which is taken in place of a pasted one.
    file_name: str = ""

    def text(self, key: str) -> str:
        return self.fields.get(key, "").strip()

    def whole(self, key: str, label: str) -> int | None:
        typed = self.text(key)
        if typed and not _WHOLE.fullmatch(typed):
            raise BadInput(f"“{label}” takes a whole number of up to 18 digits, not “{typed[:40]}”.")
        return int(typed) if typed else None

    def decimal(self, key: str, label: str, default: float = 0) -> float:
        typed = self.text(key)
        number = _DECIMAL.fullmatch(typed.replace(",", ".").replace("−", "-"))
        if typed and not number:
            raise BadInput(f"“{label}” takes a number, not “{typed[:40]}”.")
        return float(number[1]) if number else float(default)

    @property
    def seed(self) -> int:
        seed = self.whole("seed", "Seed")
        return DEFAULT_SEED if seed is None else seed

    @property
    def with_deck(self) -> str | None:
        return (self.text("with_deck") or None) if self.text("what") not in PIECES else None


def choices_for(what: str, variants: Variants, with_deck: str | None = None) -> set[Choice]:
    """The order's fields that change it, besides paper and ink."""
    added = [PIECES[name] for name in DECK_PIECES if name == with_deck]
    taken = {field for piece in (*pieces_in(what, variants), *added) for field in piece.takes}
    return taken if what in PIECES else (taken - {Choice.VARIANT}) | {Choice.WITH_DECK}


def order_from(form: PrintForm, variants: Variants) -> Order:
    """Without its deck. A field that changes nothing is not read, as the page hides it."""
    what = form.text("what")
    if what not in PIECES:
        _require(what, "kit or piece", variants)
    taken = choices_for(what, variants, form.with_deck)
    if Choice.VARIANT in taken and form.text("variant"):
        _require(form.text("variant"), "variant", variants)
    backs = Choice.BACKS in taken and bool(form.text("backs"))
    readers: dict[Choice, Callable[[], Any]] = {
        Choice.VARIANT: lambda: form.text("variant") or None,
        Choice.COUNT: lambda: form.whole("count", "How many"),
        Choice.SEED: lambda: form.seed,
        Choice.LAND_MATS: lambda: bool(form.text("land_mats")),
        Choice.SMALL: lambda: bool(form.text("small")),
        Choice.GAP: lambda: form.decimal("gap", "Gap"),
        Choice.SCALE: lambda: form.decimal("scale", "Scale", TRUE_SIZE),
        Choice.CUTS: lambda: form.text("cuts") or CUTS[0],
    }
    chosen = {field.value: read() for field, read in readers.items() if field in taken}
    if Choice.BACK_OFFSET in taken and (backs or Choice.BACKS not in taken):
        chosen["back_offset"] = form.decimal("right", "Backs right"), form.decimal("down", "Backs down")
    return Order(
        what=what,
        paper=paper_named(form.text("paper")),
        variants=variants,
        with_deck=form.with_deck,
        short=bool(form.text("short")),
        ink_saver=bool(form.text("ink_saver")),
        backs=backs,
        **chosen,
    )


def _require(name: str, noun: str, variants: Variants) -> None:
    """The page shows titles, so the ids that a command lists would tell the host nothing."""
    if not variants.get(name):  # A kind whose file is broken raises its own mistake.
        raise BadInput(f"There is no {noun} “{name[:40]}”. Its kind may have been deleted. Reload this page.")


def paper_named(name: str) -> Paper:
    """With no name, the paper of this computer's region."""
    if paper := PAPERS.get(name.lower() or local_paper()):
        return paper
    raise BadInput(f"The paper is {listed(PAPERS, 'or')}, not “{name[:40]}”.")
