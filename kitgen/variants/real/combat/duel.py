"""A fight or a bite outside combat, as by a spell."""

from kitgen.game.state import Event
from kitgen.messages.errors import BadInput
from kitgen.variants.real.combat.damage import FightState, Kind
from kitgen.variants.real.combat.fight_rolls import RolledFight, Struck, outcome_of
from kitgen.variants.real.combat.throws import DiceSource, RollingAction
from kitgen.variants.real.rules import Now
from kitgen.variants.real.state import RealState


class Duelled(Struck, frozen=True, kw_only=True, tag="duel"):
    pass


class Duel(RollingAction, frozen=True, kw_only=True, tag="duel"):
    creature: int
    target: int
    bite: bool = False  # The target does not strike back.

    def play(self, now: Now, dice_source: DiceSource) -> Event[RealState]:
        creature, target = now.state.present(self.creature), now.state.present(self.target)
        if creature == target:
            raise BadInput(f"{creature.name} needs another creature to {'bite' if self.bite else 'fight'}.")
        start = FightState((creature, target), True, now.state.rising, Kind.BITE if self.bite else Kind.FIGHT)
        fields, news = outcome_of([RolledFight(start, target.player, now.rules, dice_source)])
        message = f"{creature.name} {'bites' if self.bite else 'fights'} {target.name}: {news}."
        return Duelled(player=self.actor(now.state), message=message, **fields)


ACTIONS = (Duel,)
EVENTS = (Duelled,)
