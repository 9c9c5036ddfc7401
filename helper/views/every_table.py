"""The regions that every table has: life, the latest news, the shown card, dice and the lookup."""

from itertools import takewhile
from typing import Any

from helper.cards.shown_cards import ShownCard
from helper.views.controls import ANYONE, Key, act
from helper.views.log import LOG
from helper.views.view import Region, Rows, RowView, Sight, View
from kitgen.game.actions.table import FirstChosen, Flipped, Rolled
from kitgen.game.objects.facts import CardFacts
from kitgen.game.state import Roll, State, tag_of

_MAX_REPEATS = 99

AnySight = Sight[Any, State]


class Text(View, frozen=True):
    TEMPLATE = "table/text.html"

    text: str


class Joined(View, frozen=True):
    TEMPLATE = "table/joined.html"

    names: tuple[str, ...]
    here: frozenset[str]


class Life(RowView, frozen=True):
    TEMPLATE = "table/life.html"

    name: str
    place: int
    life: int
    is_active: bool
    is_out: bool
    over: bool


class Listing(View, frozen=True):
    """A region that is only a list."""

    TEMPLATE = "table/listing.html"

    rows: Rows
    label: str


def _lives(sight: AnySight) -> Listing:
    state = sight.state
    lives = (
        Life(
            f"life-{at}",
            each.name,
            at,
            each.life,
            each.name == state.active,
            bool(state.why_out(each.name)),
            state.over,
        )
        for at, each in enumerate(state.players)
    )
    return Listing(Rows("lives", tuple(lives)), "Life totals")


class Latest(View, frozen=True):
    TEMPLATE = "table/latest.html"

    version: int
    text: str
    status: str = ""  # A shape and a word.
    tone: str = ""
    faces: tuple[str, ...] = ()
    repeats: int = 1  # So that the same toss twice still shows.


def latest(sight: AnySight) -> Latest:
    game = sight.table.game
    last, roll = game.events[-1], sight.state.roll
    if not isinstance(last, Rolled | Flipped | FirstChosen) or not roll:
        return Latest(game.version, last.headline)
    run = takewhile(lambda event: event.message == last.message, reversed(game.events[-_MAX_REPEATS:]))
    return Latest(game.version, last.headline, faces=roll.faces if 1 < len(roll.faces) < 7 else (), repeats=len([*run]))


class Undo(View, frozen=True):
    TEMPLATE = "table/undo.html"

    target: int | None
    headline: str = ""
    in_brief: str = ""


def _undo(sight: AnySight) -> Undo:
    game = sight.table.game
    if game.undoable is None:
        return Undo(None)
    event = game.events[game.undoable]
    deed = tag_of(type(event)).replace("-", " ")
    return Undo(game.undoable, event.headline, f"{deed}: {event.player}" if event.player else deed)


class Shown(View, frozen=True):
    TEMPLATE = "table/shown.html"

    card: ShownCard | None


def shown_card(sight: AnySight) -> ShownCard | None:
    facts = sight.state.shown
    return sight.shown_cards.show(sight.table, facts, sight.card_list) if facts else None


def token_keys(maker: str, tokens: tuple[CardFacts, ...], player: str = ANYONE) -> tuple[Key, ...]:
    def key(which: int, token: CardFacts) -> Key:
        face = token.face
        is_twin = sum((each.face.name, each.face.size) == (face.name, face.size) for each in tokens) > 1
        label = " ".join(filter(None, ("+", face.size, face.name, f"({face.text[:24]})" if is_twin else "")))
        return act(label, "token", player=player, name=face.name, made_by=maker, which=which).repeating()

    return tuple(key(*each) for each in enumerate(tokens))


class Offers(View, frozen=True):
    """Under the shown card."""

    TEMPLATE = "table/offers.html"

    keys: tuple[Key, ...]
    notes: tuple[str, ...] = ()


def offers(sight: AnySight, player: str = ANYONE) -> Offers:
    card = None if sight.state.over else shown_card(sight)
    return Offers(token_keys(card.name, card.tokens, player) if card else ())


class LastRoll(View, frozen=True):
    TEMPLATE = "table/roll.html"

    roll: Roll | None
    repeats: int


class Lookup(View, frozen=True):
    TEMPLATE = "table/lookup.html"

    code: str
    is_open: bool
    callers: tuple[str, ...]  # Whom a search can be narrowed to, where names get used up.


def _lookup(sight: AnySight) -> Lookup:
    table, state = sight.table, sight.state
    return Lookup(table.code, state.lookup_is_open_to(sight.seat), state.names if table.variant.calling else ())


def _turn(sight: AnySight) -> Text:
    return Text("Game over" if sight.state.over else f"Turn {sight.state.turn} · {sight.state.active}")


EVERY_SCREEN = (
    Region("game-number", lambda sight: Text(str(sight.state.game))),
    Region("card-list", lambda sight: Text(f"Table {sight.table.code} · {sight.card_list.label}")),
    Region("undo", _undo),
    Region("shown", lambda sight: Shown(shown_card(sight))),
    Region("roll", lambda sight: LastRoll(sight.state.roll, latest(sight).repeats)),
    Region("lookup", _lookup, by_seat=True),
    LOG,
)
EVERY_PHONE = (Region("life", _lives),)
THE_SHARED_SCREEN = (
    Region("joined", lambda sight: Joined(sight.state.names, sight.table.joined)),
    Region("turn", _turn),
)
LATEST = Region("latest", latest)
OFFERS = Region("offers", offers)
GAME_TITLE = Region("game-title", lambda sight: Text(sight.state.title))
