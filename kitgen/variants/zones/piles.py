"""The piles of cards at a table where the helper deals. Only `seeing` hands any of this to a viewer."""

from enum import StrEnum

from msgspec import Struct, field
from msgspec.structs import replace

from kitgen.variants.engine.facts import CardFacts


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


class Step(StrEnum):
    """What the active player has yet to do as the turn starts."""

    UNTAP = "untap"
    DRAW = "draw"
    DONE = ""


class Tally(Struct, frozen=True, omit_defaults=True):
    """What the helper keeps count of as it deals. None of it is hidden."""

    step: Step = Step.DONE
    kept: tuple[str, ...] = ()  # Who can take no more mulligans.
    mulligans: tuple[str, ...] = ()  # A name for each one taken.
    owed: tuple[str, ...] = ()  # A name for each card that a mulligan has yet to put on the bottom.
    lands: tuple[str, ...] = ()  # A name for each land of this turn.
    spells: tuple[str, ...] = ()  # Likewise.
    skipped: tuple[str, ...] = ()  # Who has given up this turn's spells for a new card.
    decked: tuple[str, ...] = ()
    ask: Ask | None = None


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
        piles = dict(self.piles)
        for put in puts:
            if put.source:
                (taken,) = (at for at, card in enumerate(piles[put.source]) if card.card_id == put.was)
                piles[put.source] = piles[put.source][:taken] + piles[put.source][taken + 1 :]
            pile = piles.get(put.to, ())
            at = len(pile) if put.position < 0 else put.position
            piles[put.to] = (*pile[:at], put.card, *pile[at:])
        return replace(self, piles=piles)
