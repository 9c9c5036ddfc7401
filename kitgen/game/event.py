"""An event: what one action did."""

from typing import Any, Generic

from msgspec import Struct
from typing_extensions import TypeVar

from kitgen.game.changes import Change
from kitgen.game.state import State

C = TypeVar("C", bound=Change, default=Change, covariant=True)


class Secret(Struct, frozen=True):
    """These cards are for the reply to one seat."""

    seat: str
    cards: tuple[dict[str, Any], ...]


class Event(Struct, Generic[C], frozen=True, kw_only=True, omit_defaults=True, gc=False):
    # The public part, which anyone at the table may be sent:
    type: str = ""
    message: str = ""
    player: str | None = None
    details: dict[str, Any] = {}
    # The rest is stored apart, as it may tell of hidden cards:
    changes: tuple[C, ...]
    secret: Secret | None = None
    claim: str = ""  # The digest of a seat's token.
    needs_consent: bool = False  # To undo, since it showed a hidden card, or shuffled, or chose at random.
    is_log_only: bool = False  # It is no part of the game, so no undo touches it.
    continues: bool = False  # It carries on what an earlier event began, and is undone with that.
    seat: str | None = None  # Who acted, where that matters to an undo.
    headline: str = ""  # Who did what, where the message does not say that.
    story: str = ""  # For the log, where that has more to say than the message.

    @property
    def public(self) -> dict[str, Any]:
        return {"type": self.type, "message": self.message, "player": self.player, **self.details}

    def apply(self, state: State) -> State:
        for change in self.changes:
            state = change.apply(state)
        return state


def log_only(type: str, player: str, message: str, **details: object) -> Event:
    return Event(type=type, player=player, message=message, details=details, changes=(), is_log_only=True)
