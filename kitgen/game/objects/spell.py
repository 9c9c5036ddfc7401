"""A spell on the stack, and one that has resolved."""

from typing import Generic

from msgspec import Struct

from kitgen.game.dealing.piles import Zone
from kitgen.game.objects.facts import FaceFacts
from kitgen.game.objects.permanent import P
from kitgen.game.objects.traits import Bindings


class Spell(Struct, Generic[P], frozen=True, omit_defaults=True):
    card: P  # As it would enter the board.
    goes_to: Zone  # When it resolves.
    cost: str = ""  # What is paid for it.
    x: int | None = None  # None where that has no X, or nobody has said.
    targets: tuple[str, ...] = ()  # Ids of cards, and names of players.
    lost: tuple[str, ...] = ()  # Targets that have changed zones since. A card that comes back is a new one.
    waits: bool = False  # For a tap on Resolve, even if its caster moves on.
    is_copy: bool = False
    is_flashback: bool = False  # It is exiled however it leaves the stack.
    # Only an automatic table sets the rest.
    ability: str = ""  # In the notation, if it is no spell. Its card then only names it.
    origin: Zone | None = None  # None where it is cast for free.
    modes: str = "[]"  # Those that were chosen, in the notation.
    aimed: tuple[tuple[tuple[str, ...], ...], ...] = ()  # For each mode, the targets of each aim.
    bindings: Bindings | None = None
    is_forced: bool = False  # It was cast against the rules.
    forced_targets: tuple[str, ...] = ()  # They were illegal even then.
    is_exiled_after: bool = False

    def __str__(self) -> str:
        if self.ability:
            return f"{self.card.name}'s ability"
        return f"{self.card.controller}'s {'copy of ' if self.is_copy else ''}{self.card.name.removeprefix('a ')}"


class Effect(Struct, frozen=True, omit_defaults=True):
    """A spell has resolved, and the table has yet to do what it says to its targets."""

    version: int
    player: str
    face: FaceFacts
    targets: tuple[str, ...]
    x: int | None = None
    modes: str = "[]"  # The ways in which it may resolve, in the notation.
    named: tuple[str, ...] = ()  # Its targets in their order, with those that were illegal.
