"""Correcting a record of REAL Magic, and taking a kill back."""

import pytest

from kitgen.messages.errors import BadInput
from tests.variants.real.real_table import CRITICAL, MISS, add, deals, fight, in_play, size_of, token


@pytest.fixture
def real(sit):
    return sit("real")


def kill(real, killer, size):
    fight(real, killer, [victim := token(real, "Bo", size)], deals(1) + MISS)
    return victim


def test_an_edit_changes_only_what_it_names_and_an_empty_list_empties(real):
    kill(real, hero := token(real, "Ann", "1/1/2", "flying"), "2/1/2")
    real.do("equip", creature=hero, name="Sol Ring")
    real.do("this-turn", creature=hero, damage=1)
    (before,) = real.view["creatures"]
    real.do("edit", creature=hero, name="Sir Hero")
    assert real.view["creatures"] == [before | {"name": "Sir Hero"}]
    real.do("edit", creature=hero, abilities=[])
    assert real.view["creatures"] == [before | {"name": "Sir Hero", "abilities": []}]


@pytest.mark.parametrize(
    ("edits", "size"),
    [
        ({"equipment": []}, "1/1/2"),
        ({"equipment": ["Helm +4/+4"]}, "5/5/2"),
        ({"equipment": ["Ring +1/+1", "Helm +2/+2", "A hat"]}, "4/4/2"),
        ({"equipment": [], "power": 3}, "3/1/2"),
    ],
)
def test_a_bonus_comes_and_goes_with_its_equipment(real, edits, size):
    hero = add(real, "Ann", "Benalish Hero")
    real.do("equip", creature=hero, name="Sol Ring")
    real.do("equip", creature=hero, name="Helm", bonus=4)
    real.do("edit", creature=hero, **edits)
    assert size_of(real, hero) == size


@pytest.mark.parametrize("edits", [{"damage": 3}, {"toughness": 2}, {"equipment": []}])
def test_an_edit_that_makes_damage_lethal_kills_and_says_so(real, edits):
    bear = token(real, "Ann", "2/2/2")
    real.do("equip", creature=bear, name="Sol Ring")
    real.do("edit", creature=bear, damage=2)
    assert "dies" in real.do("edit", creature=bear, **edits).message
    assert in_play(real) == []
    real.do("regenerate", creature=bear)
    assert in_play(real) == [bear]


def test_damage_by_edit_spares_an_indestructible_creature_until_it_loses_that(real):
    real.do("edit", creature=(idol := token(real, "Ann", "2/2/2", "indestructible")), damage=5)
    assert in_play(real) == [idol]
    real.do("edit", creature=idol, abilities=[])
    assert in_play(real) == []


@pytest.mark.parametrize(("cost", "left"), [(3, 2), (4, 1)])
def test_under_rising_levels_an_edited_cost_is_the_next_levels(sit, cost, left):
    real = sit("real", rising_levels=True)
    kill(real, hero := token(real, "Ann", "1/1/2"), "1/1/2")
    real.do("edit", creature=hero, level_cost=cost)
    kill(real, hero, "2/1/2")
    grown = real.state.creature(hero)
    assert (grown.level, grown.experience, grown.next_level_cost(rising=True)) == (2, left, 8)


@pytest.mark.parametrize(
    ("edited", "left"),
    [
        (["reach", "flying", "haste"], ("reach", "haste")),
        (["flying", "reach"], ("reach",)),
        (["shadow", "reach"], ("reach",)),
        (["reach"], ("reach",)),
    ],
)
def test_regenerating_takes_back_the_levels_own_ability_however_the_list_was_edited(real, edited, left):
    victim = kill(real, hero := token(real, "Ann", "1/1/2", "reach"), "1/1/2")
    real.do("ability", creature=hero, ability="flying")
    real.do("edit", creature=hero, abilities=edited)
    real.do("regenerate", creature=victim)
    assert (real.state.creature(hero).listed_abilities, real.state.creature(hero).choices) == (left, 0)


@pytest.mark.parametrize(("chosen", "left", "owed"), [("flying, haste", ("haste",), 0), ("flying", (), 1)])
def test_regenerating_the_first_of_two_victims_takes_back_what_that_one_gave(real, chosen, left, owed):
    first = kill(real, hero := token(real, "Ann", "1/1/2"), "1/1/2")
    kill(real, hero, "1/1/2")
    real.do("ability", creature=hero, ability=chosen)
    real.do("regenerate", creature=first)
    assert (real.state.creature(hero).listed_abilities, real.state.creature(hero).choices) == (left, owed)


def test_regenerating_gives_back_what_the_levels_cost_at_the_time(sit):
    real = sit("real", rising_levels=True)
    victim = kill(real, hero := token(real, "Ann", "1/1/2"), "7/1/2")
    real.do("equip", creature=hero, name="Sol Ring")
    real.do("regenerate", creature=victim)
    assert (size_of(real, hero), real.state.creature(hero).experience) == ("2/2/2", 0)


@pytest.mark.parametrize(
    "abilities",
    [
        ("protection from black and red",),
        ("Protection from black and from red",),
        ("protection from white, blue, and green",),
        ("protection from Demons & Dragons", "flying"),
        ("protection from Elves and Merfolk",),
        ("protection from Goblins, Kithkin and Fungi", "haste"),
        ("protection from black", "prowess"),
        ("protection from black", "protection from red"),
    ],
)
def test_protection_from_several_things_is_one_choice(real, abilities):
    fight(real, hero := token(real, "Ann", "1/1/2"), [token(real, "Bo", "3/3/2")], CRITICAL + MISS)
    real.do("ability", creature=hero, ability=" and ".join(abilities))
    assert (real.state.creature(hero).listed_abilities, real.state.creature(hero).choices) == (
        abilities,
        2 - len(abilities),
    )


@pytest.mark.parametrize(
    ("equipment", "size"),
    [
        ("Loxodon Warhammer +3/+0", "5/2/2"),
        ("Skullclamp +1/-1", "3/1/2"),
        ("Skullclamp +1/−1", "3/1/2"),
        ("Axe (+2/+2)", "4/4/2"),
        ("Net [-1 / +0], rusty", "1/2/2"),
        ("+2 Mace", "2/2/2"),
    ],
)
def test_equipment_brings_the_bonus_that_it_states_and_takes_it_away_again(real, equipment, size):
    hero = token(real, "Ann", "2/2/2")
    real.do("edit", creature=hero, equipment=[equipment])
    assert size_of(real, hero) == size
    real.do("edit", creature=hero, equipment=[])
    assert size_of(real, hero) == "2/2/2"


@pytest.mark.parametrize("bonus", ["+1000/+0", "-2000/+0"])
def test_a_bonus_too_large_for_a_record_is_refused(real, bonus):
    with pytest.raises(BadInput, match="up to 999"):
        real.do("edit", creature=token(real, "Ann", "2/2/2"), equipment=[f"Axe {bonus}"])


def test_equipment_that_takes_the_last_toughness_kills(real):
    real.do("edit", creature=token(real, "Ann", "1/1/2"), equipment=["Skullclamp +1/-1"])
    assert in_play(real) == []
