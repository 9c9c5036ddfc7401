"""The cards that a deck can be built from, and which of them suit a slot best."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from random import Random
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from kitgen.cards.card import Card, Format, Status
from kitgen.cards.cost import ManaCost
from kitgen.cards.query import Query
from kitgen.cards.staples import staples_by_name
from kitgen.cards.starter import starter_list
from kitgen.cards.store import CardList
from kitgen.variants.deckbuilding.recipe import Slot

_STAPLE_RANK = -1
_RARITY_RANKS = {"common": 0, "uncommon": 1}

_ByCost = dict[ManaCost, list[Card]]


class _Sorted:
    """What is known of one source of cards. It must not hold a card list, which could then never be closed."""

    def __init__(self) -> None:
        self.found: dict[Query, _ByCost] = {}
        self.tiers: dict[tuple[Slot, bool], list[list[Card]]] = {}


_SORTED: WeakKeyDictionary[CardList, _Sorted] = WeakKeyDictionary()


class CardPool:
    """A whole card list, or only the cards of it that a player owns. Basic lands are always there."""

    def __init__(self, cards: CardList, owned: Iterable[Card] | None = None, staples_first: bool = False) -> None:
        self._cards = cards
        self._staples_first = staples_first
        self._owned = None if owned is None else _by_cost(sorted(owned, key=lambda card: card.name))
        self._sorted = _SORTED.setdefault(cards, _Sorted()) if owned is None else _Sorted()

    def offer(self, slot: Slot, random: Random) -> Iterator[Card]:
        """The best first, and equals in random order."""
        for tier in self._tiers(replace(slot, count=0, or_else=())):
            rest = tier.copy()
            while rest:
                yield rest.pop(random.randrange(len(rest)))

    def _tiers(self, slot: Slot) -> list[list[Card]]:
        key = slot, self._staples_first
        if key not in self._sorted.tiers:
            tiers = defaultdict(list)
            for cost, cards in self._found(slot).items():
                for card in cards if slot.takes_cost(cost) else ():
                    if slot.takes(card.front):
                        tiers[_rank(card, slot, self._staples_first)].append(card)
            self._sorted.tiers[key] = [tiers[rank] for rank in sorted(tiers)]
        return self._sorted.tiers[key]

    def _found(self, slot: Slot) -> _ByCost:
        if slot.names:
            return _by_cost(named.card for name in slot.names if (named := self._cards.find(name)))
        if self._owned is not None:
            return self._owned
        query = Query(cost=slot.cost, type=slot.type)
        if query not in self._sorted.found:
            self._sorted.found[query] = _by_cost(named.card for named in self._cards.search(query))
        return self._sorted.found[query]


def _by_cost(cards: Iterable[Card]) -> _ByCost:
    groups = defaultdict(list)
    for card in filter(_is_ordinary, cards):
        groups[card.front.cost].append(card)
    return groups


def _rank(card: Card, slot: Slot, staples_first: bool) -> tuple[bool, int, int]:
    """Legacy's bans keep the Moxen out where the list knows no rarity. Cards that a slot names are all as good."""
    flaws = slot.flaws(card.front) if slot.flaws else 0
    if slot.obscurity and card.name not in _well_known():
        flaws += slot.obscurity(card.front)
    is_first = staples_first and card.name in staples_by_name()
    rarity = _STAPLE_RANK if is_first else _RARITY_RANKS.get(card.rarity, len(_RARITY_RANKS))
    return card.statuses.get(Format.LEGACY) is Status.BANNED, flaws, 0 if slot.names else rarity


@cache
def _well_known() -> frozenset[str]:
    return frozenset(card.name for card in starter_list())


def _is_ordinary(card: Card) -> bool:
    """It has one face and a plain back. What even Vintage bans is for ante, for stunts or withdrawn as offensive."""
    single_faced = len(card.faces) == 1 and card.layout != "meld"
    return single_faced and not card.is_outsider and card.statuses.get(Format.VINTAGE) is not Status.BANNED
