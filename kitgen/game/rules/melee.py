"""What strikes do to the creatures of one fight. It is a value, so that every way for a fight to go can be tried."""

from enum import Enum, auto
from typing import Any, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from kitgen.game.objects.counters import MINUS, with_change
from kitgen.game.objects.fight import Fight
from kitgen.game.objects.traits import Characteristics, Grant
from kitgen.game.rules.characteristics import characteristics
from kitgen.game.state import State


class Fighter(NamedTuple):
    card: Any  # The variant's own kind of permanent.
    worn: tuple[Grant, ...]

    @property
    def present(self) -> Characteristics:
        return characteristics(self.card, self.worn)

    @property
    def power(self) -> int:
        return max((self.present.size or (0, 0))[0], 0)

    @property
    def toughness(self) -> int:
        return (self.present.size or (0, 0))[1]

    def has(self, keyword: str) -> bool:
        return self.present.has(keyword)

    def changed(self, **fields: Any) -> "Fighter":
        return Fighter(replace(self.card, **fields), self.worn)

    def boosted(self, by: int) -> "Fighter":
        return self.changed(boost=(self.card.boost[0] + by, self.card.boost[1] + by))

    def lethal_from(self, striker: "Fighter") -> int:
        left = max(self.toughness - self.card.damage, 0)
        return min(left, 1) if striker.has("deathtouch") else left


class Hit(NamedTuple):
    """A strike has got through."""

    damage: int
    destroys: bool = False  # Its first target, whatever the damage, and with no regeneration.


class Kill(NamedTuple):
    victim: int  # Its place in the fight, as is the next.
    killer: int | None  # None where no strike killed it.
    is_outright: bool = False


class Kind(Enum):
    COMBAT = auto()
    FIGHT = auto()  # By a spell: both strike once, at the same time.
    BITE = auto()  # Likewise, but only the first strikes.


class Melee(Struct, frozen=True):
    fight: Fight
    fighters: tuple[Fighter, ...]  # The attacker first, then its blockers. The dead stay in.
    kind: Kind = Kind.COMBAT
    dying: tuple[Kill, ...] = ()  # They die once all of this step's strikes have landed.
    dead: tuple[Kill, ...] = ()

    @classmethod
    def of(cls, state: State, fight: Fight, kind: Kind = Kind.COMBAT) -> Self:
        cards = map(state.permanent, fight.card_ids)
        return cls(fight, tuple(Fighter(card, state.worn_by(card)) for card in cards), kind)

    def as_blocked(self) -> Self:
        """Applies flanking, rampage and bushido."""
        attacker, *blockers = self.fighters
        if not self.fight.is_blocked or self.kind is not Kind.COMBAT:
            return self
        present = attacker.present
        flanking = present.keywords.count("flanking")
        bonus = present.amount_of("bushido") + present.amount_of("rampage") * max(len(blockers) - 1, 0)
        blockers = [
            c.boosted(c.present.amount_of("bushido") - (0 if c.has("flanking") else flanking)) for c in blockers
        ]
        flanked = (at for at, each in enumerate(blockers, 1) if flanking and _is_dead(each))
        return replace(
            self, fighters=(attacker.boosted(bonus), *blockers), dead=tuple(Kill(at, None) for at in flanked)
        )

    @property
    def living(self) -> list[int]:
        return [at for at in range(len(self.fighters)) if all(kill.victim != at for kill in self.dead)]

    def targets(self, striker: int) -> list[int]:
        return [at for at in self.living if (at == 0) != (striker == 0)]

    def reaches_player(self, striker: int) -> bool:
        is_attacking = self.kind is Kind.COMBAT and striker == 0
        return is_attacking and (not self.fight.is_blocked or self.fighters[0].has("trample"))

    def strikers(self, *, first: bool) -> list[int]:
        """Returns those of the step for first strike, or of the step after it."""
        if self.kind is not Kind.COMBAT:
            return [] if first else [0] if self.kind is Kind.BITE else [0, 1]
        return [
            at
            for at in self.living
            if (self.fighters[at].has("double strike") or self.fighters[at].has("first strike") == first)
            and (self.targets(at) or self.reaches_player(at))
        ]

    def division(self, striker: int, damage: int, order: list[int] | None = None) -> dict[int, int]:
        """By default each target in turn gets lethal damage. The rest tramples over, or else goes to the last."""
        targets, amounts = order or self.targets(striker), {}
        if not order and striker == 0 and self.may_divide(self.fight.amounts, damage):
            return dict(zip(targets, self.fight.amounts, strict=True))
        for at in targets:
            takes_all = at == targets[-1] and not self.reaches_player(striker)
            amounts[at] = damage if takes_all else min(damage, self.fighters[at].lethal_from(self.fighters[striker]))
            damage -= amounts[at]
        return amounts

    def may_divide(self, amounts: tuple[int, ...], damage: int) -> bool:
        """All of the damage is dealt, and it tramples over only once each blocker has lethal damage (702.19b)."""
        lethal = [self.fighters[at].lethal_from(self.fighters[0]) for at in self.targets(0)]
        if not amounts or len(amounts) != len(lethal) or sum(amounts) > damage:
            return False
        return sum(amounts) == damage or (self.reaches_player(0) and all(map(int.__ge__, amounts, lethal)))

    def after_hit(self, at: int, striker: Fighter, hit: Hit) -> tuple[Self, dict[int, int], int]:
        """Also returns the damage that each target was dealt, and what went past them."""
        amounts, dealt = self.division(at, hit.damage), {}
        fighters, dying = list(self.fighters), {kill.victim: kill for kill in self.dying}
        for place, (target, amount) in enumerate(amounts.items()):
            victim, destroys = fighters[target], hit.destroys and place == 0
            if victim.present.is_protected_from(striker.present):
                continue
            dealt[target] = amount
            if striker.has("wither") or striker.has("infect"):
                victim = fighters[target] = victim.changed(counters=with_change(victim.card.counters, MINUS, amount))
            else:
                victim = fighters[target] = victim.changed(damage=victim.card.damage + amount)
            # The kill is the first lethal strike's, unless one that destroys follows it.
            if destroys and not (target in dying and dying[target].is_outright):
                dying[target] = Kill(target, at, True)
            elif amount and _is_dead(victim, is_touched=striker.has("deathtouch")):
                dying.setdefault(target, Kill(target, at))
        fight = replace(self.fight, amounts=()) if at == 0 and self.fight.amounts else self.fight
        melee = replace(self, fight=fight, fighters=tuple(fighters), dying=tuple(dying.values()))
        return melee, dealt, hit.damage - sum(amounts.values())

    def after_deaths(self) -> Self:
        return replace(self, dying=(), dead=self.dead + self.dying)


def _is_dead(fighter: Fighter, *, is_touched: bool = False) -> bool:
    is_destroyed = is_touched or fighter.card.damage >= fighter.toughness
    return fighter.toughness <= 0 or (is_destroyed and not fighter.has("indestructible"))
