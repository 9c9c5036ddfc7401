"""The sheets on which called names are written: slips and the ledger."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from kitgen.paper.layout.marks import Marks
from kitgen.paper.order import PrintJob
from kitgen.paper.pieces.piece import Choice, Piece

if TYPE_CHECKING:  # The engine is slow to import, and a deck of one's own needs none of it.
    from kitgen.variants.variant import Variant


def _slips(job: PrintJob) -> Iterable[Marks]:
    from kitgen.paper.sheets.cutouts import slips_sheet

    return [slips_sheet(job.order.paper, job.label)]


def _ledger(job: PrintJob) -> Iterable[Marks]:
    from kitgen.paper.sheets.ledger import ledger_sheets

    return ledger_sheets(job.variant.rules, job.order.paper, job.label)


def _why_no_ledger(variant: Variant[Any]) -> str | None:
    return None if variant.calling else f"No names are called in {variant.title}. A ledger is for Mental Magic."


SLIPS = Piece("slips", "Slips", "Slips to lay on a card, for its called name", "pangea", _slips, owner="Mental Magic")
LEDGER = Piece(
    "ledger",
    "Ledger",
    "The called names, for a table with no laptop",
    "pangea",
    _ledger,
    frozenset({Choice.VARIANT}),
    _why_no_ledger,
)
