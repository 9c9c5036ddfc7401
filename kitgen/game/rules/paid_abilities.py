"""The abilities that a table which moves its own cards can pay for with one tap."""

from functools import lru_cache

from msgspec import Struct

from kitgen.cards.abilities.script import Activated, Do, Draw, Gain, Sacrifice
from kitgen.game.objects.facts import CardFacts
from kitgen.game.objects.permanent import printed_script


class PaidAbility(Struct, frozen=True):
    mana: str = ""
    taps: bool = False
    sacrifices: bool = False
    draws: int = 0  # Like `gains`, only where that is all it does.
    gains: int = 0

    def __str__(self) -> str:
        parts = {
            f"pay {self.mana}": self.mana,
            "tap": self.taps and not self.sacrifices,
            "sacrifice": self.sacrifices,
            f"draw {self.draws}": self.draws,
            f"gain {self.gains}": self.gains,
        }
        words = ", ".join(words for words, applies in parts.items() if applies)
        return words[0].upper() + words[1:]


def _needs_no_choice(ability: Activated) -> bool:
    """It costs mana or the permanent itself. A keyword such as equip has a button of its own."""
    cost = ability.cost
    is_fixed = cost.times == 1 and "X" not in cost.mana and "/P" not in cost.mana
    is_plain = cost.also == (Sacrifice("this"),) or (bool(cost.mana) and not cost.also)
    return is_fixed and is_plain and ability.zone == "board" and not ability.name


def _paid(ability: Activated) -> PaidAbility:
    cost = ability.cost.mana, ability.cost.taps, bool(ability.cost.also)
    match ability.body:
        case Do((Draw(int(count), "you", False),)):
            return PaidAbility(*cost, draws=count)
        case Do((Gain(int(amount), "you"),)):
            return PaidAbility(*cost, gains=amount)
    return PaidAbility(*cost)


@lru_cache(maxsize=1024)
def paid_abilities(facts: CardFacts) -> tuple[PaidAbility, ...]:
    """Those that the helper would treat alike are given once."""
    abilities = (each for each in printed_script(facts) if isinstance(each, Activated))
    return tuple(dict.fromkeys(map(_paid, filter(_needs_no_choice, abilities))))
