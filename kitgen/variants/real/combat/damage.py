"""What strikes do to the creatures of one fight. Both the dice and the odds go through this."""

from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from kitgen.variants.real.creature import Creature, Keyword
from kitgen.variants.real.state import Death, Fight, RealState


class Blow(NamedTuple):
    """A strike that has got through."""

    critical: bool
    damage: int


class Doom(NamedTuple):
    victim: int
    killer: int
    critical: bool


class Melee(Struct, frozen=True):
    creatures: tuple[Creature, ...]  # The attacker first, then its blockers. The dead stay in.
    blocked: bool
    rising: bool
    doomed: tuple[Doom, ...] = ()  # They die once all of this round's strikes have landed.
    dead: tuple[tuple[Doom, int], ...] = ()  # Each with the experience that it gave.

    @classmethod
    def of(cls, fight: Fight, state: RealState) -> Self:
        return cls(tuple(map(state.creature, (fight.attacker, *fight.blockers))), fight.blocked, state.rising)

    @property
    def attacker(self) -> Creature:
        return self.creatures[0]

    @property
    def living(self) -> tuple[Creature, ...]:
        gone = {doom.victim for doom, _ in self.dead}
        return tuple(creature for creature in self.creatures if creature.number not in gone)

    @property
    def deaths(self) -> tuple[Death, ...]:
        return tuple(Death(self.creature(d.victim), not d.critical, d.killer, points) for d, points in self.dead)

    def creature(self, number: int) -> Creature:
        return next(creature for creature in self.creatures if creature.number == number)

    def targets(self, striker: Creature) -> tuple[Creature, ...]:
        """The first is struck. Damage beyond what kills it goes on to the next."""
        attacks = striker.number == self.attacker.number
        return tuple(each for each in self.living if (each.number == self.attacker.number) != attacks)

    def reaches_player(self, striker: Creature) -> bool:
        return striker.number == self.attacker.number and (not self.blocked or striker.has(Keyword.TRAMPLE))

    def strikers(self, *, early: bool) -> tuple[Creature, ...]:
        """Those of the round of first strikes, or of the round after it."""
        return tuple(
            each
            for each in self.living
            if (each.has(Keyword.DOUBLE_STRIKE) or each.has(Keyword.FIRST_STRIKE) == early)
            and (self.targets(each) or self.reaches_player(each))
        )

    def landing(self, striker: Creature, blow: Blow) -> tuple["Melee", int]:
        """Also the damage that reaches the defending player."""
        melee, left, targets = self, blow.damage, self.targets(striker)
        deadly = striker.has(Keyword.DEATHTOUCH)
        for target in targets:
            lethal = 1 if deadly else max(target.toughness_now - target.turn.damage, 1)
            takes_all = target is targets[-1] and not self.reaches_player(striker)
            dealt = left if takes_all else min(left, lethal)
            left -= dealt
            melee = melee._with(target.wounded(dealt))
            critical = blow.critical and target is targets[0]
            if critical or (dealt >= lethal and not target.has(Keyword.INDESTRUCTIBLE)):
                melee = melee._dooming(Doom(target.number, striker.number, critical))
        return melee, left

    def settled(self) -> "Melee":
        """The doomed die, and their killers gain experience at once."""
        dead = tuple((doom, self.creature(doom.victim).worth) for doom in self.doomed)
        melee = replace(self, doomed=(), dead=self.dead + dead)
        for doom, points in dead:
            melee = melee._with(melee.creature(doom.killer).gaining(points, self.rising, doom.victim))
        return melee

    def _with(self, changed: Creature) -> "Melee":
        return replace(self, creatures=tuple(changed if c.number == changed.number else c for c in self.creatures))

    def _dooming(self, doom: Doom) -> "Melee":
        """The kill is the first lethal strike's, unless a critical one follows it."""
        earlier = next((each for each in self.doomed if each.victim == doom.victim), None)
        if earlier and (earlier.critical or not doom.critical):
            return self
        return replace(self, doomed=(*(each for each in self.doomed if each is not earlier), doom))
