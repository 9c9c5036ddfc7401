"""A card that changes zones is a new object (400.7)."""

import pytest

from tests.game.any_table import tables


@tables(dealt=[False])
@pytest.mark.parametrize("zone", ["graveyard", "exile", "hand", "library"])
def test_a_real_card_keeps_its_id_and_returns_front_face_up_and_bare(sit_with, zone):
    table = sit_with("Delver of Secrets")
    new = table.tile(delver := table.play("Ann", "Delver of Secrets"))
    table.do("turn-face", card_id=delver)
    table.do("counters", card_id=delver, kind="+1/+1", change=1)
    table.do("tap", card_id=delver)
    for to in (zone, "board"):
        table.do("move", card_id=delver, to=to)
    assert table.view["board"] == [new]


@tables(dealt=[True])
def test_a_dealt_card_returns_front_face_up_too(sit_with):
    table = sit_with("Delver of Secrets")
    table.do("move", "Ann", card_id=(delver := table.held("Ann", table.printed_name("Delver of Secrets"))), to="board")
    table.do("turn-face", card_id=delver)
    for to in ("exile", "board"):
        table.do("move", "Ann", card_id=delver, to=to)
    assert (table.tile(delver)["name"], table.tile(delver)["size"]) == ("Delver of Secrets", "1/1")


@tables()
def test_a_stolen_card_returns_as_its_owners(sit_with):
    table = sit_with("Grizzly Bears")
    table.do("control", card_id=(bears := table.play("Ann", "Grizzly Bears")), to="Bo")
    table.do("move", "Bo", card_id=bears, to="exile")
    owner = "Bo" if table.variant.id == "trippin" else "Ann"  # Trippin' reads “owner” as “controller”.
    assert table.ids("exile", owner) == [bears] * table.state.is_dealt
    table.do("move", owner if table.state.is_dealt else "Bo", card_id=bears, to="board")
    assert (table.tile(bears)["player"], table.tile(bears)["owner"]) == (owner, owner)


@tables(["trippin"])
def test_a_permanent_that_goes_to_hand_counts_there_and_a_token_does_not(sit_with):
    table = sit_with("Grizzly Bears", count_hands=True)
    bears = table.play("Ann", "Grizzly Bears")
    table.do("token", "Ann", name="Soldier")
    held = table.view["hands"][0]["cards"]
    for card_id in (bears, table.board["Soldier"]["card_id"]):
        table.do("move", "Bo", card_id=card_id, to="hand")
    assert [hand["cards"] for hand in table.view["hands"]] == [held + 1, 10]


@tables(["trippin"], dealt=[False])
def test_a_permanent_that_goes_to_hand_in_answer_keeps_its_player_in_the_game(sit_with):
    table = sit_with("Grizzly Bears", count_hands=True)
    bears = table.play("Ann", "Grizzly Bears")
    table.do("hand", "Ann", cards=1)
    table.cast("Ann", "Unsummon", targets=[bears])
    table.do("move", card_id=bears, to="hand")
    table.do("resolve")
    assert (table.view["hands"][0]["cards"], table.view["decided"]) == (1, None)
