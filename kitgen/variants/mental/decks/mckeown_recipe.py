"""The stack that Sean McKeown built his Mental Magic from."""

from kitgen.cards.cost import COLOURS, ManaCost, typed_cost
from kitgen.variants.deckbuilding.recipe import Slot

NONBASIC_LANDS = 7
_ARTIFACTS = {"0": 2, "1": 3, "2": 3, "3": 3, "4": 4, "5": 1}
# C stands for the colour's symbol; the counts are for white, blue, black, red and green.
_COLOURED = {
    "C": (4, 3, 3, 4, 4),
    "XC": (0, 2, 0, 2, 0),
    "CC": (4, 3, 4, 1, 2),
    "1C": (4, 4, 4, 4, 4),
    "1CC": (2, 3, 2, 2, 3),
    "2C": (2, 3, 3, 3, 3),
    "2CC": (3, 3, 3, 2, 3),
    "3C": (2, 3, 3, 3, 2),
    "3CC": (2, 2, 2, 2, 3),
    "3CCC": (0, 0, 1, 0, 0),
    "4C": (0, 1, 0, 1, 0),
    "4CC": (0, 1, 0, 1, 0),
}
ARTIFACT_SLOTS: dict[ManaCost, int] = {typed_cost(cost): count for cost, count in _ARTIFACTS.items()}
COLOURED_SLOTS: dict[ManaCost, int] = {
    typed_cost(shape.replace("C", colour)): counts[column]
    for column, colour in enumerate(COLOURS)
    for shape, counts in _COLOURED.items()
    if counts[column]
}
DECK_SIZE = NONBASIC_LANDS + sum(ARTIFACT_SLOTS.values()) + sum(COLOURED_SLOTS.values())
CREATURE_PERCENT = 40
MAX_CREATURES = DECK_SIZE * CREATURE_PERCENT // 100
SLOTS = (
    *(Slot(count, cost) for cost, count in COLOURED_SLOTS.items()),
    *(Slot(count, cost, "Artifact") for cost, count in ARTIFACT_SLOTS.items()),
    Slot(NONBASIC_LANDS, type="Land"),
)
