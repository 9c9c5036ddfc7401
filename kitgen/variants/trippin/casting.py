"""Casting a spell, aiming it and copying it."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from kitgen.game.actions import playing, stack
from kitgen.game.changes import Push
from kitgen.game.dealing.piles import Zone
from kitgen.game.event import Event
from kitgen.game.moves import Move, SeatView, move
from kitgen.game.objects.facts import plain_facts
from kitgen.game.objects.spell import Spell
from kitgen.game.refusals import NotNow
from kitgen.game.rules import targets as aiming
from kitgen.game.rules.board import new_card
from kitgen.game.rules.casting import cast
from kitgen.game.variant_rules import AnyContext
from kitgen.messages.errors import BadInput
from kitgen.variants.trippin.counting import count_cards, move_on
from kitgen.variants.trippin.options import POWER
from kitgen.variants.trippin.rules import MAX_SPELLS
from kitgen.variants.trippin.state import Answer, Cantrip, Trip, TrippinState

UNNAMED = {Trip.FAST: "a fasttrip", Trip.SLOW: "a slowtrip", Trip.NONE: "a spell"}


def check_may_play(state: TrippinState, player: str | None) -> None:
    if player and (why := state.why_out(state.seated(player))):
        raise NotNow(f"{why}. Correct that first, if it is wrong.")


def _why_no_room(state: TrippinState) -> str | None:
    return f"The stack holds {MAX_SPELLS} spells. Resolve some first." if len(state.stack) >= MAX_SPELLS else None


def _aimed(
    state: TrippinState, card: Cantrip, given: tuple[str, ...], number: int | None
) -> tuple[Cantrip, tuple[str, ...]]:
    """Any spell that is aimed at another by its number is taken for a counterspell."""
    targets = aiming.checked(state, given)
    if number is not None:
        card = replace(card, answer=card.answer or Answer.COUNTER)
        targets = tuple(dict.fromkeys((stack.StackAction(spell=number).chosen(state).card.card_id, *targets)))
    for other in (state.on_stack[each].card for each in targets if each in state.on_stack and card.answer):
        if not card.may_aim_at(other):
            raise NotNow(f"{card.name} targets only {card.aims_at} spells, and {other.name} is not one.")
    return card, targets


class Cast(playing.Cast, frozen=True, kw_only=True, tag="cast"):
    trip: Trip | None = None
    target: int | None = None

    @classmethod
    def moves(cls, view: SeatView[Any, Any]) -> Iterator[Move]:
        if view.seat in view.state.still_in and not _why_no_room(view.state):
            yield from super().moves(view)

    def decide(self, now: AnyContext) -> Event:
        move_on(now)
        state: TrippinState = now.state
        check_may_play(state, player := state.seated(self.player))
        if why := _why_no_room(state):
            raise NotNow(why)
        if state.counting and not state.is_dealt and not state.hand(player).cards:
            raise NotNow(f"{player} holds no card to cast. Correct the count first.")
        picked, found, preface = self.picked_up(now)
        card = now.rules.prepared(now, picked)
        if self.trip not in (None, card.trip):
            card = replace(card, trip=self.trip, draws=int(self.trip is not Trip.NONE))
        card, targets = _aimed(state, card, self.targets, self.target)
        if card.answer and not targets and not state.is_automatic:
            targets = tuple(each.card.card_id for each in state.live_spells if card.may_aim_at(each.card))[-1:]
            if not targets and state.live_spells and not found:
                _aimed(state, card, (), state.live_spells[-1].card.number)
            now.warn(not targets and "It needs a target, and has none on this stack.")
        cast(now, card, found, self.x, targets)
        count_cards(now, player, -1)
        now.update(shown=card.facts if card.face.type_line else None)
        return self.event(now, f"{preface}{player} casts {card.name}.", spell=card.number, trip=card.trip)

    def unlisted(self, now: AnyContext, name: str, why: str) -> Any:
        if self.trip is None:
            raise BadInput(f"{why} Say whether it is a fasttrip or a slowtrip.".strip())
        facts, draws = plain_facts(name or UNNAMED[self.trip]), int(self.trip is not Trip.NONE)
        return new_card(now, now.state.seated(self.player), facts, trip=self.trip, draws=draws)


class Aim(stack.Aim, frozen=True, kw_only=True, tag="aim"):
    target: int | None = None  # A spell's number.

    @classmethod
    def moves(cls, view: SeatView[Any, Any]) -> Iterator[Move]:
        """A counterspell may be aimed at another spell instead."""
        state: TrippinState = view.state
        for top in state.stack[-1:]:
            for other in (each.card for each in state.stack[:-1] if top.card.answer):
                if other.card_id not in top.targets and top.card.may_aim_at(other):
                    yield move(f"Aim {top.card.name} here", "aim", target=other.number)

    def decide(self, now: AnyContext) -> Event:
        if (self.target is None) == (not self.targets):
            raise BadInput("Give either a “target” or “targets”.")
        card, targets = _aimed(now.state, self.chosen(now.state).card, self.targets, self.target)
        now.modify(card.card_id, answer=card.answer)
        return stack.Aim.decide(replace(self, targets=targets), now)


def why_no_copy(state: TrippinState, spell: Spell[Cantrip]) -> str | None:
    if not state.is_on(POWER):
        return "Only Power Trip lets a spell be copied."
    if spell.goes_to is Zone.BOARD:
        return f"{spell.card.name} is not an instant or a sorcery."
    return _why_no_room(state) if spell.card.draws else f"{spell} has no draw to give up."


class Copy(stack.StackAction, frozen=True, kw_only=True, tag="copy"):
    @classmethod
    def moves(cls, view: SeatView[Any, Any]) -> Iterator[Move]:
        tops = (top for top in view.state.stack[-1:] if not why_no_copy(view.state, top))
        return (move("Copy it, for its draw", "copy", spell=top.card.number) for top in tops)

    def decide(self, now: AnyContext) -> Event:
        if why := why_no_copy(now.state, spell := self.top(now.state)):
            raise NotNow(why)
        now.modify(spell.card.card_id, trip=Trip.NONE, draws=0)
        card = replace(now.state.stack[-1].card, number=now.version, card_id=f"c{now.version}")
        now.do(Push(replace(spell, card=card, is_copy=True, is_flashback=False)))
        return self.event(now, f"{spell} is copied. Neither draws.")


ACTIONS = (Cast, Aim, Copy)
