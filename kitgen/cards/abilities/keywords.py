"""The keyword abilities that a face has itself, read from its text."""

import re
from functools import lru_cache

# Those that matter while it is in play. Any other keyword on the same line is passed over.
_PLAIN = (
    "flying|reach|first strike|double strike|trample|deathtouch|lifelink|vigilance|haste|menace|defender|hexproof|"
    "shroud|indestructible|flash|prowess|fear|intimidate|shadow|horsemanship|skulk|infect|wither|flanking|exalted|"
    "persist|undying|changeling|battle cry|banding|[a-z]+walk"
)
_KEYWORD = re.compile(
    rf"{_PLAIN}|(?:rampage|bushido|toxic|annihilator|afflict) [0-9]+|ward \{{[0-9]+\}}"
    r"|protection from [a-z' -]{1,60}"
)
_OTHER_KEYWORD = re.compile(r"[a-z]+(?: [a-z]+)?(?: [0-9]+| (?:\{[^}]+\})+)?")
_REMINDER = re.compile(r" ?\([^)]*\)")
_LATER_LEVELS = re.compile(r"^level [0-9].*", re.MULTILINE | re.DOTALL)
_MORE_PROTECTION = re.compile(r",? and from |, from ")


# The creature types whose plural has no -s.
_UNCHANGED = "aetherborn djinn efreet eldrazi elk fish jellyfish kavu kithkin kor merfolk moonfolk myr samurai"
ODD_PLURALS = {each: each for each in (*_UNCHANGED.split(), "sheep", "starfish", "treefolk", "vedalken", "zubera")}
ODD_PLURALS |= {"fungus": "fungi", "homunculus": "homunculi", "mouse": "mice", "ox": "oxen", "pegasus": "pegasi"}


def is_keyword(words: str) -> bool:
    return bool(_KEYWORD.fullmatch(words))


def keywords_among(words: str) -> tuple[str, ...]:
    """Wherever they stand."""
    return tuple(re.findall(rf"\b(?:{_KEYWORD.pattern})(?!\w)", words))


@lru_cache(maxsize=4096)
def keywords_in(text: str) -> tuple[str, ...]:
    """From each line that is a list of keywords, and from a summary's first sentence. To grant one is not enough."""
    found: list[str] = []
    for line in _LATER_LEVELS.sub("", _REMINDER.sub("", text).lower()).splitlines():
        parts = re.split("[,;] ", _MORE_PROTECTION.sub(", protection from ", line.partition(".")[0]))
        if all(_KEYWORD.fullmatch(part) or _OTHER_KEYWORD.fullmatch(part) for part in parts):
            found += filter(_KEYWORD.fullmatch, parts)
    return tuple(found)
