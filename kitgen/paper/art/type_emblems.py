"""Which emblem a type line gets."""

import re
from functools import lru_cache

from kitgen.paper.art.creature_types import BROAD_RACES, CLASSES, FOLK, RACES

_PAW, _UNKNOWN = "creature", "card"
# In both, the first that a line has is its emblem. Each is the name of one.
_SUBTYPES = ("aura", "equipment", "vehicle", "saga", "treasure", "clue", "food")
_TYPES = ("emblem", "planeswalker", "battle", "land", "artifact", "enchantment", "instant", "sorcery")
_CREATURES = {
    word: (rank, name)
    for rank, table in enumerate((RACES, BROAD_RACES, CLASSES, FOLK))
    for name, others in table.items()
    for word in (name, *others.split())
}
_WORD = re.compile(r"\w+(?:-\w+)?")


@lru_cache(maxsize=4096)
def emblem_name(type_line: str) -> str:
    """Only the front counts. A line with no card type, such as "Goblin", may be a creature's."""
    words = _WORD.findall(type_line.partition("//")[0].lower())
    kind = next((name for name in (*_SUBTYPES, *_TYPES) if name in words), None)
    if kind and "creature" not in words:
        return kind
    if known := [_CREATURES[word] for word in words if word in _CREATURES]:
        return min(known, key=lambda ranked: ranked[0])[1]
    if kind in _SUBTYPES:
        return kind
    return _PAW if "creature" in words else _UNKNOWN
