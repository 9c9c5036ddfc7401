"""A card's statuses in the other formats, stored as one letter a format.

Spelled out, some twenty formats would take more room than the rest of the card.
"""

from collections.abc import Mapping
from functools import lru_cache

from kitgen.cards.card import Card, Status
from kitgen.cards.query import ListInfo

MAX_FORMATS = 100  # Sources have about twenty.
_MAX_RECENT = 512
_LETTERS = {Status.LEGAL: "l", Status.RESTRICTED: "r", Status.BANNED: "b", Status.NOT_LEGAL: "n"}
_STATUSES = {letter: status for status, letter in _LETTERS.items()}
_UNSTATED = "-"
_LETTERS_OR_UNSTATED = _LETTERS | {None: _UNSTATED}


class StatusWriter:
    """Gives each format a place in the code as it first turns up."""

    def __init__(self) -> None:
        self.order: tuple[str, ...] = ()
        self._placed: set[str] = set()
        self._codes: set[str] = set()
        # Cards that agree share one mapping. Holding it keeps its id from being used again.
        self._recent: dict[int, tuple[Mapping[str, Status], str]] = {}

    def code(self, statuses: Mapping[str, Status]) -> str:
        if seen := self._recent.get(id(statuses)):
            return seen[1]
        if not self._placed.issuperset(statuses):
            self.order = tuple(dict.fromkeys((*self.order, *statuses)))[:MAX_FORMATS]
            self._placed.update(self.order)
        code = "".join(map(_LETTERS_OR_UNSTATED.__getitem__, map(statuses.get, self.order)))
        self._codes.add(code)
        if len(self._recent) == _MAX_RECENT:
            self._recent.clear()
        self._recent[id(statuses)] = statuses, code
        return code

    def with_legal_cards(self) -> set[str]:
        legal = _LETTERS[Status.LEGAL]
        return {self.order[place] for code in self._codes for place, letter in enumerate(code) if letter == legal}


def other_statuses(code: str, card: Card, info: ListInfo) -> dict[str, Status]:
    # MTGJSON leaves out a format in which a card is not legal.
    return _read(code, info.code_order, info.source == "MTGJSON" and bool(card.statuses))


@lru_cache(maxsize=4096)  # So cards that agree share one.
def _read(code: str, order: tuple[str, ...], unstated_is_not_legal: bool) -> dict[str, Status]:
    stated = {name: _STATUSES[letter] for name, letter in zip(order, code, strict=False) if letter != _UNSTATED}
    return dict.fromkeys(order, Status.NOT_LEGAL) | stated if unstated_is_not_legal else stated
