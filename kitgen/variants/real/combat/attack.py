"""An attack: declaring it, bribing an attacker, and rolling it all."""

from msgspec.structs import replace

from kitgen.game.actions.combat import attack_reminder, block_reminder
from kitgen.game.limits import Name
from kitgen.game.objects.permanent import Permanent
from kitgen.game.refusals import NotNow
from kitgen.game.state import CardId, Event, State
from kitgen.messages.errors import BadInput
from kitgen.variants.real import rules
from kitgen.variants.real.combat.damage import FightState
from kitgen.variants.real.combat.fight_rolls import RolledFight, Struck, outcome_of
from kitgen.variants.real.combat.throws import DiceSource, RollingAction
from kitgen.variants.real.creature import Creature
from kitgen.variants.real.rules import Now, RealAction
from kitgen.variants.real.state import Fight, RealState, Report, Reported, Step


class Attacked(Event[RealState], frozen=True, kw_only=True, tag="attack"):
    attack: tuple[Fight, ...]

    def apply(self, state: RealState) -> State:
        if self.attack:
            state = state.moved_by(state.creature(self.attack[0].attacker).player)
        return replace(state, attack=self.attack, bribed=state.bribed if self.attack else ())


class Blocked(Attacked, frozen=True, kw_only=True, tag="block"):
    pass


class Withdrawn(Attacked, frozen=True, kw_only=True, tag="withdraw"):
    pass


def _not_in_combat(state: RealState, number: int) -> Creature:
    creature = state.present(number)
    if state.fight_of(number):
        raise NotNow(f"{creature.name} is in this combat already.")
    return creature


def _with_abilities(state: RealState, creature: Creature) -> tuple[Permanent, set[str]]:
    permanent = state.permanent(creature.card_id)
    return permanent, {*permanent.keywords, *creature.all_abilities}


def reminder(state: RealState, blocker: Creature, attacker: Creature) -> str:
    if attacker.is_protected_from(blocker):
        return f" Mind: {attacker.name} has protection from it."
    return block_reminder(*(_with_abilities(state, each) for each in (blocker, attacker)))


def _attacking(state: RealState, number: int | None) -> Fight:
    if not state.attack:
        raise NotNow("Nothing is attacking.")
    if number is None:
        return state.attack[-1]
    fight = state.fight_of(number)
    if fight is None or fight.attacker != number:
        raise NotNow(f"{state.creature(number).name} is not attacking.")
    return fight


class _Declaring(RealAction, frozen=True, kw_only=True):
    creature: int | None = None
    card_id: CardId | None = None

    def number(self, state: RealState) -> int:
        return state.number_of(self.creature, self.card_id)


class Attack(_Declaring, frozen=True, kw_only=True, tag="attack"):
    against: Name | None = None

    def decide(self, now: Now) -> Event[RealState]:
        state, creature = now.state, _not_in_combat(now.state, self.number(now.state))
        if why := state.why_no_attack(creature):
            raise NotNow(why)
        fight = Fight(creature.number, state.opponent(creature.player, self.against))
        message = f"{creature.name} attacks {fight.against}.{attack_reminder(*_with_abilities(state, creature))}"
        if now.dealer and "vigilance" not in _with_abilities(state, creature)[1]:
            now.dealer.taps[creature.card_id] = True
        return Attacked(player=self.actor(state), attack=(*state.attack, fight), message=message)


class Block(_Declaring, frozen=True, kw_only=True, tag="block"):
    attacker: int | None = None
    attacker_id: CardId | None = None

    def decide(self, now: Now) -> Event[RealState]:
        state = now.state
        attacker_number = state.number_of(None, self.attacker_id) if self.attacker_id else self.attacker
        blocker, fight = _not_in_combat(state, self.number(state)), _attacking(state, attacker_number)
        attacker = state.creature(fight.attacker)
        if why := state.why_no_block(blocker.player, fight):
            raise NotNow(why)
        if len(fight.blockers) == rules.MAX_BLOCKERS:
            raise BadInput(f"An attacker takes up to {rules.MAX_BLOCKERS} blockers.")
        blocked = replace(fight, blockers=(*fight.blockers, blocker.number), blocked=True)
        attack = tuple(blocked if each is fight else each for each in state.attack)
        message = f"{blocker.name} blocks {attacker.name}.{reminder(state, blocker, attacker)}"
        return Blocked(player=self.actor(state), attack=attack, message=message)


