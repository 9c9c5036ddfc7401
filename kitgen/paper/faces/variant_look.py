"""A variant's emblem, and the back of its cards."""

from typing import Any

from kitgen.paper.art import emblems
from kitgen.paper.faces.backs import tank_back
from kitgen.paper.faces.lands import multi_land, pangea_land
from kitgen.paper.layout.marks import Group
from kitgen.variants.engine.variant import Variant

_EMBLEMS = {
    "pangea": emblems.globe,
    "tank": emblems.fanned_cards,
    "mckeown": emblems.star,
    "real": emblems.dice,
    "trippin": emblems.hourglass,
}
_BACKS = {"pangea": pangea_land, "tank": tank_back, "mckeown": multi_land}


def emblem_of(variant: Variant[Any]) -> Group:
    return _EMBLEMS[variant.id]()


def back_of(variant: Variant[Any]) -> Group | None:
    return _BACKS[variant.id]() if variant.id in _BACKS else None
