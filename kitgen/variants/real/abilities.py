"""Reading the abilities that a player types."""

import re

from kitgen.cards.abilities.keywords import ODD_PLURALS
from kitgen.cards.names.spelling import Speller, fold
from kitgen.messages.errors import BadInput
from kitgen.messages.words import tidy
from kitgen.variants.real.creature import FIGHT_KEYWORDS

_KEYWORDS = {fold(keyword): keyword for keyword in FIGHT_KEYWORDS}
_SEPARATOR = re.compile(r"( ?[,;] ?(?:and |& )?| and | & )", re.IGNORECASE)
# What a creature can be protected from: a colour, or a plural such as "artifacts" or "Dragons".
_QUALITY = re.compile(
    r"from .+|white|blue|black|red|green|colou?rless|(multi|mono)colou?red|[\w-]+[^s\W]s", re.IGNORECASE
)


def read_abilities(*typed: str) -> tuple[str, ...]:
    """Each of a list such as "first strike, trample", with a slip in a keyword mended."""
    abilities = tuple(_mended(part) for text in typed for part in _parts(tidy(text)))
    if typed and not abilities:
        raise BadInput("Type an ability.")
    return abilities


def _parts(text: str) -> list[str]:
    """Protection from several things is one ability."""
    parts: list[str] = []
    pieces = ["", *_SEPARATOR.split(text)]
    for separator, piece in zip(pieces[::2], pieces[1::2], strict=True):
        if parts and " from " in parts[-1].lower() and _is_quality(piece):
            parts[-1] += separator + piece
        elif piece:
            parts.append(piece)
    return parts


def _is_quality(words: str) -> bool:
    return bool(_QUALITY.fullmatch(words)) or words.lower() in ODD_PLURALS.values()


def _mended(ability: str) -> str:
    key = fold(ability)
    if key.startswith(("banding", "bandswith")):
        raise BadInput("REAL Magic has no banding. Choose another ability.")
    near = [key] if key in _KEYWORDS else Speller(_KEYWORDS).nearest(key)
    return _KEYWORDS[near[0]] if near else ability
