"""What REAL Magic is waiting for a player to choose or to roll."""

from collections.abc import Iterator

from helper.views.controls import Field, Form, Prompt, act, button_for
from helper.views.regions import DialogRequest, ViewContext
from kitgen.variants.real.creature import Creature
from kitgen.variants.real.rules import RealRules
from kitgen.variants.real.state import RealState, Waiting

RealViewContext = ViewContext[RealRules, RealState]
RealRequest = DialogRequest[RealRules, RealState]

_MAX_SIDES_AS_BUTTONS = 20


def _throw(context: RealViewContext, waiting: Waiting) -> Prompt:
    throw, made, moves = waiting.throw, len(waiting.totals), list(context.moves("rolled", "call-off"))
    title, id = f"Roll {throw}: {throw.purpose}", f"throw-{made}"
    if throw.sides <= _MAX_SIDES_AS_BUTTONS:
        return Prompt(id, title, tuple(button_for(each).primary("total" in each.action) for each in moves))
    total = Field("total", "What you rolled", is_number=True, is_needed=True)
    form = Form("", act("OK", "rolled", throws=made).primary(), (total,))
    return Prompt(id, title, tuple(button_for(each) for each in moves if "total" not in each.action), form=form)


def _about(context: RealViewContext, creature: Creature) -> Iterator[Prompt]:
    number, quest = creature.number, creature.quest
    if creature.choices:
        text = f"{creature} has earned {'an ability' if creature.choices == 1 else f'{creature.choices} abilities'}."
        form = Form("", act("Take", "ability", creature=number), (Field("ability", "Another ability", is_needed=True),))
        yield Prompt(f"ability-{number}-{creature.level}", text, context.buttons("ability", creature=number), form=form)
    if quest and (calls := context.buttons("quest-roll", creature=number)):
        text = f"{creature.name} is back from its quest. {quest.by} calls:"
        yield Prompt(f"quest-{number}", text, tuple(each.primary() for each in calls))
    if quest and (options := context.buttons("quest-option", creature=number)):
        yield Prompt(f"option-{number}", f"{quest.winner} picks one. “You” is {quest.loser}.", options, tone="list")


def prompts(context: RealViewContext) -> Iterator[Prompt]:
    state = context.state
    if state.waiting and not state.over:
        yield _throw(context, state.waiting)
    elif not state.over:
        for button in context.buttons("end-turn", forgotten=True):
            yield Prompt(f"unended-{state.turn}", f"{state.turn_of}'s turn is still on.", (button.primary(),))
        for creature in (each for each in state.creatures.values() if each.choices or each.quest):
            yield from _about(context, creature)
