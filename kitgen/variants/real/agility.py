"""The agility that we suggest for a creature."""

from collections.abc import Collection

from kitgen.cards.card import Face

SLOW_TYPES = ("Wall", "Treefolk", "Golem", "Wurm", "Giant", "Zombie", "Turtle", "Ooze", "Plant", "Fungus")
QUICK_TYPES = ("Cat", "Ninja", "Rogue", "Assassin")
QUICK_KEYWORDS = ("flying", "flash", "haste", "first strike", "double strike")


def agility_of(type_line: str, keywords: Collection[str]) -> int:
    """It is 2, less one for a slow type or defender, plus one for a quick type or keyword."""
    types = type_line.split()
    slow = "defender" in keywords or any(kind in types for kind in SLOW_TYPES)
    quick = any(each in keywords for each in QUICK_KEYWORDS) or any(kind in types for kind in QUICK_TYPES)
    return 2 - slow + quick


def suggested_agility(face: Face) -> int:
    """It goes by traits, so that decks are built and printed without reading any card's abilities."""
    return agility_of(face.type_line, [trait.replace("-", " ") for trait in face.traits])
