"""The moves that do what a resolved spell says, as far as the helper can read it."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from kitgen.cards.abilities.spell_text import Deeds, deeds_in
from kitgen.game.dealing.piles import Zone
from kitgen.game.moves import Move, move
from kitgen.game.objects.counters import LOYALTY
from kitgen.game.objects.permanent import Permanent
from kitgen.game.objects.spell import Effect
from kitgen.game.rules.board import has_lethal_damage
from kitgen.game.state import State

_MAX_DIVIDED = 4
_LABELS = {Zone.GRAVEYARD: "Graveyard", Zone.EXILE: "Exile", Zone.HAND: "To hand", Zone.LIBRARY: "To top of library"}


def _life(player: str, changes: Iterable[int]) -> Iterator[Move]:
    for change in dict.fromkeys(changes):
        yield move(f"{player} {'gains' if change > 0 else 'loses'} {abs(change)}", "life", player=player, change=change)


def _departures(card: Permanent, zones: Iterable[str]) -> Iterator[Move]:
    return (move(_LABELS[zone], "move", card_id=card.card_id, to=zone) for zone in map(Zone, zones))


def _harms(state: State, card: Permanent, deeds: Deeds) -> Iterator[Move]:
    """Damage that it survives is marked, and any other takes it off the board."""
    is_walker, has_size = card.own_counter == LOYALTY, state.present(card).size
    wounded = ((each, replace(card, damage=card.damage + each)) for each in deeds.damage)
    survived = [each for each, hurt in wounded if is_walker or (has_size and not has_lethal_damage(state, hurt))]
    for damage in survived:
        if is_walker:
            yield move(f"{damage} damage", "counters", card_id=card.card_id, kind=LOYALTY, change=-damage)
        else:
            yield move(f"{damage} damage", "boost", card_id=card.card_id, damage=damage)
    may_die = deeds.kills or (deeds.hurts and (not survived or len(survived) < len(deeds.damage)))
    yield from _departures(card, (Zone.GRAVEYARD, *deeds.sends_to) if may_die else deeds.sends_to)


def _for_the_turn(card: Permanent, deeds: Deeds) -> Iterator[Move]:
    ability = ", ".join(deeds.keywords) or None
    for power, toughness in deeds.boosts or ([(0, 0)] if ability else []):
        size = f"{power:+}/{toughness:+}".replace("-", "−") if power or toughness else ""
        label = ", ".join(filter(None, (size, ability))).capitalize()
        yield move(label, "boost", card_id=card.card_id, power=power, toughness=toughness, ability=ability)


def _parts(state: State, effect: Effect, deeds: Deeds, target: str) -> dict[str, Iterable[Move]]:
    """A part's moves are different ways to do it."""
    if effect.face.is_permanent:
        card = state.on_board.get(target)
        return {"attach": [move("Attach", "attach", card_id=target)] if card and not card.attached_to else []}
    if card := state.on_board.get(target):
        taps = (move("Tap" if each else "Untap", "tap", card_id=target, tapped=each) for each in deeds.taps)
        labels = ((f"{kind} counter" if n == 1 else f"{kind} counters ×{n}", kind, n) for kind, n in deeds.counters)
        return {
            "turn": _for_the_turn(card, deeds) if state.present(card).size else (),
            "harm": _harms(state, card, deeds),
            "counters": (move(label, "counters", card_id=target, kind=kind, change=n) for label, kind, n in labels),
            "tap": taps if deeds.taps != (card.tapped,) else (),
        }
    if spell := state.on_stack.get(target):
        countered = move(f"{spell.card.name} is countered", "counter", card_id=target)
        return {"spell": (*_departures(spell.card, deeds.sends_to), countered)}
    return (
        {"life": _life(target, (*(-each for each in deeds.damage), *deeds.targets_life))}
        if target in state.names
        else {}
    )


def moves_for(state: State, effect: Effect) -> dict[str, list[Move]]:
    """Returns the moves that are still open, by target. Those for its caster are under an empty key."""
    deeds = deeds_in(effect.face.text.replace(" X damage", f" {effect.x} damage") if effect.x else effect.face.text)
    if len(effect.targets) > 1 and deeds.is_divided:
        deeds = replace(deeds, damage=tuple(range(1, min(max(deeds.damage, default=0), _MAX_DIVIDED) + 1)))
    parts = {target: _parts(state, effect, deeds, target) for target in effect.targets}
    parts[""] = {} if effect.face.is_permanent else {"life": _life(effect.player, deeds.own_life)}
    return {
        target: [
            each._replace(action=each.action | {"step": part})
            for name, moves in named.items()
            if (part := f"{effect.version}-{place if target else 'own'}-{name}") not in state.parts_done
            for each in moves
        ]
        for place, (target, named) in enumerate(parts.items())
    }
