"""What a dialog offers first where cards play themselves, and the dialog of something on the stack."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from helper.views.automatic.cards import sentence, spell_text
from helper.views.automatic.taps import tapped_for
from helper.views.controls import Button, Buttons, Dialog, Words, act, button_for
from helper.views.regions import AnyRequest, DialogRequest
from helper.views.view import View
from kitgen.cards.abilities.notation import read
from kitgen.cards.abilities.reading import is_read
from kitgen.cards.abilities.wording import words_for
from kitgen.game.actions.activating import activated
from kitgen.game.dealing.piles import Zone
from kitgen.game.refusals import NoSuchCard

_PLAYS = ("cast", "play-land", "creature", "attack", "block", "withdraw", "activate")

Builder = Callable[[DialogRequest[Any, Any]], View]


def _abilities(request: AnyRequest, card_id: str) -> Buttons:
    """It has even those that cannot be used now, since a refusal says why and lets the player insist."""
    card = request.state.on_board.get(card_id)
    abilities = activated(request.state, card) if card and card.controller == request.seat else []
    words = (sentence(words_for(each, card.name)) for each in abilities if card)
    return Buttons(tuple(act(label, "activate", card_id=card_id, which=at) for at, label in enumerate(words)))


def _with_moves(request: AnyRequest, dialog: Dialog) -> Dialog:
    state, card_id = request.state, request.about["id"]
    moves = [each for type in _PLAYS for each in request.own_moves(type) if tapped_for(state, each)[:1] == [card_id]]
    first = tuple(button_for(each._replace(label=sentence(each.label))).primary() for each in moves)
    shown = {each.act for each in first}

    def rest(buttons: tuple[Button, ...]) -> tuple[Button, ...]:
        left = tuple(each.primary(False) for each in buttons if not each.act or each.act not in shown)
        shown.update(each.act for each in left)
        return left

    card = state.on_board.get(card_id)
    unread = Words(
        "The helper cannot read all of this card. Do the rest by hand."
        if card and not is_read(read(card.abilities))
        else ""
    )
    own = (unread, _abilities(request, card_id), *dialog.parts)
    parts = tuple(replace(each, buttons=rest(each.buttons)) if isinstance(each, Buttons) else each for each in own)
    general = rest(dialog.buttons)
    return replace(dialog, parts=(*parts, Buttons(general if first else (), "By hand")), buttons=first or general)


def with_moves(build: Builder) -> Builder:
    """The seat's legal moves with the card take the place of the general buttons, which move up."""

    def dialog(request: AnyRequest) -> View:
        view = build(request)
        return _with_moves(request, view) if request.state.is_automatic and isinstance(view, Dialog) else view

    return dialog


def stacked_dialog(request: AnyRequest) -> Dialog:
    if not (spell := request.state.on_stack.get(card_id := request.about.get("id", ""))):
        raise NoSuchCard
    buttons = [act("Countered", "counter", card_id=card_id)]
    if spell.card.is_dealt:
        buttons += (act(f"To {zone}", "move", card_id=card_id, to=zone) for zone in (Zone.HAND, Zone.EXILE))
    shown = request.shown_cards.described(request.table.code, spell.card.facts, is_token=bool(spell.ability))
    return Dialog(
        str(spell), shown, (Words(spell_text(spell) if spell.ability else ""), Buttons(tuple(buttons), "By hand"))
    )
