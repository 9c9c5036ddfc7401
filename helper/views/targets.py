"""Aiming a spell by a tap."""

import re

from helper.views.controls import Key, Step
from helper.views.dealt import short_text
from kitgen.game.objects.facts import FaceFacts

# A card's words narrow what is offered as its target. The spell's sheet aims it at anything.
_TARGET_PHRASE = re.compile(r"any (?:other )?target|\b(?:target|enchant)s?:?(?: [\w,/-]+){0,4}")
_TARGET_KINDS = {
    ".tile [data-card]": re.compile(r"^any |creature(?! spell)|permanent|artifact|enchantment|\bland|attack|walker"),
    ".waiting [data-card]": re.compile("spell|ability|instant|sorcery"),
    "[data-player]": re.compile(r"^any |(?:target|enchant|or) (?:player|opponent)"),
}
_IN_A_PILE = re.compile(r"\bcards? (?:in|from)\b|\bcard$")
TARGET = Step("targets[]", "Tap its target", ", ".join(_TARGET_KINDS))


def aimed(cast: Key, face: FaceFacts) -> Key:
    """The key asks for a target first, if the card has one."""
    phrases = [each for each in _TARGET_PHRASE.findall(short_text(face).lower()) if not _IN_A_PILE.search(each)]
    if "Aura" not in face.type_line and (face.is_permanent or not phrases):
        return cast
    among = ", ".join(selector for selector, words in _TARGET_KINDS.items() if any(map(words.search, phrases)))
    return cast.after(TARGET._replace(say=f"{face.name}: tap its target", among=among or TARGET.among), may_skip=True)
