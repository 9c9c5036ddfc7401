"""The pieces of Trippin': reminders and option cards."""

from kitgen.paper.layout.marks import Group
from kitgen.paper.order import PrintJob
from kitgen.paper.pieces.piece import ON_CARDS, PLAYED_CARDS, Piece, copies
from kitgen.variants.trippin.options import TRIPS


def _reminders(job: PrintJob, count: int) -> list[Group]:
    from kitgen.paper.faces.slowtrip import slowtrip_reminder

    return [slowtrip_reminder()] * count


def _trip_cards(job: PrintJob, count: int) -> list[Group]:
    """One of each, whatever the count."""
    from kitgen.paper.faces.trips import trip_card

    return [trip_card(trip) for trip in TRIPS]


SLOWTRIP = Piece(
    "slowtrip",
    "Slowtrip reminders",
    "Reminder cards for Trippin'",
    "trippin",
    copies(_reminders),
    PLAYED_CARDS,
    faces=_reminders,
)
TRIP_CARDS = Piece(
    "trip-cards",
    "Option cards",
    "A card for each Trippin' option",
    "trippin",
    copies(_trip_cards),
    ON_CARDS,
    faces=_trip_cards,
)
