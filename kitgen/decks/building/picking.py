"""Filling a recipe's slots from a pool."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from kitgen.cards.card import Card
from kitgen.decks.building.card_pool import CardPool
from kitgen.variants.deckbuilding.recipe import Slot


@dataclass
class Filling:
    """A slot is filled a copy at a time."""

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

    def fill(self, slots: Sequence[Slot], max_creatures: int | None) -> list[Filling]:
        """Every slot gets its own cards before any takes a stand-in, and new names before more copies."""
        fillings = [Filling(slot) for slot in slots]
        for repeats in (False, True):
            for choice in range(1 + max(len(slot.or_else) for slot in slots)):
                for filling in fillings:
                    for slot in (filling.slot, *filling.slot.or_else)[choice : choice + 1]:
                        self._take(filling, slot, repeats)
        if max_creatures is not None:
            self._thin_creatures(fillings, max_creatures)
        return fillings

    def _take(self, filling: Filling, slot: Slot, repeats: bool, creatures: bool = True) -> None:
        while (short := filling.short) > 0:
            for card in self.pool.offer(slot, self.random):
                if (repeats or not self.used[card.name]) and (creatures or not card.front.is_creature):
                    copies = min(1 if repeats else slot.copies, filling.short, self.limit(card) - self.used[card.name])
                    filling.cards += [card] * copies
                    self.used[card.name] += copies
                if not filling.short:
                    return
            if filling.short == short:
                return

    def _thin_creatures(self, fillings: list[Filling], most: int) -> None:
        """Swap creatures picked from the whole deck, so that no colour or cost bears all of the limit.

        Those that no other card can replace stay, and a short deck keeps room for creatures in its gaps.
        """
        gaps = sum(filling.room_for_spells for filling in fillings)
        creatures = [(filling, card) for filling in fillings for card in filling.cards if card.front.is_creature]
        self.random.shuffle(creatures)
        for repeats in (False, True):
            for filling, card in creatures.copy():
                if len(creatures) + gaps <= most:
                    return
                filling.cards.remove(card)
                short = filling.short
                self._take(filling, filling.slot, repeats, creatures=False)
                if filling.short == short:
                    filling.cards.append(card)
                else:
                    creatures.remove((filling, card))
        for filling, card in creatures[most:]:
            filling.cards.remove(card)
            filling.lost_creatures = True
