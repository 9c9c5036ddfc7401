"""REAL Magic's creatures: their records, equipment, quests and hiding."""

import pytest

from kitgen.messages.errors import BadInput
from tests.variants.real.real_table import CRITICAL, MISS, add, fight, roll, size_of, token


@pytest.fixture
def real(sit):
    return sit("real")


def test_the_authors_seven_creatures_get_his_agilities(real):
    rated = {"Lead Golem": 1, "Ironroot Treefolk": 1, "Benalish Hero": 2, "Arctic Wolves": 2, "Force of Nature": 2}
    rated |= {"Serra Angel": 3, "King Cheetah": 3}
    assert {name: real.state.creature(number).agility for name in rated if (number := add(real, "Ann", name))} == rated


def test_a_creature_comes_with_its_size_and_combat_keywords_and_copies_are_told_apart(real):
    add(real, "Ann", "typhoid rtas")
    add(real, "Bo", "Typhoid Rats")
    assert [(c.name, size_of(real, number), c.listed_abilities) for number, c in real.state.creatures.items()] == [
        ("Typhoid Rats", "1/1/2", ("deathtouch",)),
        ("Typhoid Rats #2", "1/1/2", ("deathtouch",)),
    ]


@pytest.mark.parametrize(
    ("name", "cause"), [("Tarmogoyf", "printed as"), ("Sol Ring", "not a creature"), ("Moth of Nowhere", "not in the")]
)
def test_a_creature_with_no_plain_size_needs_one(real, name, cause):
    with pytest.raises(BadInput, match=cause):
        add(real, "Ann", name)
    assert size_of(real, add(real, "Ann", name, power=3, toughness=4)) == "3/4/2"


def test_every_creature_of_the_full_list_can_be_added(sit, full):
    real = sit("real", full)
    for card in full:
        if card.front.is_creature and not card.is_outsider:
            sized = card.front.power.isdecimal() and card.front.toughness.isdecimal() and int(card.front.toughness)
            keys = {} if sized else {"power": 1, "toughness": 1}
            (added,) = real.decide("creature", "Ann", name=card.front.name, **keys).apply(real.state).board
            assert added.agility in (1, 2, 3)


def test_all_of_a_record_can_be_edited(real):
    hero = add(real, "Ann", "Benalish Hero")
    edits = {"name": "Sir Hero", "power": 4, "toughness": 5, "agility": 3, "experience": 2, "level": 1}
    edits |= {"level_cost": 9, "abilities": ["flying"], "equipment": ["A hat"]}
    real.do("edit", creature=hero, controller="bo", damage=1, **edits)
    (shown,) = real.view["creatures"]
    assert {key: shown[key] for key in edits} == edits
    assert (shown["player"], shown["turn"]["damage"]) == ("Bo", 1)


def test_a_corrected_agility_changes_the_cost_of_a_level_and_equipment_does_not(real):
    hero = add(real, "Ann", "Benalish Hero")
    real.do("edit", creature=hero, agility=3)
    real.do("equip", creature=hero, name="Sol Ring")
    assert (size_of(real, hero), real.state.creature(hero).level_cost) == ("2/2/3", 5)


def test_only_a_noncreature_artifact_is_equipped_unless_its_value_is_given(real):
    hero = add(real, "Ann", "Benalish Hero")
    with pytest.raises(BadInput, match="not a noncreature artifact"):
        real.do("equip", creature=hero, name="Lead Golem")
    real.do("equip", creature=hero, name="Helm of Nowhere", bonus=4)
    real.do("end-turn")
    assert size_of(real, hero) == "5/5/2"


def test_each_level_gives_one_ability_repeats_allowed_but_never_banding(real):
    fight(real, hero := add(real, "Ann", "Benalish Hero"), [token(real, "Bo", "3/3/2")], CRITICAL + MISS)
    for banding in ("Banding", "bands with other legends"):
        with pytest.raises(BadInput, match="no banding"):
            real.do("ability", creature=hero, ability=banding)
    real.do("ability", creature=hero, ability="flanking")
    real.do("ability", creature=hero, ability="flanking")
    with pytest.raises(BadInput, match="for each of its levels"):
        real.do("ability", creature=hero, ability="flying")
    assert real.state.creature(hero).listed_abilities == ("flanking", "flanking")


@pytest.mark.parametrize(("faces", "befalls"), [([1, 3, 5], "Bo"), ([1, 3, 6], "Ann")])
def test_a_quest_befalls_its_loser_while_the_creature_stays_in_play(sit, faces, befalls):
    real = sit("real", house='[real]\nquests = ["Sing.", "Dance."]')
    real.do("quest", creature=(hero := add(real, "Ann", "Benalish Hero")))
    real.do("end-turn")
    roll(real, "quest-roll", faces, creature=hero, call="odd")
    real.do("quest-option", creature=hero, option=2)
    real.do("end-turn")
    assert real.view["creatures"][0]["effects"] == [{"player": befalls, "text": "Dance."}]
    assert "quests brought ends" in real.do("remove", creature=hero).message


def test_one_quest_a_turn_and_the_creature_is_away_until_it_ends(real):
    hero, bear = add(real, "Ann", "Benalish Hero"), token(real, "Ann", "2/2/2")
    real.do("quest", creature=hero)
    for kind, keys, cause in [
        ("quest", {"creature": bear}, "in this turn"),
        ("attack", {"creature": hero}, "away on a quest"),
        ("quest-roll", {"creature": hero, "call": "odd"}, "away on a quest"),
    ]:
        with pytest.raises(BadInput, match=cause):
            real.do(kind, **keys)
    real.do("end-turn")
    real.do("quest", creature=bear)
    assert [creature["quest"]["stage"] for creature in real.view["creatures"]] == ["back", "away"]


def test_hidden_creatures_are_counted_one_a_turn_and_named_when_turned_up(real):
    real.do("hide", "Ann")
    with pytest.raises(BadInput, match="in this turn"):
        real.do("hide", "Ann")
    real.do("end-turn")
    real.do("hide", "Ann")
    add(real, "Ann", "Serra Angel", hidden=True)
    assert real.view["hidden"] == {"Ann": 1, "Bo": 0}
    with pytest.raises(BadInput, match="no hidden creature"):
        add(real, "Bo", "Serra Angel", hidden=True)


def test_typed_abilities_count_in_a_list_and_with_a_slip(real):
    wurm = add(real, "Ann", "Craw Wurm")
    real.do("this-turn", creature=wurm, ability="First-Strike, tramle and flying")
    assert real.state.creature(wurm).gained == ("first strike", "trample", "flying")


def test_a_token_is_not_taken_for_a_card_with_a_blank_in_its_name(sit, full):
    real = sit("real", full)
    add(real, "Ann", "Goblin", power=1, toughness=1)
    assert real.view["creatures"][0]["name"] == "Goblin"
