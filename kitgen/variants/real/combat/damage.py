"""What strikes do to the creatures of one fight. Both the dice and the odds go through this."""

from enum import Enum, auto
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from kitgen.variants.real.creature import BUSHIDO, RAMPAGE, Creature, Keyword
from kitgen.variants.real.state import Death, Fight, RealState, death_of


class Hit(NamedTuple):
    """A strike that has got through."""

    critical: bool
    damage: int


class Kill(NamedTuple):
    victim: int
    killer: int
    critical: bool


class Kind(Enum):
    COMBAT = auto()
    FIGHT = auto()  # By a spell: both strike once, at the same time.
    BITE = auto()  # Likewise, but only the first strikes.


class FightState(Struct, frozen=True):
    """One fight, part of the way through its strikes."""

    creatures: tuple[Creature, ...]  # The attacker first, then its blockers. The dead stay in.
    blocked: bool
    rising: bool
    kind: Kind = Kind.COMBAT
    dying: tuple[Kill, ...] = ()  # They die once all of this round's strikes have landed.
    dead: tuple[tuple[Kill, int], ...] = ()  # Each with the experience that it gave.

    @classmethod
    def of(cls, fight: Fight, state: RealState) -> Self:
        return cls(tuple(map(state.creature, (fight.attacker, *fight.blockers))), fight.blocked, state.rising)

    def as_blocked(self) -> "FightState":
        """After flanking, rampage and bushido. A blocker that flanking kills gives no experience."""
        attacker, *blockers = self.creatures
        if not self.blocked or self.kind is not Kind.COMBAT:
            return self
        flanking = attacker.all_abilities.count(Keyword.FLANKING)
        bonus = attacker.amount_of(BUSHIDO) + attacker.amount_of(RAMPAGE) * max(len(blockers) - 1, 0)
        blockers = [
            each.boosted(each.amount_of(BUSHIDO) - (0 if each.has(Keyword.FLANKING) else flanking)) for each in blockers
        ]
        dead = tuple((Kill(each.number, attacker.number, False), 0) for each in blockers if flanking and death_of(each))
        return replace(self, creatures=(attacker.boosted(bonus), *blockers), dead=dead)

    @property
    def attacker(self) -> Creature:
        return self.creatures[0]

    @property
    def living(self) -> tuple[Creature, ...]:
        gone = {kill.victim for kill, _ in self.dead}
        return tuple(creature for creature in self.creatures if creature.number not in gone)

    @property
    def deaths(self) -> tuple[Death, ...]:
        victims = ((self.creature(kill.victim), kill, points) for kill, points in self.dead)
        return tuple(
            Death(each, not kill.critical and each.toughness_now > 0, kill.killer, points)
            for each, kill, points in victims
        )

    def creature(self, number: int) -> Creature:
        return next(creature for creature in self.creatures if creature.number == number)

    def targets(self, striker: Creature) -> tuple[Creature, ...]:
        """The first is struck. Damage beyond what kills it goes on to the next."""
        attacks = striker.number == self.attacker.number
        return tuple(each for each in self.living if (each.number == self.attacker.number) != attacks)

    def reaches_player(self, striker: Creature) -> bool:
        is_attacking = self.kind is Kind.COMBAT and striker.number == self.attacker.number
        return is_attacking and (not self.blocked or striker.has(Keyword.TRAMPLE))

    def strikers(self, *, early: bool) -> tuple[Creature, ...]:
        """Those of the round of first strikes, or of the round after it."""
        if self.kind is not Kind.COMBAT:
            return () if early else self.creatures[: 1 if self.kind is Kind.BITE else 2]
        return tuple(
            each
            for each in self.living
            if (each.has(Keyword.DOUBLE_STRIKE) or each.has(Keyword.FIRST_STRIKE) == early)
            and (self.targets(each) or self.reaches_player(each))
        )

    def after_hit(self, striker: Creature, hit: Hit) -> tuple["FightState", int]:
        """Also the damage that reaches the defending player."""
        fight_state, left, targets = self, hit.damage, self.targets(striker)
        deadly, withers = striker.has(Keyword.DEATHTOUCH), striker.has(Keyword.WITHER) or striker.has(Keyword.INFECT)
        for target in targets:
            lethal = 1 if deadly else max(target.toughness_now - target.turn.damage, 1)
            takes_all = target is targets[-1] and not self.reaches_player(striker)
            dealt = left if takes_all else min(left, lethal)
            left -= dealt
            if target.is_protected_from(striker):
                continue
            hurt = target.withered(dealt) if withers else target.wounded(dealt)
            fight_state, critical = fight_state._with(hurt), hit.critical and target is targets[0]
            if critical or hurt.toughness_now <= 0 or (dealt >= lethal and not target.has(Keyword.INDESTRUCTIBLE)):
                fight_state = fight_state._with_kill(Kill(target.number, striker.number, critical))
        return fight_state, left

    def after_deaths(self) -> "FightState":
        """The dying die, and their killers gain experience at once."""
        dead = tuple((kill, self.creature(kill.victim).worth) for kill in self.dying)
        fight_state = replace(self, dying=(), dead=self.dead + dead)
        for kill, points in dead:
            fight_state = fight_state._with(
                fight_state.creature(kill.killer).with_experience(points, self.rising, kill.victim)
            )
        return fight_state

    def _with(self, changed: Creature) -> "FightState":
        return replace(self, creatures=tuple(changed if c.number == changed.number else c for c in self.creatures))

    def _with_kill(self, kill: Kill) -> "FightState":
        """The kill is the first lethal strike's, unless a critical one follows it."""
        earlier = next((each for each in self.dying if each.victim == kill.victim), None)
        if earlier and (earlier.critical or not kill.critical):
            return self
        return replace(self, dying=(*(each for each in self.dying if each is not earlier), kill))
