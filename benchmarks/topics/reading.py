"""Reading a decklist: the time must grow in step with its length."""

import csv
import io
import random
from collections.abc import Iterator
from functools import partial
from xml.sax.saxutils import quoteattr

from benchmarks.bench import Bench
from benchmarks.measuring import medians
from benchmarks.results import Result, time_ratio
from kitgen.cards.store.card_list import CardList
from kitgen.decks.reading import read_deck

_FEW, _MANY = 2_000, 20_000
_ROUNDS = 7


def measure(bench: Bench) -> Iterator[Result]:
    names = random.Random(1).sample([card.name for card in bench.cards], _MANY)
    for kind, write in (("text", _text), ("CSV", _csv), ("XML", _xml)):
        runs = {str(size): partial(_read, write(names[:size]).encode(), bench.cards, size) for size in (_FEW, _MANY)}
        seconds = medians(runs, _ROUNDS)
        name = f"{_MANY:,} rows of {kind}, against {_FEW:,}"
        yield time_ratio(name, seconds[str(_MANY)], seconds[str(_FEW)], at_most=12)
    yield _unknown_names(names[:_FEW], bench.cards)


def _unknown_names(names: list[str], cards: CardList) -> Result:
    """Each unknown name is a real one backwards, so that it has the same length and letters."""
    lists = {"known": names, "unknown": [f"X{name[::-1]}" for name in names]}
    seconds = medians({key: partial(read_deck, _text(each).encode(), cards) for key, each in lists.items()}, _ROUNDS)
    return time_ratio(f"{_FEW:,} unknown names, against known ones", seconds["unknown"], seconds["known"], at_most=5)


def _read(data: bytes, cards: CardList, size: int) -> None:
    deck = read_deck(data, cards)
    if deck.size != size or deck.warnings:
        raise RuntimeError(f"Read {deck.size} of {size} cards: {deck.warnings[:3]}")


def _text(names: list[str]) -> str:
    return "".join(f"1 {name} (M10) {number % 300}\n" for number, name in enumerate(names))


def _csv(names: list[str]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([("Count", "Name", "Edition", "Foil"), *((1, name, "m10", "") for name in names)])
    return text.getvalue()


def _xml(names: list[str]) -> str:
    cards = "".join(f'<Cards Quantity="1" Sideboard="false" Name={quoteattr(name)} />\n' for name in names)
    return f"<Deck>\n{cards}</Deck>"
