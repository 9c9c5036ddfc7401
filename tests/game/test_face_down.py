"""Face-down cards, which only a table that deals can hold."""

import pytest

from kitgen.game.refusals import NoSuchCard, NotYours
from tests.game.any_table import tables

pytestmark = tables(dealt=[True])


def face_down(table, player, name):
    table.do("move", player, card_id=table.held(player, name), to="board", face_down=True)
    return table.view["board"][-1]["card_id"]


def test_a_move_to_the_board_turns_an_attacker_up_as_the_same_permanent(sit_with):
    table = sit_with("Hill Giant", "Holy Strength")
    table.do("set-size", card_id=(giant := face_down(table, "Ann", "Hill Giant")), power=2, toughness=2)
    aura = table.play("Ann", "Holy Strength", targets=[giant])
    table.do("counters", card_id=giant, kind="+1/+1", change=1)
    table.declare(giant)
    before = table.tile(giant)
    assert (before["name"], before["size"], before["attacks"], before["tapped"]) == (None, "4/5", "Bo", True)
    table.do("move", "Ann", card_id=giant, to="board")
    assert table.tile(giant) == before | {"name": "Hill Giant", "size": "5/6", "face_down": False}
    assert table.tile(aura)["attached_to"] == giant
    table.deal_damage()
    assert table.life_changes == [0, -5]


@pytest.mark.parametrize("zone", ["board", "exile"])
@pytest.mark.parametrize("player", ["Ann", "Bo"])
def test_a_top_card_that_is_put_face_down_is_its_controllers_to_see_and_move(sit_with, zone, player):
    table, other = sit_with(), "Bo" if player == "Ann" else "Ann"
    event = table.do("mill", player, to=zone, face_down=True)
    (card,) = table.seen(zone, player)
    assert (table.ids(zone, player, by=other), card.facts.name in event.message) == ([], False)
    with pytest.raises((NotYours, NoSuchCard)):
        table.do("move", other, card_id=card.card_id, to="graveyard")
    table.do("move", player, card_id=card.card_id, to="graveyard")
    assert table.names("graveyard", player) == [card.facts.name]


def test_a_face_down_card_is_its_new_controllers_to_see_and_move(sit_with):
    table = sit_with("Hill Giant")
    table.do("control", card_id=(giant := face_down(table, "Ann", "Hill Giant")), to="Bo")
    assert (table.names("board", by="Bo"), table.names("board", by="Ann")) == (["Hill Giant"], [])
    with pytest.raises(NotYours):
        table.do("move", "Ann", card_id=giant, to="board")
    table.do("move", "Bo", card_id=giant, to="board")
    assert (table.tile(giant)["name"], table.tile(giant)["player"]) == ("Hill Giant", "Bo")
    table.do("move", "Bo", card_id=giant, to="graveyard")
    assert table.names("graveyard", "Ann") == ["Hill Giant"]
