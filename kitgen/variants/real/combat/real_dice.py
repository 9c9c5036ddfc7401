"""Typing in what real dice show."""

import msgspec
from msgspec.structs import replace

from kitgen.game.action import Action
from kitgen.game.refusals import NotNow
from kitgen.game.state import Event, State
from kitgen.messages.errors import BadInput
from kitgen.variants.real.combat.attack import Bribe, RollAttack
from kitgen.variants.real.combat.duel import Duel
from kitgen.variants.real.combat.throws import RollingAction, ThrowAsked
from kitgen.variants.real.quests import RollQuest
from kitgen.variants.real.rules import Now, RealRules
from kitgen.variants.real.state import RealState, Waiting


def _waiting(state: RealState) -> Waiting:
    if state.waiting is None:
        raise NotNow("No roll is waited for.")
    return state.waiting


class TypeRoll(Action[RealRules, RealState], frozen=True, kw_only=True, tag="rolled"):
    total: int | None = None  # None lets the helper roll the rest.
    throws: int | None = None  # How many came before, so that two phones cannot both type one throw.

    def decide(self, now: Now) -> Event[RealState]:
        waiting = _waiting(now.state)
        if self.throws not in (None, len(waiting.totals)):
            raise NotNow("That roll has been typed in already.")
        action: RollingAction = msgspec.convert(waiting.action, RollAttack | Bribe | RollQuest | Duel)
        if isinstance(action, RollAttack) and now.state.fights_to_roll != now.state.fights_being_rolled:
            raise NotNow("A player went out or came back during this roll. Call the roll off, and roll again.")
        if self.total is None:
            return action.resume(now, waiting.totals, now.dice)
        possible = waiting.throw.totals
        if self.total not in possible:
            raise BadInput(f"A roll of {waiting.throw} is from {possible[0]} to {possible[-1]}, not {self.total}.")
        return action.resume(now, (*waiting.totals, self.total), None)


class RollCalledOff(Event[RealState], frozen=True, kw_only=True, tag="call-off"):
    def apply(self, state: RealState) -> State:
        return replace(state, waiting=None)


class CallOff(Action[RealRules, RealState], frozen=True, kw_only=True, tag="call-off"):
    def decide(self, now: Now) -> Event[RealState]:
        _waiting(now.state)
        return RollCalledOff(player=self.actor(now.state), message="The roll is called off.")


ACTIONS = (TypeRoll, CallOff)
EVENTS = (ThrowAsked, RollCalledOff)
