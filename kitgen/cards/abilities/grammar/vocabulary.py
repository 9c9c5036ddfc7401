"""The words for types, colours and numbers."""

from kitgen.cards.abilities.creature_types import CREATURE_TYPES as CREATURE_TYPES

_OTHER_SUBTYPES = """
    Blood Book Clue Equipment Food Fortification Gold Lander Map Mutagen Powerstone Spacecraft Treasure Vehicle
    Aura Background Cartouche Curse Role Room Rune Saga Shard Shrine Adventure Arcane Lesson Omen Trap
"""
_ODD_PLURALS = {
    **{"elves": "Elf", "dwarves": "Dwarf", "wolves": "Wolf", "werewolves": "Werewolf", "mice": "Mouse", "oxen": "Ox"},
    **{"fungi": "Fungus", "homunculi": "Homunculus", "pegasi": "Pegasus", "heroes": "Hero", "cyclopes": "Cyclops"},
}
_UNCHANGED_TYPES = """
    Aetherborn Astartes Aurochs Djinn Efreet Eldrazi Elk Equipment Fish Jellyfish Kavu Kithkin Kor Merfolk Moonfolk Myr
    Plains Samurai Sheep Spacecraft Spawn Starfish Treefolk Vedalken Zubera
"""
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"

CARD_TYPES = ("Creature", "Artifact", "Enchantment", "Land", "Planeswalker", "Battle", "Instant", "Sorcery")
BASIC_TYPES = ("Plains", "Island", "Swamp", "Mountain", "Forest")
LAND_TYPES = (*BASIC_TYPES, "Cave", "Desert", "Gate", "Lair", "Locus", "Sphere", "Town")
UNCHANGED_IN_PLURAL = frozenset(_UNCHANGED_TYPES.split())
SUBTYPES = {each.lower(): each for each in (*CREATURE_TYPES, *LAND_TYPES, *_OTHER_SUBTYPES.split())}
TYPES = SUBTYPES | {each.lower(): each for each in CARD_TYPES}
COLOURS = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G"}
NUMBERS = {word: number for number, word in enumerate(_NUMBER_WORDS.split())} | {"twenty": 20, "thirty": 30}


def _plural(word: str) -> str:
    if word.endswith("y") and word[-2] not in "aeiou":
        return f"{word[:-1]}ies"
    return f"{word}es" if word.endswith(("s", "x", "ch", "sh")) else f"{word}s"


PLURAL_TYPES = {
    word if kind in UNCHANGED_IN_PLURAL else _plural(word): kind for word, kind in TYPES.items()
} | _ODD_PLURALS
