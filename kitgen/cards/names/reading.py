"""What typed text stands for: a card by any of its names, a token, several cards or none."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Protocol

from msgspec import Struct

from kitgen.cards.card import Card, Named
from kitgen.cards.names.spelling import fold
from kitgen.cards.names.tokens import token_name
from kitgen.cards.query import ListInfo

# One row a card, model-labelled. A nickname, such as Bolt, belongs here only if a table would take it for that card.
_NICKNAMES = Path(__file__).with_name("nicknames.tsv")


class Names(Protocol):
    """These are the ways in which a card list finds a name."""

    info: ListInfo

    def find(self, name: str) -> Named | None: ...

    def find_other(self, name: str, language: str | None) -> list[Named]: ...

    def legends_named(self, name: str) -> list[Named]: ...

    def tokens_named(self, name: str) -> list[Card]: ...

    def mend(self, name: str) -> Named | None: ...


class ReadAs(StrEnum):
    EXACT = "exact"
    FLAVOUR_NAME = "flavour-name"
    FOREIGN = "foreign"
    NICKNAME = "nickname"
    LEGEND = "legend"
    TOKEN = "token"
    TYPO = "typo"
    AMBIGUOUS = "ambiguous"
    UNKNOWN = "unknown"


class Reading(Struct, frozen=True, gc=False):
    how: ReadAs
    name: str  # In full, or as typed where that is not known.
    named: Named | None = None  # Never a token. None too for the nickname of a card that the list lacks.
    candidates: tuple[Named, ...] = ()  # Of an ambiguous name. A fair game must not show them.
    tokens: tuple[Card, ...] = ()  # Every token of that name.

    @property
    def is_short(self) -> bool:
        return self.how in (ReadAs.NICKNAME, ReadAs.LEGEND)

    @property
    def is_reworded(self) -> bool:
        """Say whether to tell the player “read as …”."""
        return self.how not in (ReadAs.EXACT, ReadAs.TOKEN, ReadAs.AMBIGUOUS, ReadAs.UNKNOWN)


def read_name(
    typed: str,
    cards: Names,
    *,
    language: str | None = None,
    short_names: bool = True,
    own_nicknames: Mapping[str, str] = MappingProxyType({}),
    mend: bool = True,
) -> Reading:
    """Take the first that fits: a card's name, its flavour name, its foreign name, a short name, a token, a typo.

    `language` is as for `find_other`. `own_nicknames` are folded, and beat those on our list.
    """
    exact = cards.find(typed)
    # Folding drops punctuation, but "Goblin" and "Rhino" are the tokens, not "________ Goblin" and "Rhino-".
    is_odd = exact and (exact.card.is_outsider or "_" in exact.name) and exact.name.casefold() != typed.casefold()
    if exact and not (is_odd and cards.tokens_named(typed)):
        return Reading(ReadAs.EXACT, exact.name, exact)
    if found := cards.find_other(typed, None):
        return _one_of(found, ReadAs.FLAVOUR_NAME, typed)
    tokens = tuple(cards.tokens_named(typed))
    # A token's name is English, and so beats a foreign one.
    if language and not tokens and (found := cards.find_other(typed, language)):
        return _one_of(found, ReadAs.FOREIGN, typed)
    short = _short_name(typed, cards, own_nicknames)
    # "Spirit" is the token and not Spirit of the Night. "Ragavan" is the card, though also a token.
    is_common_noun = any("Legendary" not in token.front.type_line for token in tokens)
    if short and short_names and (short.how is ReadAs.NICKNAME or not is_common_noun):
        return short
    if tokens:
        return Reading(ReadAs.TOKEN, token_name(typed, tokens[0]), tokens=tokens)
    if mend and not short and (near := cards.mend(typed)):
        return Reading(ReadAs.TYPO, near.name, near)
    return Reading(ReadAs.UNKNOWN, typed)


def _short_name(typed: str, cards: Names, own_nicknames: Mapping[str, str]) -> Reading | None:
    key = fold(typed)
    full_name = own_nicknames.get(key) or nicknames().get(key)
    if full_name and (named := cards.find(full_name)):
        return Reading(ReadAs.NICKNAME, named.name, named)
    # The starter list cannot tell whether just one legend has a name.
    if not cards.info.is_starter and (legends := cards.legends_named(typed)):
        return _one_of(legends, ReadAs.LEGEND, typed)
    return Reading(ReadAs.NICKNAME, full_name) if full_name else None


def _one_of(found: list[Named], how: ReadAs, typed: str) -> Reading:
    """A card that no format knows is no rival to one that is played."""
    by_card: dict[str, Named] = {}
    for named in [each for each in found if not each.card.is_outsider] or found:
        by_card.setdefault(named.card.name, named)
    first, *others = by_card.values()
    if others:
        return Reading(ReadAs.AMBIGUOUS, typed, candidates=(first, *others))
    return Reading(how, first.name, first)


@cache
def nicknames() -> Mapping[str, str]:
    """Return the card's name for each folded nickname. Of a card with several faces, it is the front's."""
    rows = (row.split("\t") for row in _NICKNAMES.read_text(encoding="utf-8").splitlines()[1:])
    return {fold(nickname): name for name, listed in rows for nickname in listed.split(", ")}
