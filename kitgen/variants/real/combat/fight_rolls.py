"""Rolling the dice of one fight, and reporting each step."""

from collections import Counter
from collections.abc import Container
from typing import Any

from msgspec import field
from msgspec.structs import replace

from kitgen.game.objects.counters import MINUS, POISON, with_change
from kitgen.messages.words import counted, listed
from kitgen.variants.real import rules
from kitgen.variants.real.combat.damage import FightState, Hit
from kitgen.variants.real.combat.throws import DiceSource
from kitgen.variants.real.creature import Creature, Keyword
from kitgen.variants.real.rules import RealRules
from kitgen.variants.real.state import Death, RealState, Report, Reported, Step


class RolledFight:
    def __init__(self, start: FightState, defender: str, table_rules: RealRules, dice_source: DiceSource) -> None:
        self._defender, self._rules, self._dice_source = defender, table_rules, dice_source
        self._steps: list[Step] = []
        self.fight_state = start.as_blocked()
        self.lost, self.gained, self.poison = Counter[str](), Counter[str](), Counter[str]()
        foes = listed(blocker.name for blocker in start.creatures[1:]) or defender
        title = f"{start.attacker.name} against {foes}"
        for old, new in zip(start.creatures, self.fight_state.creatures, strict=True):
            if new not in self.fight_state.living:
                self._tell("death", f"{new.name} is flanked, and dies.")
            elif new.size != old.size:
                self._tell("size", f"{new.name} is {new.size} for this turn, by flanking, rampage or bushido.")
        for early in (True, False):
            self._round(early)
        if not self._steps:
            self._tell("blocked", "Its blockers are gone. It stays blocked, and deals no damage.")
        self.report = Report(title, tuple(self._steps))
        ends = zip(start.creatures, self.fight_state.creatures, strict=True)
        self.withered = {new.card_id: count for old, new in ends if (count := old.counted[1] - new.counted[1])}

    def _tell(self, step: str, text: str, faces: tuple[int, ...] = ()) -> None:
        self._steps.append(Step(step, text, faces))

    def _round(self, early: bool) -> None:
        for striker in self.fight_state.strikers(early=early):
            self._tell("strike", f"{striker.name} strikes{' first' if early else ''}")
            if hit := self._strike(striker):
                self._land(striker, hit)
        before, self.fight_state = self.fight_state, self.fight_state.after_deaths()
        for kill in before.dying:
            how = ", with no regeneration" if kill.critical else ""
            self._tell("death", f"{before.creature(kill.victim).name} dies{how}.")
        for killer in self.fight_state.living:
            if points := sum(before.creature(d.victim).worth for d in before.dying if d.killer == killer.number):
                levels = killer.level - before.creature(killer.number).level
                grown = f" and {counted(levels, 'level')}: now {killer.size}" if levels else ""
                self._tell("experience", f"{killer.name} gains {points} experience{grown}.")

    def _strike(self, striker: Creature) -> Hit | None:
        targets = self.fight_state.targets(striker)
        if not targets:
            return Hit(False, self._damage(striker))
        if targets[0].is_protected_from(striker):
            self._tell("protection", f"{targets[0].name} has protection from it.")
            return None
        needs = self._rules.needs_to_hit(striker.agility, targets[0].agility)
        hits, misses = f"Hits, needing {needs}+.", f"Misses, needing {needs}+."
        if not self._test("hit", f"{striker.name} needs {needs}+ to hit", 1, range(needs, 7), hits, misses):
            return None
        purpose = f"{striker.name} penetrates on {rules.PENETRATES[0]} to {rules.PENETRATES[-1]}"
        if not self._test("penetrate", purpose, 2, rules.PENETRATES, "Penetrates.", "Does not penetrate."):
            return None
        purpose = f"{striker.name}'s hit is critical on {listed(map(str, rules.CRITICAL), 'or')}"
        critical = self._test("critical", purpose, 2, rules.CRITICAL, "Critical!", "No critical.")
        goes_further = len(targets) > 1 or self.fight_state.reaches_player(striker) or striker.has(Keyword.LIFELINK)
        return Hit(critical, self._damage(striker) if goes_further or not critical else 0)

    def _test(self, step: str, purpose: str, dice: int, wanted: Container[int], yes: str, no: str) -> bool:
        faces = self._dice_source.throw(purpose, dice, 6)
        self._tell(step, yes if sum(faces) in wanted else no, faces)
        return sum(faces) in wanted

    def _damage(self, striker: Creature) -> int:
        power = striker.power_now
        if power <= 0:
            self._tell("damage", "No power, so no damage.")
            return 0
        sides = rules.damage_die(power)
        faces: list[int] = []
        while True:
            purpose = f"{striker.name}'s damage, 0 to {power}{', again' if faces else ''}"
            faces += self._dice_source.throw(purpose, 1, sides, top_is_zero=True)
            if (damage := faces[-1] % sides) <= power:
                break
        # A die that is rolled again tells nothing, so only the last is shown.
        self._tell(
            "damage", f"{damage} damage{f' (on a d{sides}, {sides} is 0)' if faces[-1] == sides else ''}.", (faces[-1],)
        )
        return damage

    def _land(self, striker: Creature, hit: Hit) -> None:
        before = self.fight_state
        self.fight_state, through = before.after_hit(striker, hit)
        for place, target in enumerate(before.targets(striker)):
            hurt = self.fight_state.creature(target.number)
            if counters := target.counted[1] - hurt.counted[1]:
                self._tell("counters", f"{target.name} gets {counted(counters, '−1/−1 counter')}.")
            elif place and (dealt := hurt.turn.damage - target.turn.damage):
                self._tell("spill", f"{target.name} takes {dealt} of it.")
        if through and striker.has(Keyword.INFECT):
            self.poison[self._defender] += through
            self._tell("life", f"{self._defender} gets {through} poison.")
        elif through:
            self.lost[self._defender] += through
            self._tell("life", f"{self._defender} loses {through} life.")
        if hit.damage and striker.has(Keyword.LIFELINK):
            self.gained[striker.player] += hit.damage
            self._tell("life", f"{striker.player} gains {hit.damage} life.")


