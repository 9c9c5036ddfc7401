"""Filling a recipe's slots from a pool."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from kitgen.cards.card import Card
from kitgen.decks.building.card_pool import CardPool
from kitgen.variants.deckbuilding.recipe import Slot


@dataclass
class Pile:
    """The cards that fill one slot, a copy at a time."""

    slot: Slot
    cards: list[Card] = field(default_factory=list)
    lost_creatures: bool = False  # So only other cards can fill it up.

    @property
    def short(self) -> int:
        return self.slot.count - len(self.cards)

    @property
    def room_for_spells(self) -> int:
        return 0 if self.slot.type == "Land" else self.short


@dataclass
class Picker:
    pool: CardPool
    limit: Callable[[Card], int]  # The copies that the deck may hold.
    random: Random
    used: Counter[str] = field(default_factory=Counter)

    def fill(self, slots: Sequence[Slot], max_creatures: int | None) -> list[Pile]:
        """Every slot gets its own cards before any takes a stand-in, and new names before more copies."""
        piles = [Pile(slot) for slot in slots]
        for repeats in (False, True):
            for choice in range(1 + max(len(slot.or_else) for slot in slots)):
                for pile in piles:
                    for slot in (pile.slot, *pile.slot.or_else)[choice : choice + 1]:
                        self._take(pile, slot, repeats)
        if max_creatures is not None:
            self._thin_creatures(piles, max_creatures)
        return piles

    def _take(self, pile: Pile, slot: Slot, repeats: bool, creatures: bool = True) -> None:
        while (short := pile.short) > 0:
            for card in self.pool.offer(slot, self.random):
                if (repeats or not self.used[card.name]) and (creatures or not card.front.is_creature):
                    copies = min(1 if repeats else slot.copies, pile.short, self.limit(card) - self.used[card.name])
                    pile.cards += [card] * copies
                    self.used[card.name] += copies
                if not pile.short:
                    return
            if pile.short == short:
                return

    def _thin_creatures(self, piles: list[Pile], most: int) -> None:
        """Swaps creatures picked from the whole deck, so that no colour or cost bears all of the limit.

        Those that no other card can replace stay, and a short deck keeps room for creatures in its gaps.
        """
        gaps = sum(pile.room_for_spells for pile in piles)
        creatures = [(pile, card) for pile in piles for card in pile.cards if card.front.is_creature]
        self.random.shuffle(creatures)
        for repeats in (False, True):
            for pile, card in creatures.copy():
                if len(creatures) + gaps <= most:
                    return
                pile.cards.remove(card)
                short = pile.short
                self._take(pile, pile.slot, repeats, creatures=False)
                if pile.short == short:
                    pile.cards.append(card)
                else:
                    creatures.remove((pile, card))
        for pile, card in creatures[most:]:
            pile.cards.remove(card)
            pile.lost_creatures = True
