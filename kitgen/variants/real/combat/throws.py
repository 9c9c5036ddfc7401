"""Actions that need dice. The helper rolls them, or asks for each throw of real ones."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from kitgen.game.dice import Dice, roll
from kitgen.game.state import Event, State
from kitgen.variants.real.rules import Now, RealAction
from kitgen.variants.real.state import RealState, Throw, Waiting


class _ThrowNeeded(Exception):
    def __init__(self, throw: Throw) -> None:
        self.throw = throw


class DiceSource:
    """Gives the totals typed so far, and then rolls `dice` if there are any."""

    def __init__(self, typed: Iterable[int], dice: Dice | None) -> None:
        self._typed, self._dice = iter(typed), dice

    def throw(self, purpose: str, count: int, sides: int, *, top_is_zero: bool = False) -> tuple[int, ...]:
        if (total := next(self._typed, None)) is not None:
            return (total,)
        if self._dice is None:
            raise _ThrowNeeded(Throw(purpose, count, sides, top_is_zero))
        return roll(self._dice, count, sides)


class ThrowAsked(Event[RealState], frozen=True, kw_only=True, tag="next-roll"):
    waiting: Waiting

    def apply(self, state: RealState) -> State:
        return replace(state, waiting=self.waiting, fights_being_rolled=state.fights_to_roll)


class RollingAction(RealAction, frozen=True, kw_only=True):
    """With real dice it is played again from its start after each throw, until it asks for no more."""

    real_dice: bool | None = None

    def play(self, now: Now, dice_source: DiceSource) -> Event[RealState]:
        raise NotImplementedError

    def decide(self, now: Now) -> Event[RealState]:
        real = now.state.uses_real_dice if self.real_dice is None else self.real_dice
        return self.resume(now, (), None if real else now.dice)

    def resume(self, now: Now, totals: tuple[int, ...], dice: Dice | None) -> Event[RealState]:
        try:
            return self.play(now, DiceSource(totals, dice))
        except _ThrowNeeded as needed:
            asked: dict[str, Any] = msgspec.to_builtins(self)
            del asked["real_dice"]
            got = f"Rolled {totals[-1]}. " if totals else ""
            message = f"{got}Roll {needed.throw}: {needed.throw.purpose}."
            return ThrowAsked(
                player=self.actor(now.state), waiting=Waiting(asked, totals, needed.throw), message=message
            )
