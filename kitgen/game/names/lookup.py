"""Looking a card up, without giving away what could be called."""

from msgspec.structs import replace

from kitgen.cards.card import Card, Face, Named
from kitgen.cards.names.reading import ReadAs
from kitgen.cards.names.spelling import Speller, fold
from kitgen.game.context import ActionContext
from kitgen.game.names.table_names import read_at_table, why_no_card
from kitgen.game.objects.facts import CardFacts, Cards, facts_of
from kitgen.game.state import State
from kitgen.messages.errors import BadInput
from kitgen.messages.words import tidy


class LookupClosed(BadInput):
    """The same words whatever was asked, so that they tell nothing about any card."""

    def __init__(self) -> None:
        super().__init__("Until the game ends, only cards that were named in it can be looked up.")


def require_open_lookup(state: State, seat: str | None = None) -> None:
    if not state.lookup_is_open_to(seat):
        raise LookupClosed


def look_up(now: ActionContext, name: str) -> CardFacts:
    return among_all(now, name) if now.state.lookup_is_open else _among_named(now, tidy(name))


def among_all(now: ActionContext, name: str) -> CardFacts:
    name = tidy(name)
    reading = read_at_table(now, name)
    if reading.named:
        return facts_of(reading.named.card, reading.named.face)
    if reading.how in (ReadAs.AMBIGUOUS, ReadAs.TOKEN):
        raise BadInput(f"{why_no_card(reading)}.")
    raise BadInput(f"No card is called “{reading.name}” in this list ({now.cards.info.label}).")


def _among_named(now: ActionContext, name: str) -> CardFacts:
    named = _NamedCards(now.state.named_cards, now.cards)
    reading = read_at_table(now, name, among=named)
    if reading.how is ReadAs.AMBIGUOUS:
        raise BadInput(f"“{name}” fits several cards that were named in this game. Give its full name.")
    if reading.named is None:
        raise LookupClosed
    return named.facts[fold(reading.name)]


class _NamedCards:
    """The card list as if it held only the cards named in this game, so that no answer depends on another card."""

    def __init__(self, named: tuple[CardFacts, ...], cards: Cards) -> None:
        self._cards, self.info = cards, cards.info
        self.facts = {
            fold(face.name): replace(facts, chosen=index) for facts in named for index, face in enumerate(facts.faces)
        }
        self.facts |= {fold(facts.name): facts for facts in named}
        self._names = {facts.name for facts in named}

    def find(self, name: str) -> Named | None:
        if (facts := self.facts.get(fold(name))) is None:
            return None
        faces = (Face(name=facts.face.name),)
        return Named(Card(name=facts.name, faces=faces), faces)

    def find_other(self, name: str, language: str | None) -> list[Named]:
        return self._only_named(self._cards.find_other(name, language))

    def legends_named(self, name: str) -> list[Named]:
        return self._only_named(self._cards.legends_named(name))

    def tokens_named(self, name: str) -> list[Card]:
        return self._cards.tokens_named(name)

    def mend(self, name: str) -> Named | None:
        keys = Speller(self.facts).nearest(fold(name))
        return self.find(keys[0]) if len(keys) == 1 else None

    def _only_named(self, found: list[Named]) -> list[Named]:
        return [named for each in found if each.card.name in self._names and (named := self.find(each.name))]
