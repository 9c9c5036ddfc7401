"""The stack of spells: what casting and resolving have in common."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from kitgen.game.refusals import NotNow
from kitgen.game.state import State
from kitgen.variants.trippin.rules import MAX_SPELLS
from kitgen.variants.trippin.state import Answer, HandsChanged, Spell, Trip, TrippinState

Draws = Annotated[int, Meta(ge=0, le=20)]

UNNAMED = {Trip.FAST: "a fasttrip", Trip.SLOW: "a slowtrip", Trip.NONE: "a spell"}


class StackChanged(HandsChanged, frozen=True, kw_only=True):
    stack: tuple[Spell, ...]

    def apply(self, state: TrippinState) -> State:
        return replace(state.with_stack(self.stack), hands=self.hands, steps=())


def spell_numbered(state: TrippinState, number: int | None) -> Spell:
    """By default the top one."""
    if not state.stack:
        raise NotNow("The stack is empty.")
    for spell in reversed(state.stack):
        if number in (None, spell.spell):
            return spell
    raise NotNow("That spell is no longer on the stack.")


def top_spell(state: TrippinState, number: int | None) -> Spell:
    if (spell := spell_numbered(state, number)) is not state.stack[-1]:
        raise NotNow(f"{whose(state.stack[-1])} is on top of the stack.")
    return spell


def whose(spell: Spell) -> str:
    return f"{spell.player}'s {'copy of ' if spell.is_copy else ''}{spell.name.removeprefix('a ')}"


def without(state: TrippinState, spell: Spell) -> TrippinState:
    return replace(state, stack=tuple(each for each in state.stack if each.spell != spell.spell))


def check_still_in(state: TrippinState, player: str | None) -> None:
    if player and (why := state.why_out(player)):
        raise NotNow(f"{why}. Correct that first, if it is wrong.")


def aimed_at(spell: Spell, target: Spell) -> Spell:
    if not spell.may_aim_at(target):
        raise NotNow(f"{spell.name} targets only {spell.aims_at} spells, and {target.name} is not one.")
    return replace(spell, answer=spell.answer or Answer.COUNTER, target=target.spell)


def with_room(state: TrippinState) -> TrippinState:
    if len(state.stack) >= MAX_SPELLS:
        raise NotNow(f"The stack holds {MAX_SPELLS} spells. Resolve some first.")
    return state
