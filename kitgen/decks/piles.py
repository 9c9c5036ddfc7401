"""The piles that a player sorts cards into: by colour, and by mana value. A card goes by its first face."""

from kitgen.cards.cost import COLOUR_NAMES
from kitgen.decks.deck import Entry

MULTICOLOUR, COLOURLESS, LANDS, UNKNOWN = "Multicolour", "Colourless", "Lands", "Not in the card list"
NO_COST = "No mana cost"  # The card list does not say what colour such a card is.
COLOUR_PILES = (*COLOUR_NAMES.values(), MULTICOLOUR, COLOURLESS, NO_COST, LANDS, UNKNOWN)
_TOP_BAND = 6
CURVE = (*map(str, range(_TOP_BAND)), f"{_TOP_BAND}+")


def pile_of(entry: Entry) -> str:
    """A card goes by the colours in its cost, so a hybrid card is multicolour."""
    if entry.cost is None:
        return UNKNOWN
    if entry.card and entry.card.front.is_land:
        return LANDS
    if not entry.cost:
        return NO_COST
    colours = entry.cost.colours
    return COLOUR_NAMES.get(colours, MULTICOLOUR if colours else COLOURLESS)


def band_of(entry: Entry) -> str:
    """Return its place on the curve. Lands and unknown names are off the curve, and keep their pile."""
    pile = pile_of(entry)
    return pile if entry.cost is None or pile == LANDS else CURVE[min(entry.cost.value, _TOP_BAND)]
