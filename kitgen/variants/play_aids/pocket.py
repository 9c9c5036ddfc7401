"""The lines of a pocket card that list banned and allowed cards."""

from collections.abc import Iterable

from kitgen.messages.words import listed
from kitgen.variants.variant import Points, Rules

_MAX_LIST_LENGTH = 150  # In characters. A card has no room for more.


def ban_points(rules: Rules, kinds: Iterable[str] = ()) -> Points:
    lists = {"Banned": listed((*rules.banned, *kinds)), "Allowed here": listed(rules.unbanned)}
    fits = sum(map(len, lists.values())) <= _MAX_LIST_LENGTH
    return {lead: f"{names}." if fits else "see the page of rules." for lead, names in lists.items() if names}
