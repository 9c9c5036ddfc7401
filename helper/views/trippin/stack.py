"""Casting from a hand, the stack, and what may become of each spell."""

from collections.abc import Iterator

from msgspec.structs import replace

from helper.views.automatic.taps import step_buttons
from helper.views.controls import Button, Buttons, Dialog, Words, act, address, button_for
from helper.views.dealt import HeldCard, combat_button, end_turn_button, own_cards_button, spell_notes, waiting
from helper.views.dialogs import piles
from helper.views.every_table import Listing
from helper.views.regions import Region
from helper.views.trippin.hands import TrippinRequest, TrippinViewContext
from helper.views.view import Rows
from kitgen.game.actions.stack import StackAction
from kitgen.game.dealing.piles import Zone
from kitgen.game.objects.spell import Spell
from kitgen.variants.trippin.resolving import overrulings
from kitgen.variants.trippin.state import Cantrip


def _draws(card: Cantrip) -> str:
    draws = f"{card.trip}trip" if card.draws else "draws vary" if card.draws_vary else "no draw"
    return draws + (f" ×{card.draws}" if card.draws > 1 else "")


def _stack(context: TrippinViewContext) -> Listing:
    spells = []
    for spell in reversed(context.state.stack):
        counter = act("Counter", "counter", spell=spell.card.number).saying(f"{spell} is countered")
        buttons = () if context.state.is_dealt else (counter,)
        spells.append(waiting(context, spell, address("spell", number=spell.card.number), buttons, _draws(spell.card)))
    return Listing(Rows("spells", tuple(spells)), "The stack")


def _fates(context: TrippinViewContext, spell: Spell[Cantrip] | None) -> tuple[Button, Button]:
    """Returns Resolve and Fizzle. The one that the rules call for comes forward."""
    number, due = spell and spell.card.number, context.buttons("resolve", card_id=spell and spell.card.card_id)
    resolves, fizzles = (any(each.label == label for each in due) for label in ("Resolve", "Fizzle"))
    resolve = act("Resolve", "resolve", spell=number).primary(resolves).only_if(resolves)
    return resolve, act("Fizzle", "fizzle", spell=number).primary(fizzles).only_if(spell)


def buttons(context: TrippinViewContext) -> tuple[Button, ...]:
    fates = _fates(context, context.state.stack[-1] if context.state.stack else None)
    own = (combat_button(context), own_cards_button(context)) if context.holds_hand else ()
    return *fates, *own, end_turn_button(context)


def automatic_buttons(context: TrippinViewContext) -> tuple[Button, ...]:
    is_long = context.layout.lays_lands_face_down
    lands = step_buttons(context, "Land", "Tap a card to play as a land.", "play-land") if is_long else ()
    return *lands, *map(button_for, context.own_moves("copy"))


def held_cards(context: TrippinViewContext) -> Iterator[HeldCard]:
    casts = {each.action["card_id"]: each for each in reversed([*context.moves("cast")])}
    for card in context.seen.hand:
        name, move = card.facts.face.name, casts.get(card.card_id)
        button = button_for(move, name) if move else act("", "cast", card_id=card.card_id)
        yield HeldCard.of(card, button.saying(f"Cast {name}"), shows_text=True)


def card_dialog(request: TrippinRequest) -> Dialog:
    dialog, (place, card) = piles.card_dialog(request), piles.seen_card(request)
    if place.zone is Zone.STACK or request.seat is None:
        return dialog
    casts = (each.primary() for each in piles.cast_buttons(request, card))
    return replace(dialog, parts=(Buttons(piles.land_buttons(request, card)),), buttons=(*casts, *dialog.buttons))


def spell_dialog(request: TrippinRequest) -> Dialog:
    state, number = request.state, request.number("number")
    spell = StackAction(spell=number).chosen(state)
    card, is_top = spell.card, spell is state.stack[-1]
    own = [
        *request.buttons("aim", target=number),
        *request.buttons("copy", spell=number),
        *piles.aim_buttons(state, spell),
    ]
    own += [act("Exile", "move", card_id=card.card_id, to=Zone.EXILE)] if card.is_dealt else []
    parts = [Words(", ".join((_draws(card), *spell_notes(request, spell)))), Buttons(tuple(own))]
    parts += [Buttons(tuple(map(button_for, overrulings(state))), "Resolve it another way")] if is_top else []
    fates = (*_fates(request, spell), act("Counter", "counter", spell=number), act("To hand", "return", spell=number))
    shown = request.shown_cards.described(request.table.code, card.facts) if card.face.type_line else None
    return Dialog(str(spell), shown, tuple(parts), buttons=fates)


STACK = Region("stack", _stack)
