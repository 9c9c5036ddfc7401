"""Casting from a hand, the stack, and what may become of each spell."""

from collections.abc import Iterator

from msgspec.structs import replace

from helper.views.controls import Key, Keys, Sheet, Step, Words, act, address
from helper.views.dealt import HeldCard, Waiting, combat_key, end_turn_key, own_cards_key
from helper.views.every_table import Listing
from helper.views.sheets import piles
from helper.views.targets import TARGET, aimed
from helper.views.trippin.hands import TrippinAsked, TrippinSight
from helper.views.view import Region, Rows
from kitgen.cards.cost import COLOUR_NAMES, printed_cost
from kitgen.game.dealing.piles import Zone
from kitgen.game.dealing.seeing import SeenCard
from kitgen.variants.trippin.casting import told_targets
from kitgen.variants.trippin.stack import spell_numbered, whose
from kitgen.variants.trippin.state import Spell, TrippinState
from kitgen.variants.trippin.turns import must_discard

_DRAWS_OFFERED = range(4)


def _notes(state: TrippinState, spell: Spell) -> Iterator[str]:
    draws = f"{spell.trip}trip" if spell.draws else "draws vary" if spell.draws_vary else "no draw"
    yield draws + (f" ×{spell.draws}" if spell.draws > 1 else "")
    if state.has_lost_target(spell):
        yield "its target is gone"
    elif target := state.target_of(spell):
        yield f"at {whose(target)}"
    elif spell.targets:
        yield f"at {told_targets(state, spell.targets)}"


def _stack(sight: TrippinSight) -> Listing:
    state = sight.state
    spells = (
        Waiting(
            f"spell-{spell.spell}",
            spell.target_id,
            whose(spell),
            state.names.index(spell.player),
            facts.face if (facts := state.spell_facts.get(spell.spell)) else None,
            tuple(_notes(state, spell)),
            address("spell", number=spell.spell),
            ()
            if state.zones
            else (act("Counter", "counter", spell=spell.spell).saying(f"{whose(spell)} is countered"),),
        )
        for spell in reversed(state.stack)
    )
    return Listing(Rows("spells", tuple(spells)), "The stack")


def _fates(state: TrippinState, spell: Spell | None) -> tuple[Key, Key]:
    """Resolve and Fizzle."""
    number, is_lost = spell and spell.spell, bool(spell and state.has_lost_target(spell))
    may_resolve = bool(spell) and spell in state.stack[-1:] and not is_lost
    resolve = act("Resolve", "resolve", spell=number).primary(may_resolve).only_if(may_resolve)
    return resolve, act("Fizzle", "fizzle", spell=number).primary(is_lost).only_if(spell)


def keys(sight: TrippinSight) -> tuple[Key, ...]:
    state, end = sight.state, end_turn_key(sight)
    fates = _fates(state, state.stack[-1] if state.stack else None)
    if not sight.seen or sight.seat is None:
        return *fates, end
    if must_discard(state):
        end = end.after(Step("card_id", "Tap a card to discard", ".held [data-card]"))
    return *fates, combat_key(sight, (each.attacks for each in state.board if each.attacks)), own_cards_key(sight), end


def _cast(card: SeenCard) -> Key:
    face = card.facts.face
    return aimed(act("Cast", "cast", card_id=card.card_id).saying(f"Cast {face.name}"), face)


def held_card(sight: TrippinSight, card: SeenCard) -> HeldCard:
    return HeldCard(f"held-{card.card_id}", card.card_id, card.facts.face, _cast(card), shows_text=True)


def card_sheet(asked: TrippinAsked) -> Sheet:
    sheet, (place, card) = piles.card_sheet(asked), piles.seen_card(asked)
    if place.zone is Zone.STACK or asked.seat is None:
        return sheet
    colours = [*printed_cost(card.facts.face.cost).colours] or [None]
    lands = (
        act(
            f"As a {COLOUR_NAMES.get(colour or '', 'colourless').lower()} land",
            "play-land",
            card_id=card.card_id,
            colour=colour,
        )
        for colour in colours
        if asked.table.layout.land_by_colour
    )
    return replace(sheet, parts=(Keys(tuple(lands)),), keys=(_cast(card).primary(), *sheet.keys))


def _other_ways(state: TrippinState, spell: Spell) -> Iterator[Key]:
    """How the table may overrule the way in which the top spell resolves."""
    target, number = state.target_of(spell), spell.spell
    for fewer in range(spell.target_draws) if target else ():
        yield act(
            f"{target and target.player} draws {fewer} for the lost spell", "resolve", spell=number, target_draws=fewer
        )
    if spell.target is not None or state.has_lost_target(spell):
        counters = bool(target and not spell.works_on(target))
        label = "Counters anyway" if counters else "Counters nothing" if spell.answer else "Resolves anyway"
        yield act(label, "resolve", spell=number, counters=counters)
    if not state.has_lost_target(spell):
        yield from (
            act(f"{spell.player} draws {n}", "resolve", spell=number, draws=n)
            for n in _DRAWS_OFFERED
            if n != spell.draws
        )


def spell_sheet(asked: TrippinAsked) -> Sheet:
    state = asked.state
    spell, own = spell_numbered(state, asked.number("number")), []
    number, is_top, facts = spell.spell, spell is state.stack[-1], state.spell_facts.get(spell.spell)
    if state.may_aim_top_at(spell):
        own.append(act(f"Aim {state.stack[-1].name} here", "aim", target=number))
    if state.may_copy(spell):
        own.append(act("Copy it, for its draw", "copy", spell=number))
    if is_top:
        aim = act("Add a target", "aim", **{"targets[]": spell.targets})
        own += [act("New target", "aim").after(TARGET), *([aim.after(TARGET)] if spell.targets else [])]
    if spell.card_id:
        own.append(act("Exile", "move", card_id=spell.card_id, to=Zone.EXILE))
    parts = [Words(", ".join(_notes(state, spell))), Keys(tuple(own))]
    parts += [Keys(tuple(_other_ways(state, spell)), "Resolve it another way")] if is_top else []
    fates = (*_fates(state, spell), act("Counter", "counter", spell=number), act("To hand", "return", spell=number))
    card = asked.shown_cards.described(asked.table.code, facts) if facts else None
    return Sheet(whose(spell), card, tuple(parts), keys=fates)


STACK = Region("stack", _stack)
