"""The dialog of a permanent, that of a player's lands, and that for dividing combat damage."""

from collections.abc import Iterator

from helper.views.controls import (
    SIZE_FIELDS,
    Button,
    Buttons,
    Dialog,
    Field,
    Form,
    PickStep,
    Words,
    act,
    opens,
    stepper,
)
from helper.views.every_table import token_buttons
from helper.views.regions import AnyRequest
from helper.views.view import View
from kitgen.cards.abilities.outline import own_counter_kind
from kitgen.cards.abilities.script import Activated, Counters
from kitgen.cards.abilities.wording import words_for
from kitgen.game.dealing.piles import Zone
from kitgen.game.objects.counters import MINUS, PLUS, count_of
from kitgen.game.objects.permanent import Permanent, printed_script
from kitgen.game.rules.board import hosts_for
from kitgen.game.rules.melee import Melee
from kitgen.game.state import State

_BOOSTS = {"+1/+0": (1, 0), "+0/+1": (0, 1), "+1/+1": (1, 1), "−1/−0": (-1, 0), "−1/−1": (-1, -1)}
_TURN_FIELDS = (*SIZE_FIELDS, Field("damage", "Damage", is_number=True), Field("ability", "Ability"))


def counter_form(**whose: object) -> Form:
    kind = Field("kind", "Kind of counter", is_needed=True)
    return Form("Other counters", act("Add", "counters", change=1, **whose), (kind,))


def _counters(card: Permanent) -> Iterator[View]:
    likely = (
        card.own_counter or own_counter_kind(printed_script(card.facts)) or (PLUS if card.is_a("Creature") else None)
    )
    for kind in dict.fromkeys(filter(None, (likely, *dict(card.counters)))):
        count = count_of(card.counters, kind)
        yield stepper(f"{kind} counters", count, card.name, "counters", card_id=card.card_id, kind=kind)


def _loyalty_buttons(state: State, card: Permanent) -> Iterator[Button]:
    """Each pays an ability's loyalty, and leaves what it does to the table."""
    for ability in () if state.is_automatic else state.present(card).script:
        if isinstance(ability, Activated) and ability.timing == "loyalty":
            for cost in (each for each in ability.cost.also if isinstance(each, Counters)):
                if isinstance(cost.count, int) and cost.count:
                    label = words_for(ability, card.name)
                    yield act(label, "counters", card_id=card.card_id, kind=cost.kind, change=cost.count)


def attach_button(state: State, card: Permanent) -> Button:
    step = PickStep("to", f"Tap what {card.name} goes on", hosts_for(state, card))
    return act("Attach", "attach", card_id=card.card_id).after(step)


def _more(request: AnyRequest, card: Permanent) -> Iterator[View]:
    card_id, others = card.card_id, [name for name in request.state.names if name != card.controller]
    turn = act(
        f"Turn face {'up' if card.face_down else 'down'}",
        "move",
        card_id=card_id,
        to=Zone.BOARD,
        face_down=not card.face_down,
    )
    buttons = (
        attach_button(request.state, card),
        *([act("Take off", "attach", card_id=card_id)] if card.attached_to else []),
        act("Copy as a token", "copy-token", card_id=card_id),
        act("To top of library", "move", card_id=card_id, to=Zone.LIBRARY),
        act("To bottom", "move", card_id=card_id, to=Zone.LIBRARY, position=-1),
        *(act(f"Give to {name}", "control", card_id=card_id, to=name) for name in others),
        *(act(f"{kind} counter", "counters", card_id=card_id, kind=kind, change=1) for kind in (PLUS, MINUS)),
        *([turn] if card.is_dealt else []),
    )
    yield Buttons(buttons)
    yield counter_form(card_id=card_id)
    yield Form("Until the turn ends", act("Add", "boost", card_id=card_id), _TURN_FIELDS)
    yield Form("Its size", act("Set", "set-size", card_id=card_id), SIZE_FIELDS)
    yield Form("A note", act("Note", "note", card_id=card_id), (Field("text", "A short note", value=card.note),))


def permanent_dialog(request: AnyRequest) -> Dialog:
    card = request.state.permanent(request.about.get("id", ""))
    facts, card_id, size = card.facts, card.card_id, request.state.present(card).size
    printed = seen[1].facts if (seen := request.seen.find(card_id)) else facts
    shown = request.shown_cards.described(request.table.code, facts, is_token=card.token or card.face_down)
    notes = [
        f"Now {size[0]}/{size[1]}{f', with {card.damage} damage' if card.damage else ''}." if size else "",
        f"Its card is {printed.name}." if printed.name != facts.name else "",
    ]
    own = [attach_button(request.state, card)] if card.is_a("Aura") or card.is_a("Equipment") else []
    own += (*request.buttons("activate", card_id=card_id), *token_buttons(facts.name, shown.tokens, card.controller))
    if card.other_face is not None:
        own.append(act(f"Turn into {facts.faces[card.other_face].name}", "turn-face", card_id=card_id))
    parts = [
        Words(" ".join(filter(None, notes))),
        *_counters(card),
        Buttons((*_loyalty_buttons(request.state, card), *own)),
    ]
    if size:  # The boosts add up, so that most spells take no typing.
        boosts = (
            act(label, "boost", card_id=card_id, power=p, toughness=t).repeating() for label, (p, t) in _BOOSTS.items()
        )
        parts.append(Buttons(tuple(boosts), "This turn"))
    elif "/" in card.face.size:
        parts.append(Form("Its size now", act("Set", "set-size", card_id=card_id), SIZE_FIELDS))
    buttons = (
        act("Untap" if card.tapped else "Tap", "tap", card_id=card_id, tapped=not card.tapped).primary(),
        act("Dies" if card.is_a("Creature") else "Graveyard", "move", card_id=card_id, to=Zone.GRAVEYARD),
        act("Exile", "move", card_id=card_id, to=Zone.EXILE),
        act("To hand", "move", card_id=card_id, to=Zone.HAND),
    )
    return Dialog(str(card), shown, tuple(parts), tuple(_more(request, card)), buttons)


def lands_dialog(request: AnyRequest) -> Dialog:
    def row(land: Permanent) -> Buttons:
        tap = act("Untap" if land.tapped else "Tap", "tap", card_id=land.card_id, tapped=not land.tapped)
        return Buttons((opens(land.name, "permanent", id=land.card_id), tap.primary(not land.tapped).repeating()))

    player = request.state.seated(request.about.get("player"))
    rows = (row(each) for each in request.state.board if each.controller == player and each.is_a("Land"))
    return Dialog(f"{player}'s lands", parts=tuple(rows), buttons=(act("Untap all", "untap-all", player=player),))


def divide_dialog(request: AnyRequest) -> Dialog:
    parts: list[View] = []
    for fight in request.state.attack:
        if buttons := request.buttons("divide", card_id=fight.attacker):
            melee = Melee.of(request.state, fight).as_blocked()
            attacker, amounts = melee.fighters[0], melee.division(0, melee.fighters[0].power)
            names = [melee.fighters[at].card.name for at in amounts]
            fields = (
                Field("amounts[]", name, True, True, value=str(n))
                for name, n in zip(names, amounts.values(), strict=True)
            )
            parts.append(Buttons(buttons, f"{attacker.card.name} deals {attacker.power}"))
            parts.append(Form("Or give each amount", act("Divide", "divide", card_id=fight.attacker), tuple(fields)))
    return Dialog("Divide the damage", parts=tuple(parts) or (Words("No attacker has several blockers."),))
