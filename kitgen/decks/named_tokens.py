"""The tokens that a decklist names."""

import re
from collections import Counter
from collections.abc import Iterable

from kitgen.cards.names.spelling import fold
from kitgen.cards.names.tokens import bare_token_name, token_name
from kitgen.cards.query import TOKENS, Query
from kitgen.cards.store.card_list import CardList
from kitgen.decks.deck import Entry
from kitgen.decks.formats.row import Row

_TYPE_WORDS = re.compile(r"[A-Za-z]{2,}(?: [A-Za-z]{2,})?")
_MAX_TYPE_SEARCHES = 200  # Each reads the whole card list.


class TokenNames:
    """A token is known by its name, also where the card list holds no tokens."""

    def __init__(self, cards: CardList) -> None:
        self._cards = cards
        self.has_all = not cards.info.is_starter and TOKENS in cards.info.extras
        self._is_type: dict[str, bool] = {}

    def fits(self, name: str) -> bool:
        """Ask only of what is no card's name. Most tokens are named for their creature types."""
        if bare_token_name(name) != name or self._cards.tokens_named(name):
            return True
        if self.has_all or self._cards.info.is_starter or not _TYPE_WORDS.fullmatch(name):
            return False
        return all(map(self._is_creature_type, name.title().split()))

    def entries(self, rows: Iterable[Row], deck: Iterable[Entry]) -> tuple[Entry, ...]:
        """Of several tokens with a name, it is the one that the deck makes."""
        written: Counter[str] = Counter()
        for row in rows:
            written[row.name] += row.count
        if not written:
            return ()
        made = [token for entry in deck if entry.card for token in self._cards.tokens_of(entry.card)]
        entries: dict[str, Entry] = {}
        for text, count in (+written).items():
            token = min(self._cards.tokens_named(text), key=lambda each: each not in made, default=None)
            name = token_name(text, token) if token else bare_token_name(text)
            if earlier := entries.get(fold(name)):
                name, count = earlier.name, earlier.count + count
            entries[fold(name)] = Entry(count=count, name=name, card=token)
        return tuple(entries.values())

    def _is_creature_type(self, word: str) -> bool:
        if word not in self._is_type and len(self._is_type) < _MAX_TYPE_SEARCHES:
            faces = (named.face for named in self._cards.search(Query(type=f"{word} creature")))
            self._is_type[word] = any(word in face.type_line.partition("—")[2].split() for face in faces)
        return self._is_type.get(word, False)