class Struck(Reported, frozen=True, kw_only=True):
    """What rolled fights come to."""

    survivors: tuple[Creature, ...]
    deaths: tuple[Death, ...]
    life_lost: dict[str, int]
    life_gained: dict[str, int] = field(default_factory=dict)
    poison: dict[str, int] = field(default_factory=dict)
    withered: dict[str, int] = field(default_factory=dict)  # The -1/-1 counters that each card gets.

    def apply(self, state: RealState) -> RealState:
        withered = ((state.permanent(card_id), count) for card_id, count in self.withered.items())
        state = state.with_permanents(
            *(replace(each, counters=with_change(each.counters, MINUS, n)) for each, n in withered)
        )
        state = state.with_creatures(*self.survivors).with_deaths(*self.deaths).with_reports(self.reports)
        for name in state.names:
            state = state.with_life(name, self.life_gained.get(name, 0) - self.life_lost.get(name, 0))
            state = state.with_counters(name, POISON, self.poison.get(name, 0))
        return state


def outcome_of(fights: list[RolledFight]) -> tuple[dict[str, Any], str]:
    """The fields of a `Struck`, and what happened in words."""
    lost, gained, poison = Counter[str](), Counter[str](), Counter[str]()
    for fight in fights:
        lost, gained, poison = lost + fight.lost, gained + fight.gained, poison + fight.poison
    deaths = tuple(death for fight in fights for death in fight.fight_state.deaths)
    news = [f"{death.creature.name} dies" for death in deaths]
    for changes, words in ((lost, "{} loses {} life"), (poison, "{} gets {} poison"), (gained, "{} gains {} life")):
        news += (words.format(*each) for each in changes.items())
    fields = {
        "reports": tuple(fight.report for fight in fights),
        "survivors": tuple(creature for fight in fights for creature in fight.fight_state.living),
        "deaths": deaths,
        "life_lost": dict(lost),
        "life_gained": dict(gained),
        "poison": dict(poison),
        "withered": {card_id: count for fight in fights for card_id, count in fight.withered.items()},
    }
    return fields, listed(news) or "nothing dies, and no life is lost"
