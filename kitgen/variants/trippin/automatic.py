"""How Trippin' differs at an automatic table."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from kitgen.cards.abilities import script as s
from kitgen.game.automatic.mana import effects_of
from kitgen.game.changes import Push
from kitgen.game.effects.overrides import Overrides
from kitgen.game.effects.run import Run
from kitgen.game.effects.spells import copy_spell
from kitgen.game.event import Event
from kitgen.game.moves import Move, SeatView
from kitgen.game.refusals import NotNow
from kitgen.game.variant_rules import AnyContext
from kitgen.variants.trippin import casting
from kitgen.variants.trippin.counting import move_on
from kitgen.variants.trippin.options import GUILT
from kitgen.variants.trippin.resolving import draw_for_trip
from kitgen.variants.trippin.state import Trip, TrippinState
from kitgen.variants.trippin.turns import start_of_turn

_NO_DRAWS = "no draws"


def _slow_draw(effect: s.Effect) -> s.Draw | None:
    if isinstance(effect, s.Add) and effect.once and isinstance(trigger := effect.ability, s.Trigger):
        effects = effects_of(trigger.body)
        if trigger.when == (s.When("upkeep", "players"),) and len(effects) == 1 and isinstance(effects[0], s.Draw):
            return effects[0]
    return None


class TrippinOverrides(Overrides):
    def takes_over(self, run: Run, effect: s.Effect) -> bool:
        """A slowtrip gives reminders. Under Power Trip, a copied spell draws nothing for its caster."""
        now: AnyContext = run.now
        draw = _slow_draw(effect)
        own = draw or effect
        if _NO_DRAWS in run.bindings.figures and isinstance(own, s.Draw) and own.who == "you":
            return True
        if draw is None:
            return False
        for player in run.players(draw.who):
            counts = range(run.amount(draw.count), -1, -1)
            text = f"{run.bindings.name}: draw how many at the next upkeep?"
            now.news += draw_for_trip(
                now, player, Trip.SLOW, run.number(player, text, counts if draw.up_to else counts[:1])
            )
        return True

    def draw_step(self, now: AnyContext) -> None:
        now.news += [each.text for each in start_of_turn(now)]

    def discards_each_turn(self, state: TrippinState) -> int:
        return int(state.is_on(GUILT))

    def ending_turn(self, now: AnyContext) -> None:
        move_on(now)


class Copy(casting.Copy, frozen=True, kw_only=True, tag="copy"):
    @classmethod
    def moves(cls, view: SeatView[Any, Any]) -> Iterator[Move]:
        is_own = view.state.stack and view.state.stack[-1].card.controller == view.seat
        return super().moves(view) if is_own and not view.state.play.frames else iter(())

    def decide(self, now: AnyContext) -> Event:
        if why := casting.why_no_copy(now.state, spell := self.top(now.state)) or (
            now.state.play.frames and "Finish that first."
        ):
            raise NotNow(why)
        assert spell.bindings
        bindings = replace(spell.bindings, figures=spell.bindings.figures | {_NO_DRAWS: 1})
        now.do(Push(spell := replace(spell, bindings=bindings, card=replace(spell.card, trip=Trip.NONE, draws=0))))
        now.set_play(frames=(copy_spell(now, spell, spell.card.controller),))
        now.modify(now.state.stack[-1].card.card_id, trip=Trip.NONE, draws=0)
        return self.event(now, f"{spell.card.controller} gives up the draw.")


ACTIONS = (Copy,)
