"""The piles of cards at a table where the helper deals."""

from enum import StrEnum


class Zone(StrEnum):
    LIBRARY = "library"
    HAND = "hand"
    GRAVEYARD = "graveyard"
    EXILE = "exile"
    STACK = "stack"
    LAND_DECK = "land-deck"
    BOARD = "board"
