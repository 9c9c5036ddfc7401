"""Aiming a spell by a tap, and doing what it says to its target."""

import re
from collections.abc import Iterator

from helper.views.controls import Key, Prompt, Step, act, opens
from helper.views.dealt import short_text
from helper.views.every_table import AnySight
from kitgen.variants.engine.facts import FaceFacts
from kitgen.variants.zones.piles import Zone
from kitgen.variants.zones.targets import Effect

# A card's words narrow what is offered as its target. The spell's sheet aims it at anything.
_TARGET_PHRASE = re.compile(r"any (?:other )?target|\b(?:target|enchant)s?:?(?: [\w,/-]+){0,4}")
_TARGET_KINDS = {
    ".tile [data-card]": re.compile(r"^any |creature(?! spell)|permanent|artifact|enchantment|\bland|attack|walker"),
    ".waiting [data-card]": re.compile("spell|ability|instant|sorcery"),
    "[data-player]": re.compile(r"^any |(?:target|enchant|or) (?:player|opponent)"),
}
_IN_A_PILE = re.compile(r"\bcards? (?:in|from)\b|\bcard$")
TARGET = Step("targets[]", "Tap its target", ", ".join(_TARGET_KINDS))

_DEPARTURES = (
    ("Graveyard", Zone.GRAVEYARD, re.compile("destroy|damage|[-−][1-9X]|sacrifice", re.IGNORECASE)),
    ("Exile", Zone.EXILE, re.compile("exile", re.IGNORECASE)),
    ("To hand", Zone.HAND, re.compile(r"return[^.]*hand", re.IGNORECASE)),
)
_DAMAGE = re.compile(r"\b([0-9]{1,2}) damage")


def aimed(cast: Key, face: FaceFacts) -> Key:
    """The key asks for a target first, if the card has one."""
    phrases = [each for each in _TARGET_PHRASE.findall(short_text(face).lower()) if not _IN_A_PILE.search(each)]
    if "Aura" not in face.type_line and (face.is_permanent or not phrases):
        return cast
    among = ", ".join(selector for selector, words in _TARGET_KINDS.items() if any(map(words.search, phrases)))
    return cast.after(TARGET._replace(say=f"{face.name}: tap its target", among=among or TARGET.among), may_skip=True)


def _keys(sight: AnySight, target: str, text: str) -> Iterator[Key]:
    if target in sight.state.names:
        if damage := _DAMAGE.search(text):
            yield act(f"{target} loses {damage[1]}", "life", player=target, change=-int(damage[1])).primary()
        yield opens(f"{target}…", "player", name=target)
    for card in (each for each in sight.state.board if each.card_id == target):
        for label, zone, words in _DEPARTURES:
            if words.search(text):
                yield act(label, "move", card_id=target, to=zone).saying(f"{card.name}: {label.lower()}")
        yield opens(f"{card.name}…", "permanent", id=target)


def doing(sight: AnySight, effect: Effect | None) -> Iterator[Prompt]:
    if effect and not effect.face.is_permanent:
        text = short_text(effect.face)
        if keys := tuple(key for target in effect.targets for key in _keys(sight, target, text)):
            words = f"Now for its target: {text}"
            yield Prompt(f"effect-{sight.table.game.version}", words, keys, seat=effect.player, closes_with="Done")
