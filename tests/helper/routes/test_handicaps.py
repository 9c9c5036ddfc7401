"""A newcomer's hints, life and lookup, and that the veteran learns nothing from them."""

import html
import json
import re
from urllib.parse import parse_qsl

import pytest

from tests.helper.routes.test_seats import script

NEW = {"Ann": {"hints": 2, "life": 25, "open_lookup": True}}


@pytest.fixture
def code(host):
    return host.create(handicaps=NEW)


@pytest.fixture
def ann(shop, code):
    return script(shop, code, "Ann")


def hint(device, code, **keys):
    response = device.attempt(code, "hint", **keys)
    assert response.status_code == 200, response.text
    return response.json["secret"]["cards"]


def test_everyone_sees_the_handicaps_and_they_hold_in_each_game(host, code, ann):
    for _ in range(2):
        table = host.table(code)
        assert [each["life"] for each in table["players"]] == [25, 20]
        assert table["handicaps"] == {"Ann": NEW["Ann"] | {"hints_left": 2}}
        hint(ann, code, cost="R")
        host.act(code, "end")
        host.act(code, "rematch")


def test_a_hint_gives_free_cards_for_different_jobs_or_for_one(host, code, ann):
    first = hint(ann, code, cost="1U")
    assert 3 <= len(first) <= 5
    assert {card["cost"] for card in first} == {"{1}{U}"}
    assert len({card["job"] for card in first}) >= 3
    assert ann.call(code, "Ann", first[0]["name"], "1U")["verdict"] == "legal"
    second = hint(ann, code, cost="1U", job=first[0]["job"])
    assert first[0]["name"] not in [card["name"] for card in second]
    assert second[0]["job"] == first[0]["job"]


def test_hints_run_out_and_neither_an_undo_nor_a_restart_gives_one_back(shop, code, ann):
    assert ann.attempt(code, "hint", cost="WUBRG9").status_code == 409
    assert "not spent" in ann.attempt(code, "hint", cost="G", job="discard").json["error"]
    for _ in range(2):
        hint(ann, code, cost="R")
        ann.act(code, "undo", target=ann.table(code)["undoable"])
    shop.restart()
    ann.client.application = shop.app
    assert ann.attempt(code, "hint", cost="R").status_code == 409
    assert script(shop, code, "Bo").attempt(code, "hint", cost="R").status_code == 409


def test_the_veteran_and_the_host_learn_nothing(shop, host, code, ann):
    names = [card["name"] for card in hint(ann, code, id="same", player="Ann", cost="1R")]
    looked = ann.attempt(code, "lookup", name="Counterspell").json
    assert [card["name"] for card in looked["secret"]["cards"]] == ["Counterspell"]
    assert ann.get(f"/api/tables/{code}/cards?cost=UU").json["cards"]
    assert ann.get(f"/t/{code}/search?cost=R").text.split("<b>")[1].startswith("Lightning Bolt")
    assert names[0] in ann.get(f"/t/{code}/dialogs/hint").text
    for other in (host, shop.device().sit(code, "Bo")):
        assert other.attempt(code, "hint", player="Ann", cost="R").status_code == 403
        assert other.attempt(code, "lookup", player="Ann", name="Counterspell").status_code == 403
        paths = [f"/api/tables/{code}{end}" for end in ("", "/cards?cost=UU")]
        paths += [f"/t/{code}{end}" for end in ("", "/screen", "/dialogs/hint?seat=Ann", "/dialogs/log")]
        sent = [other.get(path).text for path in paths] + [other.first_event(code)]
        sent.append(json.dumps(other.attempt(code, "hint", id="same", player="Ann", cost="R").json))
        assert [name for name in (*names, "Counterspell") if name in "".join(sent)] == []
        assert other.get(f"/t/{code}/rulings?name={names[0]}").status_code == 403


def test_a_hint_from_a_dealt_card_is_never_the_card_itself(shop, host):
    code = host.create("tank", decks=["60 Lightning Bolt"], handicaps={"Ann": {"hints": 1}}, cardless=True)
    ann = script(shop, code, "Ann")
    (card, *_) = next(zone["cards"] for zone in ann.table(code)["zones"] if zone["cards"])
    cards = hint(ann, code, card_id=card["card_id"], job="removal")
    assert ({each["cost"] for each in cards}, "Lightning Bolt" in [each["name"] for each in cards]) == ({"{R}"}, False)
    assert ann.get(f"/t/{code}/rulings?name={cards[0]['name']}").status_code == 200


@pytest.mark.parametrize(
    ("variant", "handicaps", "said"),
    [
        ("pangea", {"Cy": {"hints": 1}}, "not at this table"),
        ("pangea", {"Ann": {"hints": -1}}, "hints"),
        ("pangea", {"Ann": {"lives": 3}}, "no key"),
        ("pangea", {"Ann": {}, "ann": {}}, "two handicaps"),
        ("real", {"Ann": {"hints": 1}}, "only “life”"),
    ],
)
def test_a_wrong_handicap_is_refused_with_its_cause(host, variant, handicaps, said):
    response = host.post("/api/tables", json={"variant": variant, "players": ["Ann", "Bo"], "handicaps": handicaps})
    assert (response.status_code, said in response.json["error"]) == (400, True)


def test_the_hosts_form_offers_three_levels(host):
    form = {"variant": "tank", "player": ["Ann", "", "Bo", "Cy"], "level": ["new", "new", "rusty", "veteran"]}
    code = host.post("/tables", data=form).location.split("/")[2]
    handicaps = {name: [*each.values()][:3] for name, each in host.table(code)["handicaps"].items()}
    assert handicaps == {"Ann": [10, 25, True], "Bo": [3, None, False]}


def test_a_second_hint_for_a_cost_has_new_cards(code, ann):
    first, second = ({card["name"] for card in hint(ann, code, cost="1U")} for _ in range(2))
    assert (len(second) >= 3, first & second) == (True, set())


@pytest.mark.parametrize("typed", ["green", "Llanowar Elves"])
def test_a_hint_reads_its_cost_as_a_call_does_and_its_key_checks_that_cost(code, ann, typed):
    assert {card["cost"] for card in hint(ann, code, cost=typed)} == {"{G}"}
    key = html.unescape(re.search(r'data-act="(type=call[^"]*)"', ann.get(f"/t/{code}/dialogs/hint").text)[1])
    event = ann.post(f"/t/{code}/actions", data=dict(parse_qsl(key), id="1")).json["event"]
    assert (event["verdict"], event["warnings"]) == ("legal", [])


def test_undo_passes_over_a_lookup_of_ones_own(code, ann):
    version = ann.attempt(code, "life", change=1).json["version"]
    assert ann.act(code, "lookup", name="Counterspell")["type"] == "own-lookup"
    assert ann.table(code)["undoable"] == version
