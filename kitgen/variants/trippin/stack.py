"""The stack of spells, and the draws that follow from it."""

from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from kitgen.cards.cost import COLOUR_NAMES
from kitgen.cards.reading_names import ReadAs, Reading
from kitgen.errors import BadInput
from kitgen.variants.engine.facts import CardFacts, facts_of
from kitgen.variants.engine.model import Event, Name, NotNow, State
from kitgen.variants.engine.table_names import read_as, read_at_table, why_no_card
from kitgen.variants.trippin.options import POWER, QUICK
from kitgen.variants.trippin.rules import MAX_SPELLS, Now, TrippinAction
from kitgen.variants.trippin.spells import must_ask, spell_of
from kitgen.variants.trippin.state import Answer, HandsChanged, Spell, Trip, TrippinState
from kitgen.variants.zones.permanent import card_id_of, entering
from kitgen.words import counted, tidy

Draws = Annotated[int, Meta(ge=0, le=20)]

_UNNAMED = {Trip.FAST: "a fasttrip", Trip.SLOW: "a slowtrip", Trip.NONE: "a spell"}


class StackChanged(HandsChanged, frozen=True, kw_only=True):
    stack: tuple[Spell, ...]

    def apply(self, state: TrippinState) -> State:
        return replace(state, hands=self.hands, stack=self.stack, steps=())


def _spell(state: TrippinState, number: int | None) -> Spell:
    """By default the top one."""
    if not state.stack:
        raise NotNow("The stack is empty.")
    for spell in reversed(state.stack):
        if number in (None, spell.spell):
            return spell
    raise NotNow("That spell is no longer on the stack.")


def _top(state: TrippinState, number: int | None) -> Spell:
    if (spell := _spell(state, number)) is not state.stack[-1]:
        raise NotNow(f"{_whose(state.stack[-1])} is on top of the stack.")
    return spell


def _whose(spell: Spell) -> str:
    return f"{spell.player}'s {'copy of ' if spell.is_copy else ''}{spell.name.removeprefix('a ')}"


def _without(state: TrippinState, spell: Spell) -> TrippinState:
    return replace(state, stack=tuple(each for each in state.stack if each.spell != spell.spell))


def _check_still_in(state: TrippinState, player: str | None) -> None:
    if player and (why := state.why_out(player)):
        raise NotNow(f"{why}. Correct that first, if it is wrong.")


def _aimed(spell: Spell, target: Spell) -> Spell:
    if not spell.may_aim_at(target):
        raise NotNow(f"{spell.name} targets only {spell.aims_at} spells, and {target.name} is not one.")
    return replace(spell, answer=spell.answer or Answer.COUNTER, target=target.spell)


def _with_room(state: TrippinState) -> TrippinState:
    if len(state.stack) >= MAX_SPELLS:
        raise NotNow(f"The stack holds {MAX_SPELLS} spells. Resolve some first.")
    return state


class SpellCast(StackChanged, frozen=True, kw_only=True, tag="cast"):
    spell: int
    trip: Trip
    facts: CardFacts | None

    def apply(self, state: TrippinState) -> State:
        facts = {each.spell: state.spell_facts[each.spell] for each in state.stack if each.spell in state.spell_facts}
        state = replace(state, shown=self.facts, spell_facts=facts | ({self.spell: self.facts} if self.facts else {}))
        return StackChanged.apply(self, state)


class Cast(TrippinAction, frozen=True, kw_only=True, tag="cast"):
    name: Name | None = None
    trip: Trip | None = None
    target: int | None = None

    def decide(self, now: Now) -> Event[TrippinState]:
        state, player = _with_room(now.state).with_losses_noted(), now.state.seated(self.player)
        _check_still_in(state, player)
        if state.counting and not state.hand(player).cards:
            raise NotNow(f"{player} holds no card to cast. Correct the count first.")
        name = tidy(self.name or "")
        reading = read_at_table(now, name) if name else Reading(ReadAs.UNKNOWN, _UNNAMED[self.trip or Trip.NONE])
        named = reading.named
        if named:
            spell = spell_of(named.face, now.version, player)
        elif self.trip:
            spell = Spell(spell=now.version, player=player, name=reading.name, trip=Trip.NONE, draws=0)
        else:
            unknown = f"{why_no_card(reading)}. " if name else ""
            way_out = "Or say" if reading.candidates else "Say"
            raise BadInput(f"{unknown}{way_out} whether it is a fasttrip or a slowtrip.")
        if self.trip not in (None, spell.trip):
            spell = replace(spell, trip=self.trip, draws=int(self.trip is not Trip.NONE))
        message = f"{player} casts {spell.name}"
        if self.target is not None or (spell.answer and state.targets):
            first_legal = next((each.spell for each in reversed(state.targets) if spell.may_aim_at(each)), None)
            target = _spell(state, first_legal if self.target is None else self.target)
            spell = _aimed(spell, target)
            message += f" at {_whose(target)}"
        elif spell.answer:
            message += ", with no target on this stack. It needs one"
        message += f".{now.rules.ban_warning(named.card, named.face) if named else ''}"
        return SpellCast(
            player=player,
            spell=spell.spell,
            trip=spell.trip,
            hands=state.with_cards_drawn(player, -1).hands,
            stack=(*state.stack, spell),
            facts=facts_of(named.card, named.face) if named else None,
            message=read_as(name, reading, spell.name) + message,
        )


