"""The piece of cardboard that a card is called from."""

import re

from msgspec import Struct

from kitgen.cards.card import Card
from kitgen.cards.cost import ManaCost, maybe_cost, typed_cost
from kitgen.variants.facts import Cards

_MEANT_AS_A_COST = re.compile(r"^[0-9(]|[{}]")


class Physical(Struct, frozen=True):
    label: str = ""
    costs: tuple[ManaCost, ...] | None = None  # None where they are not known.
    card: Card | None = None
    is_unknown_name: bool = False


def read_physical(typed: str, cards: Cards) -> Physical:
    """From a cost or a printed name. An unknown name is no error: refusing it would be a private try."""
    if not typed:
        return Physical()
    cost, named = maybe_cost(typed), cards.find(typed)
    if cost is not None and (named is None or named.card.is_outsider):
        return Physical(str(cost), (cost,))
    if named is None and _MEANT_AS_A_COST.search(typed):
        return Physical(typed, (typed_cost(typed),))
    named = named or cards.mend(typed)
    if named is None:
        return Physical(typed, is_unknown_name=True)
    faces = named.card.castable_faces
    known = all(face.mana_cost is not None for face in faces)
    return Physical(named.card.name, tuple(face.cost for face in faces) if known else None, named.card)
