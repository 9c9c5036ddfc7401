"""The lands that Mental Magic makes up."""

from msgspec import Struct


class Land(Struct, frozen=True):
    name: str
    type_line: str
    text: str
    how_to_play: str
    marks: tuple[str, ...] = ()  # What it can become, for a player to mark on the card.


PANGEA_LAND = Land(
    "Pangea",
    "Basic Land — Pangea",
    "{T}: Add one mana of any colour.\n"
    "Pangea is its only land type. It is never a Plains, Island, Swamp, Mountain or Forest.",
    "Lay any card face down as a Pangea: that needs no call.",
)
MULTI_LAND = Land(
    "Multi-Land",
    "Basic Land",
    "{T}: Add one mana of any colour.\n"
    "{0}: It takes a basic land type of your choice, or becomes snow, or loses the types that it took.",
    "Lay any card face down as a Multi-Land: that needs no call.",
    marks=("Plains", "Island", "Swamp", "Mountain", "Forest", "Snow"),
)
TANK_LAND = Land(
    "Tank Land",
    "Land",
    "{T}: Add one mana of any colour.\nIt has no land type, is neither basic nor nonbasic, and cannot be targeted.",
    "Take the top card of the land deck: that needs no call.",
)
