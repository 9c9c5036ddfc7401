"""The dialog of a player, and those for tokens and for ending the game."""

from collections import Counter
from collections.abc import Iterator

from helper.views.controls import ANYONE, SIZE_FIELDS, Button, Buttons, Dialog, Field, Form, Words, act, opens, stepper
from helper.views.dealt import pile_button, short_text
from helper.views.dialogs.permanent import counter_form
from helper.views.every_table import token_buttons
from helper.views.regions import AnyRequest
from helper.views.view import View
from kitgen.game.dealing.piles import Zone
from kitgen.game.objects.counters import POISON, count_of
from kitgen.game.objects.facts import CardFacts, FaceFacts, tokens_made_by
from kitgen.messages.errors import BadInput

_AMOUNTS = (2, 3, 4, 5, 6, 10)
_MAX_RETURNS = 6
_COUNT = (Field("count", "How many", is_number=True, is_needed=True),)


class OtherAmount(View, frozen=True):
    TEMPLATE = "parts/other_amount.html"

    player: str


def _life(request: AnyRequest, name: str) -> Iterator[View]:
    yield stepper("life", request.state.life_of(name), name, "life", player=name)
    for sign, mark in ((-1, "−"), (1, "+")):
        yield Buttons(tuple(act(f"{mark}{amount}", "life", player=name, change=sign * amount) for amount in _AMOUNTS))
    counters = request.state.counters_of(name)
    for kind in dict.fromkeys((POISON, *dict(counters))):
        yield stepper(kind, count_of(counters, kind), name, "counters", player=name, kind=kind)


def _piles(request: AnyRequest, name: str) -> Buttons:
    places = (request.layout.place(zone, name) for zone in (Zone.GRAVEYARD, Zone.EXILE))
    return Buttons(
        tuple(pile_button(f"{place.zone.capitalize()} · {request.seen.count(place)}", place) for place in places)
    )


def _own_cards(request: AnyRequest, name: str) -> Iterator[View]:
    layout = request.layout
    library = layout.place(Zone.LIBRARY, name)

    def look(label: str, count: int | None) -> Button:
        return act(label, "look", count=count).then("pile", zone=library.zone, player=library.player)

    draws_lands = layout.land_deck and Zone.LAND_DECK not in layout.shared
    lands = (act("Draw a land", "draw", zone=Zone.LAND_DECK),) if draws_lands else ()
    draws = (act("Draw", "draw").primary(), act("Draw 2", "draw", count=2), *lands, act("Mill", "mill").repeating())
    yield Buttons((*draws, act("Shuffle", "shuffle")), f"Library · {request.seen.count(library)}")
    yield Buttons((look("Look at 1", 1), look("Look at 2", 2), look("Look at 3", 3), look("Search", None)))
    yield Buttons(
        (act("Reveal hand", "reveal"), act("Discard at random", "discard-at-random"), opens("Token", "tokens"))
    )


def _more_own_cards(request: AnyRequest, name: str) -> Iterator[View]:
    library = request.layout.place(Zone.LIBRARY, name)
    yield Buttons(
        (
            act("Reveal top card", "reveal", zone=Zone.LIBRARY, count=1),
            act("Exile top card", "mill", to=Zone.EXILE),
            act("Exile it face down", "mill", to=Zone.EXILE, face_down=True),
            act("Top to bottom", "mill", to=Zone.LIBRARY),
            act("Top onto the board, face down", "mill", to=Zone.BOARD, face_down=True),
            act("Shuffle hand in", "shuffle", zone=Zone.HAND),
            act("Shuffle graveyard in", "shuffle", zone=Zone.GRAVEYARD),
            *([act("Play another land", "play-land")] if Zone.LAND_DECK in request.layout.shared else []),
        )
    )
    yield Form("Draw several", act("Draw", "draw"), _COUNT)
    yield Form("Mill several", act("Mill", "mill"), _COUNT)
    yield Form(
        "Look at the top cards", act("Look", "look").then("pile", zone=library.zone, player=library.player), _COUNT
    )
    yield Form("Reveal the top cards", act("Reveal", "reveal", zone=Zone.LIBRARY), _COUNT)
    yield Form("Top cards to the bottom, at random", act("Put", "shuffle", to_bottom=True), _COUNT)


