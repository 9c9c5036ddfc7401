"""The sheet of a pile, and that of a dealt card that is not on the board."""

from collections.abc import Iterator

from helper.views.controls import Field, Form, Key, Keys, Sheet, Words, act, opens
from helper.views.sheets.permanent import AnyAsked
from helper.views.view import View
from kitgen.game.dealing.piles import BOARD, HIDDEN_ZONES, STACK, Place, Zone
from kitgen.game.dealing.seeing import SeenCard, find_seen
from kitgen.game.objects.facts import FaceFacts
from kitgen.game.refusals import NoSuchCard
from kitgen.messages.errors import BadInput
from kitgen.messages.words import counted


class PileCards(View, frozen=True):
    TEMPLATE = "parts/pile_cards.html"

    cards: tuple[tuple[FaceFacts, Key, tuple[Key, ...]], ...]


def _move(label: str, card: SeenCard, to: Zone, **more: object) -> Key:
    return act(label, "move", card_id=card.card_id, to=to, **more)


def _quick_keys(place: Place, card: SeenCard, is_search: bool) -> tuple[Key, ...]:
    if place.zone is Zone.HAND:
        keys = [_move("Discard", card, Zone.GRAVEYARD), _move("Exile", card, Zone.EXILE)]
    elif place.zone is Zone.LIBRARY and not is_search:
        top = _move("Top", card, Zone.LIBRARY).only_if(card.position)
        keys = [top, _move("Bottom", card, Zone.LIBRARY, position=-1), _move("Hand", card, Zone.HAND)]
    else:
        keys = [_move("Hand", card, Zone.HAND), _move("Board", card, Zone.BOARD)]
    keys = [key.saying(f"{card.facts.face.name}: {key.label}").repeating() for key in keys]
    return (*keys, _shuffle_then_on_top(place, card)) if is_search else tuple(keys)


def _shuffle_then_on_top(place: Place, card: SeenCard) -> Key:
    key = act("Shuffle, then on top", "shuffle", card_id=card.card_id, of=place.player)
    return key.saying(f"{card.facts.face.name}: {key.label}")


def pile_sheet(asked: AnyAsked) -> Sheet:
    wanted = asked.about.get("zone"), asked.about.get("player")
    place = next((each for each in asked.seen if (each.zone, each.player) == wanted and each != BOARD), None)
    if place is None:
        raise BadInput("This table has no such pile.")
    pile = asked.seen[place]
    search = asked.state.zones and asked.state.zones.search_of(place)
    is_search = bool(search and search.player == asked.seat)
    cards = sorted(pile.cards, key=lambda card: card.facts.name) if is_search else pile.cards
    rows = (
        (card.facts.face, opens(card.facts.face.name, "card", id=card.card_id), _quick_keys(place, card, is_search))
        for card in cards
    )
    unseen = pile.count - len(pile.cards)
    order = "By name. Shuffle when you are done." if is_search else "" if place.zone is Zone.HAND else "From the top."
    words = Words(
        f"{order if cards else ''} {counted(unseen, 'hidden card') + '.' if unseen or not cards else ''}".strip()
    )
    is_own_library = asked.seat and place == asked.table.layout.place(Zone.LIBRARY, asked.seat)
    keys: tuple[Key, ...] = (act("Shuffle", "shuffle"), act("Draw", "draw")) if is_own_library else ()
    keys = (act("Shuffle", "shuffle", of=place.player).primary(),) if is_search else keys
    return Sheet(str(place)[0].upper() + str(place)[1:], parts=(words, PileCards(tuple(rows))), keys=keys)


def discard_sheet(asked: AnyAsked) -> Sheet:
    """Before a turn ends with too many cards."""
    if not asked.seen or asked.seat is None:
        raise BadInput("This screen holds no hand.")
    layout, hand = asked.table.layout, asked.seen[Place(Zone.HAND, asked.seat)].cards
    due = layout.discards_due(len(hand))

    def row(card: SeenCard) -> tuple[FaceFacts, Key, tuple[Key, ...]]:
        discard = _move("Discard", card, Zone.GRAVEYARD).saying(f"{card.facts.face.name}: Discard")
        return card.facts.face, opens("", "card", id=card.card_id), (discard.then("discard").only_if(due),)

    end = act("End turn anyway" if due else "End turn", "end-turn", turn=asked.state.turn).primary(not due)
    return Sheet(f"Discard to {layout.max_hand}", parts=(PileCards(tuple(map(row, hand))),), keys=(end,))


def seen_card(asked: AnyAsked) -> tuple[Place, SeenCard]:
    if found := find_seen(asked.seen, asked.about.get("id", "")):
        return found
    raise NoSuchCard


def _more(asked: AnyAsked, place: Place, card: SeenCard) -> Iterator[View]:
    keys = [
        _move("Onto the board", card, Zone.BOARD),
        _move("Onto the board, face down", card, Zone.BOARD, face_down=True),
        _move("Onto the stack, unpaid", card, Zone.STACK),
        _move("Exile face down", card, Zone.EXILE, face_down=True),
        _move("To bottom of library", card, Zone.LIBRARY, position=-1),
        *(
            _move(f"To {name}'s hand", card, Zone.HAND, of=name)
            for name in asked.state.names
            if Place(Zone.HAND, name) != place
        ),
    ]
    if place.zone in HIDDEN_ZONES:
        keys.insert(0, act("Reveal", "reveal", card_id=card.card_id))
    yield Keys(tuple(keys))
    under = Field("position", "Cards above it", is_number=True, is_needed=True)
    yield Form("Into the library", _move("Put", card, Zone.LIBRARY), (under,))


def card_sheet(asked: AnyAsked) -> Sheet:
    place, card = seen_card(asked)
    cast = next((each.card for each in asked.state.casts if each.card.card_id == card.card_id), None)
    facts = cast.facts or card.facts if cast else card.facts
    moves = {
        Zone.HAND: "To hand",
        Zone.GRAVEYARD: {Zone.HAND: "Discard", Zone.STACK: "Countered"}.get(place.zone, "Graveyard"),
        Zone.EXILE: "Exile",
        Zone.LIBRARY: "To top",
    }
    keys = tuple(_move(label, card, zone) for zone, label in moves.items() if zone is not place.zone)
    where = f"Cast from {card.facts.name}." if place == STACK and facts.name != card.facts.name else ""
    shown = asked.shown_cards.described(asked.table.code, facts)
    return Sheet(cast.name if cast else f"In {place}", shown, (Words(where),), tuple(_more(asked, place, card)), keys)
