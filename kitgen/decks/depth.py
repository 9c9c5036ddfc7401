"""How deep a cost is: how many names can be called from it."""

from weakref import WeakKeyDictionary

from kitgen.cards.card import Format
from kitgen.cards.cost import ManaCost
from kitgen.cards.query import Query
from kitgen.cards.store.card_list import CardList
from kitgen.variants.mental.kinds.matching import callable_from
from kitgen.variants.mental.rules import CallingRules


class _Depths:
    """The depths of costs are counted once for each set of rules and card list."""

    def __init__(self, rules: CallingRules, cards: CardList) -> None:
        self._rules = rules
        self._named = cards.numbers_of((*rules.banned, *rules.unbanned))
        self._needs_whole_cards = rules.pool is not None and rules.pool not in tuple(Format)
        self._by_outline: dict[int, bool] = {}
        self._counts: dict[Query, int] = {}

    def count(self, query: Query, cards: CardList) -> int:
        """An outline settles it, unless the rules name the card, or ask about a format that outlines leave out."""
        if query in self._counts:
            return self._counts[query]
        found = set()
        for number, face, outline in cards.numbered(query):
            if self._needs_whole_cards or number in self._named:
                named = cards.face_numbered(number, face)
                may_call = self._rules.may_call(named.card, named.face)
            elif outline in self._by_outline:
                may_call = self._by_outline[outline]
            else:
                named = cards.outlines[outline]
                may_call = self._by_outline[outline] = self._rules.may_call(named.card, named.face)
            if may_call:
                found.add(number)
        return self._counts.setdefault(query, len(found))


# Rules hold dicts, so they are told apart by their repr.
_DEPTHS: WeakKeyDictionary[CardList, dict[str, _Depths]] = WeakKeyDictionary()


def depth_of(cost: ManaCost, cards: CardList, rules: CallingRules | None) -> int | None:
    """The starter list, which lacks most names, gives no depth. Nor does a variant in which nothing is called."""
    if cards.info.is_starter or rules is None:
        return None
    if not cost:
        return 0
    known, key = _DEPTHS.setdefault(cards, {}), repr(rules)
    if key not in known:
        known[key] = _Depths(rules, cards)
    return known[key].count(callable_from(rules.match, cost), cards)
