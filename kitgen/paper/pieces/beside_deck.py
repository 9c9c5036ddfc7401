"""The cards that a game needs beside its deck: tokens, and what two cards meld into."""

from collections import Counter, defaultdict

from kitgen.cards.card import Card, Face
from kitgen.cards.store.card_list import CardList
from kitgen.decks.deck import Deck, Entry

_COPIES_FOR_A_MAKER, _MOST_COPIES = 2, 4


def meld_results(deck: Deck, cards: CardList) -> list[Entry]:
    """Return one for each whole pair, unless the list names the result itself."""
    entries = (*deck.main, *deck.sideboard)
    results: dict[str, Card] = {}
    halves: dict[str, Counter[str]] = defaultdict(Counter)
    for entry in entries:
        if entry.card and (result := cards.meld_result(entry.card)):
            results[result.name] = result
            halves[result.name][entry.card.name] += entry.count
    named = {entry.name for entry in entries}
    return [
        Entry(count=min(halves[name].values()), name=name, card=result)
        for name, result in results.items()
        if len(halves[name]) > 1 and name not in named
    ]


def unlisted_tokens(deck: Deck, cards: CardList) -> list[Entry]:
    """Return those that its cards make and its list does not name, by name."""
    tokens: dict[tuple[Face, ...], Card] = {}
    makers: Counter[tuple[Face, ...]] = Counter()
    for entry in (*deck.main, *deck.sideboard, *meld_results(deck, cards)):
        for token in cards.tokens_of(entry.card) if entry.card else ():
            tokens[token.faces] = token
            makers[token.faces] += entry.count
    named = {entry.card.faces for entry in deck.tokens if entry.card}
    made = (token for faces, token in tokens.items() if faces not in named)
    entries = (Entry(count=_copies(token, makers[token.faces]), name=token.name, card=token) for token in made)
    return sorted(entries, key=lambda entry: entry.name)


def _copies(token: Card, makers: int) -> int:
    """One will do of a legend, an emblem or a reminder such as The Monarch."""
    if "Legendary" in token.front.type_line or not token.front.is_permanent:
        return 1
    return min(_COPIES_FOR_A_MAKER * makers, _MOST_COPIES)
