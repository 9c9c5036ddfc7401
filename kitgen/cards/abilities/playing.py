"""What a card's text says about casting it, about how it enters, and about its counters."""

import re
from typing import NamedTuple

from kitgen.cards.abilities.spell_text import AMOUNTS, ASIDE

_FLASHBACK = re.compile(
    r"(?:^|\. )Flashback(?:: you may cast this from your graveyard for | |—)((?:\{[^}]+\})*)"
    r"(?:(?:, Pay| and) (\d) life)?",
    re.MULTILINE,
)
_ENTERS_TAPPED = re.compile(r"(?im)^[^.,\n]*\benters(?: the battlefield)? tapped(?:[.,]| with)")
_ENTERS_WITH = re.compile(
    r"(?m)(?:^|\. )(?P<before>[^.\n]*?)\b[Ee]nters (?:the battlefield )?(?:tapped )?with (?P<amount>[\w ]+?) "
    r"(?P<kind>[-+\w/]+) counters?(?P<after>[^.\n]*)"
)
_CONDITION = re.compile(r"(?i)\b(?:if|each|other|then|that|it)\b|[(:]")
# "Counter" is a verb too, and may follow a word that names no kind.
_COUNTER = re.compile(
    r"([+-][0-9]/[+-][0-9]|\b(?!(?:that|those|many|more|with|then|each|other) )[a-z]{4,24}) counters?\b"
)


class Flashback(NamedTuple):
    mana: str
    life: int


def flashback_in(text: str) -> Flashback | None:
    found = _FLASHBACK.search(ASIDE.sub("", text))
    return Flashback(found[1], int(found[2] or 0)) if found else None


def enters_tapped(text: str) -> bool:
    """Says whether it always does."""
    return bool(_ENTERS_TAPPED.search(text))


def enters_with(text: str, x: int | None) -> tuple[str, int | None] | None:
    """Returns a kind of counter and their number, which is None where it depends on play."""
    if not (found := _ENTERS_WITH.search(text)):
        return None
    is_sure = found["after"].strip() in ("", "on it") and not _CONDITION.search(found["before"])
    return found["kind"], (AMOUNTS | {"X": x}).get(found["amount"]) if is_sure else None


def counter_named_in(text: str) -> str | None:
    return found[1] if (found := _COUNTER.search(text)) else None
