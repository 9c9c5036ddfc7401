"""A deck as a value."""

from msgspec import Struct

from kitgen.cards.card import Card
from kitgen.cards.cost import ManaCost, printed_cost


class Entry(Struct, frozen=True, kw_only=True, gc=False):
    """An entry holds copies of a card of the list, of a name that the list lacks, or of a bare cost."""

    count: int
    name: str  # As the list spells it, else as written. A bare cost is named like "{1}{U}".
    card: Card | None = None
    is_bare_cost: bool = False

    @property
    def cost(self) -> ManaCost | None:
        """A name that the list lacks has no cost."""
        if self.card:
            return self.card.front.cost
        return printed_cost(self.name) if self.is_bare_cost else None


class Missing(Struct, frozen=True):
    """A collection lacks these cards."""

    count: int
    cost: ManaCost | None  # None where several costs will do, and in a deck that was read.
    what: str  # "2 {1}{U} spells"


class Deck(Struct, frozen=True, kw_only=True):
    title: str = ""
    main: tuple[Entry, ...]
    sideboard: tuple[Entry, ...] = ()
    tokens: tuple[Entry, ...] = ()  # Those that the list names. Their `card` is a token, or None if it is unknown.
    warnings: tuple[str, ...] = ()
    plan: str = ""  # Of a built deck: a sentence on how to play it.
    missing: tuple[Missing, ...] = ()  # Of one that was built from a collection.
    creature_cap: str = ""  # A sentence, where the cap limits what may fill the gaps.

    @property
    def size(self) -> int:
        return sum(entry.count for entry in self.main)

    @property
    def sideboard_size(self) -> int:
        return sum(entry.count for entry in self.sideboard)

    @property
    def short(self) -> int:
        return sum(each.count for each in self.missing)
