"""A card as a screen shows it: the facts that its event stored, with its colour and pictures from the card list."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

from msgspec import Struct

from helper.cards.pictures import Pictures
from helper.tables.live_table import Table
from kitgen.cards.card import Card
from kitgen.cards.cost import COLOUR_NAMES
from kitgen.cards.pictures.picture import sides_of
from kitgen.cards.query import ListInfo
from kitgen.cards.store.card_list import CardList
from kitgen.game.objects.facts import CardFacts, FaceFacts, tokens_made_by
from kitgen.messages.words import listed


class ShownFace(Struct, frozen=True):
    facts: FaceFacts
    indicator: str = ""  # Such as "UR".
    side: int | None = None  # That of the picture that stands beside it.

    @property
    def colour_words(self) -> str:
        return listed(COLOUR_NAMES[letter] for letter in self.indicator).capitalize()


class ShownCard(Struct, frozen=True):
    """This is all that templates/card/card.html reads."""

    code: str  # The table's, which its pictures and rulings are asked of.
    name: str
    faces: tuple[ShownFace, ...]  # The chosen one first.
    is_summary: bool
    is_listed: bool  # Only a card of the list in use has rulings.
    tokens: tuple[CardFacts, ...]  # Those that it makes.


class ShownCards:
    def __init__(self, cards: Callable[[], CardList], pictures: Pictures) -> None:
        self._cards, self._pictures = cards, pictures
        self._last: WeakKeyDictionary[Table, tuple[CardFacts, tuple[ListInfo, bool], ShownCard]] = WeakKeyDictionary()

    def show(self, table: Table, facts: CardFacts, card_list: ListInfo) -> ShownCard:
        """It stays as it is while it is shown, so its text does not move when its picture fails."""
        setting, last = (card_list, self._pictures.is_on), self._last.get(table)
        if not last or last[0] is not facts or last[1] != setting:
            last = self._last[table] = facts, setting, self.described(table.code, facts)
        return last[2]

    def described(self, code: str, facts: CardFacts, *, is_token: bool = False) -> ShownCard:
        """A token may have any name, which must not tell whether a card has it."""
        card = None if is_token else self._listed(facts)
        sides = {side.address: side.number for side in sides_of(card) if self._pictures.expects(side)} if card else {}
        faces = []
        for number in sorted(range(len(facts.faces)), key=lambda number: number != facts.chosen):
            face, own = facts.faces[number], card.faces[number] if card else None
            faces.append(ShownFace(face, (own or face).indicator, sides.pop(own.picture, None) if own else None))
        tokens = tokens_made_by(card.name, self._cards()) if card else ()
        return ShownCard(code, facts.name, tuple(faces), facts.is_summary, is_listed=card is not None, tokens=tokens)

    def _listed(self, facts: CardFacts) -> Card | None:
        named = self._cards().find(facts.name)
        is_same = named and [face.name for face in named.card.faces] == [face.name for face in facts.faces]
        return named.card if named and is_same else None
