"""A card or a token on the board."""

import re

from msgspec import Struct
from typing_extensions import TypeVar

from kitgen.cards.abilities.static import Abilities
from kitgen.game.objects.counters import LOYALTY, Counters
from kitgen.game.objects.facts import CardFacts, FaceFacts

Size = tuple[int, int]

_FIXED_SIZE = re.compile(r"(-?[0-9]{1,4})/(-?[0-9]{1,4})")
_OWN_COUNTERS = {"Planeswalker": LOYALTY, "Battle": "defense", "Saga": "lore"}


def fixed_size(printed: str) -> Size | None:
    found = _FIXED_SIZE.fullmatch(printed)
    return (int(found[1]), int(found[2])) if found else None


class Permanent(Struct, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True, gc=False):
    """It holds what has happened to the card. `characteristics` says what that makes of it."""

    card_id: str
    number: int  # The version of the event that played it.
    owner: str
    controller: str
    name: str
    facts: CardFacts  # What it is on the board, which may not be what is printed on it.
    abilities: Abilities = Abilities()  # Of the face that is up.
    token: bool = False
    tapped: bool = False
    face_down: bool = False
    counters: Counters = ()
    attached_to: str = ""
    note: str = ""
    # For as long as it stays:
    own_size: Size | None = None  # Set by hand, in place of the printed one.
    growth: Size = (0, 0)
    earned: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()  # Of its printed keywords.
    # Until the turn ends:
    boost: Size = (0, 0)
    gained: tuple[str, ...] = ()
    damage: int = 0

    def __str__(self) -> str:
        return f"{self.controller}'s {self.name}"

    @property
    def face(self) -> FaceFacts:
        return self.facts.face

    @property
    def is_dealt(self) -> bool:
        return self.card_id.startswith("d")

    def is_a(self, kind: str) -> bool:
        return kind in self.face.type_line.split()

    @property
    def base_size(self) -> Size | None:
        return self.own_size or fixed_size(self.face.size)

    @property
    def own_counter(self) -> str | None:
        """This is the kind of counter that its type needs."""
        return next((counter for kind, counter in _OWN_COUNTERS.items() if self.is_a(kind)), None)

    @property
    def other_face(self) -> int | None:
        """An Adventure is a second face too, but no permanent."""
        faces = enumerate(self.facts.faces)
        return next((place for place, face in faces if face.is_permanent and place != self.facts.chosen), None)


# A variant may add to its permanents, in a subclass.
P = TypeVar("P", bound=Permanent, default=Permanent, covariant=True)
