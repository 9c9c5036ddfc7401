"""The abilities in a permanent's words that cost mana or the permanent itself, and nothing that needs a choice."""

import re
from functools import lru_cache

from msgspec import Struct

from kitgen.cards.abilities.spell_text import AMOUNTS, ASIDE

_MANA = r"(?:\{[0-9WUBRGC/]+\})+"
_RULES_TEXT = re.compile(
    rf"^(?:[^:\n]* — )?(?P<mana>{_MANA})?(?P<tap>(?:, )?\{{T\}})?(?P<gone>(?:, )?Sacrifice this \w+)?: (?P<does>.*)",
    re.MULTILINE,
)
_SUMMARY = re.compile(
    rf"(?:^|\. )(?:Only [^.:]*: |Once only, )?(?P<mana>[Pp]ay {_MANA})?(?P<tap>(?:, | and )?[Tt]ap(?: it)?)?"
    r"(?P<gone>(?:, | and )?[Ss]acrifice (?:it|this))?(?::|, and(?! either)| to| for) (?P<does>[^.]*)"
)
_FROM_ELSEWHERE = re.compile(r"(?:this card|\bit) from (?:your graveyard|your hand|there|exile)")
_DRAWS = re.compile(rf"(?:you )?draw ({'|'.join(AMOUNTS)})(?: cards?)?(?:\.|$)")
_GAINS = re.compile(r"(?:you )?gain ([1-9][0-9]?) life(?:\.|$)")


class Ability(Struct, frozen=True):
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


def _ability(found: re.Match[str]) -> Ability:
    draws, gains = (words.match(found["does"].lower()) for words in (_DRAWS, _GAINS))
    return Ability(
        mana=(found["mana"] or "").rpartition(" ")[2],
        taps=bool(found["tap"]),
        sacrifices=bool(found["gone"]),
        draws=AMOUNTS[draws[1]] if draws else 0,
        gains=int(gains[1]) if gains else 0,
    )


@lru_cache(maxsize=1024)
def abilities_in(text: str, name: str, *, is_summary: bool) -> tuple[Ability, ...]:
    """Those that the helper would treat alike are given once."""
    plain = ASIDE.sub("", text)
    for called in (name, name.partition(",")[0]):
        plain = plain.replace(f"Sacrifice {called}:", "Sacrifice this card:")
    found = (_SUMMARY if is_summary else _RULES_TEXT).finditer(plain)
    paid = (each for each in found if (each["mana"] or each["gone"]) and not _FROM_ELSEWHERE.search(each["does"]))
    return tuple(dict.fromkeys(map(_ability, paid)))
