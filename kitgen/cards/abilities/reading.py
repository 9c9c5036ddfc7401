"""Finding out what a face does."""

from enum import StrEnum

from kitgen.cards.abilities.notation import terms_in
from kitgen.cards.abilities.script import ByHand, Do, Script, Spell, Unread


class Plays(StrEnum):
    WHOLE = "whole"
    PART = "part"
    BY_HAND = "by-hand"


def script_of(name: str, type_line: str, cost: str, size: str, text: str, *, is_summary: bool) -> Script:
    """A card that is written out comes first. Any other is read from its rules text, but never from a summary."""
    if "Instant" in type_line or "Sorcery" in type_line:
        return (Spell(Do((ByHand(),))),)
    return (Unread(),) if text else ()


def is_read(part: object) -> bool:
    return not any(isinstance(each, ByHand | Unread) for each in terms_in(part))


def plays(script: Script) -> Plays:
    read = [*map(is_read, script)]
    return Plays.WHOLE if all(read) else Plays.PART if any(read) else Plays.BY_HAND
