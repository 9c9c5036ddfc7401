"""REAL Magic's fights, bribes and real dice."""

import pytest

from kitgen.messages.errors import BadInput
from tests.variants.real.real_table import (
    CRITICAL,
    MISS,
    add,
    deals,
    declare,
    fight,
    in_play,
    roll,
    size_of,
    token,
    told,
)


@pytest.fixture
def real(sit):
    return sit("real")


def test_the_authors_golem_needs_5_and_his_wolves_need_3(real):
    golem, wolves = add(real, "Ann", "Lead Golem"), add(real, "Bo", "Arctic Wolves")
    rolls = [step["text"] for step in told(fight(real, golem, [wolves], [4, 3, 11])) if step["faces"]]
    assert rolls == ["Misses, needing 5+.", "Hits, needing 3+.", "Does not penetrate."]


@pytest.mark.parametrize(
    ("options", "edits", "size", "level", "left"),
    [({}, {}, "5/5/2", 4, 2), ({}, {"level_cost": 3}, "7/7/2", 6, 0), ({"rising_levels": True}, {}, "4/4/2", 3, 0)],
)
def test_the_authors_hero_kills_a_force_of_nature(sit, options, edits, size, level, left):
    real = sit("real", **options)
    hero, force = add(real, "Ann", "Benalish Hero"), add(real, "Bo", "Force of Nature")
    if edits:
        real.do("edit", creature=hero, **edits)
    fight(real, hero, [force], CRITICAL + MISS)
    (grown,) = real.state.creatures.values()
    assert (size_of(real, hero), grown.level, grown.choices, grown.experience) == (size, level, level, left)


def test_a_victim_of_a_critical_still_strikes_back_and_cannot_regenerate(real):
    bear, other = token(real, "Ann", "2/2/2"), token(real, "Bo", "2/2/2")
    fight(real, bear, [other], CRITICAL + deals(2))
    assert in_play(real) == []
    with pytest.raises(BadInput, match="no regeneration"):
        real.do("regenerate", creature=other)


def test_regenerating_takes_the_killers_experience_and_levels_back(real):
    hero, wall = token(real, "Ann", "1/1/2"), token(real, "Bo", "6/1/2")
    before = real.view["creatures"]
    fight(real, hero, [wall], deals(1) + MISS)
    real.do("ability", creature=hero, ability="flying")
    real.do("ability", creature=hero, ability="flanking")
    real.do("regenerate", creature=wall)
    assert real.view["creatures"] == before


def test_a_first_striker_that_kills_is_not_struck(real):
    knight, bear = add(real, "Ann", "White Knight"), token(real, "Bo", "2/2/2")
    fight(real, knight, [bear], deals(2))
    assert in_play(real) == [knight]


def test_an_unblocked_attacker_rolls_damage_only_and_the_top_face_is_0(real):
    wurm = token(real, "Ann", "5/5/1")
    fight(real, wurm, [], [5])
    fight(real, wurm, [], [6])
    assert real.lives == [60, 55]


def test_a_face_above_the_power_is_rolled_again(real):
    fight(real, add(real, "Ann", "Force of Nature"), [], [9, 9, 8])
    assert real.lives == [60, 52]


@pytest.mark.parametrize(("totals", "life"), [(deals(7), 55), (MISS, 60), ([*CRITICAL, 7], 55), (deals(1), 60)])
def test_trample_passes_on_what_a_kill_leaves_over(real, totals, life):
    fight(real, add(real, "Ann", "Force of Nature"), [token(real, "Bo", "0/2/2")], totals + MISS)
    assert real.lives == [60, life]


def test_damage_goes_through_several_blockers_in_order_and_each_strikes_back(real):
    giant, first, second = token(real, "Ann", "5/3/2"), token(real, "Bo", "2/2/2"), token(real, "Bo", "1/4/2")
    fight(real, giant, [first, second], deals(5) + deals(2) + deals(1))
    (left,) = real.state.creatures.values()
    assert (left.number, left.damage, left.level) == (second, 3, 1)


def test_damage_adds_up_until_the_turn_ends(real):
    bear, wall = token(real, "Ann", "2/2/2"), token(real, "Bo", "0/4/1")
    fight(real, bear, [wall], deals(2) + MISS)
    real.do("end-turn")
    fight(real, bear, [wall], deals(2) + MISS)
    assert in_play(real) == [bear, wall]
    real.do("this-turn", creature=wall, damage=2)
    assert in_play(real) == [bear]


