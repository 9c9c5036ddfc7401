"""Each variant's kit."""

from typing import Any

from kitgen.paper.kits.kit import MATS, RULES_CARDS, Kit, KitPart
from kitgen.paper.kits.mental import mental_kit
from kitgen.paper.pieces.registry import PIECES
from kitgen.variants.variant import Family, Variant

_FIXED_KITS = {
    Family.REAL: Kit(
        (KitPart(PIECES["creature-cards"], "Lay one beside each creature, for what it earns.", 16), RULES_CARDS),
        (
            KitPart(PIECES["markers"], "Agility, levels, equipment, damage, quests, hiding and bribes."),
            KitPart(PIECES["agility"], "The to-hit table and the odds, and rows for more creatures."),
            KitPart(PIECES["quests"], "The house options, and a row for each quest."),
            MATS,
        ),
        "scissors, a pencil each, a coin, three d6, and a d4, d8, d10, d12 and d20. The helper can roll instead.",
        "Each player brings a deck. With --deck FILE, the records list its creatures.",
        decks=2,
    ),
    Family.TRIPPIN: Kit(
        (
            KitPart(PIECES["slowtrip"], "The pool. Take one into your hand for each slowtrip.", follows_deck=True),
            KitPart(PIECES["trip-cards"], "Lay out those that you agree on, or draw one blind."),
            KitPart(PIECES["rules-card"], "The rules in brief, for the middle of the table.", 1),
        ),
        (KitPart(PIECES["decklist"], "Keep it in reach: knowing the deck is part of the game."),),
        "scissors, and a way to count life.",
        "Pull the cards on the decklist.",
    ),
}


def kit_of(variant: Variant[Any]) -> Kit:
    return mental_kit(variant.calling, variant.recipe) if variant.calling else _FIXED_KITS[variant.family]
