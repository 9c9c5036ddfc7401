"""The keywords that a player may give to a permanent by hand, or name a counter after."""

import re

_PLAIN = (
    "flying|reach|first strike|double strike|trample|deathtouch|lifelink|vigilance|haste|menace|defender|hexproof|"
    "shroud|indestructible|flash|prowess|fear|intimidate|shadow|horsemanship|skulk|infect|wither|flanking|exalted|"
    "persist|undying|changeling|battle cry|banding|[a-z]+walk"
)
_KEYWORD = re.compile(
    rf"{_PLAIN}|(?:rampage|bushido|toxic|annihilator|afflict) [0-9]+|ward \{{[0-9]+\}}"
    r"|protection from [a-z' -]{1,60}"
)

# The creature types whose plural has no -s.
_UNCHANGED = "aetherborn djinn efreet eldrazi elk fish jellyfish kavu kithkin kor merfolk moonfolk myr samurai"
ODD_PLURALS = {each: each for each in (*_UNCHANGED.split(), "sheep", "starfish", "treefolk", "vedalken", "zubera")}
ODD_PLURALS |= {"fungus": "fungi", "homunculus": "homunculi", "mouse": "mice", "ox": "oxen", "pegasus": "pegasi"}


def is_keyword(words: str) -> bool:
    return bool(_KEYWORD.fullmatch(words))


def keywords_among(words: str) -> tuple[str, ...]:
    """Finds them in what a player has typed."""
    return tuple(re.findall(rf"\b(?:{_KEYWORD.pattern})(?!\w)", words))