def _asking(request: AnyRequest, name: str) -> Buttons:
    buttons = [act("Their hand", "look", zone=Zone.HAND, of=name)]
    if Zone.LIBRARY not in request.layout.shared:
        buttons += [act(f"Top {count}", "look", of=name, count=count) for count in (1, 3)] + [
            act("Library", "look", of=name)
        ]
    return Buttons(tuple(buttons), "Ask to look at")


def player_dialog(request: AnyRequest) -> Dialog:
    state, name = request.state, request.state.seated(request.about.get("name"))
    parts = list(_life(request, name))
    turn = act(f"It is {name}'s turn" if state.first_is_settled else f"{name} goes first", "whose-turn", player=name)
    more = [OtherAmount(name), counter_form(player=name), Buttons((turn, act("Untap all", "untap-all", player=name)))]
    if state.is_dealt and request.seat == name:
        parts = [*_own_cards(request, name), _piles(request, name), *parts]
        more += _more_own_cards(request, name)
    elif state.is_dealt:
        parts += [_piles(request, name), *([_asking(request, name)] if request.seat else [])]
    elif gone := [each for each in state.gone if each.controller == name and not each.token][-_MAX_RETURNS:]:
        buttons = (act(each.name, "move", card_id=each.card_id, to=Zone.BOARD) for each in reversed(gone))
        more.append(Buttons(tuple(buttons), "Return to the board"))
    return Dialog(name, parts=tuple(parts), more=tuple(more))


def tokens_dialog(request: AnyRequest) -> Dialog:
    state = request.state
    makers = [(each.facts, each.controller) for each in state.board[::-1] if not each.token]
    if state.shown and all(facts.name != state.shown.name for facts, _ in makers):
        makers.insert(0, (state.shown, ANYONE))
    offers = [
        Buttons(
            token_buttons(facts.name, tokens, player), f"{player}'s {facts.face.name}" if player else facts.face.name
        )
        for facts, player in dict.fromkeys(makers)
        if request.seat in (None, player or request.seat) and (tokens := tokens_made_by(facts.name, request.cards))
    ]
    whose = Field("player", "Whose", choices=state.names, value=request.seat or state.active)
    fields = (Field("name", "Name", is_needed=True), whose, *SIZE_FIELDS, Field("count", "How many", is_number=True))
    return Dialog("Make a token", parts=(*offers, Form("Any token", act("Make", "token").primary(), fields)))


def ending_dialog(request: AnyRequest) -> Dialog:
    buttons = (*(act(f"{name} wins", "end", winner=name) for name in request.state.names), act("No winner", "end"))
    return Dialog("End the game", parts=(Words("The game is over.") if request.state.over else Buttons(buttons),))


class DeckCards(View, frozen=True):
    TEMPLATE = "parts/deck_cards.html"

    cards: tuple[tuple[CardFacts, Button], ...]


def deck_dialog(request: AnyRequest) -> Dialog:
    """At a table with cards, the cards of a player's deck, to tap instead of typing."""
    state, decks = request.state, request.state.decks
    if decks is None or state.is_dealt:
        raise BadInput("This table has no decks to choose from.")
    player = state.seated(request.about.get("player") or request.seat or state.active)
    own = decks.lists[state.names.index(player) % len(decks.lists)]
    spells = (facts for facts in map(decks.printed.__getitem__, set(own)) if "Land" not in facts.face.type_line)
    ordered = sorted(spells, key=lambda facts: ("Creature" not in facts.face.type_line, facts.face.name))
    cards = tuple((facts, act(facts.face.name, "cast", player=player, name=facts.face.name)) for facts in ordered)
    others = () if request.seat else (opens(name, "deck", player=name).primary(name == player) for name in state.names)
    return Dialog(f"{player} plays", parts=(DeckCards(cards),), buttons=tuple(others))


class Decklist(View, frozen=True):
    TEMPLATE = "parts/decklist.html"

    cards: tuple[tuple[int, FaceFacts, str], ...]  # Each with how many there are, and its text.


def decklist_dialog(request: AnyRequest) -> Dialog:
    """It is for a variant whose players share one deck, and all know it."""
    if (decks := request.state.decks) is None:
        raise BadInput("The helper does not know this table's deck.")
    counts = Counter(decks.printed[at].face for each in decks.lists for at in each)
    cards = tuple((counts[face], face, short_text(face)) for face in sorted(counts, key=lambda face: face.name))
    return Dialog("The decklist", parts=(Decklist(cards),))
