"""Combat comes out as Magic's rules say, at every kind of table."""

import pytest

from kitgen.game.refusals import NotNow
from kitgen.messages.errors import BadInput
from tests.game.any_table import MENTAL, tables

WITHOUT_DICE = [*MENTAL, "trippin"]


def declared(sit_with, attacker, *blockers, also=()):
    """Ann attacks and Bo blocks. Returns the table, and then the ids of the creatures."""
    table = sit_with(attacker, *blockers, *also)
    ids = [table.play("Ann", attacker), *(table.play("Bo", name) for name in blockers)]
    table.declare(*ids)
    return table, *ids


@tables()
@pytest.mark.parametrize(
    ("attacker", "blockers", "left", "life_changes"),
    [
        ("Swiftblade Vindicator", ["Tundra Wolves"], [], [0, 0]),
        ("Drogskol Reaver", ["Storm Crow"], ["Drogskol Reaver"], [3, 0]),
        ("Rhox War Monk", ["Youthful Knight", "Elvish Archers"], ["Youthful Knight", "Elvish Archers"], [0, 0]),
        ("Fencing Ace", [], ["Fencing Ace"], [0, -2]),
        ("Colossal Dreadmaw", ["Grizzly Bears", "Storm Crow"], ["Colossal Dreadmaw"], [0, -2]),
        ("Hill Giant", ["Grizzly Bears", "Runeclaw Bear"], ["Runeclaw Bear"], [0, 0]),
        ("White Knight", ["Sengir Vampire"], ["White Knight", "Sengir Vampire"], [0, 0]),
        ("Vampire Nighthawk", ["White Knight"], ["Vampire Nighthawk", "White Knight"], [0, 0]),
    ],
)
def test_one_action_works_out_both_steps(sit_with, attacker, blockers, left, life_changes):
    table, *_ = declared(sit_with, attacker, *blockers)
    table.deal_damage()
    assert (list(table.board), table.life_changes, table.state.attack) == (left, life_changes, ())


@tables()
def test_an_aura_counts_in_the_fight(sit_with):
    table, bears, _ = declared(sit_with, "Grizzly Bears", "Hill Giant", also=["Rancor"])
    table.play("Ann", "Rancor", targets=[bears])
    table.deal_damage()
    assert (table.board, table.life_changes) == ({}, [0, -1])


@tables()
def test_toxic_gives_poison_as_well_as_damage(sit_with):
    table, _ = declared(sit_with, "Tyrranax Rex")
    table.deal_damage()
    assert (table.life_changes, table.view["players"][1]["counters"]) == ([0, -8], {"poison": 4})


@tables()
@pytest.mark.parametrize("fighters", [("Tarmogoyf", "Grizzly Bears"), ("Grizzly Bears", "Tarmogoyf")])
def test_a_size_that_is_not_known_is_asked_for(sit_with, fighters):
    table, *_ = declared(sit_with, *fighters)
    goyf = table.board["Tarmogoyf"]["card_id"]
    assert [move.action["card_id"] for move in table.moves("set-size").values()] == [goyf]
    assert {"Deal damage", "Roll"}.isdisjoint(table.moves("damage") | table.moves("fight"))
    with pytest.raises(NotNow, match=r"size of .*Tarmogoyf"):
        table.deal_damage()
    table.do("set-size", card_id=goyf, power=3, toughness=4)
    table.deal_damage()
    assert list(table.board) == ["Tarmogoyf"]


@tables()
def test_lifelink_comes_too_late_for_a_player_whom_first_strike_has_beaten(sit_with):
    table, *_ = declared(sit_with, "Craw Wurm", "Child of Night", also=["Youthful Knight"])
    table.declare(table.play("Ann", "Youthful Knight"))
    table.do("life", "Bo", change=2 - table.lives[1])
    table.deal_damage()
    assert (table.lives[1], table.view["decided"]["winner"]) == (0, "Ann")


@tables()
def test_a_back_faces_keyword_counts(sit_with):
    table = sit_with("Kruin Outlaw")
    table.do("turn-face", card_id=(outlaw := table.play("Ann", "Kruin Outlaw")))
    table.declare(outlaw)
    table.deal_damage()
    assert table.life_changes == [0, -6]  # Its back is a 3/3 with double strike.


@tables()
def test_a_keyword_counter_counts(sit_with):
    table, bears, _ = declared(sit_with, "Grizzly Bears", "Runeclaw Bear")
    table.do("counters", card_id=bears, kind="first strike", change=1)
    table.deal_damage()
    assert list(table.board) == ["Grizzly Bears"]


