"""Every roll of REAL Magic, gone through, gives the stated odds."""

from collections import Counter
from fractions import Fraction as F
from itertools import product

import pytest

from kitgen.game.context import ActionContext
from kitgen.variants.real.combat import odds
from kitgen.variants.real.rules import damage_die
from tests.playing import Done
from tests.variants.real.real_table import add, declare, token


def every_total(throw):
    ways = Counter(map(sum, product(range(1, throw.sides + 1), repeat=throw.count)))
    if "damage" in throw.purpose:  # A face that is rolled again leads back here, so the others share its chance.
        power = int(throw.purpose.rpartition(" ")[2])
        ways = Counter(face for face in ways if face % throw.sides <= power)
    return {total: F(count, ways.total()) for total, count in ways.items()}


def one_of_each_kind(throw):
    """Totals that the first test shows to be alike, taken together."""
    if "needs" in throw.purpose:
        needs = int(throw.purpose.split("needs ")[1][0])
        return {1: F(needs - 1, 6), 6: F(7 - needs, 6)}
    if throw.count == 2:
        rare = F(3, 36) if "penetrates" in throw.purpose else F(2, 36)
        return {12: rare, 7: 1 - rare}
    return every_total(throw)


def thrown(table, action, totals):
    """The event and the state that these totals lead to."""
    game = table.game
    now = ActionContext(table.variant.rules, game.layout, game.state, table.cards, None, 0, None, game.history)
    return Done(action.resume(now, totals, None)), now.state


def endings(table, kind, totals_of=every_total, first=(), **keys):
    action = table.variant.read_action({"type": kind, **keys})
    paths = [(tuple(first), F(1))]
    while paths:
        totals, chance = paths.pop()
        event, state = thrown(table, action, totals)
        if state.waiting:
            paths += [((*totals, total), chance * share) for total, share in totals_of(state.waiting.throw).items()]
        else:
            yield event, state, chance


@pytest.mark.parametrize(("striker", "target"), list(product((1, 2, 3), repeat=2)))
def test_one_strike_has_the_stated_odds(sit, striker, target):
    table = sit("real")
    declare(table, token(table, "Ann", f"1/9/{target}", "first strike"), token(table, "Bo", f"2/9/{striker}"))
    dealt = Counter()
    for _, state, chance in endings(table, "fight", first=[1]):
        dealt["critical" if state.deaths else state.board[0].damage] += chance
    through = F(7 - (4 + target - striker), 6) * F(33, 36)
    each_damage = through * F(17, 18) / 3
    assert dealt == {"critical": through / 18, 0: 1 - through + each_damage, 1: each_damage, 2: each_damage}


@pytest.mark.parametrize("power", range(1, 24))
def test_each_damage_from_0_to_the_power_is_equally_likely(sit, power):
    table = sit("real")
    declare(table, token(table, "Ann", f"{power}/1/2"))
    action = table.variant.read_action({"type": "fight"})
    events = [thrown(table, action, (face,))[0] for face in range(1, damage_die(power) + 1)]
    settled = [event.life_lost.get("Bo", 0) for event in events if event.type == "fight"]
    assert sorted(settled) == list(range(power + 1))


def test_damage_dice_are_the_authors_but_for_8():
    assert [damage_die(power) for power in (5, 8, 11)] == [6, 10, 12]


@pytest.mark.parametrize(
    "creatures",
    [
        [("3/3/2",), ("2/2/3",)],
        [("2/2/1", "first strike"), ("3/2/2",)],
        [("2/3/2", "double strike", "trample"), ("2/2/2", "first strike")],
        [("3/3/2",), ("2/1/1",), ("2/2/3",)],
        [("1/2/1", "double strike"), ("1/1/3",), ("2/2/2",)],
        [("1/4/2", "deathtouch"), ("1/5/2", "deathtouch"), ("0/1/2", "indestructible")],
        [("2/2/2", "first strike", "wither"), ("2/3/2", "indestructible")],
        [("2/2/2", "flanking", "rampage 1"), ("1/1/2",), ("2/2/2", "bushido 1", "infect")],
        [("2/2/2", "lifelink"), ("2/2/2", "protection from creatures"), ("1/1/2",)],
    ],
)
def test_the_chances_shown_before_a_fight_are_exact(sit, creatures):
    table = sit("real")
    attacker, *blockers = (token(table, "Bo" if at else "Ann", *each) for at, each in enumerate(creatures))
    declare(table, attacker, *blockers)
    kills = dies = 0
    for _, state, chance in endings(table, "fight", one_of_each_kind):
        dead = {death.creature.number for death in state.deaths}
        kills += chance * bool(dead - {attacker})
        dies += chance * (attacker in dead)
    assert odds.of_attack(table.variant.rules, table.state) == {table.state.creature(attacker).card_id: (kills, dies)}


def test_a_fight_of_too_many_ways_shows_no_chances(sit):
    table = sit("real")
    declare(table, token(table, "Ann", "999/999/2"), *(token(table, "Bo", "999/999/2") for _ in range(3)))
    assert odds.of_attack(table.variant.rules, table.state) == {}


def test_a_whole_attack_has_one_share_of_work_and_its_small_fights_come_first(sit):
    table = sit("real")
    for _ in range(20):
        declare(table, token(table, "Ann", "900/900/2"), token(table, "Bo", "900/900/2"))
    declare(table, bear := token(table, "Ann", "2/2/2"), token(table, "Bo", "2/2/2"))
    shown = odds.of_attack(table.variant.rules, table.state)
    assert table.state.creature(bear).card_id in shown
    assert len(shown) == 3


def test_levels_gained_in_a_fight_count_as_work(sit):
    table = sit("real")
    quick = token(table, "Ann", "300/1/2", "first strike")
    table.do("edit", creature=quick, level_cost=1)
    declare(table, quick, token(table, "Bo", "600/1/2"))
    assert odds.of_attack(table.variant.rules, table.state) == {}


def test_every_fight_of_a_full_table_of_everyday_creatures_shows_its_chances(sit):
    table = sit("real")
    for _ in range(50):
        declare(table, token(table, "Ann", "6/6/2", "first strike"), token(table, "Bo", "5/5/2"))
    assert len(odds.of_attack(table.variant.rules, table.state)) == 50


def test_a_bribe_stops_one_in_12_and_wins_one_in_36(sit):
    table = sit("real")
    declare(table, mammoth := add(table, "Ann", "War Mammoth"))
    outcomes = Counter()
    for event, _, chance in endings(table, "bribe", creature=mammoth):
        outcomes[event.stopped, event.won] += chance
    assert outcomes == {(True, False): F(1, 12), (True, True): F(1, 36), (False, False): F(8, 9)}
    rules = table.variant.rules
    assert (outcomes[True, False], outcomes[True, True]) == (odds.bribe_stops(rules), odds.bribe_wins(rules))


@pytest.mark.parametrize("call", ["odd", "even"])
def test_a_quest_succeeds_one_time_in_8(sit, call):
    table = sit("real")
    table.do("quest", creature=(hero := add(table, "Ann", "Benalish Hero")))
    table.do("end-turn")
    won = sum(chance for event, _, chance in endings(table, "quest-roll", creature=hero, call=call) if event.won)
    assert won == F(1, 8) == odds.quest(table.variant.rules)
