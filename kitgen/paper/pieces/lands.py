"""The pieces that are Mental Magic's lands."""

from collections.abc import Iterable

from kitgen.paper.faces.lands import multi_land, pangea_land, tank_land
from kitgen.paper.layout.marks import Group, Marks
from kitgen.paper.order import Job
from kitgen.paper.pieces.piece import COUNTED_CARDS, Piece, copies

LAND_DECK = 40  # For a tank of the usual size.


def _pangeas(job: Job, count: int) -> list[Group]:
    return [pangea_land()] * count


def _multi_lands(job: Job, count: int) -> list[Group]:
    return [multi_land()] * count


def _tank_lands(job: Job, count: int) -> list[Group]:
    return [tank_land()] * count


def _land_deck(job: Job) -> Iterable[Marks]:
    return job.card_pages(_tank_lands(job, job.order.count or LAND_DECK))


PANGEA_LANDS = Piece(
    "pangea-lands",
    "Pangea lands",
    "Pangeas, each with its rules",
    "pangea",
    copies(_pangeas),
    COUNTED_CARDS,
    faces=_pangeas,
)
MULTI_LANDS = Piece(
    "multi-lands",
    "Multi-Lands",
    "Multi-Lands, with boxes to mark their types",
    "mckeown",
    copies(_multi_lands),
    COUNTED_CARDS,
    faces=_multi_lands,
)
TANK_LANDS = Piece("tank-lands", "Tank Lands", "Tank's land deck", "tank", _land_deck, COUNTED_CARDS, faces=_tank_lands)
