"""What a player knows, and when each card is due: their reviews, folded by FSRS."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from functools import lru_cache

import fsrs
from msgspec import Struct

from kitgen.cards.staples import staples_by_name

_AGAIN_AFTER = (timedelta(minutes=1),)
# With no fuzz, the same reviews always give the same dates.
_SCHEDULER = fsrs.Scheduler(learning_steps=_AGAIN_AFTER, relearning_steps=_AGAIN_AFTER, enable_fuzzing=False)


class Outcome(StrEnum):
    """Stored for good."""

    RECALLED = "recalled"
    FORGOTTEN = "forgotten"
    ADDED = "added"  # The player asked to practise it.


class Review(Struct, frozen=True, gc=False, array_like=True):
    occasion: str  # One question, sprint or call. It reviews a card once, however often it is sent.
    name: str  # Of a face.
    outcome: Outcome
    time: float  # Seconds since 1970.


class Memory(Struct, frozen=True):
    is_known: bool  # It was recalled when last tried.
    due: float


class Progress(Struct, frozen=True):
    memories: dict[str, Memory]  # By name, the soonest due first.
    now: float

    def knows(self, name: str) -> bool:
        return name in self.memories and self.memories[name].is_known

    @property
    def due(self) -> list[str]:
        return [name for name, memory in self.memories.items() if memory.due <= self.now]

    @property
    def wait(self) -> float | None:
        """Seconds until another card is due."""
        return next((each.due - self.now for each in self.memories.values() if each.due > self.now), None)


def progress_of(reviews: Iterable[Review], now: float) -> Progress:
    """A card that is no staple comes back only if the player asked for it."""
    by_name = defaultdict(list)
    for review in sorted(reviews, key=lambda review: review.time):
        by_name[review.name].append(review)
    memories = {
        name: _memory(tuple(own))
        for name, own in by_name.items()
        if name in staples_by_name() or any(review.outcome is Outcome.ADDED for review in own)
    }
    return Progress(dict(sorted(memories.items(), key=lambda pair: pair[1].due)), now)


@lru_cache(maxsize=8192)
def _memory(reviews: tuple[Review, ...]) -> Memory:
    card, is_known = fsrs.Card(card_id=0), False
    for review in reviews:
        moment = datetime.fromtimestamp(review.time, UTC)
        if review.outcome is not Outcome.ADDED:
            is_known = review.outcome is Outcome.RECALLED
            card, _ = _SCHEDULER.review_card(card, fsrs.Rating.Good if is_known else fsrs.Rating.Again, moment)
    last = reviews[-1]
    return Memory(is_known, last.time if last.outcome is Outcome.ADDED else card.due.timestamp())
