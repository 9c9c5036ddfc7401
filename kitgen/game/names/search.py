"""Searching all cards, which a fair game of Mental Magic forbids."""

from collections.abc import Iterator

from kitgen.cards.card import Named
from kitgen.cards.query import Query
from kitgen.game.names.lookup import require_open_lookup
from kitgen.game.objects.facts import Cards
from kitgen.game.state import State
from kitgen.game.variant_rules import Rules


def search(
    rules: Rules, state: State, cards: Cards, query: Query, free_for: str | None = None, seat: str | None = None
) -> Iterator[Named]:
    """`free_for` keeps the cards that this player could still call."""
    require_open_lookup(state, seat)
    matches = outsiders_last(cards.search(query))
    if free_for is None:
        return matches
    player = state.seated(free_for)
    return (each for each in matches if rules.is_free(state, player, each.card, each.face))


def outsiders_last(matches: Iterator[Named]) -> Iterator[Named]:
    outsiders = []
    for each in matches:
        if each.card.is_outsider:
            outsiders.append(each)
        else:
            yield each
    yield from outsiders
