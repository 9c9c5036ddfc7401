"""Changes to a creature that last for one turn, and ending the turn."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from kitgen.game.action import Context
from kitgen.game.actions import board_actions
from kitgen.game.actions.board_actions import Count, Size, told_for_turn
from kitgen.game.limits import Name
from kitgen.game.refusals import NotNow
from kitgen.game.state import Event, State
from kitgen.messages.words import counted, listed
from kitgen.variants.real.abilities import read_abilities
from kitgen.variants.real.creature import Creature, Stage, Turn
from kitgen.variants.real.creature_edits import Changed, with_added
from kitgen.variants.real.rules import Now, RealAction
from kitgen.variants.real.state import Death, RealState, death_of


class Boosted(Changed, frozen=True, kw_only=True, tag="this-turn"):
    death: Death | None

    def apply(self, state: RealState) -> State:
        # Anyone may type it in, so harm is taken for an opponent's move and help for the controller's.
        change, controller = self.record.turn.since(state.creature(self.record.number).turn), self.record.player
        harms = change.damage > 0 or change.power + change.toughness < 0
        state = state.moved_by(*(state.opponents(controller) if harms else (controller,)))
        return state.with_deaths(self.death) if self.death else state.with_creatures(self.record)


class ThisTurn(RealAction, frozen=True, kw_only=True, tag="this-turn"):
    """What a spell or an ability does to a creature until the turn ends."""

    creature: int
    power: Size = 0
    toughness: Size = 0
    damage: Count = 0
    ability: Name | None = None

    def decide(self, now: Now) -> Event[RealState]:
        creature = now.state.present(self.creature)
        old = creature.turn
        gained = read_abilities(self.ability) if self.ability else ()
        abilities = with_added(old.abilities, *gained)
        turn = Turn(old.power + self.power, old.toughness + self.toughness, old.damage + self.damage, abilities)
        record = replace(creature, turn=turn)
        news = told_for_turn(self.power, self.toughness, gained, self.damage)
        if death := death_of(record):
            news.append("dies")
        message = f"{creature.name} {listed(news)}."
        return Boosted(player=self.actor(now.state), record=record, death=death, message=message)


class Boost(board_actions.Boost, frozen=True, kw_only=True, tag="boost"):
    def decide(self, now: Context[Any, Any]) -> Event[Any]:
        if creature := now.state.record_of(self.card_id):
            change = {key: value for key, value in asdict(self).items() if key != "card_id"}
            return ThisTurn(creature=creature.number, **change).decide(now)
        return super().decide(now)


class NewTurnSoFar(Struct, frozen=True, kw_only=True):
    """What has happened in a turn that began before the last one was ended."""

    changes: dict[int, Turn] = {}  # By creature.
    away: tuple[int, ...] = ()
    dead: tuple[int, ...] = ()
    quested: tuple[str, ...] = ()
    hid: tuple[str, ...] = ()

    def carry_over(self, creature: Creature) -> Creature:
        """The creature once the old turn has ended."""
        if creature.quest and creature.is_away and creature.number not in self.away:
            creature = replace(creature, quest=replace(creature.quest, stage=Stage.BACK))
        return replace(creature, turn=self.changes.get(creature.number, Turn()))


def _new_turn_so_far(state: RealState, before: RealState) -> NewTurnSoFar:
    earlier = {each.number: each.turn for each in before.creatures}
    was_away = {each.number for each in before.creatures if each.is_away}
    was_dead = {death.creature.number for death in before.deaths}
    dead = [death.creature for death in state.deaths if death.creature.number not in was_dead]
    changes = {each.number: each.turn.since(earlier.get(each.number, Turn())) for each in (*state.creatures, *dead)}
    return NewTurnSoFar(
        changes={number: change for number, change in changes.items() if change != Turn()},
        away=tuple(each.number for each in state.creatures if each.is_away and each.number not in was_away),
        dead=tuple(each.number for each in dead),
        quested=state.quested[len(before.quested) :],
        hid=state.hid[len(before.hid) :],
    )


class TurnEnded(board_actions.TurnEnded, frozen=True, kw_only=True, tag="end-turn"):
    active: str = ""  # Empty in a stored game that kept no turn order.
    begun: NewTurnSoFar = NewTurnSoFar()
    deaths: tuple[Death, ...] = ()  # Of those that only the old turn's changes kept alive.

    def apply(self, state: State) -> State:
        assert isinstance(state, RealState)
        begun = self.begun
        dead = (death for death in state.deaths if death.creature.number in begun.dead)
        return replace(
            state.with_turn_of(self.active or state.attacking_player or state.next_player),
            creatures=tuple(map(begun.carry_over, state.creatures)),
            deaths=tuple(replace(death, creature=begun.carry_over(death.creature)) for death in dead),
            quested=begun.quested,
            hid=begun.hid,
            attacked=None,
            before_move={},
            reports=(),
        ).with_deaths(*self.deaths)


class EndTurn(board_actions.EndTurn, frozen=True, kw_only=True, tag="end-turn"):
    def decide(self, now: Context[Any, Any]) -> Event:
        state: RealState = now.state
        state.check_turn_may_end(self.turn)
        if state.attack and not state.turn_was_not_ended:
            raise NotNow("An attack is declared. Roll it, or withdraw it, first.")
        attacker = state.attacking_player
        begun = _new_turn_so_far(state, state.before_move[attacker]) if attacker else NewTurnSoFar()
        after = [(each, begun.carry_over(each)) for each in state.creatures]
        worn = [new for old, new in after if new.turn != old.turn]
        deaths = tuple(death for each in worn if each.number in begun.changes and (death := death_of(each)))
        active = attacker or state.next_player
        news = [f"Turn {state.turn + 1} is {active}'s."]
        news += [f"Damage and changes wear off {counted(len(worn), 'creature')}."] if worn else []
        news += [f"{old.name} is back from its quest." for old, new in after if old.is_away and not new.is_away]
        news += [f"What happened in {attacker}'s turn stays."] if begun != NewTurnSoFar() else []
        news += [f"{death.creature.name} dies." for death in deaths]
        return TurnEnded(player=self.actor(state), active=active, begun=begun, deaths=deaths, message=" ".join(news))


ACTIONS = (ThisTurn, Boost, EndTurn)
EVENTS = (Boosted, TurnEnded)
