"""Looking a card up, without giving away what could be called."""

from msgspec.structs import replace

from kitgen.cards.names import Speller, fold
from kitgen.errors import BadInput
from kitgen.variants.engine.facts import CardFacts, Cards, facts_of
from kitgen.variants.engine.model import State
from kitgen.words import tidy


class LookupClosed(BadInput):
    """The same words whatever was asked, so that they tell nothing about any card."""

    def __init__(self) -> None:
        super().__init__("Until the game ends, only cards that were named in it can be looked up.")


def require_open_lookup(state: State) -> None:
    if not state.lookup_is_open:
        raise LookupClosed


def look_up(state: State, cards: Cards, name: str) -> CardFacts:
    if not state.lookup_is_open:
        return _among(state.named_cards, name)
    named = cards.find(name) or cards.mend(name)
    if named is None:
        raise BadInput(f"No card is called “{tidy(name)}” in this list ({cards.info.label}).")
    return facts_of(named.card, named.face)


def _among(named: tuple[CardFacts, ...], name: str) -> CardFacts:
    """Never asks the card list, so not even the time taken depends on it."""
    by_key = {
        fold(face.name): replace(facts, chosen=index) for facts in named for index, face in enumerate(facts.faces)
    }
    by_key |= {fold(facts.name): facts for facts in named}
    key = fold(name)
    keys = [key] if key in by_key else Speller(by_key).nearest(key)
    if len(keys) != 1:
        raise LookupClosed
    return by_key[keys[0]]
