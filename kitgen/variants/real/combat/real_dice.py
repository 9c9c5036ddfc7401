"""Typing in what real dice show."""

from collections.abc import Iterator

import msgspec

from kitgen.game.event import Event
from kitgen.game.moves import Move, move
from kitgen.game.refusals import NotNow
from kitgen.messages.errors import BadInput
from kitgen.variants.real.combat.attack import Bribe, Duel, RollAttack
from kitgen.variants.real.combat.throws import RollingAction
from kitgen.variants.real.quests import RollQuest
from kitgen.variants.real.rules import RealAction, RealContext, RealView
from kitgen.variants.real.state import RealState, Waiting


def _waiting(state: RealState) -> Waiting:
    if state.waiting is None:
        raise NotNow("No roll is waited for.")
    return state.waiting


def _is_spoiled(state: RealState, waiting: Waiting) -> bool:
    """The totals so far may be for a fight that has been dropped."""
    return waiting.action["type"] in ("fight", "bribe") and state.still_in != waiting.still_in


class TypeRoll(RealAction, frozen=True, kw_only=True, tag="rolled"):
    TOUCHES_BOARD = False

    total: int | None = None  # None lets the helper roll the rest.
    throws: int | None = None  # How many came before, so that two phones cannot both type one throw.

    @classmethod
    def moves(cls, view: RealView) -> Iterator[Move]:
        if (waiting := view.state.waiting) and not _is_spoiled(view.state, waiting):
            made = len(waiting.totals)
            yield from (move(str(total), "rolled", total=total, throws=made) for total in waiting.throw.totals)
            yield move("Roll the rest for me", "rolled", throws=made)

    def decide(self, now: RealContext) -> Event:
        waiting = _waiting(now.state)
        if self.throws not in (None, len(waiting.totals)):
            raise NotNow("That roll has been typed in already.")
        if _is_spoiled(now.state, waiting):
            raise NotNow("A player went out or came back during this roll. Call the roll off, and roll again.")
        action: RollingAction = msgspec.convert(waiting.action, RollAttack | Bribe | RollQuest | Duel)
        if self.total is None:
            return action.resume(now, waiting.totals, now.dice)
        if self.total not in (possible := waiting.throw.totals):
            raise BadInput(f"A roll of {waiting.throw} is from {possible[0]} to {possible[-1]}, not {self.total}.")
        return action.resume(now, (*waiting.totals, self.total), None)


class CallOff(RealAction, frozen=True, kw_only=True, tag="call-off"):
    TOUCHES_BOARD = False

    @classmethod
    def moves(cls, view: RealView) -> list[Move]:
        return [move("Call off", "call-off")] if view.state.waiting else []

    def decide(self, now: RealContext) -> Event:
        _waiting(now.state)
        now.update(waiting=None)
        return self.event(now, "The roll is called off.")


ACTIONS = (TypeRoll, CallOff)