@tables()
def test_a_vehicle_attacks(sit_with):
    table = sit_with("Sky Skiff")
    table.play("Ann", "Sky Skiff")
    table.make(table.moves("attack", "Ann")["Attack Bo"], "Ann")
    table.deal_damage()
    assert table.life_changes == [0, -2]


@tables(["real", "trippin"])
def test_an_animated_land_attacks_and_is_asked_for_its_size(sit_with):
    table = sit_with("Mishra's Factory")
    if table.state.is_dealt:
        table.do("play-land", "Ann", card_id=table.held("Ann", "Mishra's Factory"))
    else:
        table.play("Ann", "Mishra's Factory")
    table.make(table.moves("attack", "Ann")["Attack Bo"], "Ann")
    (asked,) = table.moves("set-size").values()
    table.do("set-size", card_id=asked.action["card_id"], power=2, toughness=2)
    table.deal_damage()
    assert table.life_changes == [0, -2]


@tables()
def test_an_attacker_taps_unless_it_has_vigilance(sit_with):
    table, bears = declared(sit_with, "Grizzly Bears", also=["Serra Angel"])
    table.declare(angel := table.play("Ann", "Serra Angel"))
    assert (table.tile(bears)["tapped"], table.tile(angel)["tapped"]) == (True, False)
    table.do("withdraw", card_id=bears)
    assert not table.tile(bears)["tapped"]


@tables(WITHOUT_DICE)
def test_the_attacker_divides_its_damage(sit_with):
    table, *_ = declared(sit_with, "Hill Giant", "Grizzly Bears", "Runeclaw Bear")
    assert table.moves("divide", "Bo") == {}
    table.make(table.moves("divide", "Ann")["Runeclaw Bear first"], "Ann")
    table.deal_damage()
    assert list(table.board) == ["Grizzly Bears"]


@tables(WITHOUT_DICE)
@pytest.mark.parametrize(
    ("amounts", "left", "lost"), [([0, 6], ["Grizzly Bears"], 0), ([3, 2], [], 1), ([1, 5], ["Grizzly Bears"], 0)]
)
def test_damage_tramples_over_only_past_lethal_damage_to_each_blocker(sit_with, amounts, left, lost):
    table, dreadmaw, *_ = declared(sit_with, "Colossal Dreadmaw", "Grizzly Bears", "Storm Crow")
    for wrong in ([1, 2], [4, 3], [6], [2, 2, 2]):
        with pytest.raises(BadInput, match="6 in all, or lethal damage for each"):
            table.do("divide", card_id=dreadmaw, amounts=wrong)
    table.do("divide", card_id=dreadmaw, amounts=amounts)
    table.deal_damage()
    assert (list(table.board), table.life_changes) == (["Colossal Dreadmaw", *left], [0, -lost])


@tables(WITHOUT_DICE)
def test_deathtouch_makes_1_lethal_and_protection_does_not_lessen_what_is_lethal(sit_with):
    table, dreadmaw, *_ = declared(sit_with, "Colossal Dreadmaw", "Hill Giant", "Mirran Crusader")
    table.do("boost", card_id=dreadmaw, ability="deathtouch, indestructible")
    table.deal_damage()
    assert (list(table.board), table.life_changes) == (["Colossal Dreadmaw", "Mirran Crusader"], [0, -4])


@tables(["real"])
def test_a_regenerated_creature_keeps_its_aura_and_its_equipment(sit_with):
    table, bears, _ = declared(sit_with, "Grizzly Bears", "Colossal Dreadmaw", also=["Holy Strength", "Bonesplitter"])
    aura, axe = table.play("Ann", "Holy Strength", targets=[bears]), table.play("Ann", "Bonesplitter")
    table.do("attach", card_id=axe, to=bears)
    table.deal_damage()
    assert (table.tile(bears), table.tile(aura), table.tile(axe)["attached_to"]) == (None, None, None)
    table.make(table.moves("regenerate")["Regenerate Grizzly Bears"])
    assert [table.tile(each)["attached_to"] for each in (aura, axe)] == [bears, bears]
    assert (table.tile(bears)["size"], table.tile(bears)["tapped"], table.count("graveyard", "Ann")) == ("5/4", True, 0)


@tables(["real"])
def test_exiling_an_attached_sword_announces_the_size_on_the_tile(sit_with):
    table = sit_with("Grizzly Bears", "Sword of Fire and Ice")
    bears, sword = table.play("Ann", "Grizzly Bears"), table.play("Ann", "Sword of Fire and Ice")
    table.do("attach", card_id=sword, to=bears)
    event = table.do("equip", "Ann", card_id=sword, creature=table.state.permanent(bears).number)
    assert (event.message.rpartition("now ")[2], table.tile(bears)["size"]) == ("5/5/2.", "5/5")
