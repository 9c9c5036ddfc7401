"""Matching names as people spell them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o"})
_NOT_A_LETTER = re.compile(r"[\W_ʼʻ]+")
_ASCII_SIGNS = bytes(code for code in range(128) if not chr(code).isalnum())
_PLAIN_SIGNS = (("’", "'"), ("‘", "'"), ("“", '"'), ("”", '"'), ("−", "-"), ("—", "-"), ("–", "-"), ("æ", "ae"))
# Accents once split from their letters, and the stand-ins for bytes that a terminal sent undecoded.
_ACCENT, _UNDECODED = re.compile(r"[\u0300-\u036f]"), re.compile(r"[\ud800-\udfff]")
_BLANK = re.compile(r"__|\b_\b")
# Endings of a singular and its plural that are more than one slip apart.
_PLURALS = (
    *(("f", "ves"), ("fe", "ves"), ("y", "ies"), ("us", "i"), ("ouse", "ice"), ("oo", "ee"), ("child", "children")),
    *((ending, f"{ending}es") for ending in ("s", "x", "ch", "sh", "o")),
    ("ox", "oxen"),
)
_MIN_MENDED_LENGTH = 5
_MIN_LENGTH_FOR_TWO_SLIPS = 14


def fold(name: str) -> str:
    """Return the name without case, accents, punctuation or spacing."""
    plain = name.casefold().replace("&", "and")
    if plain.isascii():
        plain = plain.encode().translate(None, _ASCII_SIGNS).decode()  # Quicker than the pattern.
    else:
        plain = unicodedata.normalize("NFKD", plain.replace("™", "")).casefold().translate(_LIGATURES)
        plain = _NOT_A_LETTER.sub("", plain)
    # A card named "_____" has nothing but punctuation.
    return plain or "_" * name.count("_")


def has_blank(name: str) -> bool:
    """It is written like "_____ Goblin", and so names no token."""
    return bool(_BLANK.search(name))


def fold_text(text: str) -> str:
    """Fold text for a search. Spaces stay, and so do symbols such as {T} and +1/+1."""
    plain = text.casefold()
    if not plain.isascii():
        for sign, stand_in in _PLAIN_SIGNS:
            plain = plain.replace(sign, stand_in)
    if not plain.isascii():
        plain = _UNDECODED.sub("\ufffd", _ACCENT.sub("", unicodedata.normalize("NFKD", plain)))
    return plain


class Speller:
    """A speller mends a small typo in a folded name.

    Each key is cut into more pieces than it may have slips, so one piece comes through whole. Only the few keys
    that share a piece with the typed name are compared with it.
    """

    def __init__(self, keys: Iterable[str]) -> None:
        self._by_length: dict[int, list[str]] = defaultdict(list)
        for key in keys:
            self._by_length[len(key)].append(key)
        self._by_piece: dict[int, dict[str, list[str]]] = {}  # For each length, once it is asked for.

    def nearest(self, key: str) -> list[str]:
        """Find its singular or plural, or else every key that is the fewest slips away: one, or two in a long name."""
        if len(key) < _MIN_MENDED_LENGTH:
            return []
        if others := {other for other in _other_numbers(key) if other in self._by_length.get(len(other), ())}:
            return sorted(others)
        from rapidfuzz import distance, process  # Imported late, as it is slow to load and only a typo needs it.

        slips, scorer = _most_slips(len(key)), distance.OSA.distance
        near = process.extract(key, self._alike(key, slips), scorer=scorer, score_cutoff=slips, limit=None)
        return sorted(match for match, away, _ in near if away == near[0][1])

    def _alike(self, key: str, slips: int) -> list[str]:
        alike: set[str] = set()
        for length in range(len(key) - slips, len(key) + slips + 1):
            if length in self._by_length:
                index = self._index(length)
                for place in _shifted_pieces(length, len(key), slips):
                    alike.update(index.get(key[place], ()))
        return list(alike)

    def _index(self, length: int) -> dict[str, list[str]]:
        if length not in self._by_piece:
            index = defaultdict(list)
            for place in _pieces(length):
                for key in self._by_length[length]:
                    index[key[place]].append(key)
            self._by_piece[length] = index
        return self._by_piece[length]


def _other_numbers(key: str) -> Iterator[str]:
    """Folding drops the spaces, so any place may end a word: "Elf of Deep Shadow"."""
    for pair in _PLURALS:
        for old, new in (pair, pair[::-1]):
            place = 0
            while (place := key.find(old, place + 1)) > 0:
                yield key[:place] + new + key[place + len(old) :]


def _most_slips(length: int) -> int:
    return 2 if length >= _MIN_LENGTH_FOR_TWO_SLIPS else 1


def _pieces(length: int) -> list[slice]:
    """A letter is left between them, or one swap could spoil two."""
    count = _most_slips(length + 2) + 1  # The typed name may be two letters longer.
    starts = [(length + 1) * number // count for number in range(count + 1)]
    return [slice(start, following - 1) for start, following in pairwise(starts)]


@cache
def _shifted_pieces(length: int, typed_length: int, slips: int) -> list[slice]:
    """Return where a piece may stand in the typed name. Earlier slips shift it, and later ones make up the length."""
    return [
        slice(piece.start + shift, piece.stop + shift)
        for piece in _pieces(length)
        for shift in range(-slips, slips + 1)
        if piece.start + shift >= 0 and abs(shift) + abs(typed_length - length - shift) <= slips
    ]
