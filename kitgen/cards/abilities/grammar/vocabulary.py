"""The words for types, colours and numbers."""

_CREATURE_TYPES = """
    Advisor Aetherborn Alien Ally Angel Antelope Ape Archer Archon Armadillo Army Artificer Assassin Assembly-Worker
    Astartes Atog Aurochs Avatar Azra Badger Balloon Barbarian Bard Basilisk Bat Bear Beast Beaver Beeble Beholder
    Berserker Bird Bison Blinkmoth Boar Bringer Brushwagg Camarid Camel Capybara Caribou Carrier Cat Centaur Child
    Chimera Citizen Cleric Clown Cockatrice Construct Coward Coyote Crab Crocodile Custodes Cyberman Cyclops Dalek
    Dauthi Demigod Demon Deserter Detective Devil Dinosaur Djinn Doctor Dog Dragon Drake Dreadnought Drix Drone
    Druid Dryad Dwarf Echidna Efreet Egg Elder Eldrazi Elemental Elephant Elf Elk Employee Eternal Eye Faerie Ferret
    Fish Flagbearer Fox Fractal Frog Fungus Gamer Gamma Gargoyle Germ Giant Giraffe Gith Glimmer Gnoll Gnome Goat
    Goblin God Golem Gorgon Graveborn Gremlin Griffin Guest Hag Halfling Hamster Harpy Hedgehog Hellion Hero Hippo
    Hippogriff Homarid Homunculus Horror Horse Human Hydra Hyena Illusion Imp Incarnation Inhuman Inkling Inquisitor
    Insect Jackal Jellyfish Juggernaut Kangaroo Kavu Kirin Kithkin Knight Kobold Kor Kraken Kree Lamia Lammasu Leech
    Lemur Leviathan Lhurgoyf Licid Lizard Llama Lobster Manticore Masticore Mercenary Merfolk Metathran Minion
    Minotaur Mite Mole Monger Mongoose Monk Monkey Moogle Moonfolk Mount Mouse Mutant Myr Mystic Nautilus Necron
    Nephilim Nightmare Nightstalker Ninja Noble Noggle Nomad Nymph Octopus Ogre Ooze Orb Orc Orgg Otter Ouphe Ox
    Oyster Pangolin Peasant Pegasus Pentavite Performer Pest Phelddagrif Phoenix Phyrexian Pilot Pincher Pirate
    Plant Platypus Porcupine Possum Praetor Primarch Prism Processor Qu Rabbit Raccoon Ranger Rat Rebel Reflection
    Rhino Rigger Robot Rogue Sable Salamander Samurai Sand Saproling Satyr Scarecrow Scientist Scion Scorpion Scout
    Sculpture Seal Serf Serpent Servo Shade Shaman Shapeshifter Shark Sheep Siren Skeleton Skrull Skunk Slith Sliver
    Sloth Slug Snail Snake Soldier Soltari Sorcerer Spawn Specter Spellshaper Sphinx Spider Spike Spirit Splinter
    Sponge Spy Squid Squirrel Starfish Surrakar Survivor Symbiote Synth Tentacle Tetravite Thalakos Thopter Thrull
    Tiefling Toy Treefolk Trilobite Triskelavite Troll Turtle Tyranid Unicorn Utrom Vampire Varmint Vedalken Villain
    Volver Wall Walrus Warlock Warrior Weasel Weird Werewolf Whale Wizard Wolf Wolverine Wombat Worm Wraith Wurm
    Yeti Zombie Zubera
"""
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
CREATURE_TYPES = frozenset(_CREATURE_TYPES.split())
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
