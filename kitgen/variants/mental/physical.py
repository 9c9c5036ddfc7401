"""The physical card that a call is made from, read from its cost or its name."""

import re

from msgspec import Struct

from kitgen.cards.card import CARD_TYPES, Card, Face
from kitgen.cards.cost import COLOUR_NAMES, ManaCost, maybe_cost, typed_cost
from kitgen.cards.reading_names import ReadAs
from kitgen.variants.engine.model import Context
from kitgen.variants.engine.table_names import read_at_table
from kitgen.variants.mental.kind import Match
from kitgen.variants.mental.matching import matches

_MEANT_AS_A_COST = re.compile(
    r"""
    ^[0-9(][^aeio]*$  # A few names start with a digit too, but they hold a vowel that no cost does.
    | [{}]
    | ^(?=.*[0-9/])[WUBRGCXSP0-9/ ]+$  # Keys of the pad, among them one that no word has.
    """,
    re.IGNORECASE | re.VERBOSE,
)
_COLOUR_WORDS = {name.lower(): symbol for symbol, name in COLOUR_NAMES.items()}
_DESCRIBING_WORDS = {
    *_COLOUR_WORDS,
    *(kind.lower() for kind in CARD_TYPES),
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("a", "and", "card", "colorless", "colourless", "generic", "mana"),
}


class Physical(Struct, frozen=True):
    label: str = ""
    costs: tuple[ManaCost, ...] | None = None  # None where they are not known.
    card: Card | None = None
    is_unknown_name: bool = False
    is_ambiguous: bool = False
    is_reworded: bool = False  # The label is our reading of what was typed.

    def can_be(self, face: Face, match: Match) -> bool:
        return any(matches(match, cost, face.cost) for cost in self.costs or ())


def read_physical(typed: str, now: Context) -> Physical:
    """From a cost or a printed name. An unknown name is no error: refusing it would be a private try."""
    if not typed:
        return Physical()
    # The only refusal comes before the card list is asked, so it tells nothing about any card.
    meant_as_a_cost = _MEANT_AS_A_COST.search(typed)
    cost = typed_cost(typed) if meant_as_a_cost else maybe_cost(typed)
    described = _spelled_colours(typed) if cost is None else cost
    if described is not None:
        exact = None if meant_as_a_cost else now.cards.find(typed)
        if exact is None or exact.card.is_outsider:
            return Physical(str(described), (described,), is_reworded=cost is None)
    words = re.findall(r"[^\W\d]+", typed.casefold())
    # “Two green” may be {G}{G} or {2}{G}, but it is no slip in a card's name.
    reading = read_at_table(now, typed, mend=not _DESCRIBING_WORDS.issuperset(words))
    if (named := reading.named) is None:
        is_ambiguous = reading.how is ReadAs.AMBIGUOUS
        return Physical(reading.name, is_unknown_name=True, is_ambiguous=is_ambiguous, is_reworded=reading.is_reworded)
    faces = named.card.castable_faces
    known = all(face.mana_cost is not None for face in faces)
    costs = tuple(face.cost for face in faces) if known else None
    return Physical(named.card.name, costs, named.card, is_reworded=reading.is_reworded)


def _spelled_colours(typed: str) -> ManaCost | None:
    """A cost such as “green” or “blue blue”."""
    words = re.findall(r"[\w/]+", typed.casefold())
    if words and all(word in _COLOUR_WORDS for word in words):
        return ManaCost(tuple(_COLOUR_WORDS[word] for word in words))
    return None
