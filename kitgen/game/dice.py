"""Reading and rolling dice such as 3d6+1, d% or 2d6+1d4."""

import re
from collections.abc import Sequence
from typing import Protocol, TypeVar

from msgspec import Struct

from kitgen.messages.errors import BadInput
from kitgen.messages.words import tidy

MAX_DICE = 100
MAX_SIDES = 1000
MAX_BONUS = 1000

T = TypeVar("T")

_TERM = re.compile(r"([+-])(?:([0-9]{0,9})d([0-9]{1,9})|([0-9]{1,9}))")


class Dice(Protocol):
    """`random.Random` is one."""

    def randint(self, a: int, b: int) -> int: ...


def roll(dice: Dice, count: int, sides: int) -> tuple[int, ...]:
    return tuple(dice.randint(1, sides) for _ in range(count))


def shuffled(dice: Dice, items: Sequence[T]) -> list[T]:
    left = list(items)
    return [left.pop(dice.randint(0, len(left) - 1)) for _ in items]


class DiceFormula(Struct, frozen=True):
    groups: tuple[tuple[int, int], ...]  # Each a count and its sides. A negative count is taken away.
    bonus: int = 0

    def __str__(self) -> str:
        dice = "".join(f"{count:+}d{sides}" for count, sides in self.groups).removeprefix("+")
        return dice + (f"{self.bonus:+}" if self.bonus else "")

    def roll(self, dice: Dice) -> tuple[int, ...]:
        """A die that is taken away shows a negative face."""
        return tuple(-face if n < 0 else face for n, sides in self.groups for face in roll(dice, abs(n), sides))


def _terms(typed: str) -> list[tuple[str, str, str, str]]:
    """None at all for what is no roll."""
    plain = re.sub(r"\s*([d+-])\s*", r"\1", typed.strip().lower().replace("−", "-")).replace("d%", "d100")
    terms = [] if _TERM.sub("", f"+{plain}") else _TERM.findall(f"+{plain}")
    return terms if any(sides for _, _, sides, _ in terms) else []


def is_roll(typed: str) -> bool:
    return bool(_terms(typed))


def read_dice_formula(typed: str) -> DiceFormula:
    if not (terms := _terms(typed)):
        raise BadInput(f"“{tidy(typed)}” is not a roll. Write one like d20, d%, 3d6+1 or 2d6+1d4.")
    groups = tuple((int(sign + (count or "1")), int(sides)) for sign, count, sides, _ in terms if sides)
    bonus = sum(int(sign + number) for sign, _, _, number in terms if number)
    are_dice = all(count and 2 <= sides <= MAX_SIDES for count, sides in groups)
    if not are_dice or sum(abs(count) for count, _ in groups) > MAX_DICE:
        raise BadInput(f"Roll 1 to {MAX_DICE} dice of 2 to {MAX_SIDES} sides.")
    if abs(bonus) > MAX_BONUS:
        raise BadInput(f"Add or take away at most {MAX_BONUS}.")
    if groups[0][0] < 0:
        raise BadInput("The first dice of a roll cannot be taken away.")
    return DiceFormula(groups, bonus)
