"""What the names in a decklist stand for."""

import html
from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct

from kitgen.cards.card import Card
from kitgen.cards.cost import maybe_cost
from kitgen.cards.store import CardList
from kitgen.decks.deck import Entry

# A mend takes a millisecond, which a long file of something else would turn into a minute.
_MOST_MENDS = 2_000


class Match(Struct, frozen=True):
    """One copy of what a written name stands for, and what the player should hear of it."""

    entry: Entry
    remark: str = ""


class Matcher:
    """Looks each name of one decklist up once."""

    def __init__(self, cards: CardList) -> None:
        self.is_whole = not cards.info.is_starter
        self._cards = cards
        self._exact: dict[str, Entry | None] = {}
        self._mended: dict[str, Entry | None] = {}

    def has(self, text: str) -> bool:
        return self._find(text) is not None

    def nearly_has(self, text: str) -> bool:
        return self.has(text) or self._mend(text) is not None

    def match(self, name: str) -> Match:
        if entry := self._find(name):
            return Match(entry)
        if entry := self._mend(name):
            return Match(entry, f"read “{name}” as {entry.name}.")
        where = "the card list" if self.is_whole else "the starter list, which lacks most cards"
        return Match(Entry(count=1, name=name), f"“{name}” is not in {where}. It is kept as written.")

    def _find(self, name: str) -> Entry | None:
        if name not in self._exact:
            # Without braces a word such as "Grub" or a stray number would pass for a cost.
            if name.startswith("{") and (cost := maybe_cost(name)):
                self._exact[name] = Entry(count=1, name=str(cost), is_bare_cost=True)
            else:
                named = self._cards.find(name)
                self._exact[name] = _one(named.card) if named else None
        return self._exact[name]

    def _mend(self, name: str) -> Entry | None:
        if name not in self._mended and len(self._mended) < _MOST_MENDS:
            entry = next(filter(None, map(self._find, _respellings(name))), None)
            named = None if entry else self._cards.mend(name)
            self._mended[name] = _one(named.card) if named else entry
        return self._mended.get(name)


def _one(card: Card) -> Entry:
    return Entry(count=1, name=card.name, card=card)


def _respellings(name: str) -> Iterator[str]:
    yield html.unescape(name)
    yield name.removeprefix("A-")  # Arena's rebalanced cards.
    # UTF-8 that some program read as Windows-1252, and an old Mac's text read the same way.
    for encoding in ("utf-8", "mac-roman"):
        with suppress(UnicodeError):
            yield name.encode("cp1252").decode(encoding)
