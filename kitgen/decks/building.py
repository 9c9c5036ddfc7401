"""Building a deck to a variant's recipe."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any

from kitgen.cards.card import Card, Format, Status
from kitgen.cards.query import Query
from kitgen.cards.store import CardList
from kitgen.decks.deck import Deck, Entry
from kitgen.errors import BadInput
from kitgen.variants.recipe import Slot
from kitgen.variants.variant import Rules, Variant
from kitgen.variants.words import counted

_RARITY_RANKS = {"common": 0, "uncommon": 1}
_WAY_OUT = "Lift some house bans, or get the full card list with `kitgen cards update`."


@dataclass
class _Pile:
    """The cards that fill one slot, and those that could stand in, best first."""

    chosen: list[Card]
    spare: Iterator[Card]


def build_deck(variant: Variant[Any], cards: CardList, seed: int) -> Deck:
    """One copy of each card. The same seed, card list and house rules give the same deck."""
    recipe = variant.recipe
    if recipe is None:
        raise BadInput(f"{variant.title} has no recipe to build from. Give a decklist of your own.")
    random = Random(str(seed))  # As a number, -1 would seed it like 1.
    piles = [_fill(slot, _candidates(slot, cards, variant.rules, random)) for slot in recipe.slots]
    _thin_creatures(piles, recipe.most_creatures, random)
    main = tuple(
        Entry(count=1, name=card.name, card=card)
        for pile in piles
        for card in sorted(pile.chosen, key=lambda card: card.name)
    )
    return Deck(title=recipe.title, main=main)


def _candidates(slot: Slot, cards: CardList, rules: Rules, random: Random) -> Iterator[Card]:
    found = [named.card for named in cards.search(Query(cost=slot.cost, type=slot.type))]
    random.shuffle(found)
    found.sort(key=_scarcity)
    return (
        card
        for card in found
        if _is_ordinary(card) and slot.takes(card.front) and not rules.why_banned(card, card.front)
    )


def _scarcity(card: Card) -> tuple[bool, int]:
    """Legacy's bans keep the Moxen out where the list knows no rarity."""
    return card.statuses.get(Format.LEGACY) is Status.BANNED, _RARITY_RANKS.get(card.rarity, len(_RARITY_RANKS))


def _is_ordinary(card: Card) -> bool:
    """It has one face and a plain back. What even Vintage bans is for ante, for stunts or withdrawn as offensive."""
    single_faced = len(card.faces) == 1 and card.layout != "meld"
    return single_faced and not card.is_outsider and card.statuses.get(Format.VINTAGE) is not Status.BANNED


def _fill(slot: Slot, candidates: Iterator[Card]) -> _Pile:
    chosen = list(islice(candidates, slot.count))
    if len(chosen) < slot.count:
        raise BadInput(
            f"The recipe needs {counted(slot.count, slot.label)}, and the card list offers {len(chosen)}. {_WAY_OUT}"
        )
    return _Pile(chosen, candidates)


def _thin_creatures(piles: list[_Pile], most: int, random: Random) -> None:
    """Swaps creatures picked from the whole deck, so that no colour or cost bears all of the limit."""
    places = [(pile, index) for pile in piles for index, card in enumerate(pile.chosen) if card.front.is_creature]
    random.shuffle(places)
    too_many = len(places) - most
    while too_many > 0:
        if not places:
            raise BadInput(f"The card list offers too few other cards to keep to {most} creatures. {_WAY_OUT}")
        pile, index = places.pop()
        if stand_in := next((card for card in pile.spare if not card.front.is_creature), None):
            pile.chosen[index] = stand_in
            too_many -= 1
