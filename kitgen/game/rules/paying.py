"""The mana that lands make, and tapping them for a spell."""

import re
from functools import lru_cache

from kitgen.cards.cost import COLOURS, ManaCost
from kitgen.game.objects.permanent import Permanent

BASIC_COLOURS = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
_MAKES_MANA = re.compile(r"(?:\badd|\btaps for) ([^.]*)", re.IGNORECASE)
_ONE_MANA = r"(?:\{T\}: Add|Taps for) \{.\}(?:(?:,|,? or) \{.\})*"
_ON_ENTERING = r"(?!Whenever)(?=[^.:\n]*\b[Ee]nters\b)[^.:\n]*+"
_ONLY_MANA = re.compile(rf"(?:\s*+(?:(?:{_ONE_MANA}|{_ON_ENTERING})\.|\([^()]*\)))++")


@lru_cache(maxsize=1024)
def mana_of(type_line: str, text: str) -> str:
    """The kinds of mana that a land taps for, as letters."""
    made = " ".join(_MAKES_MANA.findall(text))
    if re.search(r"any (?:one )?(?:colou?r|type)|that colou?r|chosen colou?r", made):
        return COLOURS + "C"
    by_type = (BASIC_COLOURS.get(word, "") for word in type_line.split())
    return "".join(sorted({*by_type, *re.findall(r"\{([WUBRGC])\}", made)}))


@lru_cache(maxsize=1024)
def only_makes_mana(type_line: str, text: str) -> bool:
    """Whether it is a land that, once it has entered, does nothing but tap for one mana."""
    kinds = set(type_line.partition("—")[0].split()) - {"Basic", "Legendary", "Snow"}
    return kinds == {"Land"} and bool(mana_of(type_line, text)) and bool(_ONLY_MANA.fullmatch(text))


def lands_for(cost: ManaCost, x: int, board: tuple[Permanent, ...], player: str) -> tuple[list[str], int]:
    """The ids of the lands to tap, and how much mana they leave unpaid. Those of many colours are spared."""
    lands = (each for each in board if each.player == player and each.is_a("Land") and not each.tapped)
    mana = {each.card_id: made for each in lands if (made := mana_of(each.face.type_line, each.face.text))}
    order = sorted(mana, key=lambda card_id: len(mana[card_id]))
    coloured = [letters for symbol in cost.symbols if (letters := set(symbol.split("/")) & {*COLOURS, "C"})]
    pays: dict[str, int] = {}  # Each land with the coloured symbol that it pays.

    def find_land(symbol: int, tried: set[str]) -> bool:
        """A land that is taken will do, if its symbol can have another."""
        for land in sorted(order, key=lambda land: land in pays):
            if land not in tried and not coloured[symbol].isdisjoint(mana[land]):
                tried.add(land)
                if land not in pays or find_land(pays[land], tried):
                    pays[land] = symbol
                    return True
        return False

    for symbol in range(len(coloured)):
        find_land(symbol, set())
    total = cost.value + x * cost.symbols.count("X")
    generic = [land for land in order if land not in pays][: total - len(coloured)]
    return [*pays, *generic], total - len(pays) - len(generic)
