"""The draws that follow from a spell, and what a counterspell does to its target."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta

from kitgen.cards.cost import COLOUR_NAMES
from kitgen.game.actions import stack
from kitgen.game.event import Event
from kitgen.game.moves import Move, move
from kitgen.game.objects.spell import Spell
from kitgen.game.rules.stack import remove, resolve
from kitgen.game.rules.targets import has_lost_targets
from kitgen.game.variant_rules import AnyContext
from kitgen.messages.errors import BadInput
from kitgen.messages.words import counted
from kitgen.variants.trippin.casting import UNNAMED, check_may_play
from kitgen.variants.trippin.counting import TrippinContext, change_hand, draw
from kitgen.variants.trippin.spells import must_ask
from kitgen.variants.trippin.state import Answer, Cantrip, Trip, TrippinState

Draws = Annotated[int, Meta(ge=0, le=20)]

_DRAWS_OFFERED = range(4)


def draw_for_trip(now: TrippinContext, player: str, trip: Trip | None, draws: int) -> list[str]:
    if not draws:
        return []
    if trip is not Trip.SLOW or not now.state.has_reminders:
        draw(now, player, draws)
        return [f"{player} draws {counted(draws, 'card')}."]
    change_hand(now, player, reminders=now.state.hand(player).reminders + draws)
    return [f"{player} takes {counted(draws, 'reminder')}."]


def _works_on(state: TrippinState, card: Cantrip, target: Spell[Cantrip]) -> bool:
    return not target.card.face.type_line or card.only_against in state.present(target.card).colours


def overrulings(state: TrippinState) -> Iterator[Move]:
    """Lists how the table may overrule the way in which the top spell resolves."""
    spell = state.stack[-1]
    card, target, is_lost = spell.card, state.target_of(spell), has_lost_targets(state, spell)
    for fewer in range(card.target_draws) if target else ():
        label = f"{target and target.card.controller} draws {fewer} for the lost spell"
        yield move(label, "resolve", spell=card.number, target_draws=fewer)
    if target or is_lost:
        counters = bool(target and not _works_on(state, card, target))
        label = "Counters anyway" if counters else "Counters nothing" if card.answer else "Resolves anyway"
        yield move(label, "resolve", spell=card.number, counters=counters)
    for draws in () if is_lost else (each for each in _DRAWS_OFFERED if each != card.draws):
        yield move(f"{card.controller} draws {draws}", "resolve", spell=card.number, draws=draws)


class Resolve(stack.Resolve, frozen=True, kw_only=True, tag="resolve"):
    draws: Draws | None = None
    counters: bool | None = None
    target_draws: Draws | None = None

    def decide(self, now: AnyContext) -> Event:
        before: TrippinState = now.state
        spell: Spell[Cantrip] = self.top(before)
        card, target = spell.card, before.target_of(spell)
        if why := before.why_out(card.controller):
            remove(now, spell)
            return self.event(now, f"{spell} leaves the game and does nothing, as {why}.")
        if not resolve(now, spell, anyway=self.anyway or self.counters is False):
            return self.event(now, f"{spell} fizzles, and draws nothing.", type="fizzle")
        news = [f"{spell} resolves.", *(self._answered(now, card, target) if target else ())]
        news += draw_for_trip(now, card.controller, card.trip, card.draws if self.draws is None else self.draws)
        if self._must_ask(now, spell, before):
            for hand in (each for each in now.state.hands if each.player in before.still_in and each.cards is not None):
                change_hand(now, hand.player, unseen=(*hand.unseen, card.name))
            news.append(now.state.question or "It may change a hand in another way, so count that yourselves.")
        return self.event(now, " ".join(news))

    def _answered(self, now: AnyContext, card: Cantrip, target: Spell[Cantrip]) -> Iterator[str]:
        works = _works_on(now.state, card, target)
        if not (works if self.counters is None else self.counters):
            why = "" if works else f", as it is not {COLOUR_NAMES[card.only_against].lower()}"
            yield f"{target} is not countered{why}."
        elif card.answer is Answer.RETURN:
            yield stack.return_to_hand(now, target)
        else:
            remove(now, target)
            yield f"{target} is countered."
        wanted = card.target_draws if self.target_draws is None else self.target_draws
        if wanted > card.target_draws:
            raise BadInput(f"{card.name} gives its target's controller {counted(card.target_draws, 'draw')} at most.")
        yield from (f"For that spell, {each}" for each in draw_for_trip(now, target.card.controller, Trip.SLOW, wanted))

    def _must_ask(self, now: AnyContext, spell: Spell[Any], before: TrippinState) -> bool:
        if before.is_dealt or spell.card.name in UNNAMED.values():
            return False
        named = now.cards.find(spell.card.name)
        return not named or must_ask(named, has_target=bool(spell.targets), draws_were_given=self.draws is not None)


class CounterSpell(stack.CounterSpell, frozen=True, kw_only=True, tag="counter"):
    def decide(self, now: AnyContext) -> Event:
        check_may_play(now.state, self.player)
        return super().decide(now)


ACTIONS = (Resolve, CounterSpell)
