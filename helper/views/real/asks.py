"""What REAL Magic is waiting for a player to choose or to roll."""

from collections.abc import Iterator

from helper.views.controls import Field, Form, Prompt, act
from helper.views.view import Sight
from kitgen.variants.real.creature import Creature, Stage
from kitgen.variants.real.rules import RealRules
from kitgen.variants.real.state import RealState, Waiting

RealSight = Sight[RealRules, RealState]

_USUAL_ABILITIES = ("first strike", "flying", "trample")
_MAX_SIDES_AS_KEYS = 20


def _throw(waiting: Waiting) -> Prompt:
    throw, made = waiting.throw, len(waiting.totals)
    ways_out = (act("Roll the rest for me", "rolled", throws=made), act("Call off", "call-off"))
    title, id = f"Roll {throw}: {throw.purpose}", f"throw-{made}"
    if throw.sides > _MAX_SIDES_AS_KEYS:
        total = Field("total", "What you rolled", is_number=True, is_needed=True)
        return Prompt(id, title, ways_out, form=Form("", act("OK", "rolled", throws=made).primary(), (total,)))
    totals = (act(str(total), "rolled", total=total, throws=made).primary() for total in throw.totals)
    return Prompt(id, title, (*totals, *ways_out))


def _about(creature: Creature, rules: RealRules) -> Iterator[Prompt]:
    number, name, quest = creature.number, creature.name, creature.quest
    if creature.choices:
        earned = "an ability" if creature.choices == 1 else f"{creature.choices} abilities"
        keys = tuple(act(each.capitalize(), "ability", creature=number, ability=each) for each in _USUAL_ABILITIES)
        form = Form("", act("Take", "ability", creature=number), (Field("ability", "Another ability", is_needed=True),))
        yield Prompt(
            f"ability-{number}-{creature.level}", f"{creature.player}'s {name} has earned {earned}.", keys, form=form
        )
    if quest and quest.stage is Stage.BACK:
        keys = tuple(
            act(call.capitalize(), "quest-roll", creature=number, call=call).primary() for call in ("odd", "even")
        )
        yield Prompt(f"quest-{number}", f"{name} is back from its quest. {quest.by} calls:", keys)
    elif quest and not creature.is_away:
        keys = tuple(act(text, "quest-option", creature=number, option=at) for at, text in enumerate(rules.quests, 1))
        yield Prompt(f"option-{number}", f"{quest.winner} picks one. “You” is {quest.loser}.", keys, tone="list")


def prompts(sight: RealSight) -> Iterator[Prompt]:
    state = sight.state
    if state.over:
        return
    if state.waiting:
        yield _throw(state.waiting)
        return
    if state.turn_was_not_ended:
        key = act("End that turn", "end-turn", turn=state.turn).primary()
        yield Prompt(f"unended-{state.turn}", f"{state.attacked}'s turn is still on.", (key,))
    for creature in state.creatures:
        if creature.choices or creature.quest:
            yield from _about(creature, sight.rules)
