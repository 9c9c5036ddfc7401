"""Calls count in practice, and practice shows in a fair game's log."""

import time

import pytest

from helper.practice import games
from tests.helper.routes.test_handicaps import hint
from tests.helper.routes.test_seats import script

NOTE = "Ann opens practice."


def test_only_a_players_own_legal_calls_count(host, code, ann):
    host.call(code, "Ann", "Lightning Bolt", "R")
    host.call(code, "Bo", "Duress", "B")
    host.act(code, "record-anyway", entry=host.call(code, "Ann", "Counterspell", "R")["entry"])
    host.act(code, "play-as-printed", player="Ann", name="Goblin Guide")
    host.act(code, "end")
    host.act(code, "rematch")
    host.call(code, "Ann", "Swords to Plowshares", "W")
    assert ann.known() == 2
    assert ann.reviews() == [("Lightning Bolt", "recalled"), ("Swords to Plowshares", "recalled")]


@pytest.mark.parametrize("correction", ["undo", "strike", "miscall"])
def test_a_call_that_is_taken_back_stops_counting(host, code, ann, correction):
    entry = host.call(code, "Ann", "Lightning Bolt", "R")["entry"]
    ann.post("sprint", cost="B", name="Duress")
    assert ann.known() == 2
    host.act(code, correction, **{"target" if correction == "undo" else "entry": entry})
    assert ann.known() == 1


def test_counted_calls_outlast_their_table(host, code, ann):
    host.call(code, "Ann", "Lightning Bolt", "R")
    assert ann.known() == 1
    host.post(f"/tables/{code}/delete")
    assert ann.known() == 1


@pytest.mark.parametrize(("method", "path"), [("POST", "/tables/{}/delete"), ("DELETE", "/api/tables/{}")])
def test_calls_outlast_a_table_that_is_deleted_before_their_player_looks(host, code, ann, method, path):
    host.call(code, "Ann", "Lightning Bolt", "R")
    host.send(method, path.format(code))
    assert (host.get(f"/api/tables/{code}").status_code, ann.known()) == (404, 1)


def test_a_name_that_a_hint_or_a_lookup_gave_in_that_game_was_not_recalled(shop, host, ann):
    code = host.create(handicaps={"Ann": {"hints": 1, "open_lookup": True}})
    seat = script(shop, code, "Ann")
    seat.call(code, "Ann", "Duress")
    hinted = hint(seat, code, cost="R")[0]["name"]
    seat.act(code, "lookup", name="Counterspell")
    for name in (hinted, "Counterspell", "Swords to Plowshares"):
        assert seat.call(code, "Ann", name)["verdict"] == "legal"
    assert ann.known() == 2
    host.act(code, "end")
    host.act(code, "rematch")
    seat.call(code, "Ann", hinted)
    assert ann.known() == 3
    assert [name for name, _ in ann.reviews()] == ["Duress", "Swords to Plowshares", hinted]


def notes(shop, code):
    return [line.event.message for line in shop.services.tables.find(code).lines()].count(NOTE)


def later(monkeypatch, seconds):
    then = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: then)


def test_a_seated_phone_is_noted_once_in_a_while_and_no_undo_hides_it(shop, host, code, ann, monkeypatch):
    ann.text()
    assert notes(shop, code) == 0
    ann.device.sit(code, "Ann")
    entry = host.call(code, "Bo", "Duress")["entry"]
    for page in ("/sprint", "", "/name-it"):
        ann.text(page)
    host.act(code, "undo", target=entry)
    assert (notes(shop, code), NOTE in host.get(f"/t/{code}/screen").text) == (1, True)
    later(monkeypatch, 11 * 60)
    ann.post("sprint", cost="R", name="bolt")
    assert notes(shop, code) == 2


def test_a_game_that_is_over_open_or_abandoned_gets_no_note(shop, host, ann, monkeypatch):
    abandoned = host.create()
    later(monkeypatch, 7 * 3600)
    codes = [
        abandoned,
        host.create(open_lookup=True),
        host.create("trippin"),
        host.create(),
        host.create(cardless=True),
    ]
    for code in codes:
        ann.device.sit(code, "Ann")
    host.act(codes[3], "end")
    ann.text()
    assert [notes(shop, code) for code in codes] == [0, 0, 0, 0, 1]


def test_opening_practice_leaves_the_hosts_list_in_its_order(shop, host, code, ann):
    ann.device.sit(code, "Ann")
    newer = host.create()
    played = [(each["code"], each["played"]) for each in host.get("/api/tables").json["tables"]]
    ann.text()
    assert (notes(shop, code), [each for each, _ in played]) == (1, [newer, code])
    assert [(each["code"], each["played"]) for each in host.get("/api/tables").json["tables"]] == played


@pytest.mark.parametrize("rest", [lambda ann: ann.post("count"), lambda ann: ann.text("/anki.txt")])
def test_a_page_counts_the_newest_tables_and_leaves_the_rest_for_just_after(host, ann, monkeypatch, rest):
    monkeypatch.setattr(games, "TABLES_A_PAGE", 1)
    for name in ("Duress", "Counterspell", "Lightning Bolt"):
        host.call(host.create(), "Ann", name)
    assert "Counting your calls at 2 older tables" in ann.text()
    assert ann.reviews() == [("Lightning Bolt", "recalled")]
    rest(ann)
    assert (len(ann.reviews()), "Counting" in ann.text()) == (3, False)
