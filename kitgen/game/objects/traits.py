"""What a card is just now, the continuous changes that make it so, and how an ability sees it."""

import re

from msgspec import Struct

from kitgen.cards.abilities.keywords import ODD_PLURALS
from kitgen.cards.abilities.notation import read
from kitgen.cards.abilities.script import Script
from kitgen.cards.cost import COLOUR_NAMES
from kitgen.game.objects.counters import Counters

Size = tuple[int, int]
PROTECTION = "protection from "
NO_ABILITIES = "[]"

_QUALITIES = re.compile(r",? (?:and )?from |,? (?:and|&) |, ")


class Grant(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """It is a `Change` whose amounts have been worked out."""

    bonus: Size = (0, 0)
    base: Size | None = None
    gains: tuple[str, ...] = ()
    loses: tuple[str, ...] = ()
    abilities: str = NO_ABILITIES
    strips: bool = False
    colours: str | None = None
    types: str = ""
    controller: str = ""
    switches: bool = False
    since: int = 0  # The version that began it. A later one wins.
    until: str = "ever"  # Or "turn", a player whose next turn ends it, or the id of a card whose leaving does.


class Characteristics(Struct, frozen=True, omit_defaults=True, gc=False):
    types: frozenset[str]  # Every word of its type line.
    colours: str
    keywords: tuple[str, ...]  # In lower case, and with repeats.
    size: Size | None  # None where it has none, or where only the table knows it.
    abilities: str = NO_ABILITIES

    @property
    def script(self) -> Script:
        script: Script = read(self.abilities)
        return script

    def has(self, keyword: str) -> bool:
        return keyword in self.keywords

    def amount_of(self, keyword: str) -> int:
        """Adds up the numbers of a keyword such as bushido."""
        found = (re.fullmatch(f"{keyword} ([0-9]{{1,3}})", each) for each in self.keywords)
        return sum(int(each[1]) for each in found if each)

    def is_protected_from(self, other: "Characteristics") -> bool:
        written = (each.removeprefix(PROTECTION) for each in self.keywords if each.startswith(PROTECTION))
        if not (named := {quality for each in written for quality in _QUALITIES.split(each)}):
            return False
        mix = ("colorless", "monocolored", "multicolored")[min(len(other.colours), 2)]
        qualities = {"everything", mix, mix.replace("color", "colour")}
        for colour in other.colours:
            qualities |= {COLOUR_NAMES[colour].lower(), "all colors", "each color"}
        for kind in map(str.lower, other.types):
            qualities |= {kind, f"{kind}s", f"{kind}es", f"{kind[:-1]}ves", f"{kind[:-1]}ies"}
            qualities.add(ODD_PLURALS.get(kind, kind))
        return not named.isdisjoint(qualities)


class Thing(Struct, frozen=True, omit_defaults=True):
    """It is a card, a token, a spell or an ability, in any zone."""

    name: str
    present: Characteristics
    zone: str
    cost: str = ""
    value: int = 0
    controller: str | None = None  # None in a pile that is shared.
    owner: str | None = None
    counters: Counters = ()
    states: frozenset[str] = frozenset()  # The tags that fit, such as "tapped".


class Bindings(Struct, frozen=True, omit_defaults=True):
    """These say what an ability's terms stand for. Things are ids of cards, and names of players."""

    you: str
    this: str = ""
    name: str = ""  # Of its card.
    things: dict[str, tuple[str, ...]] = {}  # By role, and targets by their place.
    figures: dict[str, int] = {}  # By name, and a target's share by its id.
    chosen: str = ""
    last: dict[str, Thing] = {}  # As they were before they left the board or the stack.
    lost: tuple[str, ...] = ()  # They have changed zones since, and are new things now (400.7).

    def holds(self, card_id: str) -> bool:
        return card_id == self.this or any(card_id in each for each in self.things.values())
