"""A variant's emblem, and the backs of its cards: its deck's name, or a land of the card's colours."""

from collections.abc import Callable
from functools import cache

from kitgen.cards.card import Card
from kitgen.cards.cost import COLOUR_NAMES
from kitgen.messages.words import listed
from kitgen.paper.art import emblems
from kitgen.paper.faces.frame import INSIDE, Frame
from kitgen.paper.faces.lands import land_card, land_emblem
from kitgen.paper.faces.tints import tint_of_colours, type_emblem
from kitgen.paper.layout.marks import Group, Marks, Panel, symbol
from kitgen.paper.layout.measures import CARD_BAND, CARD_PADDING, CARD_RADIUS, Font, Size
from kitgen.paper.layout.palette import DUSK_TINT, EARTH_TINT, Tint
from kitgen.paper.layout.text import MIDDLE, Style, fit
from kitgen.variants.mental.kinds.kind import Lands
from kitgen.variants.variant import AnyVariant, Family

BackOf = Callable[[Card | None], Group]

_EMBLEMS = {Family.MENTAL: emblems.fanned_cards, Family.REAL: emblems.dice, Family.TRIPPIN: emblems.hourglass}
_NAME_HEIGHT = 22.0


def emblem_of(variant: AnyVariant) -> Group:
    """Where any card can be a land, the variant is known by that land."""
    rules = variant.calling
    return land_emblem(rules) if rules and rules.kind.lands is Lands.FACE_DOWN else _EMBLEMS[variant.family]()


def backs_of(variant: AnyVariant) -> BackOf | None:
    rules = variant.calling
    if rules is None:
        return _BACKS.get(variant.family)
    back = land_card(rules) if rules.kind.lands is Lands.FACE_DOWN else stack_back(rules.stack_name.title())
    return lambda card: back


def stack_back(name: str) -> Group:
    return _back(name, emblems.fanned_cards(), DUSK_TINT)


def lands_back(name: str) -> Group:
    return _back(name, type_emblem("land", EARTH_TINT), EARTH_TINT)


def colour_back(card: Card | None) -> Group:
    """It tells the card's colours and nothing else, as a coloured sleeve would. An unknown card has none."""
    colours = "".join(face.colours for face in card.castable_faces or card.faces[:1]) if card else ""
    return _colour_back("".join(letter for letter in "WUBRG" if letter in colours))


@cache
def _colour_back(colours: str) -> Group:
    tint, mana, frame = tint_of_colours(colours), colours or "C", Frame.with_picture(0)
    field = INSIDE.cut_bottom(frame.foot.height)[0]
    picture, words = field.inset(2 * CARD_PADDING, 3 * CARD_PADDING).cut_bottom(_NAME_HEIGHT)
    cells = picture.columns(*[1] * len(mana), gap=1)
    name, rule = words.cut_top(_NAME_HEIGHT / 2)
    title = listed(COLOUR_NAMES[letter] for letter in colours).capitalize() or "Colourless"
    adds = listed((f"{{{letter}}}" for letter in mana), "or")
    marks: Marks = (
        frame.border(tint),
        Panel(field.inset(0.3, 0.3), tint.bars, radius=CARD_RADIUS - CARD_BAND),
        *(symbol(letter, cell.inset(0, 5)) for letter, cell in zip(mana, cells, strict=True)),
        fit(title, name, Style(Size.SHEET_TITLE, Font.BOLD, align=MIDDLE)),
        fit(f"In Long Trip, a land for {adds}.", rule, Style(Size.SUBHEADING, align=MIDDLE)),
    )
    return Group(marks, f"back in {mana}")


def _back(name: str, emblem: Group, tint: Tint) -> Group:
    picture, words = INSIDE.inset(2 * CARD_PADDING, 3 * CARD_PADDING).cut_bottom(_NAME_HEIGHT)
    title = fit(name, words, Style(Size.KIT_TITLE, Font.BOLD, tint.band, MIDDLE))
    return Group((Frame.with_picture(0).border(tint), emblem.within(picture), title), f"back {name}")


_BACKS: dict[Family, BackOf] = {Family.TRIPPIN: colour_back}
