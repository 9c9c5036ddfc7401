"""A quest: setting out, the roll when the turn has ended, and the option that its winner picks."""

from typing import Literal

from msgspec.structs import replace

from kitgen.game.limits import Name
from kitgen.game.refusals import NotNow
from kitgen.game.state import Event, State
from kitgen.messages.errors import BadInput
from kitgen.variants.real.combat.throws import DiceSource, RollingAction
from kitgen.variants.real.creature import Creature, Effect, Quest, Stage
from kitgen.variants.real.creature_edits import Changed
from kitgen.variants.real.rules import Now, RealAction
from kitgen.variants.real.state import RealState, Report, Reported, Step


class SetOut(Changed, frozen=True, kw_only=True, tag="quest"):
    def apply(self, state: RealState) -> State:
        state = state.moved_by(self.record.player).with_creatures(self.record)
        return replace(state, quested=(*state.quested, self.record.player))


class SendOnQuest(RealAction, frozen=True, kw_only=True, tag="quest"):
    creature: int
    against: Name | None = None

    def decide(self, now: Now) -> Event[RealState]:
        state, creature = now.state, now.state.present(self.creature)
        if creature.player in state.quested:
            raise NotNow(f"{creature.player} has sent a creature on a quest in this turn. End the turn first.")
        if creature.quest:
            raise NotNow(f"{creature.name}'s last quest is not settled yet.")
        if state.attack:
            raise NotNow("A quest is played as a sorcery, so not during combat.")
        quest = Quest(creature.player, state.opponent(creature.player, self.against), Stage.AWAY)
        message = f"{creature.name} sets out on a quest against {quest.against}."
        return SetOut(player=self.actor(state), record=replace(creature, quest=quest), message=message)


def _quest_of(creature: Creature, *stages: Stage, otherwise: str) -> Quest:
    if creature.quest is None:
        raise NotNow(f"{creature.name} is on no quest.")
    if creature.quest.stage not in stages:
        raise NotNow(f"{creature.name}'s quest {otherwise}.")
    return creature.quest


class QuestRolled(Reported, frozen=True, kw_only=True, tag="quest-roll"):
    record: Creature
    won: bool

    def apply(self, state: RealState) -> State:
        return state.with_creatures(self.record).with_reports(self.reports)


class RollQuest(RollingAction, frozen=True, kw_only=True, tag="quest-roll"):
    creature: int
    call: Literal["odd", "even"]

    def play(self, now: Now, dice_source: DiceSource) -> Event[RealState]:
        creature = now.state.present(self.creature)
        quest = _quest_of(creature, Stage.BACK, otherwise="has been rolled already")
        if out := now.state.who_is_out(quest.by, quest.against):
            message = f"{creature.name}'s quest is dropped, as {out} is out."
            record = replace(creature, quest=None)
            return QuestRolled(player=self.actor(now.state), record=record, won=False, reports=(), message=message)
        faces = tuple(
            face
            for die in range(1, now.rules.quest_dice + 1)
            for face in dice_source.throw(f"die {die} of {now.rules.quest_dice} for {creature.name}'s quest", 1, 6)
        )
        won = all(("odd" if face % 2 else "even") == self.call for face in faces)
        quest = replace(quest, stage=Stage.WON if won else Stage.LOST)
        outcome = f"The quest {'succeeds' if won else 'fails'}. {quest.winner} picks an option against {quest.loser}."
        steps = (Step("quest", f"{quest.by} called {self.call}.", faces), Step("outcome", outcome))
        return QuestRolled(
            player=self.actor(now.state),
            record=replace(creature, quest=quest),
            won=won,
            reports=(Report(f"{creature.name}'s quest", steps),),
            message=outcome,
        )


class OptionPicked(Changed, frozen=True, kw_only=True, tag="quest-option"):
    pass


class PickOption(RealAction, frozen=True, kw_only=True, tag="quest-option"):
    creature: int
    option: int

    def decide(self, now: Now) -> Event[RealState]:
        creature, options = now.state.creature(self.creature), now.rules.quests
        quest = _quest_of(creature, Stage.WON, Stage.LOST, otherwise="has not been rolled yet")
        if not 1 <= self.option <= len(options):
            raise BadInput(f"The quest options are numbered 1 to {len(options)}.")
        effect = Effect(quest.loser, options[self.option - 1])
        record = replace(creature, quest=None, effects=(*creature.effects, effect))
        message = f"On {quest.loser}, while {creature.name} stays in play: {effect.text}"
        return OptionPicked(player=self.actor(now.state), record=record, message=message)


ACTIONS = (SendOnQuest, RollQuest, PickOption)
EVENTS = (SetOut, QuestRolled, OptionPicked)
