"""What is asked of a card list, and what it says about itself."""

from msgspec import Struct

from kitgen.cards.cost import ManaCost
from kitgen.messages.words import listed

ANY_LANGUAGE = "*"
# What a card list may hold beyond its cards, in a player's words.
TOKENS, PICTURES, RANKS = "tokens", "pictures", "well-known cards first in a search"


class Query(Struct, frozen=True, kw_only=True):
    """A face matches when it meets every part that is given. Words may come in any order."""

    name: str = ""
    cost: ManaCost | None = None
    value: int | None = None  # Its mana value. A face with no cost has none here.
    type: str = ""
    text: str = ""


class ListInfo(Struct, frozen=True, kw_only=True):
    source: str  # "Scryfall", "MTGJSON" or "starter"
    date: str  # ISO
    count: int = 0
    formats: frozenset[str] = frozenset()  # Those in which some card is legal.
    languages: frozenset[str] = frozenset()  # Scryfall's codes of those in which it has names, English aside.
    extras: frozenset[str] = frozenset()  # Which of TOKENS, PICTURES and RANKS it has.

    @property
    def lacks(self) -> tuple[str, ...]:
        """Say what a new download would add, in words that fit a sentence."""
        return tuple(extra for extra in (TOKENS, PICTURES, RANKS) if extra not in self.extras)

    def why_pool_is_unknown(self, pool: str | None) -> str | None:
        """Return None for a pool that the list can judge, and for no pool."""
        if not pool or pool in self.formats:
            return None
        known = listed(name.title() for name in sorted(self.formats)) or "no format"
        return (
            f"The card list does not know {pool.title()}, so no card is checked against it. It knows {known}. "
            "Update the card list to get every format."
        )

    @property
    def is_starter(self) -> bool:
        return self.source == "starter"

    @property
    def size(self) -> str:
        return "1 card" if self.count == 1 else f"{self.count:,} cards"

    @property
    def label(self) -> str:
        name = "Starter list" if self.is_starter else f"{self.source} list"
        return f"{name} of {self.date}, {self.size}"
