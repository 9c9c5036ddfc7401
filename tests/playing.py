"""A table to play at, and a small card list with one card of each awkward kind."""

import random

import msgspec
import pytest

from kitgen.cards.card import Card, Face, Format, Status
from kitgen.cards.query import ListInfo
from kitgen.cards.store.card_list import list_in_memory
from kitgen.cards.traits import Trait
from kitgen.decks.table_decks import table_decks
from kitgen.game.dealing.piles import Zone
from kitgen.game.log import Game
from kitgen.game.ruleset import stored_parts
from kitgen.game.table_json import table_json
from kitgen.rule_files.house_rules import with_house_rules
from kitgen.variants.catalogue import VARIANTS


class Done:
    """An event, with the keys of its JSON as attributes."""

    def __init__(self, event):
        self.event = event

    def __getattr__(self, name):
        return self.event.details[name] if name in self.event.details else getattr(self.event, name)


class Table:
    """Every event is stored as JSON and read back before it counts, as at a real table."""

    def __init__(self, variant, cards, players, options, decks=()):
        self.variant, self.cards, self.dice = variant, cards, random.Random(1)
        start = variant.start(players, options)
        lists = table_decks(variant, start, cards, decks, 1) if decks or options.get("cardless") else None
        self.game = Game(variant, self.stored(variant.opening(start, lists, self.dice)))

    def stored(self, event):
        return self.variant.read_event(*stored_parts(event))

    def decide(self, kind, player=None, /, **keys):
        """The player holds their own seat, unless `seat` says who asks."""
        seat = keys.pop("seat", player)
        action = self.variant.read_action({"type": kind, "player": player, **keys})
        return self.game.decide(action, self.cards, self.dice, seat)

    def do(self, kind, player=None, /, **keys):
        event = self.stored(self.decide(kind, player, **keys))
        self.game.record(event)
        return Done(event)

    def call(self, player, name, physical=None):
        return self.do("call", player, name=name, **{"from": physical})

    def call_anew(self, player, name, physical=None, printed_type=None):
        return self.do("call-anew", player, name=name, printed_type=printed_type, **{"from": physical})

    def moves(self, kind, seat=None):
        """A seat's legal moves of one type, by their labels."""
        return {move.label: move for move in self.game.view(seat).moves(kind)}

    def make(self, move, seat=None):
        keys = {"player": seat, **move.action}
        return self.do(keys.pop("type"), keys.pop("player"), seat=seat, **keys)

    def undo(self):
        return self.do("undo", target=self.game.undoable)

    @property
    def state(self):
        return self.game.state

    @property
    def view(self):
        return msgspec.json.decode(msgspec.json.encode(table_json(self.game.view(None))))

    @property
    def board(self):
        return {each["name"]: each for each in self.view["board"]}

    def seen(self, zone, player=None, by=None):
        """The cards of a pile that a seat sees: by default the pile's own player."""
        return self.game.view(by or player).seen.cards(self.game.layout.place(Zone(zone), player))

    def count(self, zone, player=None):
        return len(self.state.pile(self.game.layout.place(Zone(zone), player)))

    def names(self, zone, player=None, by=None):
        return [card.facts.name for card in self.seen(zone, player, by)]

    def held(self, player, name=None):
        """The id of a card in the hand, which is fetched from the library if need be."""
        if name and name not in self.names("hand", player):
            self.do("look", player)
            found = next(card for card in self.seen("library", player) if card.facts.name == name)
            self.do("move", player, card_id=found.card_id, to="hand")
            self.do("shuffle", player)
        return next(card.card_id for card in self.seen("hand", player) if name in (None, card.facts.name))

    @property
    def ledger(self):
        return [(entry["player"], entry["card"]) for entry in self.view["ledger"]]

    @property
    def in_play(self):
        return [entry["card"] for entry in self.view["entries"] if entry["in_play"]]

    @property
    def lives(self):
        return [player["life"] for player in self.view["players"]]


def _face(name, cost, type_line="Creature — Test", text="", *traits):
    return Face(name=name, mana_cost=cost, type_line=type_line, text=text, traits=frozenset(traits))


def _card(*faces, layout="normal", legacy=Status.LEGAL, vintage=Status.LEGAL):
    statuses = {Format.LEGACY: legacy, Format.VINTAGE: vintage} if legacy else {}
    return Card(name=" // ".join(face.name for face in faces), faces=faces, layout=layout, statuses=statuses)


_MADE_UP = (
    _card(_face("Meek Novice", "{W}"), _face("Mighty Abbot", ""), layout="flip"),
    _card(_face("Left Twin", "{2}{W}"), layout="meld"),
    _card(_face("Joined Twins", ""), layout="meld"),
    _card(_face("Keen Scholar", "{2}{U}"), _face("Pop Quiz Time", "{U}", "Sorcery"), layout="prepare"),
    _card(_face("Bolt Scholar", "{2}{R}"), _face("Lightning Bolt", "{R}", "Instant"), layout="prepare"),
    _card(_face("Day Smith", "{1}{W}"), _face("Night Anvil", "{3}{B}", "Artifact"), layout="modal_dfc"),
    _card(_face("Old Sexton", "{W}", text="Disturb {1}{W}"), _face("Sexton's Ghost", ""), layout="transform"),
    _card(_face("Slow Vision", "", "Sorcery")),
    _card(_face("Frost Idol", "{S}", "Snow Artifact")),
    _card(_face("Void Idol", "{C}", "Artifact")),
    _card(_face("Great Idol", "{10}", "Artifact")),
    _card(_face("Twin Sprite", "{W/U}{W/U}")),
    _card(_face("Court Sprite", "{2}{W/U}")),
    _card(_face("Æther Séance", "{1}{U}{U}", "Instant")),
    _card(_face("1000 Paper Cuts", "{B}", "Instant")),
    _card(_face("Grub", "{G}")),
    _card(_face("Marsh Toad", "{G}")),
    _card(_face("Marsh Road", "{G}", "Enchantment")),
    _card(_face("Quake Everything", "{3}{R}", "Sorcery")),
    _card(_face("Cycling Ox", "{4}{W}", "Creature — Ox", "", Trait.SEARCHES)),
    _card(_face("Bog Curse", "{B}", "Instant"), _face("Blank Bog", None, ""), layout="modal_dfc"),
    _card(_face("Costless Wonder", None)),
    _card(_face("Unrated Wonder", "{G}"), legacy=None),
    _card(_face("Commander's Pet", "{G}"), legacy=Status.NOT_LEGAL),
    _card(_face("Rubber Chicken", "{G}"), legacy=Status.NOT_LEGAL, vintage=Status.NOT_LEGAL),
)


@pytest.fixture(scope="session")
def small(starter):
    """The starter list and the made-up cards, taken as a downloaded list."""
    return list_in_memory([*starter, *_MADE_UP], ListInfo(source="Scryfall", date="2026-01-02"))


@pytest.fixture
def sit(small):
    def sit_down(variant, cards=small, players=("Ann", "Bo"), house="", decks=(), **options):
        return Table((with_house_rules(house) if house else VARIANTS)[variant], cards, players, options, decks)

    return sit_down


@pytest.fixture
def pangea(sit):
    return sit("pangea")


@pytest.fixture
def tank(sit):
    return sit("tank")


@pytest.fixture
def mckeown(sit):
    return sit("mckeown")


@pytest.fixture(params=[name for name, variant in VARIANTS.items() if variant.calling])
def table(request, sit):
    """Each kind of Mental Magic in turn."""
    return sit(request.param)
