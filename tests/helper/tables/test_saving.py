"""An event is worked out, then saved, then shown."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from helper.web import seats
from kitgen.game.actions.table import FlipCoin
from kitgen.game.changes import Life
from kitgen.game.event import Event

APPLY = Event.apply


def fail(*_):
    raise RuntimeError


@pytest.mark.parametrize(
    "fault",
    [
        (Event, "apply", lambda event, state: fail() if event.type == "coin" else APPLY(event, state)),
        (
            Event,
            "apply",
            lambda event, state: replace(state, players=None) if event.type == "coin" else APPLY(event, state),
        ),
        (FlipCoin, "decide", lambda *_: Event(type="coin", changes=(), headline=None)),
    ],
    ids=["does not apply", "cannot be shown", "cannot be read back"],
)
def test_a_faulty_event_is_not_saved(shop, host, code, monkeypatch, fault):
    before = host.table(code)
    with monkeypatch.context() as patch:
        patch.setattr(*fault)
        assert host.attempt(code, "coin", id="flip").status_code == 500
        assert host.table(code) == before
        shop.restart()
        assert shop.host.table(code) == before
    assert shop.host.attempt(code, "coin", id="flip").json["version"] == 1


def test_an_undo_that_cannot_be_worked_out_is_not_saved(shop, host, code, monkeypatch):
    monkeypatch.setattr("kitgen.game.log._STATES_KEPT", 1)
    shop.restart()
    for _ in range(2):
        shop.host.act(code, "life", player="Ann", change=1)
    before = shop.host.table(code)
    with monkeypatch.context() as patch:
        patch.setattr(Life, "apply", fail)
        assert shop.host.attempt(code, "undo", target=2).status_code == 500
    assert shop.host.table(code) == before
    shop.host.act(code, "undo", target=2)
    assert shop.host.table(code)["players"][0]["life"] == 21


def test_an_action_that_found_its_table_just_before_the_deletion_is_a_404(shop, phone, code, monkeypatch):
    monkeypatch.setattr(seats, "seat_at", lambda _: shop.services.tables.delete(code) and None)
    assert phone.attempt(code, "coin").status_code == 404


def test_an_action_that_comes_during_the_deletion_is_a_404(shop, phone, code, monkeypatch):
    store, answered, answers = shop.services.tables.store, threading.Event(), []
    delete_table = store.delete_table

    def delete_as_a_phone_taps(code):
        delete_table(code)
        answers.append(pool.submit(phone.attempt, code, "coin"))
        answers[0].add_done_callback(lambda _: answered.set())
        answered.wait(0.3)

    monkeypatch.setattr(store, "delete_table", delete_as_a_phone_taps)
    with ThreadPoolExecutor(1) as pool:
        assert shop.host.send("DELETE", f"/api/tables/{code}").status_code == 204
    assert answers[0].result().status_code == 404
