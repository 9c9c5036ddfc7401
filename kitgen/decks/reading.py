"""A deck from the bytes of a decklist, with its names found in the card list."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial

from msgspec import Struct
from msgspec.structs import replace

from kitgen.cards.card import Card
from kitgen.cards.cost import maybe_cost
from kitgen.cards.store import CardList
from kitgen.decks.deck import Deck, Entry
from kitgen.decks.formats import plain
from kitgen.decks.formats.row import Row
from kitgen.errors import BadInput
from kitgen.textfile import decode_text

MOST_MEGABYTES = 5
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
MOST_CARDS = 50_000
_LONGEST_NAME = 200
_HOW_TO_WRITE = "Save it as plain text, with lines like “4 Lightning Bolt”."


class _Match(Struct, frozen=True):
    """One copy of what a written name stands for, and what the player should hear of it."""

    entry: Entry
    remark: str = ""


def read_deck(data: bytes, cards: CardList, title: str = "") -> Deck:
    """Lines that name the same card are added up. A name that the list lacks stays in, as written."""
    rows = _rows(data, cards)
    match = cache(partial(_match, cards))
    return Deck(
        title=title,
        main=_entries((row for row in rows if not row.in_sideboard), match),
        sideboard=_entries((row for row in rows if row.in_sideboard), match),
        warnings=tuple(_warnings(rows, match)),
    )


def _rows(data: bytes, cards: CardList) -> list[Row]:
    if len(data) > MOST_BYTES:
        raise BadInput(f"The decklist is larger than {MOST_MEGABYTES} MB. Is it the right file?")
    text = decode_text(data)
    if "\0" in text or text.startswith("%PDF"):
        raise BadInput(f"The decklist is not text. {_HOW_TO_WRITE}")
    rows, total = [], 0
    for row in plain.read_rows(text, lambda line: cards.find(line) is not None):
        rows.append(row)
        total += row.count or 1
        if total > MOST_CARDS:
            raise BadInput(f"Line {row.line} takes the decklist past {MOST_CARDS:,} cards. Check its counts.")
        if len(row.name) > _LONGEST_NAME:
            raise BadInput(f"Line {row.line} is too long to name a card. {_HOW_TO_WRITE}")
    if not any(row.count for row in rows):
        raise BadInput(f"The decklist holds no cards. {_HOW_TO_WRITE}")
    return rows


def _match(cards: CardList, name: str) -> _Match:
    if named := cards.find(name):
        return _Match(_one(named.card))
    # Without braces a word such as "Grub" or a stray number would pass for a cost.
    if name.startswith("{") and (cost := maybe_cost(name)):
        return _Match(Entry(count=1, name=str(cost), is_bare_cost=True))
    if named := cards.mend(name):
        return _Match(_one(named.card), f"read “{name}” as {named.card.name}.")
    where = "the starter list, which lacks most cards" if cards.info.is_starter else "the card list"
    return _Match(Entry(count=1, name=name), f"“{name}” is not in {where}. It is kept as written.")


def _one(card: Card) -> Entry:
    return Entry(count=1, name=card.name, card=card)


def _entries(rows: Iterable[Row], match: Callable[[str], _Match]) -> tuple[Entry, ...]:
    entries: dict[str, Entry] = {}
    counts: Counter[str] = Counter()
    for row in rows:
        entry = match(row.name).entry
        entries[entry.name] = entry
        counts[entry.name] += row.count
    return tuple(replace(entries[name], count=count) for name, count in counts.items() if count)


def _warnings(rows: Iterable[Row], match: Callable[[str], _Match]) -> Iterator[str]:
    for row in rows:
        remark = match(row.name).remark if row.count else f"“{row.name}” has a count of 0, so it is left out."
        if remark:
            yield f"Line {row.line}: {remark}"
