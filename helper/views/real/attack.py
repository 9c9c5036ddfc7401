"""The dock, which holds the next step of the turn: a throw of real dice, an attack to roll, or the turn's end."""

from helper.views.view import Region, Rows, RowView, Sight, View
from kitgen.variants.real.combat import odds
from kitgen.variants.real.rules import RealRules
from kitgen.variants.real.state import Fight, RealState, Throw


class NextThrow(View, frozen=True):
    TEMPLATE = "real/next_throw.html"

    throw: Throw
    throws_made: int


class FightLine(RowView, frozen=True):
    TEMPLATE = "real/fight.html"

    fight: Fight
    attacker: str
    blockers: tuple[str, ...]
    chances: odds.Chances | None
    may_bribe: bool


class Attack(View, frozen=True):
    TEMPLATE = "real/attack.html"

    turn: int
    unended_turn_of: str | None
    fights: Rows
    real_dice: bool


class NoAttack(View, frozen=True):
    TEMPLATE = "real/no_attack.html"

    turn: int


def _fight_line(state: RealState, fight: Fight, chances: odds.Chances | None) -> FightLine:
    attacker, *blockers = (state.creature(number).name for number in (fight.attacker, *fight.blockers))
    may_bribe = not state.why_no_bribe(fight)
    return FightLine(f"fight-{fight.attacker}", fight, attacker, tuple(blockers), chances, may_bribe)


def _dock(sight: Sight[RealRules, RealState]) -> View | None:
    state = sight.state
    if state.over:
        return None
    if state.waiting:
        return NextThrow(state.waiting.throw, len(state.waiting.totals))
    if not state.attack:
        return NoAttack(state.turn)
    chances = odds.of_attack(sight.rules, state)
    fights = tuple(_fight_line(state, fight, chances.get(fight.attacker)) for fight in state.attack)
    unended_turn_of = state.attacked if state.turn_was_not_ended else None
    return Attack(state.turn, unended_turn_of, Rows("fights", fights), state.uses_real_dice)


ATTACK = Region("attack", _dock)
