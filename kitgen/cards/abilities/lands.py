"""The mana that a land makes."""

import re
from functools import lru_cache

from kitgen.cards.cost import COLOURS

BASIC_COLOURS = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
_MAKES_MANA = re.compile(r"(?:\badd|\btaps for) ([^.]*)", re.IGNORECASE)
_ONE_MANA = r"(?:\{T\}: Add|Taps for) \{.\}(?:(?:,|,? or) \{.\})*"
_ON_ENTERING = r"(?!Whenever)(?=[^.:\n]*\b[Ee]nters\b)[^.:\n]*+"
_ONLY_MANA = re.compile(rf"(?:\s*+(?:(?:{_ONE_MANA}|{_ON_ENTERING})\.|\([^()]*\)))++")


@lru_cache(maxsize=1024)
def mana_of(type_line: str, text: str) -> str:
    """Returns the kinds of mana that it taps for, as letters."""
    made = " ".join(_MAKES_MANA.findall(text))
    if re.search(r"any (?:one )?(?:colou?r|type)|that colou?r|chosen colou?r", made):
        return COLOURS + "C"
    by_type = (BASIC_COLOURS.get(word, "") for word in type_line.split())
    return "".join(sorted({*by_type, *re.findall(r"\{([WUBRGC])\}", made)}))


@lru_cache(maxsize=1024)
def only_makes_mana(type_line: str, text: str) -> bool:
    """Says whether it is a land that, once it has entered, does nothing but tap for one mana."""
    kinds = set(type_line.partition("—")[0].split()) - {"Basic", "Legendary", "Snow"}
    return kinds == {"Land"} and bool(mana_of(type_line, text)) and bool(_ONLY_MANA.fullmatch(text))
