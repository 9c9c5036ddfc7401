"""What evens out a game between a newcomer and a veteran. Everyone can see each player's."""

from typing import Annotated

from msgspec import Meta, Struct

from kitgen.game.limits import MAX_STARTING_LIFE
from kitgen.messages.words import counted

MAX_HINTS = 99


class Handicap(Struct, frozen=True, forbid_unknown_fields=True):
    """Its keys are public, and stored with tables."""

    hints: Annotated[int, Meta(ge=0, le=MAX_HINTS)] = 0  # In each game.
    life: Annotated[int, Meta(ge=1, le=MAX_STARTING_LIFE)] | None = None
    open_lookup: bool = False  # On that player's own phone.

    @property
    def is_private(self) -> bool:
        return bool(self.hints) or self.open_lookup


class Level(Struct, frozen=True):
    label: str
    hints: int = 0
    more_life: float = 0  # As a share of the usual.
    open_lookup: bool = False

    @property
    def gives(self) -> str:
        hints, life = counted(self.hints, "hint"), f"{self.more_life:.0%} more life"
        gifts = {hints: self.hints, life: self.more_life, "open lookup": self.open_lookup}
        return ", ".join(words for words, is_given in gifts.items() if is_given)

    def handicap(self, usual_life: int) -> Handicap:
        life = min(round(usual_life * (1 + self.more_life)), MAX_STARTING_LIFE) if self.more_life else None
        return Handicap(self.hints, life, self.open_lookup)


LEVELS = {
    "veteran": Level("Veteran"),
    "rusty": Level("Rusty", hints=3),
    "new": Level("New to this", hints=10, more_life=0.25, open_lookup=True),
}
