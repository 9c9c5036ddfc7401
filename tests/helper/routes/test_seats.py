"""Seats, and that nothing hidden reaches anyone else by any route."""

import json
import re
from contextlib import ExitStack
from random import Random

import pytest
from msgspec.structs import replace

from helper.live import stream
from helper.tables import live_table
from helper.tables.setting_up import first_event
from helper.views.families import SCREENS
from kitgen.game.dealing.piles import Place, Zone
from kitgen.variants.catalogue import VARIANTS
from tests.game.random_play import random_action

_WORKS_WITH_ANY_CARD = {"draw", "look", "shuffle", "mulligan", "move", "mill", "reveal", "end-turn", "tap", "decline"}


@pytest.fixture
def code(host):
    return host.create(cardless=True, decks=["60 Shock", "60 Duress"])


def script(shop, code, player):
    device = shop.device()
    response = device.post(f"/api/tables/{code}/seats", json={"player": player})
    assert response.status_code == 201
    device.client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {response.json['token']}"
    return device


def hands(device, code):
    zones = device.table(code)["zones"]
    return {each["player"]: {card["name"] for card in each["cards"]} for each in zones if each["zone"] == "hand"}


def test_only_a_seats_holder_sees_its_hand_also_after_a_restart(shop, host, code):
    ann, bo = script(shop, code, "ann"), shop.device().sit(code, "Bo")
    assert shop.device().post(f"/api/tables/{code}/seats", json={"player": "Bo"}).status_code == 409
    assert shop.device().post(f"/t/{code}/seat", data={"player": "Ann"}).status_code == 409
    shop.restart()
    ann.client.application = bo.client.application = shop.app
    assert hands(ann, code) == {"Ann": {"Shock"}, "Bo": set()}
    assert hands(bo, code) == {"Ann": set(), "Bo": {"Duress"}}
    assert hands(shop.host, code) == {"Ann": set(), "Bo": set()}
    assert "Duress" in bo.get(f"/t/{code}").text
    assert (
        "Duress"
        not in bo.get(f"/t/{code}/screen").text + bo.get(f"/t/{code}/dialogs/pile?zone=hand&player=Bo&screen").text
    )


def test_the_host_frees_a_lost_phones_seat_and_all_are_told(shop, host, code, monkeypatch):
    monkeypatch.setattr(stream, "LIFE_SECONDS", 3600)
    lost = shop.device().sit(code, "Ann")
    with lost.get(f"/api/tables/{code}/events?seat=Ann") as listening:
        assert b"Shock" in next(listening.response)
        assert lost.send("DELETE", f"/api/tables/{code}/seats/Ann").status_code == 403
        assert host.send("DELETE", f"/api/tables/{code}/seats/Ann").status_code == 204
        assert [event[:12] for event in listening.response] == [b"event: leave"]
    assert hands(lost, code)["Ann"] == set()
    assert lost.attempt(code, "draw", player="Ann").status_code == 403
    assert hands(shop.device().sit(code, "Ann"), code)["Ann"] == {"Shock"}
    assert "seat has changed hands" in host.get(f"/t/{code}/screen").text
    assert host.table(code)["undoable"] is None


def test_a_new_phone_can_tap_a_seat_once_it_is_freed_and_each_seat_is_announced_once(shop, host, code):
    shop.device().sit(code, "Ann")
    for _ in range(3):
        new = shop.device()
        assert "disabled" not in new.get(f"/t/{code}").text
        refused = new.post(f"/t/{code}/seat", data={"player": "Ann"})
        assert (refused.status_code, "seat is taken" in refused.text) == (409, True)
        host.send("DELETE", f"/api/tables/{code}/seats/Ann")
        new.sit(code, "Ann")
    assert len(re.findall('id="[^"]*seat-[0-9]+"', host.get(f"/t/{code}/screen").text)) == 1


def test_a_browser_holds_one_seat_unless_it_is_the_one_device(host, phone, code):
    assert phone.sit(code, "Ann").post(f"/t/{code}/seat", data={"player": "Bo"}).status_code == 409
    code = host.create(cardless=True, one_device=True, decks=["60 Shock", "60 Duress"])
    assert hands(phone.sit(code, "Ann").sit(code, "Bo"), code) == {"Ann": set(), "Bo": {"Duress"}}
    phone.post(f"/t/{code}/seat", data={"cover": ""})
    assert hands(phone, code) == {"Ann": set(), "Bo": set()}
    assert hands(phone.sit(code, "Ann"), code) == {"Ann": {"Shock"}, "Bo": set()}


def test_a_repeated_id_gives_its_secret_only_to_the_seat_that_sent_it(shop, host, code):
    ann, bo = script(shop, code, "Ann"), script(shop, code, "Bo")
    first, again, other, nobody = (
        each.attempt(code, "draw", id="x", player="Ann").json for each in (ann, ann, bo, host)
    )
    assert ([card["name"] for card in first["secret"]["cards"]], again) == (["Shock"], first)
    assert other == nobody == {"version": first["version"], "event": first["event"]}
    assert "Shock" not in json.dumps(other) + shop.services.tables.store.events(code)[-1].json


def test_a_seat_reads_its_own_cards_rulings_and_no_others(shop, code):
    ann = script(shop, code, "Ann")
    assert [ann.get(f"/t/{code}/rulings?name={name}").status_code for name in ("Shock", "Duress")] == [200, 403]
    assert ann.table(code)["version"] == 1


