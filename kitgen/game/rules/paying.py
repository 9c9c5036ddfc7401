"""Tapping lands for a cost that is paid with no questions."""

from kitgen.cards.abilities.script import Sacrifice
from kitgen.game.automatic.mana import Unit, spending, units, with_generic
from kitgen.game.rules.board import tap
from kitgen.game.rules.overruling import overrule
from kitgen.game.state import State
from kitgen.game.variant_rules import Context


def untapped_lands(state: State, player: str, spared: str = "") -> list[Unit]:
    own = (each for each in units(state, player, [spared]) if each.card_id and not any(map(is_sacrifice, each.price)))
    return [each for each in own if state.is_automatic or state.on_board[each.card_id].is_a("Land")]


def is_sacrifice(effect: object) -> bool:
    return isinstance(effect, Sacrifice)


def can_pay(state: State, player: str, cost: str) -> bool:
    """A table that moves its own cards may have mana that the helper does not know of."""
    return not state.is_automatic or not spending(with_generic(cost, 0), untapped_lands(state, player))[1]


def pay(now: Context, player: str, cost: str, x: int = 0, spared: str = "") -> None:
    if now.state.is_dealt and now.layout.pays:
        spent, unpaid = spending(with_generic(cost, 0, x), untapped_lands(now.state, player, spared))
        tap(now, [*dict.fromkeys(unit.card_id for unit, _ in spent)])
        if unpaid and now.state.is_automatic:
            overrule(now, f"{player} cannot pay {cost}.")
        else:
            now.warn(unpaid and f"Too few lands: {unpaid} mana must come from elsewhere.")
