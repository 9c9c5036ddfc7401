"""Backs that only name their deck, for a variant that plays no card face down."""

from kitgen.paper.art import emblems
from kitgen.paper.faces.card_look import type_emblem
from kitgen.paper.faces.frame import INSIDE, Frame, Tint
from kitgen.paper.layout.fonts import Font
from kitgen.paper.layout.marks import Group
from kitgen.paper.layout.measures import CARD_PADDING, Size
from kitgen.paper.layout.palette import DUSK, DUSK_WASH, EARTH, EARTH_WASH
from kitgen.paper.layout.text import MIDDLE, Style, fit

_NAME_HEIGHT = 22.0


def stack_back(name: str) -> Group:
    return _back(name, emblems.fanned_cards(), Tint(DUSK, DUSK_WASH))


def lands_back(name: str) -> Group:
    tint = Tint(EARTH, EARTH_WASH)
    return _back(name, type_emblem("land", tint), tint)


def _back(name: str, emblem: Group, tint: Tint) -> Group:
    picture, words = INSIDE.inset(2 * CARD_PADDING, 3 * CARD_PADDING).cut_bottom(_NAME_HEIGHT)
    title = fit(name, words, Style(Size.KIT_TITLE, Font.BOLD, tint.band, MIDDLE))
    return Group((Frame.with_picture(0).border(tint), emblem.within(picture), title), f"back {name}")
