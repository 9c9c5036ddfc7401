"""What a spell's words may do to its target and its caster. It is only ever offered, so a condition is passed over."""

import re
from functools import lru_cache

from msgspec import Struct

from kitgen.cards.abilities.keywords import keywords_among

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
AMOUNTS = {"a": 1, "an": 1} | {word: number for number, word in enumerate(_NUMBERS, 1)}
ASIDE = re.compile(r' ?\([^)]*\)|"[^"]*"')  # A reminder, or an ability that another card gets.

# Each reads lower-case sentences, of rules texts and of our summaries alike.
_PASSED_OVER = re.compile(r"(?<!be )\bprevent(?:s|ed)?\b|\bshields\b|\b(?:mana|additional) cost\b|^ ?as you cast\b")
_HURTS = re.compile(r"\b(?:deals?|takes?|splits?)\b.*\bdamage\b|[-−][0-9x]+/[-−][1-9x](?! counter)")
_DAMAGE = re.compile(r"(?<!you )\b(?:deals?|takes?) ([1-9][0-9]?) damage(?! to (?:you|each))")
_TARGETS_LIFE = re.compile(r"\btarget (?:player|opponent) [^,]*?(gain|lose)s ([1-9][0-9]?) life")
_OWN_LIFE = re.compile(r"\byou (gain|lose|take) ([1-9][0-9]?)\b|\b([1-9][0-9]?) damage to you\b")
_THIS_TURN = re.compile(r",? ?\b(?:until end of turn|this turn)\b")
_GIVES = re.compile(r"\b(?:gets?|gains?|gives?|has|have)\b(.*?)(?:\bloses?\b|\bcan't\b|$)")
_BOOST = re.compile(r"([+-][0-9]{1,2})/([+-][0-9]{1,2})(?! counter)")
_NOT_GIVEN = re.compile(r"\bwith(?:out)? \w+(?: strike)?|protection from .*")  # Protection is mostly from a choice.
_PUTS = re.compile(rf"\b(?:put|gets?|gives? [^,]*?) ({'|'.join(AMOUNTS)}) ([+-]1/[+-]1) counter")
# In a fight or a bite, the target that is named first is the one that hits.
_BY_POWER = re.compile(r"\bpower in damage|(?:equal to|as much as) [^.]*\bpower|\bfights?\b")
_KILLS = re.compile(r"\bdestroy|\bsacrifices\b|\bis sacrificed")
_DEPARTURES = {
    "exile": re.compile(r"\bexiles? (?:\w+ ){0,3}target|\btarget [^.]*\bexiled|\bexile it instead|goes to exile"),
    "hand": re.compile(r"\b(?:returns?|goes|puts?)\b[^.]*\b(?:owner's|owners'|their) hands?"),
    "library": re.compile(r"(?:on top|the top card) of (?:its owner's|their|that player's) library"),
}
_UNTAPS = re.compile(r"\buntaps? (?:one target|target|that|it)\b|\btarget [^.]*\buntaps\b")
_TAPS = re.compile(r"\btaps? (?:one target|target|that)\b|\btarget [^.]*\bbecomes tapped")
_COUNTERS = re.compile(r"\bcounters? target [^.]*spell|\btarget [^.]* is countered")


class Deeds(Struct, frozen=True):
    damage: tuple[int, ...]  # Each amount that it may deal.
    hurts: bool  # It may kill by damage or a loss of size, though the amount may not be known.
    kills: bool
    sends_to: tuple[str, ...]  # Zones.
    taps: tuple[bool, ...]  # False for an untap.
    boosts: tuple[tuple[int, int], ...]  # For the turn, as are the keywords.
    keywords: tuple[str, ...]
    counters: tuple[tuple[str, int], ...]
    targets_life: tuple[int, ...]
    own_life: tuple[int, ...]
    counters_spell: bool
    is_divided: bool  # Its damage, among its targets.


def _change(verb: str, amount: str) -> int:
    return int(amount) if verb == "gain" else -int(amount)


@lru_cache(maxsize=1024)
def deeds_in(text: str) -> Deeds:
    plain = ASIDE.sub("", text).lower()
    sentences = [each for each in re.split(r"[.;\n]", plain) if not _PASSED_OVER.search(each)]
    lasting = (_THIS_TURN.sub("", each) for each in sentences if _THIS_TURN.search(each))
    given = [words for each in lasting for words in _GIVES.findall(each)]
    said = ".\n".join(sentences)
    return Deeds(
        damage=tuple(dict.fromkeys(map(int, _DAMAGE.findall(said)))),
        hurts=any(_HURTS.search(each) and not _BY_POWER.search(each) for each in sentences),
        kills=bool(_KILLS.search(said)),
        sends_to=tuple(zone for zone, words in _DEPARTURES.items() if words.search(said)),
        taps=tuple(is_tap for is_tap, words in ((True, _TAPS), (False, _UNTAPS)) if words.search(said)),
        boosts=tuple(dict.fromkeys((int(a), int(b)) for each in given for a, b in _BOOST.findall(each))),
        keywords=tuple(dict.fromkeys(word for each in given for word in keywords_among(_NOT_GIVEN.sub("", each)))),
        counters=tuple(dict.fromkeys((kind, AMOUNTS[count]) for count, kind in _PUTS.findall(said))),
        targets_life=tuple(dict.fromkeys(_change(*each) for each in _TARGETS_LIFE.findall(said))),
        own_life=tuple(dict.fromkeys(_change(verb, one or other) for verb, one, other in _OWN_LIFE.findall(said))),
        counters_spell=bool(_COUNTERS.search(plain)),
        is_divided=bool(re.search(r"\bdivided?\b|\bsplits?\b|\beither one target\b", plain)),
    )
