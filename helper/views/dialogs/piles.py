"""The dialog of a pile, and that of a dealt card that is not on the board."""

from collections.abc import Iterator

from helper.views.controls import Button, Buttons, Dialog, Field, Form, Words, act, button_for, opens
from helper.views.dealt import check_holds_hand
from helper.views.regions import AnyRequest
from helper.views.view import View
from kitgen.game.actions.playing import cast_moves, land_moves
from kitgen.game.actions.stack import aim_moves
from kitgen.game.dealing.piles import BOARD, HIDDEN_ZONES, Place, Zone
from kitgen.game.dealing.seeing import SeenCard
from kitgen.game.objects.facts import FaceFacts
from kitgen.game.objects.spell import Spell
from kitgen.game.refusals import NoSuchCard
from kitgen.game.rules.targets import has_lost_targets
from kitgen.game.state import State
from kitgen.messages.errors import BadInput
from kitgen.messages.words import counted


class PileCards(View, frozen=True):
    TEMPLATE = "parts/pile_cards.html"

    cards: tuple[tuple[FaceFacts, Button, tuple[Button, ...]], ...]


def _move(label: str, card: SeenCard, to: Zone, **more: object) -> Button:
    return act(label, "move", card_id=card.card_id, to=to, **more)


def _quick_buttons(place: Place, card: SeenCard, is_search: bool) -> tuple[Button, ...]:
    if place.zone is Zone.HAND:
        buttons = [_move("Discard", card, Zone.GRAVEYARD), _move("Exile", card, Zone.EXILE)]
    elif place.zone is Zone.LIBRARY and not is_search:
        top = _move("Top", card, Zone.LIBRARY).only_if(card.position)
        buttons = [top, _move("Bottom", card, Zone.LIBRARY, position=-1), _move("Hand", card, Zone.HAND)]
    else:
        buttons = [_move("Hand", card, Zone.HAND), _move("Board", card, Zone.BOARD)]
    buttons = [each.repeating() for each in buttons]
    buttons += [act("Shuffle, then on top", "shuffle", card_id=card.card_id, of=place.player)] if is_search else []
    return tuple(each.saying(f"{card.facts.face.name}: {each.label}") for each in buttons)


def pile_dialog(request: AnyRequest) -> Dialog:
    wanted = request.about.get("zone"), request.about.get("player")
    place = next((each for each in request.seen.places if (each.zone, each.player) == wanted and each != BOARD), None)
    if place is None:
        raise BadInput("This table has no such pile.")
    search, cards = request.state.turn_state.search_of(place), request.seen.cards(place)
    is_search, unseen = bool(search and search.player == request.seat), request.seen.count(place) - len(cards)
    if is_search:
        cards = sorted({card.facts: card for card in reversed(cards)}.values(), key=lambda card: card.facts.name)
    rows = (
        (card.facts.face, opens(card.facts.face.name, "card", id=card.card_id), _quick_buttons(place, card, is_search))
        for card in cards
    )
    order = (
        "Each name once. Shuffle when you are done."
        if is_search
        else ""
        if place.zone is Zone.HAND
        else "From the top."
    )
    words = f"{order if cards else ''} {counted(unseen, 'hidden card') + '.' if unseen or not cards else ''}"
    is_own_library = request.seat and place == request.layout.place(Zone.LIBRARY, request.seat)
    buttons: tuple[Button, ...] = (act("Shuffle", "shuffle"), act("Draw", "draw")) if is_own_library else ()
    buttons = (act("Shuffle", "shuffle", of=place.player).primary(),) if is_search else buttons
    return Dialog(
        str(place)[0].upper() + str(place)[1:], parts=(Words(words.strip()), PileCards(tuple(rows))), buttons=buttons
    )


def discard_dialog(request: AnyRequest) -> Dialog:
    """It comes before a turn ends with too many cards."""
    check_holds_hand(request)
    due = request.layout.discards_due(len(request.seen.hand))

    def row(card: SeenCard) -> tuple[FaceFacts, Button, tuple[Button, ...]]:
        discard = _move("Discard", card, Zone.GRAVEYARD).saying(f"{card.facts.face.name}: Discard")
        return card.facts.face, opens("", "card", id=card.card_id), (discard.then("discard").only_if(due),)

    end = act("End turn anyway" if due else "End turn", "end-turn", turn=request.state.turn).primary(not due)
    cards = PileCards(tuple(map(row, request.seen.hand)))
    return Dialog(f"Discard to {request.layout.max_hand}", parts=(cards,), buttons=(end,))


def seen_card(request: AnyRequest) -> tuple[Place, SeenCard]:
    if found := request.seen.find(request.about.get("id", "")):
        return found
    raise NoSuchCard


def cast_buttons(request: AnyRequest, card: SeenCard) -> tuple[Button, ...]:
    """An effect may let a card be cast from anywhere that it is seen. The dialog names a lone face already."""
    moves = list(cast_moves(request, card))
    return tuple(button_for(each if moves[1:] else each._replace(label="Cast"), card.facts.face.name) for each in moves)


def land_buttons(request: AnyRequest, card: SeenCard) -> tuple[Button, ...]:
    return tuple(map(button_for, land_moves(request, card)))


def aim_buttons(state: State, spell: Spell) -> tuple[Button, ...]:
    return tuple(button_for(each, spell.card.name) for each in aim_moves(state, spell))


def _more(request: AnyRequest, place: Place, card: SeenCard) -> Iterator[View]:
    buttons = [
        _move("Onto the board", card, Zone.BOARD),
        _move("Onto the board, face down", card, Zone.BOARD, face_down=True),
        _move("Onto the stack, unpaid", card, Zone.STACK),
        _move("Exile face down", card, Zone.EXILE, face_down=True),
        _move("To bottom of library", card, Zone.LIBRARY, position=-1),
        *(
            _move(f"To {name}'s hand", card, Zone.HAND, of=name)
            for name in request.state.names
            if Place(Zone.HAND, name) != place
        ),
    ]
    if place.zone in HIDDEN_ZONES:
        buttons.insert(0, act("Reveal", "reveal", card_id=card.card_id))
    yield Buttons(tuple(buttons))
    under = Field("position", "Cards above it", is_number=True, is_needed=True)
    yield Form("Into the library", _move("Put", card, Zone.LIBRARY), (under,))


def card_dialog(request: AnyRequest) -> Dialog:
    state, (place, card) = request.state, seen_card(request)
    spell = state.on_stack.get(card.card_id)
    facts = spell.card.facts if spell and spell.card.face.type_line else card.facts
    moves = {
        Zone.HAND: "To hand",
        Zone.GRAVEYARD: "Discard" if place.zone is Zone.HAND else "Graveyard",
        Zone.EXILE: "Exile",
        Zone.LIBRARY: "To top",
    }
    buttons = {zone: _move(label, card, zone) for zone, label in moves.items() if zone is not place.zone}
    parts: list[View] = [Words(f"Cast from {card.facts.name}." if facts.name != card.facts.name else "")]
    if spell:
        buttons[Zone.GRAVEYARD] = act("Countered", "counter", card_id=card.card_id)
        anyway = act("Resolve anyway", "resolve", card_id=card.card_id, anyway=True)
        parts.append(Buttons((*aim_buttons(state, spell), *([anyway] if has_lost_targets(state, spell) else []))))
    title, shown = spell.card.name if spell else f"In {place}", request.shown_cards.described(request.table.code, facts)
    return Dialog(title, shown, tuple(parts), tuple(_more(request, place, card)), tuple(buttons.values()))
