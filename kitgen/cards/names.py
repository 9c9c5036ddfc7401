"""Matching names as people spell them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o"})
_NOT_A_LETTER = re.compile(r"[\W_ʼʻ]+")
_ASCII_SIGNS = bytes(code for code in range(128) if not chr(code).isalnum())
_PLAIN_SIGNS = (("’", "'"), ("‘", "'"), ("“", '"'), ("”", '"'), ("−", "-"), ("—", "-"), ("–", "-"), ("æ", "ae"))
# Accents once split from their letters, and the stand-ins for bytes that a terminal sent undecoded.
_ACCENT, _UNDECODED = re.compile(r"[\u0300-\u036f]"), re.compile(r"[\ud800-\udfff]")
_SHORTEST_MENDED = 5
_SHORTEST_WITH_TWO_SLIPS = 14


def fold(name: str) -> str:
    """The name without case, accents, punctuation or spacing."""
    plain = name.casefold().replace("&", "and")
    if plain.isascii():
        plain = plain.encode().translate(None, _ASCII_SIGNS).decode()  # Quicker than the pattern.
    else:
        plain = unicodedata.normalize("NFKD", plain.replace("™", "")).casefold().translate(_LIGATURES)
        plain = _NOT_A_LETTER.sub("", plain)
    # A card named "_____" has nothing but punctuation.
    return plain or "_" * name.count("_")


def fold_text(text: str) -> str:
    """For searching: like `fold`, but spaces and symbols such as {T} and +1/+1 stay."""
    plain = text.casefold()
    if not plain.isascii():
        for sign, stand_in in _PLAIN_SIGNS:
            plain = plain.replace(sign, stand_in)
    if not plain.isascii():
        plain = _UNDECODED.sub("\ufffd", _ACCENT.sub("", unicodedata.normalize("NFKD", plain)))
    return plain


class Speller:
    """Mends a small typo in a folded name."""

    def __init__(self, keys: Iterable[str]) -> None:
        self._by_length: dict[int, list[str]] = defaultdict(list)
        for key in keys:
            self._by_length[len(key)].append(key)

    def nearest(self, key: str) -> list[str]:
        """Every key that is the fewest slips away: one slip, or two in a long name."""
        from rapidfuzz import process  # Imported late, as most commands mend nothing.
        from rapidfuzz.distance import OSA

        if len(key) < _SHORTEST_MENDED:
            return []
        for slips in (1, 2) if len(key) >= _SHORTEST_WITH_TWO_SLIPS else (1,):
            near = [
                match
                for length in range(len(key) - slips, len(key) + slips + 1)
                for match, _, _ in process.extract(
                    key, self._by_length.get(length, ()), scorer=OSA.distance, score_cutoff=slips, limit=None
                )
            ]
            if near:
                return near
        return []
