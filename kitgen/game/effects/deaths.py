"""The state-based actions (704)."""

from collections import defaultdict
from collections.abc import Sequence

from kitgen.cards.abilities.notation import read
from kitgen.cards.abilities.script import Enchant
from kitgen.game.automatic.in_force import unread_on_board
from kitgen.game.dealing.piles import Zone
from kitgen.game.effects.run import Run, does
from kitgen.game.effects.zones import bury, destroy, send
from kitgen.game.objects.counters import LOYALTY, count_of
from kitgen.game.objects.permanent import Permanent
from kitgen.game.rules.board import give_control, may_carry
from kitgen.game.rules.scope import Scope, bindings_of
from kitgen.game.state import State


def _dying(state: State) -> tuple[list[Permanent], list[Permanent]]:
    """Returns those that go to the graveyard in any case, and those that damage destroys."""
    spent, wounded = [], []
    for card in (each for each in state.board if each.card_id not in state.play.spared):
        present = state.present(card)
        toughness = present.size[1] if present.size and "Creature" in present.types else None
        has_loyalty = card.own_counter != LOYALTY or count_of(card.counters, LOYALTY)
        if not has_loyalty or (toughness is not None and toughness <= 0):
            spent.append(card)
        elif toughness and (card.damage >= toughness or card.is_touched) and not present.has("indestructible"):
            wounded.append(card)
    return spent, wounded


def check_deaths(run: Run, outright: Sequence[str] = (), others: Sequence[str] = ()) -> None:
    spent, wounded = _dying(run.state)
    doomed = destroy(run, [each for each in wounded if each.card_id not in outright])
    keys = [*outright, *(each.card_id for each in spent), *doomed, *others]
    bury(run, [each for each in dict.fromkeys(keys) if each in run.state.on_board], "die{1}")


def _twin_legends(state: State) -> list[list[Permanent]]:
    groups = defaultdict[tuple[str, str], list[Permanent]](list)
    for card in (each for each in state.board if each.is_a("Legendary")):
        groups[card.controller, card.face.name].append(card)
    return [each for each in groups.values() if len(each) > 1]


def _misplaced(state: State) -> list[Permanent]:
    hosts = ((each, state.on_board.get(each.attached_to)) for each in state.board if each.attached_to)
    return [card for card, host in hosts if host and not may_carry(state, host, card)]


def _loose_auras(state: State) -> list[Permanent]:
    return [each for each in state.board if "Enchant(" in each.abilities and not each.attached_to and not each.enchants]


def _due_controller(state: State, card: Permanent) -> str:
    grants = sorted((*state.worn_by(card), *card.grants), key=lambda grant: grant.since)
    return next(
        (each.controller for each in reversed(grants) if each.controller), card.usual_controller or card.controller
    )


def is_check_due(state: State) -> bool:
    return bool(
        any(_dying(state))
        or _twin_legends(state)
        or _misplaced(state)
        or _loose_auras(state)
        or any(
            _due_controller(state, each) != each.controller or each.owner not in state.still_in for each in state.board
        )
    )


@does("check")
def _check(run: Run) -> None:
    """It does one kind of thing, and is run again for as long as any is due."""
    state, now = run.state, run.now
    if changed := [each for each in state.board if _due_controller(state, each) != each.controller]:
        for card in changed:
            give_control(now, card, to := _due_controller(state, card))
            now.modify(
                card.card_id, usual_controller=card.usual_controller or card.controller
            )  # Giving it away forgets that.
            run.say(f"{to} gains control of {card.name}.")
    elif gone := [each.card_id for each in state.board if each.owner not in state.still_in]:
        send(run, gone, Zone.EXILE)
    elif loose := _loose_auras(state):
        _attach_or_bury(run, loose[0])
    else:
        dying = [each for kind in _dying(state) for each in kind]
        if (name := unread_on_board(state)) and dying:
            text = f"Which of these die? The helper cannot read all of {name}."
            dead = run.cards(dying[0].controller, text, [each.card_id for each in dying], 0, len(dying))
        else:
            dead = [each.card_id for each in dying]
        others = []
        for twins in _twin_legends(state):
            keys = [each.card_id for each in twins]
            labels = {
                each.card_id: f"{each.name}, the {'oldest' if not at else 'newer'}" for at, each in enumerate(twins)
            }
            kept = run.ask(twins[0].controller, "cards", "The legend rule: keep one", labels)
            others += [each for each in keys if each not in kept]
        now.set_play(spared=(*state.play.spared, *(each.card_id for each in dying if each.card_id not in dead)))
        for card in _misplaced(state):
            others += [card.card_id] * card.is_a("Aura")
            now.modify(card.card_id, attached_to=card.attached_to if card.is_a("Aura") else "")
        check_deaths(run, others=others)


def _attach_or_bury(run: Run, aura: Permanent) -> None:
    """An Aura that enters with no spell goes on whatever its controller chooses (303.4f)."""
    state = run.state
    (enchant, *_) = (each for each in read(aura.abilities) if isinstance(each, Enchant))
    keys = Scope(state, bindings_of(aura)).things(enchant.among)
    keys = [
        each
        for each in keys
        if each in state.names or (each in state.on_board and may_carry(state, state.on_board[each], aura))
    ]
    for key in run.cards(aura.controller, f"What does {aura.name} enchant?", keys, 1, 1):
        run.now.modify(aura.card_id, **{"enchants" if key in state.names else "attached_to": key})
        return
    bury(run, [aura.card_id], "{} put in the graveyard")
