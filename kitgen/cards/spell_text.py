"""What a spell's words may do to its target and its caster. It is only ever offered, so a condition is passed over."""

import re
from functools import lru_cache

from msgspec import Struct

from kitgen.cards.keywords import keywords_among

# Each reads lower-case sentences, of rules texts and of our summaries alike.
_ASIDE = re.compile(r' ?\([^)]*\)|"[^"]*"')
_PREVENTS = re.compile(r"(?<!be )\bprevent(?:s|ed)?\b|\bshields\b")
_HURTS = re.compile(r"\b(?:deals?|takes?|splits?)\b.*\bdamage\b|[-−][0-9x]+/[-−][1-9x](?! counter)")
_DAMAGE = re.compile(r"(?<!you )\b(?:deals?|takes?) ([1-9][0-9]?) damage(?! to (?:you|each))")
_TARGETS_LIFE = re.compile(r"\btarget (?:player|opponent) [^,]*?(gain|lose)s ([1-9][0-9]?) life")
_OWN_LIFE = re.compile(r"\byou (gain|lose|take) ([1-9][0-9]?)\b|\b([1-9][0-9]?) damage to you\b")
_THIS_TURN = re.compile(r",? ?\b(?:until end of turn|this turn)\b")
_GIVES = re.compile(r"\b(?:gets?|gains?|gives?|has|have)\b(.*?)(?:\bloses?\b|\bcan't\b|$)")
_BOOST = re.compile(r"([+-][0-9]{1,2})/([+-][0-9]{1,2})(?! counter)")
_NOT_GIVEN = re.compile(r"\bwith(?:out)? \w+(?: strike)?|protection from .*")  # Protection is mostly from a choice.
_NUMBERS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4}
_PUTS = re.compile(rf"\b(?:put|gets?|gives? [^,]*?) ({'|'.join(_NUMBERS)}) ([+-]1/[+-]1) counter")
_COUNTERS = re.compile(r"\bcounters? target [^.]*spell|\btarget [^.]* is countered")


class Deeds(Struct, frozen=True):
    damage: tuple[int, ...]  # Each amount that it may deal.
    hurts: bool  # It may kill by damage or a loss of size, though the amount may not be known.
    boosts: tuple[tuple[int, int], ...]  # For the turn, as are the keywords.
    keywords: tuple[str, ...]
    counters: tuple[tuple[str, int], ...]
    targets_life: tuple[int, ...]
    own_life: tuple[int, ...]
    counters_spell: bool


def _change(verb: str, amount: str) -> int:
    return int(amount) if verb == "gain" else -int(amount)


@lru_cache(maxsize=1024)
def deeds_in(text: str) -> Deeds:
    plain = _ASIDE.sub("", text).lower()
    sentences = [each for each in re.split(r"[.;\n]", plain) if not _PREVENTS.search(each)]
    lasting = (_THIS_TURN.sub("", each) for each in sentences if _THIS_TURN.search(each))
    given = [words for each in lasting for words in _GIVES.findall(each)]
    said = "\n".join(sentences)
    return Deeds(
        damage=tuple(dict.fromkeys(map(int, _DAMAGE.findall(said)))),
        hurts=bool(_HURTS.search(said)),
        boosts=tuple(dict.fromkeys((int(a), int(b)) for each in given for a, b in _BOOST.findall(each))),
        keywords=tuple(dict.fromkeys(word for each in given for word in keywords_among(_NOT_GIVEN.sub("", each)))),
        counters=tuple(dict.fromkeys((kind, _NUMBERS[count]) for count, kind in _PUTS.findall(said))),
        targets_life=tuple(dict.fromkeys(_change(*each) for each in _TARGETS_LIFE.findall(said))),
        own_life=tuple(dict.fromkeys(_change(verb, one or other) for verb, one, other in _OWN_LIFE.findall(said))),
        counters_spell=bool(_COUNTERS.search(plain)),
    )
