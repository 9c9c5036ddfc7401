"""The exact chances of REAL Magic's rolls."""

from collections.abc import Container
from fractions import Fraction
from itertools import product

from kitgen.variants.real import rules
from kitgen.variants.real.rules import RealRules


def _on_2d6(totals: Container[int]) -> Fraction:
    return Fraction(sum(a + b in totals for a, b in product(range(1, 7), repeat=2)), 36)


PENETRATE = _on_2d6(rules.PENETRATES)
CRITICAL = _on_2d6(rules.CRITICAL)
BRIBE_STOPS = _on_2d6(rules.BRIBE_STOPS)
BRIBE_WINS = _on_2d6((rules.BRIBE_WINS,))
QUEST = Fraction(1, 2) ** rules.QUEST_DICE


def hit(house: RealRules, striker: int, target: int) -> Fraction:
    return Fraction(7 - house.needs_to_hit(striker, target), 6)


def kill(house: RealRules, striker: int, target: int, power: int, toughness: int) -> Fraction:
    """One strike's chance to kill a creature that has `toughness` left."""
    power = max(power, 0)
    enough = Fraction(max(power + 1 - max(toughness, 1), 0), power + 1)
    return hit(house, striker, target) * PENETRATE * (CRITICAL + (1 - CRITICAL) * enough)
