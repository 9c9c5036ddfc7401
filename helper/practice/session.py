"""One player's practice, for the length of a request."""

import re
import time
from collections import Counter
from collections.abc import Mapping
from functools import cached_property

from helper.practice.store import Learner, PracticeStore
from kitgen.cards.cost import ManaCost
from kitgen.messages.errors import BadInput
from kitgen.variants.mental.practice.progress import Outcome, Progress, Review, progress_of
from kitgen.variants.mental.practice.syllabus import Syllabus


class PracticeSession:
    def __init__(self, store: PracticeStore, learner: Learner, syllabus: Syllabus) -> None:
        self.learner, self.syllabus, self._store = learner, syllabus, store

    @cached_property
    def _reviews(self) -> list[Review]:
        return self._store.reviews(self.learner)

    @cached_property
    def progress(self) -> Progress:
        """It stays as it was when first asked for."""
        return progress_of(self._reviews, time.time())

    def known_of(self, cost: ManaCost) -> int:
        return sum(self.progress.knows(each.name) for each in self.syllabus.staples_of(cost))

    def record(self, kind: str, showing: str, outcomes: Mapping[str, Outcome]) -> None:
        """`showing` names the question or the sprint, so that an answer which is sent twice counts once."""
        occasion, now = _occasion(kind, showing), time.time()
        self._store.add(self.learner, [Review(occasion, name, outcome, now) for name, outcome in outcomes.items()])

    def take_back(self, kind: str, showing: str) -> None:
        self._store.take_back(self.learner, _occasion(kind, showing))

    def record_in_sprint(self, cost: ManaCost, showing: str, name: str) -> None:
        self.record(_sprint(cost), showing, {name: Outcome.RECALLED})

    def named_in_sprint(self, cost: ManaCost, showing: str) -> list[str]:
        occasion = _occasion(_sprint(cost), showing)
        return [each.name for each in self._reviews if each.occasion == occasion]

    def best_sprint(self, cost: ManaCost, besides: str = "") -> int:
        kind = f"{_sprint(cost)} "
        scores = Counter(each.occasion for each in self._reviews if each.occasion.startswith(kind))
        return max((score for occasion, score in scores.items() if occasion != kind + besides), default=0)


def _sprint(cost: ManaCost) -> str:
    return f"sprint {ManaCost(tuple(sorted(cost.symbols))) or 'land'}"


def _occasion(kind: str, showing: str) -> str:
    if not re.fullmatch(r"[\w-]{1,40}", showing, re.ASCII):
        raise BadInput("That answers no question. Open practice again.")
    return f"{kind} {showing}"
