"""The sheet of a player, and those for tokens and for ending the game."""

from collections.abc import Iterator

from helper.views.controls import ANYONE, Field, Form, Key, Keys, Sheet, Words, act, opens, stepper
from helper.views.dealt import pile_key
from helper.views.every_table import token_keys
from helper.views.sheets.permanent import SIZE_FIELDS, AnyAsked, counter_form
from helper.views.view import View
from kitgen.game.actions.tokens import tokens_offered
from kitgen.game.dealing.piles import Zone
from kitgen.game.objects.counters import POISON, count_of
from kitgen.game.objects.facts import CardFacts
from kitgen.messages.errors import BadInput

_AMOUNTS = (2, 3, 4, 5, 6, 10)
_MAX_RETURNS = 6
_COUNT = (Field("count", "How many", is_number=True, is_needed=True),)


class OtherAmount(View, frozen=True):
    TEMPLATE = "parts/other_amount.html"

    player: str


def _life(asked: AnyAsked, name: str) -> Iterator[View]:
    yield stepper("life", asked.state.life_of(name), name, "life", player=name)
    for sign, mark in ((-1, "−"), (1, "+")):
        yield Keys(tuple(act(f"{mark}{amount}", "life", player=name, change=sign * amount) for amount in _AMOUNTS))
    counters = asked.state.counters_of(name)
    for kind in dict.fromkeys((POISON, *dict(counters))):
        yield stepper(kind, count_of(counters, kind), name, "counters", player=name, kind=kind)


def _piles(asked: AnyAsked, name: str) -> Keys:
    places = (asked.table.layout.place(zone, name) for zone in (Zone.GRAVEYARD, Zone.EXILE))
    return Keys(tuple(pile_key(f"{place.zone.capitalize()} · {asked.seen[place].count}", place) for place in places))


def _own_cards(asked: AnyAsked, name: str) -> Iterator[View]:
    layout = asked.table.layout
    library = layout.place(Zone.LIBRARY, name)

    def look(label: str, count: int | None) -> Key:
        return act(label, "look", count=count).then("pile", zone=library.zone, player=library.player)

    draws_lands = layout.land_deck and Zone.LAND_DECK not in layout.shared
    lands = (act("Draw a land", "draw", zone=Zone.LAND_DECK),) if draws_lands else ()
    draws = (act("Draw", "draw").primary(), act("Draw 2", "draw", count=2), *lands, act("Mill", "mill").repeating())
    yield Keys((*draws, act("Shuffle", "shuffle")), f"Library · {asked.seen[library].count}")
    yield Keys((look("Look at 1", 1), look("Look at 2", 2), look("Look at 3", 3), look("Search", None)))
    yield Keys((act("Reveal hand", "reveal"), act("Discard at random", "discard-at-random"), opens("Token", "tokens")))


def _more_own_cards(asked: AnyAsked, name: str) -> Iterator[View]:
    library = asked.table.layout.place(Zone.LIBRARY, name)
    yield Keys(
        (
            act("Reveal top card", "reveal", zone=Zone.LIBRARY, count=1),
            act("Exile top card", "mill", to=Zone.EXILE),
            act("Exile it face down", "mill", to=Zone.EXILE, face_down=True),
            act("Top to bottom", "mill", to=Zone.LIBRARY),
            act("Top onto the board, face down", "mill", to=Zone.BOARD, face_down=True),
            act("Shuffle hand in", "shuffle", zone=Zone.HAND),
            act("Shuffle graveyard in", "shuffle", zone=Zone.GRAVEYARD),
            *([act("Play another land", "play-land")] if Zone.LAND_DECK in asked.table.layout.shared else []),
        )
    )
    yield Form("Draw several", act("Draw", "draw"), _COUNT)
    yield Form("Mill several", act("Mill", "mill"), _COUNT)
    yield Form(
        "Look at the top cards", act("Look", "look").then("pile", zone=library.zone, player=library.player), _COUNT
    )
    yield Form("Reveal the top cards", act("Reveal", "reveal", zone=Zone.LIBRARY), _COUNT)
    yield Form("Top cards to the bottom, at random", act("Put", "shuffle", to_bottom=True), _COUNT)


