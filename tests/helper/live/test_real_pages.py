"""What a table of REAL Magic offers on its pages, and reads from its forms."""

import pytest


@pytest.fixture
def real(host):
    code = host.create("real")
    host.act(code, "creature", player="Ann", name="Force of Nature")
    return code


def test_a_player_who_is_out_is_not_offered_as_a_target(host, real):
    assert "Force of Nature attacks Bo" in host.get(f"/t/{real}/screen").text
    host.act(real, "life", player="Bo", change=-60)
    assert "Force of Nature attacks Bo" not in host.get(f"/t/{real}/screen").text


def test_a_damage_die_has_a_0_key(host, real):
    host.act(real, "attack", creature=1)
    host.act(real, "fight", real_dice=True)
    assert "total=0&" in host.get(f"/t/{real}/screen").text


def test_a_form_empties_a_blank_list_and_leaves_an_absent_one(host, real):
    host.act(real, "equip", creature=1, name="Sol Ring")
    host.post(f"/t/{real}/actions", data={"id": "edit", "type": "edit", "creature": "1", "equipment[]": ""})
    (shown,) = host.table(real)["creatures"]
    assert (shown["power"], shown["equipment"], shown["abilities"]) == (8, [], ["trample"])
