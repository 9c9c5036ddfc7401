"""Keys that do what a spell says, from when it resolves until that is done."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Protocol

from helper.views.controls import Key, Prompt, act, opens
from helper.views.dealt import short_text
from helper.views.every_table import AnySight
from helper.views.prompts import Prompts
from helper.views.sheets.permanent import attach_key
from kitgen.cards.spell_text import Deeds, deeds_in
from kitgen.variants.zones.counters import LOYALTY
from kitgen.variants.zones.permanent import Permanent
from kitgen.variants.zones.piles import Zone
from kitgen.variants.zones.targets import Effect

_OFFERED_FOR = 20  # Events.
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
    size, is_walker = sight.state.size_of(card), card.own_counter == LOYALTY
    survived = [each for each in deeds.damage if is_walker or (size and each < size[1] - card.damage)]
    for damage in survived:
        if is_walker:
            yield act(f"{damage} damage", "counters", card_id=card.card_id, kind=LOYALTY, change=-damage)
        else:
            yield act(f"{damage} damage", "boost", card_id=card.card_id, damage=damage)
    for kind, count in deeds.counters:
        label = f"{kind} counter" if count == 1 else f"{kind} counters ×{count}"
        yield act(label, "counters", card_id=card.card_id, kind=kind, change=count)
    yield from _for_the_turn(card, deeds) if size else ()
    may_die = deeds.hurts and (not survived or len(survived) < len(deeds.damage))
    if may_die or _KILLS.search(text):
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


def _prompt(sight: AnySight, effect: Effect, version: int, keys: list[Key]) -> Iterator[Prompt]:
    """With nothing to offer but a sheet, it is a passing note for the caster."""
    newest, is_offer = sight.table.game.undoable, any(key.act for key in keys)
    if is_offer or (keys and version == newest):
        text = f"{effect.player}'s {effect.face.name}: {short_text(effect.face)}"
        keys = [key.only_after(newest).primary(not at and bool(key.act)) for at, key in enumerate(keys)]
        yield Prompt(
            f"effect-{version}", text, tuple(keys), seat=None if is_offer else effect.player, closes_with="Done"
        )


def effects(resolved: type[Resolving]) -> Prompts:
    """`resolved` is the variant's event. Every screen has the keys, since anyone may go on with the game."""

    def prompts(sight: AnySight) -> Iterator[Prompt]:
        lines = [line for line in islice(sight.table.lines(), _OFFERED_FOR) if not line.undone_by][::-1]
        spent = set[int]()  # Each later event does one step, of the oldest spell that it fits.
        for at, line in enumerate(lines):
            if isinstance(line.event, resolved) and (effect := line.event.effect) and effect.turn == sight.state.turn:
                keys: list[Key] = []
                for subject, own in _steps(sight, effect):
                    fitting = {each.version for each in lines[at:] if each.event.subject == subject} - spent
                    if fitting:
                        spent.add(min(fitting))
                    else:
                        keys += own
                yield from _prompt(sight, effect, line.version, keys)

    return prompts
