"""The stack, top first, with what may become of each spell."""

from msgspec import Struct

from helper.views.view import Region, Rows, RowView, Sight, View
from kitgen.variants.trippin.rules import TrippinRules
from kitgen.variants.trippin.state import Spell, TrippinState

_DRAWS_OFFERED = range(4)


class OtherWays(Struct, frozen=True):
    """How the table may overrule the way in which the top spell resolves."""

    target_draws: tuple[int, ...]
    counters: bool | None  # None for a spell with no target.
    draws: tuple[int, ...]


class SpellLine(RowView, frozen=True):
    TEMPLATE = "trippin/spell.html"

    spell: Spell
    target: Spell | None
    lost_target: bool
    may_be_aimed_at: bool
    may_copy: bool
    is_top: bool
    other_ways: OtherWays | None


class EmptyStack(RowView, frozen=True):
    TEMPLATE = "trippin/empty_stack.html"


class Stack(View, frozen=True):
    TEMPLATE = "trippin/spells.html"

    spells: Rows


def _other_ways(state: TrippinState, spell: Spell) -> OtherWays:
    target = state.target_of(spell)
    return OtherWays(
        target_draws=tuple(range(spell.target_draws)) if target else (),
        counters=None if spell.target is None else bool(target and not spell.works_on(target)),
        draws=() if state.has_lost_target(spell) else tuple(each for each in _DRAWS_OFFERED if each != spell.draws),
    )


def _spell_line(state: TrippinState, spell: Spell) -> SpellLine:
    is_top = spell is state.stack[-1]
    return SpellLine(
        f"spell-{spell.spell}",
        spell,
        target=state.target_of(spell),
        lost_target=state.has_lost_target(spell),
        may_be_aimed_at=state.may_aim_top_at(spell),
        may_copy=state.may_copy(spell),
        is_top=is_top,
        other_ways=_other_ways(state, spell) if is_top else None,
    )


def _stack(sight: Sight[TrippinRules, TrippinState]) -> Stack:
    spells = tuple(_spell_line(sight.state, spell) for spell in reversed(sight.state.stack))
    return Stack(Rows("spells", spells or (EmptyStack("no-spells"),)))


STACK = Region("stack", _stack)
