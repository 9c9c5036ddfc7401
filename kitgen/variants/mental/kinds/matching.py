"""What a called card must share with the physical one: its cost, or only its mana value."""

from kitgen.cards.cost import ManaCost
from kitgen.cards.query import Query
from kitgen.variants.mental.kinds.kind import Match


def matches(match: Match, physical: ManaCost, called: ManaCost) -> bool:
    """X counts as 0 in a mana value. No cost at all is not {0}."""
    if match is Match.MANA_VALUE:
        return bool(physical and called) and physical.value == called.value
    return physical == called


def callable_from(match: Match, physical: ManaCost) -> Query:
    """Make the query for the faces that match."""
    return Query(value=physical.value) if match is Match.MANA_VALUE else Query(cost=physical)
