"""What a variant's deck is made of."""

from msgspec import Struct

from kitgen.cards.card import Face
from kitgen.cards.cost import ManaCost

DEEP = 25  # A cost is deep when this many names, or more, can be called from it.


class Slot(Struct, frozen=True):
    """So many cards of one cost, of one type, or both. No slot takes a basic land."""

    count: int
    cost: ManaCost | None = None
    type: str = ""

    @property
    def label(self) -> str:
        """One such card: "{2} artifact", "{1}{U} spell" or "nonbasic land"."""
        kind = "nonbasic land" if self.type == "Land" else self.type.lower() or "spell"
        return f"{self.cost} {kind}" if self.cost else kind

    def takes(self, face: Face) -> bool:
        if face.is_basic or (self.type and self.type not in face.types):
            return False
        return self.cost is None or face.cost == self.cost


class Recipe(Struct, frozen=True, kw_only=True):
    title: str
    slots: tuple[Slot, ...]  # No card fits two of them.
    most_creatures: int

    @property
    def size(self) -> int:
        return sum(slot.count for slot in self.slots)
