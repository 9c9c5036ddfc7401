"""The pieces that help to run a game, by their names."""

from collections.abc import Iterable

from kitgen.paper.marks import Marks
from kitgen.paper.order import Job
from kitgen.paper.piece import Piece
from kitgen.paper.sheets.agility import agility_sheet


def _agility(job: Job) -> Iterable[Marks]:
    return [agility_sheet(job.variant.rules, job.order.paper, job.label)]


AIDS: dict[str, Piece] = {
    "agility": Piece("Agility sheet", "REAL Magic's creature sheet, to-hit table and odds", "real", _agility),
}
