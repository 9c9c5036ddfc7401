"""What a table of REAL Magic offers on its pages, and reads from its forms."""

import json
import re

import pytest


@pytest.fixture
def real(host):
    code = host.create("real")
    host.act(code, "creature", player="Ann", name="Force of Nature")
    return code


def test_a_player_who_is_out_is_not_offered_as_a_target(host, real):
    assert "Attack Bo" in host.get(f"/t/{real}/dialogs/permanent?id=c1").text
    host.act(real, "life", player="Bo", change=-60)
    assert "Attack Bo" not in host.get(f"/t/{real}/dialogs/permanent?id=c1").text


def test_lands_with_a_tile_are_counted_and_listed_with_the_others(host, real):
    for name in ("Forest", "Strip Mine"):
        host.act(real, "cast", player="Ann", name=name)
    host.act(real, "tap", card_id=host.table(real)["board"][-1]["card_id"])
    assert "Ann: 1 of 2 lands untapped" in host.get(f"/t/{real}/screen").text
    assert "Strip Mine" in host.get(f"/t/{real}/dialogs/lands?player=Ann").text


def test_a_creatures_tile_stands_before_that_of_an_older_land(host, real):
    for name in ("Strip Mine", "Llanowar Elves"):
        host.act(real, "cast", player="Ann", name=name)
    assert re.findall(r'id="tile-(c\d+)"', host.get(f"/t/{real}/screen").text) == ["c1", "c3", "c2"]


def test_a_dual_land_is_counted_and_takes_no_tile(host, real):
    host.act(real, "cast", player="Ann", name="Taiga")
    page = host.get(f"/t/{real}/screen").text
    assert ("Ann: 1 of 1 land untapped" in page, "tile-c2" in page) == (True, False)


def test_a_damage_die_has_a_0_key(host, real):
    host.act(real, "attack", creature=1)
    host.act(real, "fight", real_dice=True)
    assert "total=0&" in host.get(f"/t/{real}/screen").text


def test_a_form_empties_a_blank_list_and_leaves_an_absent_one(host, real):
    host.act(real, "equip", creature=1, name="Sol Ring")
    host.post(f"/t/{real}/actions", data={"id": "edit", "type": "edit", "creature": "1", "equipment[]": ""})
    (shown,) = host.table(real)["creatures"]
    assert (shown["power"], shown["equipment"], shown["abilities"]) == (8, [], ["trample"])


@pytest.mark.parametrize(
    ("action", "rows"),
    [
        ({"type": "this-turn", "creature": 50, "power": 2}, {"tile-c50"}),
        ({"type": "creature", "name": "Force of Nature"}, {"tile-c101"}),
        ({"type": "attack", "creature": 50}, {"tile-c50", "fight-50"}),
        ({"type": "remove", "creature": 50}, set()),
    ],
)
def test_one_change_among_100_creatures_sends_only_its_own_rows(shop, host, real, action, rows):
    table, cards = shop.services.tables.find(real), shop.services.cards()

    def act(**action):
        table.act(action | {"id": str(table.game.version), "player": "Ann"}, cards, None)

    while len(table.game.state.creatures) < 100 - (action["type"] == "creature"):
        act(type="creature", name="Force of Nature")
    act(type="attack", creature=1)
    with host.get(f"/api/tables/{real}/events") as response:
        next(response.response)
        act(**action)
        push = next(response.response).decode()
    news = json.loads(re.search("^data: (.*)$", push, re.MULTILINE)[1])
    regions = {"board", "story", "prompts"}
    assert not regions & set(news["regions"])
    assert {row for name in regions for row in news["patches"].get(name, {}).get("rows", ())} == rows
    assert len(push) <= 12_000
