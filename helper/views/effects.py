"""Keys that do what a spell says, from when it resolves until that is done."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Protocol

from msgspec.structs import replace

from helper.tables.live_table import steps_done
from helper.views.controls import Key, Prompt, act, opens
from helper.views.dealt import short_text
from helper.views.every_table import AnySight
from helper.views.prompts import Prompts
from helper.views.sheets.permanent import attach_key
from kitgen.cards.abilities.spell_text import Deeds, deeds_in
from kitgen.game.dealing.piles import Zone
from kitgen.game.objects.counters import LOYALTY
from kitgen.game.objects.permanent import Permanent
from kitgen.game.rules.targets import Effect

_OFFERED_FOR = 20  # Events.
_MAX_DIVIDED = 4
_LABELS = {Zone.GRAVEYARD: "Graveyard", Zone.EXILE: "Exile", Zone.HAND: "To hand", Zone.LIBRARY: "To top of library"}

# The steps of a spell, by names that last while it is offered. A step's keys are different ways to do it.
Steps = dict[str, Iterable[Key]]


class Resolving(Protocol):
    @property
    def effect(self) -> Effect | None: ...


def _life_keys(player: str, changes: Iterable[int]) -> Iterator[Key]:
    for change in dict.fromkeys(changes):
        yield act(f"{player} {'gains' if change > 0 else 'loses'} {abs(change)}", "life", player=player, change=change)


def _moves(card: Permanent, zones: Iterable[str]) -> Iterator[Key]:
    for zone in map(Zone, zones):
        yield act(_LABELS[zone], "move", card_id=card.card_id, to=zone).saying(f"{card.name}: {_LABELS[zone].lower()}")


def _harms(card: Permanent, size: tuple[int, int] | None, deeds: Deeds) -> Iterator[Key]:
    """Damage that it survives is marked, and any other takes it off the board."""
    is_walker = card.own_counter == LOYALTY
    survived = [each for each in deeds.damage if is_walker or (size and each < size[1] - card.damage)]
    for damage in survived:
        if is_walker:
            yield act(f"{damage} damage", "counters", card_id=card.card_id, kind=LOYALTY, change=-damage)
        else:
            yield act(f"{damage} damage", "boost", card_id=card.card_id, damage=damage)
    may_die = deeds.kills or (deeds.hurts and (not survived or len(survived) < len(deeds.damage)))
    yield from _moves(card, (Zone.GRAVEYARD, *deeds.sends_to) if may_die else deeds.sends_to)


def _for_the_turn(card: Permanent, deeds: Deeds) -> Iterator[Key]:
    ability = ", ".join(deeds.keywords) or None
    for power, toughness in deeds.boosts or ([(0, 0)] if ability else []):
        size = f"{power:+}/{toughness:+}".replace("-", "−") if power or toughness else ""
        label = ", ".join(filter(None, (size, ability))).capitalize()
        yield act(label, "boost", card_id=card.card_id, power=power, toughness=toughness, ability=ability)


def _counters(card: Permanent, deeds: Deeds) -> Iterator[Key]:
    for kind, count in deeds.counters:
        label = f"{kind} counter" if count == 1 else f"{kind} counters ×{count}"
        yield act(label, "counters", card_id=card.card_id, kind=kind, change=count)


def _steps_for(sight: AnySight, effect: Effect, deeds: Deeds, target: str) -> tuple[Steps, Key | None]:
    """Also the key that opens the target's sheet."""
    state = sight.state
    card = next((each for each in state.board if each.card_id == target), None)
    if effect.face.is_permanent:
        is_loose = card and card.face == effect.face and not card.attached_to
        return {"attach": [attach_key(card)] if card and is_loose else []}, None
    if card:
        size = state.size_of(card)
        taps = (act("Tap" if each else "Untap", "tap", card_id=target, tapped=each) for each in deeds.taps)
        steps: Steps = {
            "turn": _for_the_turn(card, deeds) if size else (),
            "harm": _harms(card, size, deeds),
            "counters": _counters(card, deeds),
            "tap": taps if deeds.taps != (card.tapped,) else (),
        }
        return steps, opens(f"{card.name}…", "permanent", id=target)
    if target in state.names:
        changes = (*(-each for each in deeds.damage), *deeds.targets_life)
        return {"life": _life_keys(target, changes)}, opens(f"{target}…", "player", name=target)
    if spell := next((each.card for each in state.casts if each.card.card_id == target), None):
        countered = act(f"{spell.name} is countered", "counter", card_id=target)
        return {"spell": (*_moves(spell, deeds.sends_to), countered)}, None
    return {}, None


def _keys(sight: AnySight, effect: Effect, version: int, done: set[str]) -> Iterator[Key]:
    def still_open(steps: Steps, prefix: str) -> list[Key]:
        named = ((f"{version}-{prefix}-{name}", keys) for name, keys in steps.items())
        return [key.doing(step) for step, keys in named if step not in done for key in keys]

    deeds, has_several = deeds_in(effect.face.text), len(effect.targets) > 1
    if has_several:  # Its damage may be divided.
        deeds = replace(deeds, damage=tuple(range(1, min(max(deeds.damage, default=0), _MAX_DIVIDED) + 1)))
    for place, target in enumerate(effect.targets):
        steps, sheet = _steps_for(sight, effect, deeds, target)
        keys = still_open(steps, str(place))
        if has_several and sheet and target not in sight.state.names:
            keys = [replace(key, label=f"{sheet.label[:-1]}: {key.label.lower()}") for key in keys]
        is_untouched = not any(each.startswith(f"{version}-{place}-") for each in done)
        yield from keys
        yield from [sheet] if sheet and is_untouched and not (has_several and keys) else []
    if not effect.face.is_permanent:
        yield from still_open({"life": _life_keys(effect.player, deeds.own_life)}, "own")


def _prompt(sight: AnySight, effect: Effect, version: int, keys: list[Key]) -> Iterator[Prompt]:
    """With nothing to offer but a sheet, it is a passing note for the caster."""
    id, text = f"effect-{version}", f"{effect.player}'s {effect.face.name}: {short_text(effect.face)}"
    if any(key.act for key in keys):
        first, done = keys[0].primary(bool(keys[0].act)), act("Done", "done").doing(str(version))
        yield Prompt(id, text, (first, *keys[1:], done), closes_with="")
    elif keys and version == sight.table.game.undoable:
        yield Prompt(id, text, tuple(keys), seat=effect.player, closes_with="Done")


def effects(resolved: type[Resolving]) -> Prompts:
    """`resolved` is the variant's event. Every screen has the keys, since anyone may go on with the game."""

    def prompts(sight: AnySight) -> Iterator[Prompt]:
        lines = [] if sight.state.over else list(islice(sight.table.lines(), _OFFERED_FOR))
        for line in reversed(lines):
            effect = line.event.effect if isinstance(line.event, resolved) and not line.undone_by else None
            if effect and effect.turn == sight.state.turn and str(line.version) not in (done := steps_done(lines)):
                yield from _prompt(sight, effect, line.version, list(_keys(sight, effect, line.version, done)))

    return prompts
