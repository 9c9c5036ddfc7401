"""A permanent's present types, colours, abilities and size, worked out in the order of rule 613."""

import re
from functools import lru_cache

from msgspec import Struct

from kitgen.cards.abilities.grants import Grant
from kitgen.cards.abilities.keywords import ODD_PLURALS, is_keyword
from kitgen.cards.cost import COLOUR_NAMES, COLOURS
from kitgen.game.objects.counters import size_bonus
from kitgen.game.objects.permanent import Permanent, Size

PROTECTION = "protection from "
_QUALITIES = re.compile(r",? (?:and )?from |,? (?:and|&) |, ")


class Characteristics(Struct, frozen=True, gc=False):
    types: frozenset[str]  # Every word of its type line.
    colours: str
    keywords: tuple[str, ...]  # In lower case, and with repeats.
    size: Size | None  # None where it has none, or where only the table knows it.

    def has(self, keyword: str) -> bool:
        return keyword in self.keywords

    def amount_of(self, keyword: str) -> int:
        """Adds up the numbers of a keyword such as bushido."""
        return sum(
            int(found[1]) for each in self.keywords if (found := re.fullmatch(f"{keyword} ([0-9]{{1,3}})", each))
        )

    def is_protected_from(self, other: "Characteristics") -> bool:
        if not (written := [each.removeprefix(PROTECTION) for each in self.keywords if each.startswith(PROTECTION)]):
            return False
        mix = ("colorless", "monocolored", "multicolored")[min(len(other.colours), 2)]
        qualities = {"everything", mix, mix.replace("color", "colour")}
        for colour in other.colours:
            qualities |= {COLOUR_NAMES[colour].lower(), "all colors", "each color"}
        for kind in map(str.lower, other.types):
            qualities |= {
                kind,
                f"{kind}s",
                f"{kind}es",
                f"{kind[:-1]}ves",
                f"{kind[:-1]}ies",
                ODD_PLURALS.get(kind, kind),
            }
        return any(quality in qualities for each in written for quality in _QUALITIES.split(each))


@lru_cache(maxsize=4096)
def characteristics(card: Permanent, worn: tuple[Grant, ...] = ()) -> Characteristics:
    """`worn` is from all that is attached to it, oldest first."""
    face = card.face
    types = frozenset(face.type_line.split()) | ({"Creature"} if card.own_size else set())
    cost = "" if card.abilities.is_colourless else face.cost
    colours = face.indicator or "".join(colour for colour in COLOURS if colour in cost)
    own = (*(each for each in card.abilities.keywords if each not in card.lost), *card.earned)
    keywords = (
        *card.gained,
        *(() if any(grant.strips for grant in worn) else own),
        *(each for grant in worn for each in grant.keywords),
        *(kind for kind, _ in card.counters if is_keyword(kind)),
    )
    size = next((grant.base for grant in reversed(worn) if grant.base), card.base_size)
    if size:
        parts = (size, card.growth, *(grant.bonus for grant in worn), size_bonus(card.counters), card.boost)
        size = sum(power for power, _ in parts), sum(toughness for _, toughness in parts)
    return Characteristics(types, colours, tuple(map(str.lower, keywords)), size)
