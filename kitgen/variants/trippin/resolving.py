"""What becomes of a spell, and the draws that follow from it."""

from typing import ClassVar

from msgspec.structs import replace

from kitgen.cards.cost import COLOUR_NAMES
from kitgen.game.dealing.piles import Place, Zone
from kitgen.game.objects.permanent import entering
from kitgen.game.rules.targets import Effect
from kitgen.game.state import Event, State
from kitgen.messages.errors import BadInput
from kitgen.messages.words import counted
from kitgen.variants.trippin.options import QUICK
from kitgen.variants.trippin.rules import Now, TrippinAction
from kitgen.variants.trippin.spells import must_ask
from kitgen.variants.trippin.stack import (
    UNNAMED,
    Draws,
    StackChanged,
    check_still_in,
    spell_numbered,
    top_spell,
    whose,
    without,
)
from kitgen.variants.trippin.state import Answer, Spell, Trip, TrippinState


def _draw_for_trip(state: TrippinState, player: str, trip: Trip, draws: int) -> tuple[TrippinState, list[str]]:
    if not draws:
        return state, []
    if trip is not Trip.SLOW or state.is_on(QUICK):
        return state.with_cards_drawn(player, draws), [f"{player} draws {counted(draws, 'card')}."]
    hand = state.hand(player)
    state = state.with_hand(replace(hand, reminders=hand.reminders + draws))
    return state, [f"{player} takes {counted(draws, 'reminder')}."]


def _return_to_hand(now: Now, state: TrippinState, spell: Spell) -> tuple[TrippinState, str]:
    if spell.is_copy:
        return without(state, spell), f"{whose(spell)} is gone, as a copy is no card."
    if now.dealer and (found := now.dealer.zones.locate(spell.card_id)):
        now.dealer.move(*found, Place(Zone.HAND, spell.player))
        now.dealer.counted[spell.player] += 1
    return without(state, spell).with_cards_drawn(spell.player, 1), f"{whose(spell)} returns to hand."


class Resolved(StackChanged, frozen=True, kw_only=True, tag="resolve"):
    effect: Effect | None = None

    def apply(self, state: TrippinState) -> State:
        spell = state.stack[-1]
        if spell.is_permanent and not state.why_out(spell.player):
            card = entering(spell.target_id, spell.player, spell.name, spell.spell, state.spell_facts.get(spell.spell))
            hosts = [each.card_id for each in state.board if each.card_id in spell.targets and card.is_a("Aura")]
            state = state.with_permanents(replace(card, attached_to=(*hosts, "")[0]))
        return StackChanged.apply(self, state)


class Resolve(TrippinAction, frozen=True, kw_only=True, tag="resolve"):
    spell: int | None = None
    draws: Draws | None = None
    counters: bool | None = None
    target_draws: Draws | None = None

    def decide(self, now: Now) -> Event[TrippinState]:
        spell = top_spell(now.state, self.spell)
        state, target = without(now.state, spell), now.state.target_of(spell)
        if why := now.state.why_out(spell.player):
            news = [f"{whose(spell)} leaves the game and does nothing, as {why}.", *state.knock_outs(now.state)]
            return Resolved(player=self.actor(state), hands=state.hands, stack=state.stack, message=" ".join(news))
        news = [f"{whose(spell)} resolves."]
        if now.state.has_lost_target(spell) and self.counters is not False:
            return Fizzle(player=self.player, spell=spell.spell).decide(now)
        if target and (spell.works_on(target) if self.counters is None else self.counters):
            if spell.answer is Answer.RETURN:
                state, outcome = _return_to_hand(now, state, target)
            else:
                state, outcome = without(state, target), f"{whose(target)} is countered."
            news.append(outcome)
        elif target:
            why = "" if spell.works_on(target) else f", as it is not {COLOUR_NAMES[spell.only_against].lower()}"
            news.append(f"{whose(target)} is not countered{why}.")
        if target:
            most = spell.target_draws
            if (self.target_draws or 0) > most:
                raise BadInput(f"{spell.name} gives its target's controller {counted(most, 'draw')} at most.")
            wanted = most if self.target_draws is None else self.target_draws
            state, drawn = _draw_for_trip(state, target.player, Trip.SLOW, wanted)
            news += [f"For that spell, {each}" for each in drawn]
        state, drawn = _draw_for_trip(
            state, spell.player, spell.trip, spell.draws if self.draws is None else self.draws
        )
        if self._must_ask(now, spell):
            state = state.with_hands_in_doubt(spell.name, now.state.still_in)
            asks = state.question if state.unseen else None
            drawn.append(asks or "It may change a hand in another way, so count that yourselves.")
        message = " ".join(news + drawn + state.knock_outs(now.state))
        facts = now.state.spell_facts.get(spell.spell)
        effect = Effect(spell.player, facts.face, spell.targets, state.turn) if facts and spell.targets else None
        return Resolved(player=self.actor(state), hands=state.hands, stack=state.stack, effect=effect, message=message)

    def _must_ask(self, now: Now, spell: Spell) -> bool:
        if now.dealer or spell.name in UNNAMED.values():
            return False
        named = now.cards.find(spell.name)
        has_target, given = spell.target is not None, self.draws is not None
        return not named or must_ask(named, has_target=has_target, draws_were_given=given)


class Countered(StackChanged, frozen=True, kw_only=True, tag="counter"):
    pass


class Fizzled(StackChanged, frozen=True, kw_only=True, tag="fizzle"):
    pass


class Counter(TrippinAction, frozen=True, kw_only=True, tag="counter"):
    EVENT: ClassVar[type[StackChanged]] = Countered
    FATE: ClassVar[str] = "is countered"
    IS_A_PLAY: ClassVar[bool] = True  # Anyone may note a fizzle, but only those still in can counter.

    spell: int | None = None

    def decide(self, now: Now) -> Event[TrippinState]:
        spell = spell_numbered(now.state, self.spell)
        if self.IS_A_PLAY:
            check_still_in(now.state, self.actor(now.state))
        state = without(now.state, spell)
        message = " ".join((f"{whose(spell)} {self.FATE}, and draws nothing.", *state.knock_outs(now.state)))
        return self.EVENT(player=self.actor(state), hands=state.hands, stack=state.stack, message=message)


class Fizzle(Counter, frozen=True, kw_only=True, tag="fizzle"):
    EVENT = Fizzled
    FATE = "fizzles"
    IS_A_PLAY = False


class Returned(StackChanged, frozen=True, kw_only=True, tag="return"):
    pass


class Return(TrippinAction, frozen=True, kw_only=True, tag="return"):
    spell: int | None = None

    def decide(self, now: Now) -> Event[TrippinState]:
        state, message = _return_to_hand(now, now.state, spell_numbered(now.state, self.spell))
        message = " ".join((message, *state.knock_outs(now.state)))
        return Returned(player=self.actor(state), hands=state.hands, stack=state.stack, message=message)


ACTIONS = (Resolve, Counter, Fizzle, Return)
EVENTS = (Resolved, Countered, Fizzled, Returned)
