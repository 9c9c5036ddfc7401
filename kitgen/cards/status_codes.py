"""A card's statuses in the other formats, stored as one letter a format.

Spelled out, some twenty formats would take more room than the rest of the card.
"""

from collections.abc import Mapping
from functools import lru_cache

from kitgen.cards.card import Card, Status
from kitgen.cards.query import ListInfo

MAX_FORMATS = 100  # Sources have about twenty.
_MAX_REMEMBERED = 512  # Most cards agree with one that came shortly before.
_LETTERS = {Status.LEGAL: "l", Status.RESTRICTED: "r", Status.BANNED: "b", Status.NOT_LEGAL: "n"}
_STATUSES = {letter: status for status, letter in _LETTERS.items()}
_UNSTATED = "-"


class StatusWriter:
    """Gives each format a place in the code as it first turns up."""

    def __init__(self) -> None:
        self.order: dict[str, None] = {}
        self.with_legal_cards: set[str] = set()
        self._codes: dict[tuple[tuple[str, ...], tuple[Status, ...]], str] = {}

    def code(self, statuses: Mapping[str, Status]) -> str:
        key = tuple(statuses), tuple(statuses.values())
        if (code := self._codes.get(key)) is None:
            if len(self._codes) >= _MAX_REMEMBERED:
                self._codes.clear()
            code = self._codes[key] = self._new_code(statuses)
        return code

    def _new_code(self, statuses: Mapping[str, Status]) -> str:
        self.order = dict.fromkeys([*self.order | dict.fromkeys(statuses)][:MAX_FORMATS])
        self.with_legal_cards.update(name for name in self.order if statuses.get(name) is Status.LEGAL)
        return "".join([_LETTERS[statuses[name]] if name in statuses else _UNSTATED for name in self.order])


def other_statuses(code: str, card: Card, info: ListInfo) -> dict[str, Status]:
    # MTGJSON leaves out a format in which a card is not legal.
    return _read(code, info.code_order, info.source == "MTGJSON" and bool(card.statuses))


@lru_cache(maxsize=4096)  # So cards that agree share one.
def _read(code: str, order: tuple[str, ...], unstated_is_not_legal: bool) -> dict[str, Status]:
    stated = {name: _STATUSES[letter] for name, letter in zip(order, code, strict=False) if letter != _UNSTATED}
    return dict.fromkeys(order, Status.NOT_LEGAL) | stated if unstated_is_not_legal else stated
