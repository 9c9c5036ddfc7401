"""What the rules are waiting for a player to choose."""

from collections.abc import Iterator

from helper.views.view import Region, Rows, RowView, Sight, View
from kitgen.variants.real.creature import Creature, Quest, Stage
from kitgen.variants.real.rules import RealRules
from kitgen.variants.real.state import RealState


class NewAbility(RowView, frozen=True):
    TEMPLATE = "real/new_ability.html"

    number: int
    name: str
    choices: int


class QuestCall(RowView, frozen=True):
    TEMPLATE = "real/quest_call.html"

    number: int
    name: str
    caller: str


class QuestOptions(RowView, frozen=True):
    TEMPLATE = "real/quest_options.html"

    number: int
    name: str
    quest: Quest
    options: tuple[str, ...]


class Asks(View, frozen=True):
    TEMPLATE = "real/asks.html"

    asks: Rows


def _asks_about(creature: Creature, rules: RealRules) -> Iterator[RowView]:
    number, name, quest = creature.number, creature.name, creature.quest
    if creature.choices:
        yield NewAbility(f"ability-{number}", number, name, creature.choices)
    if quest and quest.stage is Stage.BACK:
        yield QuestCall(f"quest-{number}", number, name, quest.by)
    elif quest and not creature.is_away:
        yield QuestOptions(f"option-{number}", number, name, quest, rules.quests)


def _asks(sight: Sight[RealRules, RealState]) -> Asks | None:
    abilities_first = sorted(sight.state.creatures, key=lambda creature: not creature.choices)
    asks = tuple(ask for creature in abilities_first for ask in _asks_about(creature, sight.rules))
    return Asks(Rows("ask-list", asks)) if asks and not sight.state.over else None


ASKS = Region("asks", _asks)
