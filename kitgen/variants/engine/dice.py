"""Dice, and how people write them."""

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


class Handful(Struct, frozen=True):
    count: int
    sides: int
    bonus: int = 0

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")

    def roll(self, dice: Dice) -> tuple[int, ...]:
        return tuple(dice.randint(1, self.sides) for _ in range(self.count))


def read_handful(typed: str) -> Handful:
    written = _WRITTEN.fullmatch(re.sub(r"\s*([d+-])\s*", r"\1", typed.strip().lower().replace("−", "-")))
    if not written:
        raise BadInput(f"“{tidy(typed)}” is not a roll. Write one like d20, 2d6 or 3d6+1.")
    handful = Handful(int(written[1] or 1), int(written[2]), int(written[3] or 0))
    if not (1 <= handful.count <= MAX_DICE and 2 <= handful.sides <= MAX_SIDES):
        raise BadInput(f"Roll 1 to {MAX_DICE} dice of 2 to {MAX_SIDES} sides.")
    if abs(handful.bonus) > MAX_BONUS:
        raise BadInput(f"Add or take away at most {MAX_BONUS}.")
    return handful