class Aimed(StackChanged, frozen=True, kw_only=True, tag="aim"):
    pass


class Aim(TrippinAction, frozen=True, kw_only=True, tag="aim"):
    """Gives the top spell another spell as its target."""

    target: int

    def decide(self, now: Now) -> Event[TrippinState]:
        state = now.state
        top, target = _spell(state, None), _spell(state, self.target)
        if top is target:
            raise BadInput("A spell cannot target itself.")
        stack = (*state.stack[:-1], _aimed(top, target))
        message = f"{_whose(top)} targets {_whose(target)}."
        return Aimed(player=self.actor(state), hands=state.hands, stack=stack, message=message)


class Copied(StackChanged, frozen=True, kw_only=True, tag="copy"):
    pass


class Copy(TrippinAction, frozen=True, kw_only=True, tag="copy"):
    spell: int | None = None

    def decide(self, now: Now) -> Event[TrippinState]:
        state = _with_room(now.state)
        if not state.is_on(POWER):
            raise NotNow("Only Power Trip lets a spell be copied.")
        spell = _top(state, self.spell)
        if spell.is_permanent:
            raise NotNow(f"{spell.name} is not an instant or a sorcery.")
        if not spell.draws:
            raise NotNow(f"{_whose(spell)} has no draw to give up.")
        original = replace(spell, trip=Trip.NONE, draws=0)
        stack = (*state.stack[:-1], original, replace(original, spell=now.version, is_copy=True))
        message = f"{_whose(spell)} is copied. Neither draws."
        return Copied(player=self.actor(state), hands=state.hands, stack=stack, message=message)


def _draw_for_trip(state: TrippinState, player: str, trip: Trip, draws: int) -> tuple[TrippinState, list[str]]:
    if not draws:
        return state, []
    if trip is not Trip.SLOW or state.is_on(QUICK):
        return state.with_cards_drawn(player, draws), [f"{player} draws {counted(draws, 'card')}."]
    hand = state.hand(player)
    state = state.with_hand(replace(hand, reminders=hand.reminders + draws))
    return state, [f"{player} takes {counted(draws, 'reminder')}."]


def _return_to_hand(state: TrippinState, spell: Spell) -> tuple[TrippinState, str]:
    if spell.is_copy:
        return _without(state, spell), f"{_whose(spell)} is gone, as a copy is no card."
    return _without(state, spell).with_cards_drawn(spell.player, 1), f"{_whose(spell)} returns to hand."


class Resolved(StackChanged, frozen=True, kw_only=True, tag="resolve"):
    def apply(self, state: TrippinState) -> State:
        spell = state.stack[-1]
        if spell.is_permanent and not state.why_out(spell.player):
            facts = state.spell_facts.get(spell.spell)
            state = state.with_permanents(
                entering(card_id_of(spell.spell), spell.player, spell.name, spell.spell, facts)
            )
        return StackChanged.apply(self, state)


class Resolve(TrippinAction, frozen=True, kw_only=True, tag="resolve"):
    spell: int | None = None
    draws: Draws | None = None
    counters: bool | None = None
    target_draws: Draws | None = None

    def decide(self, now: Now) -> Event[TrippinState]:
        spell = _top(now.state, self.spell)
        state, target = _without(now.state, spell), now.state.target_of(spell)
        if why := now.state.why_out(spell.player):
            news = [f"{_whose(spell)} leaves the game and does nothing, as {why}.", *state.knock_outs(now.state)]
            return Resolved(player=self.actor(state), hands=state.hands, stack=state.stack, message=" ".join(news))
        news = [f"{_whose(spell)} resolves."]
        if now.state.has_lost_target(spell) and self.counters is not False:
            return Fizzle(player=self.player, spell=spell.spell).decide(now)
        if target and (spell.works_on(target) if self.counters is None else self.counters):
            if spell.answer is Answer.RETURN:
                state, outcome = _return_to_hand(state, target)
            else:
                state, outcome = _without(state, target), f"{_whose(target)} is countered."
            news.append(outcome)
        elif target:
            why = "" if spell.works_on(target) else f", as it is not {COLOUR_NAMES[spell.only_against].lower()}"
            news.append(f"{_whose(target)} is not countered{why}.")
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
        return Resolved(player=self.actor(state), hands=state.hands, stack=state.stack, message=message)

    def _must_ask(self, now: Now, spell: Spell) -> bool:
        if spell.name in _UNNAMED.values():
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
        spell = _spell(now.state, self.spell)
        if self.IS_A_PLAY:
            _check_still_in(now.state, self.actor(now.state))
        state = _without(now.state, spell)
        message = " ".join((f"{_whose(spell)} {self.FATE}, and draws nothing.", *state.knock_outs(now.state)))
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
        state, message = _return_to_hand(now.state, _spell(now.state, self.spell))
        message = " ".join((message, *state.knock_outs(now.state)))
        return Returned(player=self.actor(state), hands=state.hands, stack=state.stack, message=message)


ACTIONS = (Cast, Aim, Copy, Resolve, Counter, Fizzle, Return)
EVENTS = (SpellCast, Aimed, Copied, Resolved, Countered, Fizzled, Returned)
