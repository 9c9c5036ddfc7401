"""The piece that holds a variant's rules on one card."""

from collections.abc import Iterable

from kitgen.paper.layout.marks import Group, Marks
from kitgen.paper.order import PrintJob
from kitgen.paper.pieces.piece import COUNTED_CARDS, Choice, Piece


def _faces(job: PrintJob, count: int) -> list[Group]:
    from kitgen.paper.faces.pocket import rules_card

    return [rules_card(job.variant)] * count


def _pages(job: PrintJob) -> Iterable[Marks]:
    """Unless a variant is chosen, a page has some of each."""
    from kitgen.paper.faces.pocket import rules_card

    order = job.order
    faces = [rules_card(variant) for variant in ([job.variant] if order.variant else order.variants.values())]
    count = order.count or len(faces) + job.places_left(len(faces))
    return job.card_pages(faces[index % len(faces)] for index in range(count))


RULES_CARD = Piece(
    "rules-card",
    "Pocket rules",
    "A variant's rules on one card",
    "pangea",
    _pages,
    COUNTED_CARDS | {Choice.VARIANT},
    faces=_faces,
    owner="Every variant",
)
