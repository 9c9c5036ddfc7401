"""Calls count in practice, and practice shows in a fair game's log."""

import time

import pytest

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


def notes(shop, code):
    return [line.event.story for line in shop.services.tables.find(code).lines()].count(NOTE)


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
