"""What each variant's kit holds after its page of rules."""

from collections.abc import Callable
from typing import NamedTuple

from kitgen.paper import emblems
from kitgen.paper.marks import Group


class Kit(NamedTuple):
    emblem: Callable[[], Group]
    pieces: tuple[str, ...]


KITS = {
    "pangea": Kit(emblems.globe, ("pangea-lands",)),
    "tank": Kit(emblems.fanned_cards, ("decklist",)),
    "mckeown": Kit(emblems.star, ("multi-lands", "decklist")),
    "real": Kit(emblems.dice, ("agility",)),
    "trippin": Kit(emblems.hourglass, ("slowtrip",)),
}