class Withdraw(_Declaring, frozen=True, kw_only=True, tag="withdraw"):
    """Takes a declaration back, so an attacker that loses its last blocker this way is unblocked."""

    def decide(self, now: Now) -> Event[RealState]:
        creature = now.state.creature(self.number(now.state))
        fight = now.state.fight_of(creature.number)
        if fight is None:
            raise NotNow(f"{creature.name} is not in combat.")
        attack = tuple(
            replace(each, blocked=bool(each.blockers)) if each.attacker == fight.attacker else each
            for each in now.state.out_of_combat(creature.number).attack
        )
        if now.dealer and fight.attacker == creature.number:
            now.dealer.taps[creature.card_id] = False
        return Withdrawn(player=self.actor(now.state), attack=attack, message=f"{creature.name} stays out of combat.")


class Bribed(Reported, frozen=True, kw_only=True, tag="bribe"):
    player: str
    creature: int
    total: int
    stopped: bool
    won: bool

    def apply(self, state: RealState) -> State:
        state = replace(state, bribed=(*state.bribed, self.creature)).with_life(self.player, -self.total)
        if self.stopped:
            state = state.out_of_combat(self.creature)
        if self.won:
            state = state.with_creatures(replace(state.creature(self.creature), player=self.player))
        return state.with_reports(self.reports)


class Bribe(RollingAction, frozen=True, kw_only=True, tag="bribe"):
    creature: int

    def play(self, now: Now, dice_source: DiceSource) -> Event[RealState]:
        fight, name = _attacking(now.state, self.creature), now.state.creature(self.creature).name
        now.state.check_still_in(now.state.creature(self.creature).player, fight.against)
        if why := now.state.why_no_bribe(fight):
            raise NotNow(why)
        faces = dice_source.throw(f"{fight.against}'s bribe for {name}", 2, 6)
        total = sum(faces)
        won = total in now.rules.winning_bribes
        stopped = won or total in now.rules.stopping_bribes
        joins = f" and joins {fight.against}" if won else ""
        outcome = f"{name} leaves combat{joins}." if stopped else f"{name} attacks on."
        steps = (Step("life", f"{fight.against} loses {total} life.", faces), Step("outcome", outcome))
        return Bribed(
            player=fight.against,
            creature=self.creature,
            total=total,
            stopped=stopped,
            won=won,
            reports=(Report(f"{fight.against} bribes {name}", steps),),
            message=f"{fight.against} pays a bribe of {total} life. {outcome}",
        )


class Fought(Struck, frozen=True, kw_only=True, tag="fight"):
    attacking_player: str

    def apply(self, state: RealState) -> RealState:
        player = self.attacking_player
        return replace(super().apply(state), attack=(), bribed=(), attacked=player, active=player, before_move={})


class RollAttack(RollingAction, frozen=True, kw_only=True, tag="fight"):
    def play(self, now: Now, dice_source: DiceSource) -> Event[RealState]:
        state, player = now.state, now.state.attacking_player
        if player is None:
            raise NotNow("Nothing is attacking.")
        fights = [
            RolledFight(FightState.of(each, state), each.against, now.rules, dice_source)
            for each in state.fights_to_roll
        ]
        fields, news = outcome_of(fights)
        sentences = [f"{player}'s attack: {news}."] if fights else []
        sentences += filter(None, map(state.why_dropped, state.attack))
        return Fought(player=self.actor(state), attacking_player=player, message=" ".join(sentences), **fields)


ACTIONS = (Attack, Block, Withdraw, Bribe, RollAttack)
EVENTS = (Attacked, Blocked, Withdrawn, Bribed, Fought)
