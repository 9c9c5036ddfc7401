"""Who holds each seat of a table. The log is its only store, and keeps just a digest of each token."""

import hashlib
import secrets

from kitgen.game.dealing.private import Private
from kitgen.game.log_only_events import SeatFreed, SeatTaken
from kitgen.game.refusals import NotNow
from kitgen.game.state import Event


class Claims:
    def __init__(self) -> None:
        self._digests: dict[str, str] = {}  # By player. A seat that was held once stays, with an empty one.

    def follow(self, event: Event) -> None:
        if isinstance(event, SeatTaken | SeatFreed):
            self._digests = self._digests | {event.player: event.private.claim if event.private else ""}

    def is_held(self, player: str) -> bool:
        return bool(self._digests.get(player))

    def holder_of(self, token: str) -> str | None:
        digest = _digest(token) if token else None
        return next((player for player, held in self._digests.items() if held == digest), None)

    def new_claim(self, player: str) -> tuple[SeatTaken, str]:
        if self.is_held(player):
            raise NotNow(f"{player}'s seat is taken. If that phone is lost, the host can free the seat.")
        token, changes_hands = secrets.token_urlsafe(18), player in self._digests
        message = f"{player}'s seat has changed hands." if changes_hands else f"{player} takes a seat."
        private = Private(claim=_digest(token))
        return SeatTaken(player=player, changes_hands=changes_hands, message=message, private=private), token


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
