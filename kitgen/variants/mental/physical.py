"""The physical card that a call is made from, read from its cost or its name."""

import re

from msgspec import Struct

from kitgen.cards.card import CARD_TYPES, Card, Face
from kitgen.cards.cost import COLOUR_NAMES, ManaCost, maybe_cost, printed_cost, typed_cost
from kitgen.cards.names.reading import ReadAs
from kitgen.game.context import ActionContext
from kitgen.game.names.table_names import read_at_table
from kitgen.game.objects.facts import CardFacts
from kitgen.variants.mental.kinds.kind import Match
from kitgen.variants.mental.kinds.matching import matches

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
    reworded_from: str = ""  # What was typed, where the label is our reading of it.

    def can_be(self, face: Face, match: Match) -> bool:
        return any(matches(match, cost, face.cost) for cost in self.costs or ())


def read_physical(typed: str, now: ActionContext) -> Physical:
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
            return Physical(str(described), (described,), reworded_from=typed if cost is None else "")
    words = re.findall(r"[^\W\d]+", typed.casefold())
    # “Two green” may be {G}{G} or {2}{G}, but it is no slip in a card's name.
    reading = read_at_table(now, typed, mend=not _DESCRIBING_WORDS.issuperset(words))
    reworded_from = typed if reading.is_reworded else ""
    if reading.named is None:
        is_ambiguous = reading.how is ReadAs.AMBIGUOUS
        return Physical(reading.name, is_unknown_name=True, is_ambiguous=is_ambiguous, reworded_from=reworded_from)
    return _of_card(reading.named.card, reworded_from)


def printed_physical(facts: CardFacts, now: ActionContext) -> Physical:
    """Of a dealt card, which may be a bare cost, or be missing from a later card list."""
    named = now.cards.find(facts.name) if facts.name != facts.face.cost else None
    if named and named.card.name == facts.name:
        return _of_card(named.card)
    costs = tuple(printed_cost(face.cost) for face in facts.faces if face.cost)
    return Physical(facts.name, costs or None, is_unknown_name=facts.name != facts.face.cost)


def _of_card(card: Card, reworded_from: str = "") -> Physical:
    faces = card.castable_faces
    costs = tuple(face.cost for face in faces) if all(face.mana_cost is not None for face in faces) else None
    return Physical(card.name, costs, card, reworded_from=reworded_from)


def _spelled_colours(typed: str) -> ManaCost | None:
    """A cost such as “green” or “blue blue”."""
    words = re.findall(r"[\w/]+", typed.casefold())
    if words and all(word in _COLOUR_WORDS for word in words):
        return ManaCost(tuple(_COLOUR_WORDS[word] for word in words))
    return None
