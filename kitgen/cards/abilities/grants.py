"""What an Aura or an Equipment does to its creature's size and keywords, where its text sets no condition."""

import re
from functools import lru_cache

from msgspec import Struct

from kitgen.cards.abilities.keywords import keywords_among

# As rules texts and our summaries begin it.
_SENTENCE = re.compile(
    r"(?:^|\. |\}: )(?:(?:Equipped|Enchanted) creature|the bearer|Goes on a creature[^.,]*, which) "
    r"((?:gets|has|is|loses|can't) [^.\n]*)",
    re.MULTILINE,
)
_ASIDE = re.compile(r'\([^)]*\)|"[^"]*"')
_CONDITION = re.compile(r"\b(?:for each|per|as long as|if|unless|until|X|chosen|you name)\b")
_BONUS = re.compile(r"([+-][0-9]{1,3})/([+-][0-9]{1,3})")
_BASE = re.compile(r" ([0-9]{1,3})/([0-9]{1,3})")
_HAS = re.compile(r"\bhas (.*?)(?:\bloses\b|\bcan't\b|$)")


class Grant(Struct, frozen=True, omit_defaults=True):
    bonus: tuple[int, int] = (0, 0)
    base: tuple[int, int] | None = None  # In place of the printed size.
    keywords: tuple[str, ...] = ()
    strips: bool = False  # The creature loses its own abilities.

    def __add__(self, later: "Grant") -> "Grant":
        bonus = self.bonus[0] + later.bonus[0], self.bonus[1] + later.bonus[1]
        return Grant(bonus, later.base or self.base, self.keywords + later.keywords, self.strips or later.strips)


NO_GRANT = Grant()


def _pair(found: re.Match[str] | None) -> tuple[int, int] | None:
    return (int(found[1]), int(found[2])) if found else None


@lru_cache(maxsize=1024)
def grant_in(text: str) -> Grant:
    found = _SENTENCE.search(_ASIDE.sub("", text))
    if not found or _CONDITION.search(words := found[1]):
        return NO_GRANT
    plain = words.lower().replace(" both ", " ").replace(" and from ", " and ")
    keywords = tuple(each for has in _HAS.findall(plain) for each in keywords_among(has))
    strips = "loses all abilities" in words or "no abilities" in words
    return Grant(_pair(_BONUS.search(words)) or (0, 0), _pair(_BASE.search(words)), keywords, strips)
