"""Choosing the targets of a spell or an ability, and dividing among them (601.2c, 601.2d)."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from kitgen.cards.abilities import script as s
from kitgen.cards.abilities.notation import read, terms_in, written
from kitgen.cards.abilities.terms import Target
from kitgen.game import changes
from kitgen.game.automatic import aims
from kitgen.game.automatic.priority import open_to_answers
from kitgen.game.draft import Happening
from kitgen.game.effects.run import Run, does
from kitgen.game.objects.spell import Spell
from kitgen.game.refusals import Illegal
from kitgen.messages.words import listed


def _aim(run: Run, mode: s.Do, item: str, given: list[str] | None, is_forced: bool) -> None:
    """Binds the targets of one mode. Those that were given ahead are used up from the front."""
    for place, aim in enumerate(mode.aims):
        found = aims.candidates(run.state, run, aim, place, item)
        least, most = aims.least_of(run, aim), run.amount(aim.most)
        shares = [each.amount if isinstance(each, s.Damage) else each.count for each in _divided(mode, place)]
        most = min([most, *map(run.amount, shares)])
        if given:
            chosen = [*(given[:most] if is_forced else takewhile(found.__contains__, given[:most]))]
            del given[: len(chosen)]
            if len(chosen) < least and not is_forced:
                raise Illegal(f"{run.label(given[0]) if given else 'That'} is no legal target for {run.bindings.name}.")
        else:
            if most == 1 and least:
                found = [
                    each
                    for each in found
                    if aims.has_targets(run.state, aims.with_target(run, place, [each]), mode, item, place + 1)
                ]
            text = f"{run.bindings.name}: target {run.words(aim)}"
            chosen = run.cards(run.you, text, found, least, most, kind="target")
        run.bind(str(place), chosen)
        for total in map(run.amount, shares):
            for at, key in enumerate(chosen):
                others = len(chosen) - at - 1
                options = range(1, total - others + 1) if others else [total]
                run.count(key, share := run.number(run.you, f"How much of {total} for {run.label(key)}?", options))
                total -= share


def _divided(mode: s.Do, place: int) -> list[s.Damage | s.Counters]:
    shared = (each for each in terms_in(mode) if isinstance(each, s.Damage | s.Counters) and each.divided)
    return [each for each in shared if (each.to if isinstance(each, s.Damage) else each.on) == Target(place)]


def aim_modes(run: Run, modes: Sequence[s.Do], spell: Spell) -> tuple[tuple[tuple[str, ...], ...], ...]:
    given, aimed = list(spell.targets), []
    for mode in modes:
        _aim(run, mode, spell.card.card_id, given, spell.is_forced)
        aimed.append(tuple(run.bindings.things[str(place)] for place in range(len(mode.aims))))
    if given and not spell.is_forced and "ByHand" not in written(tuple(modes)):
        raise Illegal(f"{run.label(given[0])} is no legal target for {run.bindings.name}.")
    return tuple(aimed)


def place_on_stack(
    run: Run, spell: Spell, modes: Sequence[s.Do], aimed: tuple[tuple[tuple[str, ...], ...], ...]
) -> None:
    targets = tuple(dict.fromkeys(key for mode in aimed for each in mode for key in each)) or spell.targets
    own = replace(run.bindings, things={key: each for key, each in run.bindings.things.items() if not key.isdecimal()})
    spell = replace(spell, modes=written(tuple(modes)), aimed=aimed, targets=targets, bindings=own, lost=())
    legal = aims.targets_left(run.state, spell) if spell.is_forced else targets
    run.now.do(changes.Push(replace(spell, forced_targets=tuple(each for each in targets if each not in legal))))
    if targets:
        run.say(f"{spell.card.name} targets {listed(map(run.label, targets))}.")
    run.now.happenings += [Happening("is targeted", each, run.you, spell.card.card_id) for each in targets]
    open_to_answers(run.now, run.state.on_stack[spell.card.card_id])


@does("aim again")
def _aim_again(run: Run) -> None:
    if spell := run.state.on_stack.get(run.frame.item):
        modes, item = read(spell.modes), spell.card.card_id
        can_aim = spell.targets and all(aims.has_targets(run.state, run, each, item) for each in modes)
        place_on_stack(run, spell, modes, aim_modes(run, modes, replace(spell, targets=())) if can_aim else spell.aimed)
