"""What is asked of a card list, and what it says about itself."""

from msgspec import Struct

from kitgen.cards.card import Format
from kitgen.cards.cost import ManaCost


class Query(Struct, frozen=True, kw_only=True):
    """A face matches when it meets every part that is given. Words may come in any order."""

    name: str = ""
    cost: ManaCost | None = None
    type: str = ""
    text: str = ""


class ListInfo(Struct, frozen=True, kw_only=True):
    source: str  # "Scryfall", "MTGJSON" or "starter"
    date: str  # ISO
    count: int = 0
    formats: frozenset[Format] = frozenset()  # Those in which some card is legal.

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
