"""The tints and emblems that show a real card's colours and types."""

from functools import cache

from kitgen.cards.card import Card, Face
from kitgen.cards.cost import COLOUR_NAMES
from kitgen.messages.words import listed
from kitgen.paper.art.type_emblems import emblem_outline
from kitgen.paper.layout.marks import Group
from kitgen.paper.layout.outlines import Shape
from kitgen.paper.layout.palette import BANDS, DARKER, GOLD_TINT, SOIL_TINT, STEEL, WASH, WASHES, Tint

COLOURLESS = Tint(STEEL, WASH)
_TINTS = {colour: Tint(band, WASHES[colour]) for colour, band in BANDS.items()}
_EMBLEM_OUTLINE = 1.3  # Drawn only where ink is saved.
_SPLIT = ("split", "aftermath")
BASIC_TYPES = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}


def land_colours(face: Face) -> str:
    return "".join(BASIC_TYPES.get(word, "") for word in face.type_line.split()) if "Land" in face.type_line else ""


def colour_words(card: Card, face: Face) -> str:
    """Name the colours of a face whose cost does not show them, since a tint is lost in grey."""
    if len(face.indicator) == len(COLOUR_NAMES):
        return "All colours"
    if card.is_token and face.is_creature and not face.colours:
        return "Colourless"
    return listed(COLOUR_NAMES[colour] for colour in face.indicator).capitalize()


def tint_of(card: Card, face: Face | None = None) -> Tint:
    """The whole frame, or one face's bars, goes by cost, by colour indicator, or by a land's basic types.

    A split card has the colours of both halves, and a face that shows none has those of the front.
    """
    halves = card.faces if face is None and card.layout in _SPLIT else ()
    face = face if face and (face.mana_cost or face.indicator or face.is_land) else card.front
    colours = "".join({half.cost.colours for half in halves}) or face.cost.colours or face.indicator
    colours = colours or land_colours(face)
    return SOIL_TINT if face.is_land and not colours else tint_of_colours(colours)


def tint_of_colours(colours: str) -> Tint:
    return _TINTS.get(colours, GOLD_TINT) if colours else COLOURLESS


@cache
def type_emblem(name: str, tint: Tint) -> Group:
    ink = DARKER.get(tint.band, tint.band)
    return Group((Shape(emblem_outline(name), ink, weight=_EMBLEM_OUTLINE, form=name),))
