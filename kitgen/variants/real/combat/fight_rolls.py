"""Rolling the dice of one fight, and reporting each step."""

from collections.abc import Container

from kitgen.variants.real import rules
from kitgen.variants.real.combat.damage import FightState, Hit
from kitgen.variants.real.combat.throws import DiceSource
from kitgen.variants.real.creature import Creature
from kitgen.variants.real.rules import RealRules
from kitgen.variants.real.state import Fight, RealState, Report, Step
from kitgen.words import counted, listed


class RolledFight:
    def __init__(self, fight: Fight, state: RealState, table_rules: RealRules, dice_source: DiceSource) -> None:
        self._defender, self._rules, self._dice_source = fight.against, table_rules, dice_source
        self._steps: list[Step] = []
        self.fight_state = FightState.of(fight, state)
        self.to_player = 0
        foes = listed(blocker.name for blocker in self.fight_state.creatures[1:]) or fight.against
        title = f"{self.fight_state.attacker.name} against {foes}"
        for early in (True, False):
            self._round(early)
        if not self._steps:
            self._tell("blocked", "Its blockers are gone. It stays blocked, and deals no damage.")
        self.report = Report(title, tuple(self._steps))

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
        needs = self._rules.needs_to_hit(striker.agility, targets[0].agility)
        hits, misses = f"Hits, needing {needs}+.", f"Misses, needing {needs}+."
        if not self._test("hit", f"{striker.name} needs {needs}+ to hit", 1, range(needs, 7), hits, misses):
            return None
        purpose = f"{striker.name} penetrates on {rules.PENETRATES[0]} to {rules.PENETRATES[-1]}"
        if not self._test("penetrate", purpose, 2, rules.PENETRATES, "Penetrates.", "Does not penetrate."):
            return None
        purpose = f"{striker.name}'s hit is critical on {listed(map(str, rules.CRITICAL), 'or')}"
        critical = self._test("critical", purpose, 2, rules.CRITICAL, "Critical!", "No critical.")
        goes_further = len(targets) > 1 or self.fight_state.reaches_player(striker)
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
        for later in before.targets(striker)[1:]:
            if dealt := self.fight_state.creature(later.number).turn.damage - later.turn.damage:
                self._tell("spill", f"{later.name} takes {dealt} of it.")
        if through:
            self.to_player += through
            self._tell("life", f"{self._defender} loses {through} life.")
