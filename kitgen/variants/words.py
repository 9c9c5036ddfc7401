"""Small pieces of the sentences that players read."""

import unicodedata
from collections.abc import Iterable


def listed(items: Iterable[str], last: str = "and") -> str:
    *most, final = [*items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def tidy(typed: str) -> str:
    """One line, with single spaces, composed accents and no control characters."""
    letters = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in unicodedata.normalize("NFC", typed))
    return " ".join("".join(letters).split())
