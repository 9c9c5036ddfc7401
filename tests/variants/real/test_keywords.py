"""The keywords that change a fight's numbers, fights outside combat, and the keys that change the odds."""

from fractions import Fraction

import pytest

from kitgen.variants.real.combat import odds
from tests.variants.real.real_table import CRITICAL, MISS, add, deals, declare, fight, in_play, roll, size_of, token


@pytest.fixture
def table(sit, full):
    return sit("real", full)


def sizes(table):
    return [size_of(table, number) for number in in_play(table)]


def test_lifelink_gains_what_was_rolled_even_on_a_critical(table):
    nighthawk = add(table, "Ann", "Vampire Nighthawk")
    fight(table, nighthawk, [], [2])
    event = fight(table, nighthawk, [token(table, "Bo", "0/1/2")], [*CRITICAL, 2, *MISS])
    assert (table.lives, event.life_gained) == ([64, 58], {"Ann": 2})


def test_wither_leaves_counters_that_outlast_the_turn_and_kill_the_indestructible(table):
    gang, wall = add(table, "Ann", "Boggart Ram-Gang"), token(table, "Bo", "0/5/2", "indestructible")
    fight(table, gang, [wall], [*deals(3), *MISS])
    table.do("end-turn")
    assert (sizes(table)[1], table.board["Token"]["counters"]) == ("-3/2/2", {"-1/-1": 3})
    fight(table, gang, [wall], [*deals(2), *MISS])
    assert [(death.creature.number, death.may_regenerate) for death in table.state.deaths] == [(wall, False)]


def test_infect_poisons_a_player(table):
    event = fight(table, add(table, "Ann", "Phyrexian Juggernaut"), [], [4])
    assert (table.lives, table.view["players"][1]["counters"], event.life_lost) == ([60, 60], {"poison": 4}, {})


@pytest.mark.parametrize(
    ("protection", "is_stopped"),
    [
        ("Protection from black", True),
        ("protection from red and from Vampires", True),
        ("protection from Demons & Vampires", True),
        ("protection from white", False),
    ],
)
def test_protection_stops_the_whole_strike(table, protection, is_stopped):
    vampire, knight = add(table, "Ann", "Sengir Vampire"), token(table, "Bo", "0/1/2", protection)
    fight(table, vampire, [knight], MISS if is_stopped else [*CRITICAL, *MISS])
    assert (knight in in_play(table)) == is_stopped


def test_protection_knows_a_plural_with_no_s(table):
    fungus, knight = add(table, "Ann", "Thallid"), token(table, "Bo", "0/1/2", "protection from Merfolk and Fungi")
    fight(table, fungus, [knight], MISS)
    assert knight in in_play(table)


def test_printed_protection_counts(table):
    fight(table, add(table, "Ann", "Black Knight"), [add(table, "Bo", "White Knight")], [])
    assert len(in_play(table)) == 2


def test_flanking_rampage_and_bushido_change_sizes_before_the_first_roll(table):
    attacker = token(table, "Ann", "2/2/2", "flanking", "Rampage 2", "bushido 1")
    blockers = [
        token(table, "Bo", "1/1/2"),
        add(table, "Bo", "Kitsune Blademaster"),
        token(table, "Bo", "2/2/2", "flanking"),
    ]
    fight(table, attacker, blockers, MISS * 3)
    assert (sizes(table), table.state.creature(attacker).experience) == (["7/7/2", "2/2/3", "2/2/2"], 0)
    table.do("end-turn")
    assert sizes(table)[0] == "2/2/2"


@pytest.mark.parametrize(
    ("blocker", "reminder"), [("Grizzly Bears", " Mind: Serra Angel has flying."), ("Giant Spider", "")]
)
def test_a_block_that_flying_forbids_is_recorded_with_a_reminder(table, blocker, reminder):
    declare(table, add(table, "Ann", "Serra Angel"))
    assert table.do("block", creature=add(table, "Bo", blocker)).message == f"{blocker} blocks Serra Angel.{reminder}"


@pytest.mark.parametrize(
    ("name", "said", "size"),
    [
        ("Brambleback Brute", "It enters with 2 -1/-1 counters.", "2/3"),
        ("Spike Feeder", "It enters with 2 +1/+1 counters.", "2/2"),
        ("Kavu Titan", "It may enter with +1/+1 counters", "2/2"),
    ],
)
def test_a_card_that_enters_with_counters_says_so(table, name, said, size):
    assert said in table.do("creature", "Ann", name=name).message
    assert table.board[name]["size"] == size


@pytest.mark.parametrize(("bite", "totals", "left"), [(True, deals(3), 1), (False, deals(3) + deals(3), 0)])
def test_a_fight_spell_takes_all_four_rolls_and_earns_experience(table, bite, totals, left):
    own, other = token(table, "Ann", "3/3/2", "first strike", "trample"), token(table, "Bo", "3/1/2")
    roll(table, "duel", totals, creature=own, target=other, bite=bite)
    assert (len(in_play(table)), table.lives, table.state.deaths[0].points) == (left, [60, 60], 6)
    assert [each["experience"] for each in table.view["creatures"]] == [6] * left


def test_the_short_game_has_30_life_unless_the_host_says_otherwise(sit):
    assert [sit("real", short=True, **more).lives[0] for more in ({}, {"life": 40}, {"life": 60})] == [30, 40, 60]


def test_house_rules_change_the_odds_of_quests_and_bribes(sit):
    table = sit("real", house="[real]\nquest_dice = 1\nbribe_stops = 6\nbribe_wins = 10")
    rules, creature = table.variant.rules, token(table, "Ann", "1/1/1")
    assert (odds.quest(rules), odds.bribe_stops(rules), odds.bribe_wins(rules)) == (
        0.5,
        Fraction(15, 36),
        Fraction(6, 36),
    )
    assert "On 2 to 6 it leaves combat. On 10 to 12" in str(table.variant.sections)
    table.do("quest", creature=creature)
    table.do("end-turn")
    assert roll(table, "quest-roll", [3], creature=creature, call="odd").won
    table.do("attack", creature=creature)
    assert roll(table, "bribe", [10], creature=creature).won


def test_what_is_attached_counts_until_it_comes_off(sit, full):
    table = sit("real", full)
    for name in ("Vampire Nighthawk", "Loxodon Warhammer", "Kasmina's Transmutation"):
        table.do("cast", "Ann", name=name)
    host, hammer, aura = (each.card_id for each in table.state.board)

    def record():
        present = table.state.present(table.state.permanent(host))
        return *present.size, set(present.keywords)

    plain = record()
    table.do("attach", card_id=aura, to=host)
    assert record() == (1, 1, set())
    table.do("attach", card_id=hammer, to=host)
    assert record() == (4, 1, {"lifelink", "trample"})
    table.do("move", card_id=aura, to="graveyard")
    assert record() == (5, 3, {"flying", "deathtouch", "lifelink", "trample"})
    table.do("attach", card_id=hammer)
    assert record() == plain
