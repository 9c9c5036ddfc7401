"""The agility that we suggest for a creature."""

from kitgen.cards.card import Face
from kitgen.cards.traits import Trait

SLOW_TYPES = ("Wall", "Treefolk", "Golem", "Wurm", "Giant", "Zombie", "Turtle", "Ooze", "Plant", "Fungus")
QUICK_TYPES = ("Cat", "Ninja", "Rogue", "Assassin")
QUICK_KEYWORDS = (Trait.FLYING, Trait.FLASH, Trait.HASTE, Trait.FIRST_STRIKE, Trait.DOUBLE_STRIKE)


def suggested_agility(face: Face) -> int:
    """2, less one for a slow type or defender, plus one for a quick type or keyword."""
    types = face.type_line.split()
    slow = Trait.DEFENDER in face.traits or any(kind in types for kind in SLOW_TYPES)
    quick = not face.traits.isdisjoint(QUICK_KEYWORDS) or any(kind in types for kind in QUICK_TYPES)
    return 2 - slow + quick
