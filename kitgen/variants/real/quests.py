"""A quest: setting out, the roll when the turn has ended, and the option that its winner picks."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from kitgen.game.event import Event
from kitgen.game.limits import Name
from kitgen.game.moves import Move, move
from kitgen.game.refusals import NotNow
from kitgen.messages.errors import BadInput
from kitgen.variants.real.combat.throws import DiceSource, RollingAction
from kitgen.variants.real.creature import Creature, Curse, Quest, Stage
from kitgen.variants.real.rules import RealAction, RealContext, RealView
from kitgen.variants.real.state import RealState, Report, ReportLine
from kitgen.variants.real.turns import note_own_turn


def _why_no_quest(state: RealState, creature: Creature) -> str | None:
    if why := state.why_absent(creature):
        return why
    if creature.controller in state.quested:
        return f"{creature.controller} has sent a creature on a quest in this turn. End the turn first."
    if creature.quest:
        return f"{creature.name}'s last quest is not settled yet."
    return "A quest is played as a sorcery, so not during combat." if state.attack else None


class SendOnQuest(RealAction, frozen=True, kw_only=True, tag="quest"):
    creature: int
    against: Name | None = None

    @classmethod
    def moves(cls, view: RealView) -> Iterator[Move]:
        for number, each in view.state.creatures.items():
            if view.acts_for(each.controller) and not _why_no_quest(view.state, each):
                for foe in view.state.opponents(each.controller):
                    yield move(f"Quest against {foe}", "quest", creature=number, against=foe)

    def decide(self, now: RealContext) -> Event:
        state, creature = now.state, now.state.creature(self.creature)
        if why := _why_no_quest(state, creature):
            raise NotNow(why)
        quest = Quest(creature.controller, state.opponent(creature.controller, self.against), Stage.AWAY)
        note_own_turn(now, quest.by)
        now.modify(creature.card_id, quest=quest)
        now.update(quested=(*state.quested, quest.by))
        return self.event(now, f"{creature.name} sets out on a quest against {quest.against}.")


def _to_settle(view: RealView, *stages: Stage) -> Iterator[int]:
    """At an automatic table only a quest's own player rolls it, and only its winner picks."""
    for number, each in view.state.creatures.items():
        if (quest := each.quest) and quest.stage in stages:
            is_own = view.acts_for(quest.by if quest.stage is Stage.BACK else quest.winner)
            yield from [number] if is_own or not view.state.is_automatic else []


def _quest_of(creature: Creature, *stages: Stage, otherwise: str) -> Quest:
    if creature.quest is None:
        raise NotNow(f"{creature.name} is on no quest.")
    if creature.quest.stage not in stages:
        raise NotNow(f"{creature.name}'s quest {otherwise}.")
    return creature.quest


class RollQuest(RollingAction, frozen=True, kw_only=True, tag="quest-roll"):
    creature: int
    call: Literal["odd", "even"]

    @classmethod
    def moves(cls, view: RealView) -> Iterator[Move]:
        for number in _to_settle(view, Stage.BACK):
            yield from (move(call.capitalize(), "quest-roll", creature=number, call=call) for call in ("odd", "even"))

    def play(self, now: RealContext, dice_source: DiceSource) -> Event:
        creature, dice = now.state.at_hand(self.creature), now.rules.quest_dice
        quest = _quest_of(creature, Stage.BACK, otherwise="has been rolled already")
        if out := now.state.who_is_out(quest.by, quest.against):
            now.modify(creature.card_id, quest=None)
            return self.reported(now, f"{creature.name}'s quest is dropped, as {out} is out.", (), won=False)
        purposes = (f"die {die} of {dice} for {creature.name}'s quest" for die in range(1, dice + 1))
        faces = tuple(face for purpose in purposes for face in dice_source.throw(purpose, 1, 6))
        won = all(("odd" if face % 2 else "even") == self.call for face in faces)
        now.modify(creature.card_id, quest=(quest := replace(quest, stage=Stage.WON if won else Stage.LOST)))
        outcome = f"The quest {'succeeds' if won else 'fails'}. {quest.winner} picks an option against {quest.loser}."
        lines = (ReportLine("quest", f"{quest.by} called {self.call}.", faces), ReportLine("outcome", outcome))
        return self.reported(now, outcome, (Report(f"{creature.name}'s quest", lines),), won=won)


class PickOption(RealAction, frozen=True, kw_only=True, tag="quest-option"):
    creature: int
    option: int

    @classmethod
    def moves(cls, view: RealView) -> Iterator[Move]:
        for number in _to_settle(view, Stage.WON, Stage.LOST):
            yield from (
                move(text, "quest-option", creature=number, option=n) for n, text in enumerate(view.rules.quests, 1)
            )

    def decide(self, now: RealContext) -> Event:
        creature, options = now.state.creature(self.creature), now.rules.quests
        quest = _quest_of(creature, Stage.WON, Stage.LOST, otherwise="has not been rolled yet")
        if not 1 <= self.option <= len(options):
            raise BadInput(f"The quest options are numbered 1 to {len(options)}.")
        curse = Curse(quest.loser, options[self.option - 1])
        now.modify(creature.card_id, quest=None, curses=(*creature.curses, curse))
        return self.event(now, f"On {quest.loser}, while {creature.name} stays in play: {curse.text}")


ACTIONS = (SendOnQuest, RollQuest, PickOption)
