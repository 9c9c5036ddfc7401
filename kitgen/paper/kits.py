"""What each variant's kit holds after its page of rules."""

from collections.abc import Callable
from typing import NamedTuple

from kitgen.paper import emblems
from kitgen.paper.faces.lands import multi_land, pangea_land, tank_land
from kitgen.paper.marks import Group


class Kit(NamedTuple):
    emblem: Callable[[], Group]
    pieces: tuple[str, ...]
    land: Callable[[], Group] | None = None  # For the backs of cost cards.


KITS = {
    "pangea": Kit(emblems.globe, ("pangea-lands",), pangea_land),
    "tank": Kit(emblems.fanned_cards, ("decklist",), tank_land),
    "mckeown": Kit(emblems.star, ("multi-lands", "decklist"), multi_land),
    "real": Kit(emblems.dice, ("agility",)),
    "trippin": Kit(emblems.hourglass, ("slowtrip",)),
}
