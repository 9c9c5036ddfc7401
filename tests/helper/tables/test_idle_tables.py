"""Idle tables leave memory, and one that is in use does not."""

import gc
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

from helper.tables import registry
from kitgen.variants.catalogue import VARIANTS


@pytest.fixture
def home(home, monkeypatch):
    monkeypatch.setattr(registry, "MAX_KEPT", 1)
    return home


@pytest.mark.parametrize("cardless", [False, True])
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_table_that_was_shown_gives_way_to_others_and_comes_back_the_same(shop, host, phone, variant, cardless):
    code = host.create(variant, cardless=cardless)
    phone.sit(code, "Ann").act(code, "coin")
    assert phone.get(f"/t/{code}").status_code == host.get(f"/t/{code}/screen").status_code == 200
    phone.first_event(code)
    before, table = phone.table(code), weakref.ref(shop.services.tables.find(code))
    host.create()
    assert table() is None
    assert phone.table(code) == before


def test_a_table_leaves_once_it_has_been_idle(shop, monkeypatch):
    monkeypatch.setattr(registry, "MAX_KEPT", 10)
    monkeypatch.setattr(registry, "IDLE_SECONDS", 0)
    shop.restart()
    table = weakref.ref(shop.services.tables.find(shop.host.create()))
    shop.host.create()
    assert table() is None


def test_a_table_with_a_screen_stays_and_its_news_is_pushed(host, code):
    with host.get(f"/api/tables/{code}/events") as stream:
        next(stream.response)
        host.create()
        gc.collect()
        host.call(code, "Ann", "Duress")
        assert b"Duress" in next(stream.response)


def test_no_action_is_lost_while_tables_come_and_go(shop, host):
    codes = [host.create() for _ in range(3)]

    def flip(number):
        body = {"id": str(number), "type": "coin"}
        shop.services.tables.find(codes[number % 3]).act(body, shop.services.cards(), None)

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(flip, range(90)))
    assert [host.table(code)["version"] for code in codes] == [30] * 3
