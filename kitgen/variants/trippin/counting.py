"""Changing what a hand holds, whether its cards are dealt or counted."""

from typing import Any

from msgspec.structs import replace

from kitgen.game.context import ActionContext
from kitgen.variants.trippin.state import TrippinState

TrippinContext = ActionContext[Any, TrippinState]


def change_hand(now: TrippinContext, player: str, **fields: Any) -> None:
    now.update(hands=tuple(replace(each, **fields) if each.player == player else each for each in now.state.hands))


def count_cards(now: TrippinContext, player: str, change: int) -> None:
    """Where hands are not counted, any change means that the hand is not known to be empty."""
    if change and not now.state.is_dealt:
        cards = max((now.state.hand(player).cards or 0) + change, 0)
        change_hand(now, player, cards=cards if now.state.counting else None)


def draw(now: TrippinContext, player: str, count: int) -> None:
    count_cards(now, player, count)
    if now.state.is_dealt and count:
        now.dealer.draw(player, count)


def move_on(now: TrippinContext) -> None:
    """Whoever has run out by now stays out."""
    for name, ran_out in [(name, now.state.has_run_out(name)) for name in now.state.names]:
        change_hand(now, name, ran_out=ran_out, counted_ahead=0)
