"""Who is given a chance to answer (117). That depends only on what all can see."""

from collections.abc import Iterable

from kitgen.game.objects.play import Phase
from kitgen.game.objects.spell import Spell
from kitgen.game.variant_rules import Context

_OPEN_TO_OPPONENTS = (Phase.ATTACKED, Phase.BLOCKED, Phase.END)
# In the others only a seat that stops at everything is asked.
PHASES_WITH_A_CHANCE = (*_OPEN_TO_OPPONENTS, Phase.UPKEEP, Phase.COMBAT, Phase.FIRST_STRIKE, Phase.END_OF_COMBAT)


def ask(now: Context, players: Iterable[str]) -> None:
    play = now.state.play
    now.set_play(asked=tuple(name for name in dict.fromkeys(players) if name not in play.passing))


def alert(now: Context, players: Iterable[str]) -> None:
    """Something targets or attacks them or theirs, so they no longer pass for the turn."""
    alerted = {*players}
    now.set_play(passing=tuple(name for name in now.state.play.passing if name not in alerted))


def everyone(now: Context) -> list[str]:
    return sorted(now.state.order_after(now.state.active), key=lambda name: name != now.state.active)


def open_to_answers(now: Context, spell: Spell) -> None:
    state, play, player = now.state, now.state.play, spell.card.controller
    is_trigger = spell.ability.startswith("Trigger(")
    aimed_at = (state.in_play[each].controller if each in state.in_play else each for each in spell.targets)
    alert(now, (name for name in aimed_at if name != player))
    others = [name for name in state.opponents(player) if spell.targets or not spell.ability or name in play.stopping]
    own = [player] if player in play.stopping or (player in play.holding and not is_trigger) else []
    ask(now, (*own, *others, *(name for name in play.asked if is_trigger or name != player)))
    if not is_trigger and not spell.is_copy:
        now.set_play(newest=spell.card.card_id)
    if not now.state.play.asked and now.overrides.waits_for_caster(now.state, spell):
        now.set_play(asked=(player,))
    now.set_play(is_chance_due=play.is_chance_due or (not is_trigger and play.phase in PHASES_WITH_A_CHANCE))


def give_chance(now: Context) -> None:
    """It is the chance that a phase gives once the stack is empty."""
    state, phase = now.state, now.state.play.phase
    others = state.opponents(state.active) if phase in _OPEN_TO_OPPONENTS else []
    wanted = {*state.play.stopping, *others, *([state.active] if phase is Phase.BLOCKED else [])}
    now.set_play(is_chance_due=False)
    ask(now, (name for name in everyone(now) if name in wanted))


def after_resolving(now: Context) -> None:
    stack = now.state.stack
    has_spell = any(not each.ability for each in stack)
    ask(now, (name for name in everyone(now) if has_spell or (stack and name in now.state.play.stopping)))


def pass_on(now: Context, player: str) -> None:
    now.set_play(asked=tuple(name for name in now.state.play.asked if name != player))
