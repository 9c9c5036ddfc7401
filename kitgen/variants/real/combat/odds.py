"""The exact chances of REAL Magic's rolls."""

from collections import defaultdict
from collections.abc import Container, Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from kitgen.variants.real import rules
from kitgen.variants.real.combat.damage import FightState, Hit, Kill
from kitgen.variants.real.creature import Creature
from kitgen.variants.real.rules import RealRules
from kitgen.variants.real.state import RealState

_MAX_STEPS = 6000  # Hits landed and levels gained: about a tenth of a second's work.


def _on_2d6(totals: Container[int]) -> Fraction:
    return Fraction(sum(1 for a, b in product(range(1, 7), repeat=2) if a + b in totals), 36)


PENETRATE = _on_2d6(rules.PENETRATES)
CRITICAL = _on_2d6(rules.CRITICAL)


def bribe_stops(house: RealRules) -> Fraction:
    return _on_2d6(house.stopping_bribes)


def bribe_wins(house: RealRules) -> Fraction:
    return _on_2d6(house.winning_bribes)


def quest(house: RealRules) -> Fraction:
    return Fraction(1, 2) ** house.quest_dice


def hit(house: RealRules, striker: int, target: int) -> Fraction:
    return Fraction(7 - house.needs_to_hit(striker, target), 6)


class Chances(NamedTuple):
    attacker_kills: Fraction  # One blocker or more.
    attacker_dies: Fraction


class _TooManySteps(Exception):
    pass


class _StepCounter:
    def __init__(self) -> None:
        self.steps = 0

    def count(self, steps: int) -> None:
        self.steps += steps
        if self.steps > _MAX_STEPS:
            raise _TooManySteps


def of_attack(house: RealRules, state: RealState) -> dict[int, Chances]:
    """By attacker. The smallest fights come first, and none is begun once the attack has had its share of work."""
    fight_states = [FightState.of(fight, state).as_blocked() for fight in state.attack if fight.blockers]
    found, spent = {}, 0
    for fight_state in sorted(
        fight_states, key=lambda fight_state: sum(max(each.power_now, 0) for each in fight_state.creatures)
    ):
        chances, steps = _of_fight(house, fight_state)
        if chances:
            found[fight_state.attacker.number] = chances
        spent += steps
        if spent > _MAX_STEPS:
            break
    return found


@lru_cache(maxsize=256)
def _of_fight(house: RealRules, start: FightState) -> tuple[Chances | None, int]:
    """Also the steps that it took. There are no chances where huge creatures make too many ways for it to go."""
    attacker, work = start.attacker.number, _StepCounter()
    kills = dies = Fraction(0)
    try:
        for landed, chance in _after(house, start, start.strikers(early=True), work).items():
            fight_state = landed.after_deaths()
            work.count(
                sum(new.level - old.level for old, new in zip(landed.creatures, fight_state.creatures, strict=True))
            )
            # The last round's strikes do not touch each other, so each side is worked out alone.
            late = fight_state.strikers(early=False)
            for end, share in _after(
                house, fight_state, [each for each in late if each.number == attacker], work
            ).items():
                if _fallen(end) - {attacker}:
                    kills += chance * share
            for end, share in _after(
                house, fight_state, [each for each in late if each.number != attacker], work
            ).items():
                if attacker in _fallen(end):
                    dies += chance * share
    except _TooManySteps:
        return None, work.steps
    return Chances(kills, dies), work.steps


def _fallen(fight_state: FightState) -> set[int]:
    return {kill.victim for kill in (*fight_state.dying, *(kill for kill, _ in fight_state.dead))}


def _after(
    house: RealRules, start: FightState, strikers: Iterable[Creature], work: _StepCounter
) -> dict[FightState, Fraction]:
    ways = {start: Fraction(1)}
    for striker in strikers:
        if not (targets := start.targets(striker)) or targets[0].is_protected_from(striker):
            continue
        through, power = hit(house, striker.agility, targets[0].agility) * PENETRATE, max(striker.power_now, 0)
        before, ways = ways, defaultdict(Fraction)
        for fight_state, chance in before.items():
            ways[fight_state] += chance * (1 - through)
            for critical, likely in ((True, CRITICAL), (False, 1 - CRITICAL)):
                share = chance * through * likely / (power + 1)
                for damage in range(power + 1):
                    work.count(1)
                    ways[_merged(fight_state.after_hit(striker, Hit(critical, damage))[0])] += share
    return ways


def _merged(fight_state: FightState) -> FightState:
    """How a dying attacker dies changes no odds, so all such ways become one."""
    attacker = fight_state.attacker
    if all(kill.victim != attacker.number for kill in fight_state.dying):
        return fight_state
    others = (kill for kill in fight_state.dying if kill.victim != attacker.number)
    dying = (*others, Kill(attacker.number, attacker.number, True))
    unhurt = attacker.wounded(-attacker.turn.damage)
    return replace(fight_state, creatures=(unhurt, *fight_state.creatures[1:]), dying=dying)
