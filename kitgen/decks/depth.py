"""How deep a cost is: how many names can be called from it."""

from weakref import WeakKeyDictionary

from kitgen.cards.cost import ManaCost
from kitgen.cards.query import Query
from kitgen.cards.store import CardList
from kitgen.variants.mental.matching import callable_from
from kitgen.variants.mental.rules import CallingRules

# Rules hold dicts, so they are told apart by their repr.
_COUNTED: WeakKeyDictionary[CardList, dict[tuple[Query, str], int]] = WeakKeyDictionary()


def depth_of(cost: ManaCost, cards: CardList, rules: CallingRules | None) -> int | None:
    """None on the starter list, which lacks most names, and for a variant in which nothing is called."""
    if cards.info.is_starter or rules is None:
        return None
    if not cost:
        return 0
    counted = _COUNTED.setdefault(cards, {})
    query = callable_from(rules.match, cost)
    key = query, repr(rules)
    if key not in counted:
        found = cards.search(query)
        counted[key] = len({named.card.name for named in found if rules.may_call(named.card, named.face)})
    return counted[key]
