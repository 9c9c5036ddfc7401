"""The piece that measures a printer."""

from collections.abc import Iterable

from kitgen.paper.layout.marks import Marks
from kitgen.paper.order import PrintJob
from kitgen.paper.pieces.piece import Choice, Piece


def _pages(job: PrintJob) -> Iterable[Marks]:
    from kitgen.paper.sheets.calibration import calibration_pages

    return calibration_pages(job.order.paper, job.order.back_offset)


CALIBRATION = Piece(
    "calibration",
    "Calibration",
    "A sheet that reads off your printer's scale and back offset",
    "mckeown",
    _pages,
    frozenset({Choice.BACK_OFFSET}),
    owner="Your printer",
)
