"""The piles of cards at a table where the helper deals. Only `seeing` hands any of this to a viewer."""

from collections import OrderedDict
from enum import StrEnum
from itertools import islice

from msgspec import Struct, field
from msgspec.structs import replace

from kitgen.game.objects.facts import CardFacts


class Zone(StrEnum):
    LIBRARY = "library"
    HAND = "hand"
    GRAVEYARD = "graveyard"
    EXILE = "exile"
    STACK = "stack"
    LAND_DECK = "land-deck"
    BOARD = "board"


HIDDEN_ZONES = (Zone.LIBRARY, Zone.HAND, Zone.LAND_DECK)


class Place(Struct, frozen=True, array_like=True):
    zone: Zone
    player: str | None = None  # None for a shared one.

    def __str__(self) -> str:
        zone = self.zone.replace("-", " ")
        return f"{self.player}'s {zone}" if self.player else f"the {zone}"


BOARD, STACK = Place(Zone.BOARD), Place(Zone.STACK)


class Decks(Struct, frozen=True):
    """A table's decks: one for each seat, or one for all."""

    printed: tuple[CardFacts, ...]  # Each name once.
    lists: tuple[tuple[int, ...], ...]  # Each card as its place in `printed`.


class Held(Struct, frozen=True, array_like=True, gc=False):
    """One card."""

    card_id: str
    printed: int  # Its place in the decks' `printed`.
    deck: int = 0  # The seat whose library it began in.
    owner: str | None = None
    is_public: bool = False
    seen_by: tuple[str, ...] = ()

    def shows_to(self, seat: str | None) -> bool:
        return self.is_public or seat in self.seen_by


class Put(Struct, frozen=True, array_like=True, gc=False):
    """A card is taken from where it was and put down, so none is ever lost or doubled."""

    card: Held
    to: Place
    position: int  # From the top. -1 is the bottom.
    source: Place | None = None  # None as it is dealt.
    was: str = ""  # Its id there.


class Ask(Struct, frozen=True):
    """A wish to look at another player's cards."""

    player: str
    place: Place
    count: int | None


class Search(Struct, frozen=True):
    """A look at a whole library, which must end in a shuffle."""

    player: str
    place: Place
    placed: tuple[str, ...] = ()  # The ids of cards that were put somewhere in it meanwhile. They stay there.


class Step(StrEnum):
    """What the active player has yet to do as the turn starts."""

    UNTAP = "untap"
    DRAW = "draw"
    DONE = ""


class Tally(Struct, frozen=True, omit_defaults=True):
    """What the helper keeps count of as it deals."""

    step: Step = Step.DONE
    kept: tuple[str, ...] = ()  # Who has begun to play, and so can take no more mulligans.
    said_keep: tuple[str, ...] = ()
    mulligans: tuple[str, ...] = ()  # A name for each one taken.
    owed: tuple[str, ...] = ()  # A name for each card that a mulligan has yet to put on the bottom.
    lands: tuple[str, ...] = ()  # A name for each land of this turn.
    spells: tuple[str, ...] = ()  # Likewise.
    skipped: tuple[str, ...] = ()  # Who has given up this turn's spells for a new card.
    decked: tuple[str, ...] = ()
    ask: Ask | None = None
    searches: tuple[Search, ...] = ()


class Zones(Struct, frozen=True):
    printed: tuple[CardFacts, ...]
    piles: dict[Place, tuple[Held, ...]] = field(default_factory=dict)  # Each from the top down.
    tally: Tally = Tally()

    def facts(self, card: Held) -> CardFacts:
        return self.printed[card.printed]

    def pile(self, place: Place) -> tuple[Held, ...]:
        return self.piles.get(place, ())

    def locate(self, card_id: str) -> tuple[Place, Held] | None:
        found = ((place, card) for place, pile in self.piles.items() for card in pile if card.card_id == card_id)
        return next(found, None)

    def with_puts(self, *puts: Put) -> "Zones":
        places = {place for put in puts for place in (put.source, put.to) if place}
        piles = {place: OrderedDict((card.card_id, card) for card in self.pile(place)) for place in places}
        for put in puts:
            if put.source:
                del piles[put.source][put.was]
            pile, card_id = piles[put.to], put.card.card_id
            above = list(islice(pile, max(put.position, 0)))
            pile[card_id] = put.card
            for each in (card_id, *reversed(above)) if put.position >= 0 else ():
                pile.move_to_end(each, last=False)
        return replace(self, piles=self.piles | {place: tuple(pile.values()) for place, pile in piles.items()})

    def search_of(self, place: Place) -> Search | None:
        return next((each for each in self.tally.searches if each.place == place), None)
