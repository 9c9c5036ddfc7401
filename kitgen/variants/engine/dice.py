"""Reading and rolling dice such as 3d6+1."""

import re
from typing import Protocol

from msgspec import Struct

from kitgen.errors import BadInput
from kitgen.words import tidy

MAX_DICE = 100
MAX_SIDES = 1000
MAX_BONUS = 1000

_WRITTEN = re.compile(r"([0-9]{0,9})d([0-9]{1,9})([+-][0-9]{1,9})?")


class Dice(Protocol):
    """`random.Random` is one."""

    def randint(self, a: int, b: int) -> int: ...


class DiceFormula(Struct, frozen=True):
    """Such as 3d6+1."""

    count: int
    sides: int
    bonus: int = 0

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")

    def roll(self, dice: Dice) -> tuple[int, ...]:
        return tuple(dice.randint(1, self.sides) for _ in range(self.count))


def read_dice_formula(typed: str) -> DiceFormula:
    written = _WRITTEN.fullmatch(re.sub(r"\s*([d+-])\s*", r"\1", typed.strip().lower().replace("−", "-")))
    if not written:
        raise BadInput(f"“{tidy(typed)}” is not a roll. Write one like d20, 2d6 or 3d6+1.")
    formula = DiceFormula(int(written[1] or 1), int(written[2]), int(written[3] or 0))
    if not (1 <= formula.count <= MAX_DICE and 2 <= formula.sides <= MAX_SIDES):
        raise BadInput(f"Roll 1 to {MAX_DICE} dice of 2 to {MAX_SIDES} sides.")
    if abs(formula.bonus) > MAX_BONUS:
        raise BadInput(f"Add or take away at most {MAX_BONUS}.")
    return formula
