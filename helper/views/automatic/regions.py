"""The regions that an automatic table has in place of the usual ones, or besides them."""

from collections.abc import Callable
from typing import Any

from helper.views.automatic import asking, cards, choices
from helper.views.board import Notes, player_notes
from helper.views.every_table import Listing
from helper.views.regions import AnyViewContext, Region, ViewContext
from helper.views.view import Rows, RowView, View
from kitgen.game.dealing.piles import Zone


class Standing(RowView, frozen=True):
    TEMPLATE = "automatic/life.html"

    name: str
    place: int
    life: int
    notes: tuple[str, ...]
    is_active: bool
    is_out: bool


def _lives(context: AnyViewContext, notes: Notes) -> Listing:
    state = context.state
    rows = (
        Standing(
            f"life-{at}",
            each.name,
            at,
            each.life,
            (*player_notes(context, each.name, (Zone.HAND,)), *notes(context, each.name)),
            is_active=each.name == state.active and not state.over,
            is_out=each.name not in state.still_in,
        )
        for at, each in enumerate(state.players)
    )
    return Listing(Rows("lives", tuple(rows)), "Life totals")


def phone_regions(
    notes: Notes, keys: asking.Keys, hand: Callable[[ViewContext[Any, Any]], View] = cards.hand
) -> tuple[Region, ...]:
    """A family gives its notes on a player, and the buttons for moves of its own."""
    return (
        Region("life", lambda context: _lives(context, notes)),
        Region("keys", lambda context: asking.own_move(context, keys), by_seat=True),
        Region("hand", hand, by_seat=True),
        Region("tray", choices.tray, by_seat=True),
        Region("stops", asking.stops, by_seat=True),
    )


EVERY_SCREEN = (
    Region("stack", cards.stack),
    Region("revealed", cards.revealed),
    Region("by-hand-words", asking.by_hand),
    Region("offers", lambda context: None),
)
THE_SHARED_SCREEN = (Region("waited", asking.waited_for), Region("keys", lambda context: None))
