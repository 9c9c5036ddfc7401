"""A turn of REAL Magic that is ended late, under the next player's attack."""

import pytest

from kitgen.messages.errors import BadInput
from tests.variants.real.real_table import MISS, deals, declare, fight, in_play, size_of, token


@pytest.fixture
def real(sit):
    """Ann has attacked. Her 1 has dealt 1 damage to Bo's 2, which he had pumped. Her 3 and his 4 stayed home."""
    real = sit("real")
    ours, theirs, _, _ = (token(real, player, "2/2/2") for player in ("Ann", "Bo", "Ann", "Bo"))
    real.do("this-turn", creature=theirs, power=1, toughness=1, ability="reach")
    fight(real, ours, [theirs], deals(1) + MISS)
    return real


def test_the_new_attackers_pump_stays_and_the_old_turns_wears_off(real):
    real.do("this-turn", creature=2, power=3, toughness=3, ability="trample")
    declare(real, 2)
    real.do("end-turn")
    assert real.view["creatures"][1]["turn"] == {"power": 3, "toughness": 3, "damage": 0, "abilities": ["trample"]}
    real.do("withdraw", creature=2)
    real.do("end-turn")
    assert size_of(real, 2) == "2/2/2"


def test_the_new_attackers_quest_goes_on_and_the_old_turns_comes_back(real):
    for player, creature in (("Ann", 3), ("Bo", 4)):
        real.do("quest", creature=creature)
        real.do("hide", player)
    declare(real, 2)
    real.do("end-turn")
    assert [real.state.creature(number).quest.stage for number in (3, 4)] == ["back", "away"]
    assert (real.state.quested, real.state.hid) == (("Bo",), ("Bo",))
    with pytest.raises(BadInput, match="in this turn"):
        real.do("hide", "Bo")


def test_a_spell_after_the_old_attack_wears_off_and_an_answer_to_the_new_one_stays(real):
    real.do("this-turn", creature=4, damage=1)
    declare(real, 4, 3)
    real.do("this-turn", creature=3, power=2)
    real.do("end-turn")
    assert (real.state.creature(4).damage, size_of(real, 3)) == (0, "4/2/2")


def test_a_creature_killed_in_the_new_turn_can_still_regenerate(real):
    real.do("this-turn", creature=3, damage=2)
    declare(real, 2)
    real.do("end-turn")
    real.do("regenerate", creature=3)
    assert in_play(real) == [1, 2, 3, 4]


def test_a_creature_that_only_the_old_turns_pump_kept_alive_dies(real):
    real.do("this-turn", creature=1, toughness=3)
    declare(real, 2)
    real.do("this-turn", creature=1, damage=3)
    assert "Token dies" in real.do("end-turn").message
    assert in_play(real) == [2, 3, 4]


@pytest.mark.parametrize("dealt", [False, True], ids=["real cards", "dealt"])
@pytest.mark.parametrize("next_move", ["attack", "quest"])
def test_a_turn_with_a_quest_and_no_attack_can_be_ended_late(sit, dealt, next_move):
    real = sit("real", cardless=dealt, decks=["40 Forest"])
    anns, bos = token(real, "Ann", "2/2/2"), token(real, "Bo", "2/2/2")
    real.do("quest", creature=anns)
    assert "End that turn" not in real.moves("end-turn")
    real.do(next_move, creature=bos)
    real.make(real.moves("end-turn")["End that turn"])
    quests = [each["quest"] and each["quest"]["stage"] for each in real.view["creatures"]]
    assert quests == ["back", "away" if next_move == "quest" else None]
    assert (real.view["active"], len(real.view["attack"])) == ("Bo", next_move == "attack")
    with pytest.raises(BadInput, match="An attack is declared" if next_move == "attack" else "No turn was forgotten"):
        real.do("end-turn", forgotten=True)


def test_first_names_who_goes_first_only_before_play_begins(sit):
    real = sit("real")
    assert real.do("first").message.endswith(" goes first.")
    for kind, keys in (("end-turn", {}), ("hide", {}), ("creature", {"name": "Elf", "power": 1, "toughness": 1})):
        real.do(kind, "Ann", **keys)
        assert real.do("first").message.endswith(" is picked at random. The turn order stays.")
        assert real.state.roll.caption == "Picked at random"
        real.undo()
        real.undo()