def test_a_change_of_size_counts_in_the_fight_and_wears_off(real):
    bear = token(real, "Ann", "2/2/2")
    real.do("this-turn", creature=bear, power=3, toughness=3, ability="Double strike")
    fight(real, bear, [], [5, 4])
    real.do("end-turn")
    assert (real.lives, size_of(real, bear)) == ([60, 51], "2/2/2")


def test_an_attacker_stays_blocked_when_its_blocker_leaves_play(real):
    bear, mammoth, one, two = (
        token(real, "Ann", "2/2/2"),
        add(real, "Ann", "War Mammoth"),
        token(real, "Bo", "1/1/2"),
        token(real, "Bo", "1/1/2"),
    )
    declare(real, bear, one)
    declare(real, mammoth, two)
    real.do("remove", creature=one)
    real.do("remove", creature=two)
    assert roll(real, "fight", [3]).life_lost == {"Bo": 3}


def test_a_withdrawn_block_never_happened(real):
    declare(real, token(real, "Ann", "2/2/2"), blocker := token(real, "Bo", "1/1/2"))
    real.do("withdraw", creature=blocker)
    assert roll(real, "fight", [2]).life_lost == {"Bo": 2}


def test_a_whole_attack_on_two_opponents_is_one_event_and_one_undo(sit):
    real = sit("real", players=("Ann", "Bo", "Cy"), life=30)
    real.do("attack", creature=token(real, "Ann", "3/3/2"), against="Bo")
    real.do("attack", creature=token(real, "Ann", "3/3/2"), against="Cy")
    with pytest.raises(BadInput, match="only Cy's creatures"):
        real.do("block", creature=token(real, "Bo", "1/1/2"))
    before = real.state
    event = real.do("fight")
    assert [30 - life for life in real.lives[1:]] == [event.life_lost.get(name, 0) for name in ("Bo", "Cy")]
    assert len(event.reports) == 2
    real.undo()
    assert real.state == before


def test_a_forgotten_turn_can_be_ended_under_the_next_attack(real):
    ours, theirs = token(real, "Ann", "2/2/2"), token(real, "Bo", "2/2/2")
    fight(real, ours, [theirs], deals(1) + MISS)
    declare(real, theirs)
    real.do("end-turn")
    assert (real.state.creature(theirs).damage, len(real.state.attack)) == (0, 1)
    with pytest.raises(BadInput, match="An attack is declared"):
        real.do("end-turn")


@pytest.mark.parametrize(
    ("total", "attacks_on", "controller"), [(2, False, "Ann"), (3, False, "Ann"), (4, True, "Ann"), (12, False, "Bo")]
)
def test_bribing_the_authors_mammoth(real, total, attacks_on, controller):
    declare(real, mammoth := add(real, "Ann", "War Mammoth"))
    roll(real, "bribe", [total], creature=mammoth)
    assert real.lives == [60, 60 - total]
    assert (bool(real.state.attack), real.state.creature(mammoth).controller) == (attacks_on, controller)


def test_only_an_unblocked_attacker_is_bribed_and_once_a_combat(real):
    mammoth, bear, wall = add(real, "Ann", "War Mammoth"), token(real, "Ann", "2/2/2"), token(real, "Bo", "0/4/1")
    declare(real, bear, wall)
    declare(real, mammoth)
    with pytest.raises(BadInput, match="is blocked"):
        real.do("bribe", creature=bear)
    roll(real, "bribe", [7], creature=mammoth)
    with pytest.raises(BadInput, match="one bribe"):
        real.do("bribe", creature=mammoth)


def test_real_dice_are_asked_for_in_order(sit):
    real = sit("real", real_dice=True)
    declare(real, add(real, "Ann", "Force of Nature"), token(real, "Bo", "1/9/2"))
    real.do("fight")
    asked = []
    for total in deals(3):
        asked.append(str(real.state.waiting.throw))
        real.do("rolled", total=total)
    assert asked == ["d6", "2d6", "2d6", "d10"]
    assert real.view["next_roll"] == {"purpose": "Token needs 4+ to hit", "count": 1, "sides": 6}
    real.do("rolled")
    assert real.view["creatures"][-1]["turn"]["damage"] == 3


