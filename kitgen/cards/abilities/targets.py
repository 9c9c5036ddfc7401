"""The targets that a spell's words ask for."""

import re
from functools import lru_cache

from msgspec import Struct

from kitgen.cards.abilities.spell_text import ASIDE
from kitgen.cards.card import PERMANENT_TYPES

SPELL, PLAYER = "Spell", "Player"

_PHRASE = re.compile(
    r"(?<!the )(?<!each )(?<!new )(?<!single )(?<!that )(?<!first )(?<!a )(?P<few>up to |one or )?(?P<two>two |three )?"
    r"(?:other )?(?:(?P<any>any (?:other )?target|targets\b(?= ?[.,;]| as you))"
    r"|\b(?:target(?:[:,](?= an? ))?|enchant:?)(?P<words>(?: (?!target)[\w,/-]+){1,5}))"
)
_IS_MODAL = re.compile(r"•|\b(?:choose|pick) (?:one|two|three|any)\b|\beither\b|, or\b.*\btarget\b")
_KINDS = {
    **{kind: re.compile(rf"(?<!non)\b{kind.lower()}s?\b(?! spell| card)|\bpermanent") for kind in PERMANENT_TYPES},
    SPELL: re.compile("spell|ability|instant|sorcery"),
    PLAYER: re.compile(r"^ (?:player|opponent)|\bor (?:player|opponent)"),
}
_IN_A_PILE = re.compile(r"\bcards? (?:in|from)\b|\bcards?$|graveyard")


class Target(Struct, frozen=True):
    kinds: frozenset[str]  # Card types, SPELL or PLAYER. It is empty for a card in a pile.
    is_optional: bool = False


def _kinds(phrase: re.Match[str]) -> frozenset[str]:
    if phrase["any"]:
        return frozenset(("Creature", "Planeswalker", "Battle", PLAYER))
    if _IN_A_PILE.search(phrase["words"]):
        return frozenset()
    return frozenset(kind for kind, words in _KINDS.items() if words.search(phrase["words"])) or frozenset(_KINDS)


@lru_cache(maxsize=1024)
def targets_in(text: str, *, is_aura: bool) -> tuple[Target, ...]:
    """A modal spell has one, of any kind that a mode takes."""
    plain = ASIDE.sub("", text).lower()
    if is_aura:
        found = _PHRASE.match(plain)
        return (Target(_kinds(found) if found else frozenset((*PERMANENT_TYPES, PLAYER))),)
    # A line with a cost or a trigger is an ability of its own, and "instead" speaks of the same target again.
    lines = (line for line in plain.splitlines() if not re.match(r"when |[^.]*\}[^.]*:", line))
    sentences = [each for line in lines for each in re.findall(r"[^.]+\.?", line)]
    targets: list[Target] = []
    for sentence in sentences:
        for found in () if targets and "instead" in sentence else _PHRASE.finditer(sentence):
            count = {"two ": 2, "three ": 3}.get(found["two"], 1)
            targets += [Target(_kinds(found), bool(found["few"]))] * count
    if len(targets) > 1 and _IS_MODAL.search(plain):
        return (Target(frozenset().union(*(each.kinds for each in targets))),)
    return tuple(targets)
