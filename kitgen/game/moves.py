"""What one seat sees of a game, and the moves that it may make."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple

from kitgen.game.context import R
from kitgen.game.dealing.layout import Layout
from kitgen.game.dealing.seeing import Seen
from kitgen.game.state import S


class Move(NamedTuple):
    label: str
    action: dict[str, Any]  # A table takes it as it stands.
    targets: tuple[tuple[str, ...], ...] = ()  # For each of a spell's targets, what may be added to its `targets`.


def move(label: str, type: str, /, **fields: object) -> Move:
    return Move(label, {"type": type} | {key: value for key, value in fields.items() if value is not None})


@dataclass(frozen=True)
class SeatView(Generic[R, S]):
    rules: R
    layout: Layout
    actions: Mapping[str, Any]  # Each class of action, by its type.
    state: S
    seat: str | None  # None for the shared screen, which acts for anyone but holds no cards.

    @cached_property
    def seen(self) -> Seen:
        """Dealt cards are read here, and never from the state."""
        return Seen(self.state, self.layout, self.seat)

    def acts_for(self, player: str) -> bool:
        return self.seat in (None, player)

    def moves(self, *types: str) -> Iterator[Move]:
        """Lists the legal moves, or those of some types. A call and a correction by hand are not among them."""
        for type in types or self.actions:
            if (action := self.actions.get(type)) and not action.why_not_now(self.state):
                yield from action.moves(self)
