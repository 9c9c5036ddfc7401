"""The piece of cardboard that a card is called from."""

import re

from msgspec import Struct

from kitgen.cards.card import Card
from kitgen.cards.cost import ManaCost, maybe_cost, typed_cost
from kitgen.variants.facts import Cards

# A few names start with a digit too, but they hold a vowel that no cost does.
_MEANT_AS_A_COST = re.compile(r"^[0-9(][^aeio]*$|[{}]", re.IGNORECASE)


class Physical(Struct, frozen=True):
    label: str = ""
    costs: tuple[ManaCost, ...] | None = None  # None where they are not known.
    card: Card | None = None
    is_unknown_name: bool = False
    is_mended: bool = False


def read_physical(typed: str, cards: Cards) -> Physical:
    """From a cost or a printed name. An unknown name is no error: refusing it would be a private try."""
    if not typed:
        return Physical()
    # The only refusal comes before the card list is asked, so it tells nothing about any card.
    meant_as_a_cost = _MEANT_AS_A_COST.search(typed)
    cost = typed_cost(typed) if meant_as_a_cost else maybe_cost(typed)
    exact = None if meant_as_a_cost else cards.find(typed)
    if cost is not None and (exact is None or exact.card.is_outsider):
        return Physical(str(cost), (cost,))
    named = exact or cards.mend(typed)
    if named is None:
        return Physical(typed, is_unknown_name=True)
    faces = named.card.castable_faces
    known = all(face.mana_cost is not None for face in faces)
    costs = tuple(face.cost for face in faces) if known else None
    return Physical(named.card.name, costs, named.card, is_mended=exact is None)