def test_a_roll_in_progress_takes_only_a_possible_total_once(real):
    declare(real, bear := token(real, "Ann", "2/2/2"), token(real, "Bo", "1/1/2"))
    real.do("fight", real_dice=True)
    real.do("rolled", total=6, throws=0)
    for kind, keys, cause in [
        ("rolled", {"total": 1}, "from 2 to 12"),
        ("rolled", {"total": 6, "throws": 0}, "typed in already"),
        ("remove", {"creature": bear}, "Real dice are being rolled"),
    ]:
        with pytest.raises(BadInput, match=cause):
            real.do(kind, **keys)
    real.do("call-off")
    assert (real.view["next_roll"], len(real.view["attack"])) == (None, 1)


def test_house_rules_replace_the_to_hit_table_and_the_cost_of_a_level(sit):
    real = sit("real", house="[real]\nlevel_cost = 2\nto_hit = [[2, 2, 2], [2, 2, 2], [2, 2, 2]]")
    fight(real, token(real, "Ann", "5/5/1"), [token(real, "Bo", "1/1/3")], [2, 7, 7, 1, *MISS])
    assert real.view["creatures"][0]["level"] == 2


@pytest.mark.parametrize("kind", ["attack", "quest"])
def test_a_player_who_is_out_neither_is_a_target_nor_picks_one(sit, kind):
    real = sit("real", players=("Ann", "Bo", "Cy"))
    anns, bos = token(real, "Ann", "2/2/2"), token(real, "Bo", "2/2/2")
    real.do("life", "Bo", change=-60)
    for keys in ({"creature": anns, "against": "Bo"}, {"creature": bos, "against": "Cy"}, {"creature": bos}):
        with pytest.raises(BadInput, match="Bo is out"):
            real.do(kind, **keys)
    assert real.do(kind, creature=anns).message.endswith(" Cy.")


def test_a_damage_die_takes_0_and_no_other_die_does(real):
    declare(real, token(real, "Ann", "8/8/2"), token(real, "Bo", "1/1/2"))
    real.do("fight", real_dice=True)
    with pytest.raises(BadInput, match="from 1 to 6"):
        real.do("rolled", total=0)
    for total in deals(0) + MISS:
        event = real.do("rolled", total=total)
    assert "0 damage." in [step["text"] for step in told(event)]


@pytest.fixture
def three(sit):
    return sit("real", players=("Ann", "Bo", "Cy"))


@pytest.mark.parametrize("out", ["Ann", "Bo"])
def test_a_declared_fight_is_dropped_when_either_player_is_out(three, out):
    three.do("attack", creature=token(three, "Ann", "9/9/2"), against="Bo")
    three.do("life", out, change=-60)
    lives = three.lives
    event = roll(three, "fight", [])
    assert event.message == f"Ann's attack: nothing dies, and no life is lost. Token does not fight, as {out} is out."
    assert (three.lives, three.state.attack) == (lives, ())


def test_the_rest_of_an_attack_is_rolled_when_one_defender_is_out(three):
    for defender in ("Bo", "Cy"):
        three.do("attack", creature=token(three, "Ann", "3/3/2"), against=defender)
    three.do("life", "Bo", change=-60)
    assert roll(three, "fight", [2]).message == "Ann's attack: Cy loses 2 life. Token does not fight, as Bo is out."
    assert three.lives == [60, 0, 58]


def test_real_dice_thrown_for_a_dropped_fight_do_not_count_for_another(three):
    for defender in ("Bo", "Cy"):
        three.do("attack", creature=token(three, "Ann", "3/3/2"), against=defender)
    three.do("fight", real_dice=True)
    three.do("rolled", total=3)
    three.do("life", "Bo", change=-60)
    with pytest.raises(BadInput, match="Call the roll off"):
        three.do("rolled", total=1)
    three.do("call-off")
    assert roll(three, "fight", [1]).life_lost == {"Cy": 1}


@pytest.mark.parametrize("out", ["Ann", "Bo"])
def test_no_bribe_is_rolled_when_either_player_is_out(three, out):
    three.do("attack", creature=(attacker := token(three, "Ann", "2/2/2")), against="Bo")
    three.do("life", out, change=-60)
    with pytest.raises(BadInput, match=f"{out} is out"):
        three.do("bribe", creature=attacker)


@pytest.mark.parametrize("out", ["Ann", "Bo"])
def test_a_quest_is_dropped_unrolled_when_either_player_is_out(three, out):
    three.do("quest", creature=(hero := token(three, "Ann", "2/2/2")), against="Bo")
    three.do("end-turn")
    three.do("life", out, change=-60)
    event = roll(three, "quest-roll", [], creature=hero, call="odd")
    assert event.message == f"Token's quest is dropped, as {out} is out."
    assert three.state.creature(hero).quest is None
