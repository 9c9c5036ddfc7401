"""An action that names its game counts in that game only."""

import pytest

from kitgen.variants.catalogue import VARIANTS


def next_game(host, code):
    host.act(code, "end")
    host.act(code, "rematch")


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("route", ["json", "form"])
def test_an_action_for_another_game_changes_nothing(host, variant, route):
    code = host.create(variant)
    next_game(host, code)

    def send(game):
        body = {"id": "tap", "type": "end", "winner": "Ann", "game": game}
        if route == "json":
            return host.post(f"/api/tables/{code}/actions", json=body)
        return host.post(f"/t/{code}/actions", data=body)

    before = host.table(code)
    for game in (1, 3):
        refused = send(game)
        assert refused.status_code == 409
        assert "another game" in refused.json["error"]
    assert host.table(code) == before
    assert send(2).json["event"]["winner"] == "Ann"


def test_a_repeated_id_is_answered_though_its_game_has_passed(host, code):
    tap = {"id": "tap", "player": "Ann", "change": -3, "game": 1}
    first = host.attempt(code, "life", **tap)
    next_game(host, code)
    again = host.attempt(code, "life", **tap)
    assert (again.status_code, again.json) == (200, first.json)
    assert host.table(code)["version"] == 3


@pytest.mark.parametrize("game", ["1", "one", 1.5, True, [1]])
def test_a_game_is_a_whole_number(host, code, game):
    refused = host.attempt(code, "coin", game=game)
    assert (refused.status_code, "“game”" in refused.json["error"]) == (400, True)
