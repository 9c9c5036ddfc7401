"""A variant's emblem, and the back of its cards."""

from collections.abc import Callable
from typing import Any

from kitgen.cards.card import Card
from kitgen.paper.art import emblems
from kitgen.paper.faces.backs import colour_back, stack_back
from kitgen.paper.faces.lands import land_card, land_emblem
from kitgen.paper.layout.marks import Group
from kitgen.variants.mental.kinds.kind import Lands
from kitgen.variants.variant import Family, Variant

BackOf = Callable[[Card | None], Group]

_BACKS: dict[Family, BackOf] = {Family.TRIPPIN: colour_back}
_EMBLEMS = {Family.MENTAL: emblems.fanned_cards, Family.REAL: emblems.dice, Family.TRIPPIN: emblems.hourglass}


def emblem_of(variant: Variant[Any]) -> Group:
    """Where any card can be a land, the variant is known by that land."""
    rules = variant.calling
    return land_emblem(rules) if rules and rules.kind.lands is Lands.FACE_DOWN else _EMBLEMS[variant.family]()


def backs_of(variant: Variant[Any]) -> BackOf | None:
    rules = variant.calling
    if rules is None:
        return _BACKS.get(variant.family)
    back = land_card(rules) if rules.kind.lands is Lands.FACE_DOWN else stack_back(rules.stack_name.title())
    return lambda card: back