def _asking(asked: AnyAsked, name: str) -> Keys:
    keys = [act("Their hand", "look", zone=Zone.HAND, of=name)]
    if Zone.LIBRARY not in asked.table.layout.shared:
        keys += [act(f"Top {count}", "look", of=name, count=count) for count in (1, 3)] + [
            act("Library", "look", of=name)
        ]
    return Keys(tuple(keys), "Ask to look at")


def player_sheet(asked: AnyAsked) -> Sheet:
    state, name = asked.state, asked.state.seated(asked.about.get("name"))
    parts = list(_life(asked, name))
    turn = act(f"It is {name}'s turn" if state.first_is_settled else f"{name} goes first", "whose-turn", player=name)
    more = [OtherAmount(name), counter_form(player=name), Keys((turn, act("Untap all", "untap-all", player=name)))]
    if asked.seen and asked.seat == name:
        parts = [*_own_cards(asked, name), _piles(asked, name), *parts]
        more += _more_own_cards(asked, name)
    elif asked.seen:
        parts += [_piles(asked, name), *([_asking(asked, name)] if asked.seat else [])]
    elif gone := [each for each in state.gone if each.player == name and not each.token][-_MAX_RETURNS:]:
        keys = (act(each.name, "move", card_id=each.card_id, to=Zone.BOARD) for each in reversed(gone))
        more.append(Keys(tuple(keys), "Return to the board"))
    return Sheet(name, parts=tuple(parts), more=tuple(more))


def tokens_sheet(asked: AnyAsked) -> Sheet:
    state = asked.state
    makers = [(each.facts, each.player) for each in state.board[::-1] if each.facts and not each.token]
    if state.shown and all(facts.name != state.shown.name for facts, _ in makers):
        makers.insert(0, (state.shown, ANYONE))
    offers = [
        Keys(token_keys(facts.name, tokens, player), f"{player}'s {facts.face.name}" if player else facts.face.name)
        for facts, player in dict.fromkeys(makers)
        if asked.seat in (None, player or asked.seat) and (tokens := tokens_offered(facts, asked.cards))
    ]
    whose = Field("player", "Whose", choices=state.names, value=asked.seat or state.active)
    fields = (Field("name", "Name", is_needed=True), whose, *SIZE_FIELDS, Field("count", "How many", is_number=True))
    return Sheet("Make a token", parts=(*offers, Form("Any token", act("Make", "token").primary(), fields)))


def ending_sheet(asked: AnyAsked) -> Sheet:
    keys = (*(act(f"{name} wins", "end", winner=name) for name in asked.state.names), act("No winner", "end"))
    return Sheet("End the game", parts=(Words("The game is over.") if asked.state.over else Keys(keys),))


class DeckCards(View, frozen=True):
    TEMPLATE = "parts/deck_cards.html"

    cards: tuple[tuple[CardFacts, Key], ...]


def deck_sheet(asked: AnyAsked) -> Sheet:
    """At a table with cards, the cards of a player's deck, to tap instead of typing."""
    state, decks = asked.state, asked.state.start.decks
    if decks is None or state.zones:
        raise BadInput("This table has no decks to choose from.")
    player = state.seated(asked.about.get("player") or asked.seat or state.active)
    own = decks.lists[state.names.index(player) % len(decks.lists)]
    spells = (facts for facts in map(decks.printed.__getitem__, set(own)) if "Land" not in facts.face.type_line)
    ordered = sorted(spells, key=lambda facts: ("Creature" not in facts.face.type_line, facts.face.name))
    cards = tuple((facts, act(facts.face.name, "cast", player=player, name=facts.face.name)) for facts in ordered)
    others = () if asked.seat else (opens(name, "deck", player=name).primary(name == player) for name in state.names)
    return Sheet(f"{player} plays", parts=(DeckCards(cards),), keys=tuple(others))
