"""Each variant's kit."""

from typing import Any

from kitgen.paper.kits.kit import MATS, RULES_CARDS, Kit, KitPart
from kitgen.paper.kits.mental import mental_kit
from kitgen.paper.pieces.decklist import DECKLIST
from kitgen.paper.pieces.pocket import RULES_CARD
from kitgen.paper.pieces.real import AGILITY, CREATURE_CARDS, MARKERS, QUESTS
from kitgen.paper.pieces.trippin import SLOWTRIP, TRIP_CARDS
from kitgen.variants.variant import Family, Variant

_FIXED_KITS = {
    Family.REAL: Kit(
        (KitPart(CREATURE_CARDS, "Lay one beside each creature, for what it earns.", 16), RULES_CARDS),
        (
            KitPart(MARKERS, "Agility, levels, equipment, damage, quests, hiding and bribes."),
            KitPart(AGILITY, "The to-hit table and the odds, and rows for more creatures."),
            KitPart(QUESTS, "The house options, and a row for each quest."),
            MATS,
        ),
        "scissors, a pencil each, a coin, three d6, and a d4, d8, d10, d12 and d20. The helper can roll instead.",
        "Each player brings a deck. With --deck FILE, the records list its creatures.",
        decks=2,
    ),
    Family.TRIPPIN: Kit(
        (
            KitPart(SLOWTRIP, "The pool. Take one into your hand for each slowtrip.", follows_deck=True),
            KitPart(TRIP_CARDS, "Lay out those that you agree on, or draw one blind."),
            KitPart(RULES_CARD, "The rules in brief, for the middle of the table.", 1),
        ),
        (KitPart(DECKLIST, "Keep it in reach: knowing the deck is part of the game."),),
        "scissors, and a way to count life.",
        "Pull the cards on the decklist.",
    ),
}


def kit_of(variant: Variant[Any]) -> Kit:
    return mental_kit(variant.calling, variant.recipe) if variant.calling else _FIXED_KITS[variant.family]
