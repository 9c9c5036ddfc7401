"""A variant's emblem, and the back of its cards."""

from typing import Any

from kitgen.paper.art import emblems
from kitgen.paper.faces.backs import stack_back
from kitgen.paper.faces.lands import land_card, land_emblem
from kitgen.paper.layout.marks import Group
from kitgen.variants.engine.variant import Family, Variant
from kitgen.variants.mental.kind import Lands

_EMBLEMS = {Family.MENTAL: emblems.fanned_cards, Family.REAL: emblems.dice, Family.TRIPPIN: emblems.hourglass}


def emblem_of(variant: Variant[Any]) -> Group:
    """Where any card can be a land, the variant is known by that land."""
    rules = variant.calling
    return land_emblem(rules) if rules and rules.lands is Lands.FACE_DOWN else _EMBLEMS[variant.family]()


def variant_emblem_name(variant: Variant[Any]) -> str:
    """The name under which `emblem_svg` has it in one colour."""
    return emblem_of(variant).form


def back_of(variant: Variant[Any]) -> Group | None:
    rules = variant.calling
    if rules is None:
        return None
    return land_card(rules) if rules.lands is Lands.FACE_DOWN else stack_back(rules.stack_name.title())
