"""What becomes of a spell on the stack."""

from typing import Any

from msgspec.structs import replace

from kitgen.cards.abilities.notation import written
from kitgen.cards.abilities.outline import possible, spell_modes
from kitgen.cards.abilities.script import CounterSpell
from kitgen.cards.abilities.terms import Target
from kitgen.game.action import Action
from kitgen.game.changes import Leave
from kitgen.game.dealing.piles import BOARD, Zone
from kitgen.game.objects.permanent import Permanent, printed_script
from kitgen.game.objects.spell import Effect, Spell
from kitgen.game.rules.board import enter, leave
from kitgen.game.rules.targets import has_lost_targets, legal_targets
from kitgen.game.variant_rules import Context

_MAX_EFFECTS = 6  # Whose buttons are offered at one time.


def remove(now: Context, spell: Spell, to: Zone = Zone.GRAVEYARD) -> None:
    leave(now, spell.card, Zone.EXILE if spell.is_flashback else Zone.GRAVEYARD if spell.is_copy else to)


def _counters_a_target(card: Permanent) -> bool:
    effects = (each for mode in spell_modes(printed_script(card.facts)) for each in possible(mode.effects))
    return any(isinstance(each, CounterSpell) and isinstance(each.things, Target) for each in effects)


def resolve(now: Context, spell: Spell, *, anyway: bool = False) -> bool:
    """Returns False where it fizzles instead."""
    state, card = now.state, spell.card
    if has_lost_targets(state, spell) and not anyway:
        remove(now, spell)
        return False
    targets = spell.targets if anyway else legal_targets(state, spell)
    if spell.goes_to is Zone.BOARD:
        hosts = [each for each in targets if each in state.on_board and card.is_a("Aura")]
        now.do(Leave(card.card_id))
        if card.is_dealt and (found := now.dealer.locate(card.card_id)):
            now.dealer.move(found, BOARD)
        enter(now, replace(card, attached_to=(*hosts, "")[0]), spell.x)
        targets = (card.card_id,) if card.is_a("Aura") and state.is_dealt and not targets else ()  # To be attached.
    else:
        remove(now, spell, spell.goes_to)
        if not spell.targets and now.state.stack and _counters_a_target(card):
            targets = tuple(now.state.on_stack)[-1:]
    if targets:
        modes = written(spell_modes(printed_script(card.facts)))
        effect = Effect(now.version, card.controller, card.face, targets, spell.x, modes, spell.targets)
        now.update(effects=(*(each for each in state.effects if each.version != now.version), effect)[-_MAX_EFFECTS:])
    return True


def resolve_if_moving_on(now: Context, action: Action[Any, Any]) -> None:
    """A caster's next action resolves their spell, unless someone has answered it or said wait."""
    for top in now.state.stack[-1:]:
        if (
            action.MOVES_ON
            and not top.waits
            and now.seat == top.card.controller
            and not action.takes_back(top.card.card_id)
        ):
            at = len(now.news)
            now.news.insert(at, f"{top.card.name} has {'resolved' if resolve(now, top) else 'fizzled'}.")
