"""Keys that do what a spell says, from when it resolves until that is done."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Protocol

from helper.views.controls import Key, Prompt, act, opens
from helper.views.dealt import short_text
from helper.views.every_table import AnySight
from helper.views.prompts import Prompts
from helper.views.sheets.permanent import attach_key
from kitgen.cards.spell_text import Deeds, deeds_in
from kitgen.variants.engine.model import Event
from kitgen.variants.zones.counters import LOYALTY
from kitgen.variants.zones.permanent import Permanent
from kitgen.variants.zones.piles import Zone
from kitgen.variants.zones.targets import Effect

_OFFERED_FOR = 12  # Events.
_KILLS = re.compile("destroy|sacrifice", re.IGNORECASE)
_DEPARTURES = (
    ("Exile", Zone.EXILE, re.compile("exile", re.IGNORECASE)),
    ("To hand", Zone.HAND, re.compile(r"(?:return|goes to)[^.]*hand|into (?:its owner's|their) hand", re.IGNORECASE)),
    ("To top of library", Zone.LIBRARY, re.compile(r"on top of (?:its owner's|their) library", re.IGNORECASE)),
)


class Resolving(Protocol):
    @property
    def effect(self) -> Effect | None: ...


def _life_keys(player: str, changes: tuple[int, ...]) -> Iterator[Key]:
    for change in dict.fromkeys(changes):
        yield act(f"{player} {'gains' if change > 0 else 'loses'} {abs(change)}", "life", player=player, change=change)


def _departures(card: Permanent, text: str) -> Iterator[Key]:
    for label, zone, words in _DEPARTURES:
        if words.search(text):
            yield act(label, "move", card_id=card.card_id, to=zone).saying(f"{card.name}: {label.lower()}")


def _for_the_turn(card: Permanent, deeds: Deeds) -> Iterator[Key]:
    ability = ", ".join(deeds.keywords) or None
    for power, toughness in deeds.boosts or ([(0, 0)] if ability else []):
        size = f"{power:+}/{toughness:+}".replace("-", "−") if power or toughness else ""
        label = ", ".join(filter(None, (size, ability))).capitalize()
        yield act(label, "boost", card_id=card.card_id, power=power, toughness=toughness, ability=ability)


def _permanent_keys(sight: AnySight, card: Permanent, deeds: Deeds, text: str) -> Iterator[Key]:
    size = sight.state.size_of(card)
    for damage in deeds.damage:
        if card.own_counter == LOYALTY:
            yield act(f"{damage} damage", "counters", card_id=card.card_id, kind=LOYALTY, change=-damage)
        elif size and damage < size[1] - card.damage:
            yield act(f"{damage} damage", "boost", card_id=card.card_id, damage=damage)
    yield from _for_the_turn(card, deeds) if size else ()
    if deeds.hurts or _KILLS.search(text):
        yield act("Graveyard", "move", card_id=card.card_id, to=Zone.GRAVEYARD).saying(f"{card.name}: graveyard")
    yield from _departures(card, text)
    yield opens(f"{card.name}…", "permanent", id=card.card_id)


def _keys(sight: AnySight, effect: Effect, target: str) -> Iterator[Key]:
    state, deeds, text = sight.state, deeds_in(effect.face.text), short_text(effect.face)
    card = next((each for each in state.board if each.card_id == target), None)
    if effect.face.is_permanent:
        yield from [attach_key(card)] if card and card.face == effect.face and not card.attached_to else []
    elif card:
        yield from _permanent_keys(sight, card, deeds, text)
    elif target in state.names:
        yield from _life_keys(target, (*(-each for each in deeds.damage), *deeds.targets_life))
        yield opens(f"{target}…", "player", name=target)
    elif spell := next((each.card for each in state.casts if each.card.card_id == target), None):
        yield from _departures(spell, text)
        yield act(f"{spell.name} is countered", "counter", card_id=target)


def _steps(sight: AnySight, effect: Effect) -> list[tuple[str, tuple[Key, ...]]]:
    """Each with the card or the player that it is done to."""
    steps = [(target, tuple(_keys(sight, effect, target))) for target in effect.targets]
    own_life = () if effect.face.is_permanent else deeds_in(effect.face.text).own_life
    steps.append((effect.player, tuple(_life_keys(effect.player, own_life))))
    return [(subject, keys) for subject, keys in steps if keys]


def effects(resolved: type[Resolving]) -> Prompts:
    """`resolved` is the variant's event. Every screen has the keys, since anyone may resolve the next spell."""

    def goes_on(event: Event) -> bool:
        return isinstance(event, resolved) or event.subject is not None

    def prompts(sight: AnySight) -> Iterator[Prompt]:
        standing = (line for line in sight.table.lines() if not line.undone_by and not line.event.IS_ASIDE)
        run = list(takewhile(lambda line: goes_on(line.event), islice(standing, _OFFERED_FOR)))
        done = [(line.version, line.event.subject) for line in reversed(run)]
        for line in reversed(run):
            if not isinstance(line.event, resolved) or not (effect := line.event.effect):
                continue
            keys: list[Key] = []
            for subject, own in _steps(sight, effect):
                deed = next((each for each in done if each[0] > line.version and each[1] == subject), None)
                if deed:
                    done.remove(deed)
                else:
                    keys += (key.only_after(sight.table.game.undoable) for key in own)
            if keys:
                text = f"{effect.player}'s {effect.face.name}: {short_text(effect.face)}"
                first = keys[0].primary(bool(keys[0].act))
                yield Prompt(f"effect-{line.version}", text, (first, *keys[1:]), closes_with="Done")

    return prompts