def test_decks_and_seed_are_never_returned_and_the_seed_does_not_shuffle(shop, host):
    tables = [host.create("trippin", seed=7, cardless=True) for _ in range(2)]
    states = [shop.services.tables.find(each).game.state for each in tables]
    assert states[0].decks == states[1].decks
    assert len({str([card.printed for pile in state.piles.values() for card in pile]) for state in states}) == 2
    assert not {"decks", "seed"} & set(host.table(tables[0]))


def test_with_cards_the_decks_are_offered_to_tap(host, phone):
    code = host.create("real", decks=["4 War Mammoth\n9 Forest", "4 Craw Wurm"])
    dialog = phone.sit(code, "Bo").get(f"/t/{code}/dialogs/deck").text
    assert ("Craw Wurm" in dialog, "War Mammoth" in dialog, "zones" in host.table(code)) == (True, False, False)


def everything_sent(device, code, table, events):
    """Every page, dialog and push that the device can get, and the answers to asking about each card."""
    ids = [card.card_id for pile in table.game.state.piles.values() for card in pile[:2]]
    about = [f"id={each}" for each in ids] + [f"zone={zone}&player=Ann" for zone in ("hand", "library", "exile")]
    dialogs = [f"{name}?{each}" for name in ("card", "permanent", "pile") for each in about]
    dialogs += [f"{name}?name=Ann&player=Ann&number=3" for name in SCREENS[table.variant.family].dialogs]
    paths = [f"/api/tables/{code}", f"/t/{code}", f"/t/{code}/screen", f"/t/{code}/games/1.csv"]
    return [*events, *(device.get(path).text for path in (*paths, *(f"/t/{code}/dialogs/{each}" for each in dialogs)))]


def seen_by_bo(table):
    return {card.printed for pile in table.game.state.piles.values() for card in pile if card.shows_to("Bo")}


def play_as_far_as_bo_knows(shop, variant, opening, monkeypatch):
    """Plays a seeded game. Returns what Bo and the host were sent, and the cards that either was ever shown."""
    monkeypatch.setattr(live_table, "DICE", Random(1))
    table = shop.services.tables.create(variant, opening)
    code, random, shown = table.code, Random(2), set()
    devices = {name: shop.device().sit(code, name) for name in table.game.state.names}
    with ExitStack() as stack:
        watchers = {
            each: stack.enter_context(each.get(f"/api/tables/{code}/events")) for each in (devices["Bo"], shop.host)
        }
        sent = {each: [next(response.response).decode()] for each, response in watchers.items()}

        def listen():
            for each, listening in watchers.items():
                sent[each].append(next(listening.response).decode())

        for number in range(220):
            shown |= seen_by_bo(table)
            seat = random.choice(table.game.state.names)
            action = random_action(table.game, random, seat)
            # Ann's refusals are her own, and may depend on her cards. So she does only what works with any card.
            if action["type"] in ("end", "undo") or (seat == "Ann" and action["type"] not in _WORKS_WITH_ANY_CARD):
                continue
            if action["type"] in ("look", "reveal"):
                action.setdefault("count", 3)  # A search of a shared library would leave nothing to hide.
            response = devices[seat].attempt(code, **action, id=str(number))
            sent[devices["Bo"]] += [response.text] if seat == "Bo" else []
            if response.status_code == 200:
                listen()
        # Whatever the game did to her hand, Ann ends it with cards to hide.
        devices["Ann"].act(code, "draw", player="Ann", count=5)
        listen()
    shown |= seen_by_bo(table)
    texts = [text.replace(code, "CODE") for each in watchers for text in everything_sent(each, code, table, sent[each])]
    assert any(card.printed not in shown for card in table.game.state.pile(Place(Zone.HAND, "Ann")))
    return texts, shown


@pytest.mark.parametrize("name", ["pangea", "tank", "real", "trippin"])
def test_changing_the_cards_that_a_seat_never_saw_changes_no_byte_that_it_gets(shop, name, starter, monkeypatch):
    monkeypatch.setattr(stream, "LIFE_SECONDS", 3600)
    monkeypatch.setattr("helper.tables.setting_up.DICE", Random(3))
    monkeypatch.setattr(shop.services.requests, "spend", lambda device: True)
    names = [card.name for card in starter if card.front.is_creature and "*" not in card.front.size][:240]
    lists = ["\n".join(f"1 {each}" for each in half) for half in (names[:120], names[120:])]
    opening = first_event(VARIANTS[name], ("Ann", "Bo"), {"cardless": True}, starter, lists)
    first, shown = play_as_far_as_bo_knows(shop, VARIANTS[name], opening, monkeypatch)
    setting_decks, *dealing = opening.changes
    decks = setting_decks.fields["decks"]
    printed = list(decks.printed)
    hidden = [at for at in range(len(names)) if at not in shown]
    for at, other in zip(hidden, [*hidden[1:], *hidden[:1]], strict=True):
        printed[at] = decks.printed[other]
    changed = replace(
        opening, changes=(replace(setting_decks, fields={"decks": replace(decks, printed=tuple(printed))}), *dealing)
    )
    second, _ = play_as_far_as_bo_knows(shop, VARIANTS[name], changed, monkeypatch)
    assert second == first
