"""Tables and actions over JSON."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from kitgen.variants.catalogue import VARIANTS


def test_new_table(host):
    response = host.post("/api/tables", json={"variant": "pangea", "players": ["Ann", "Bo"]})
    code = response.json["code"]
    assert (response.status_code, response.location) == (201, f"/api/tables/{code}")
    assert response.json == host.table(code)
    expected = {
        "variant": "pangea",
        "version": 0,
        "options": {"open_lookup": False, "cube_draft": False, "exact_names": False, "language": "en"}
        | {"cardless": False, "one_device": False, "automatic": False},
        "players": [{"name": name, "life": 20, "counters": {}} for name in ("Ann", "Bo")],
        "ledger": [],
        "game": 1,
        "over": False,
        "winner": None,
        "undoable": None,
        "lookup_open": False,
    }
    assert {key: response.json[key] for key in expected} == expected


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_variant_has_its_pages(host, phone, variant):
    code = host.create(variant)
    assert "Ann" in phone.get(f"/t/{code}").text
    phone.sit(code, "Ann").act(code, "life", player="Bo", change=-3)
    for path in (f"/t/{code}", f"/t/{code}/screen"):
        assert "Bo loses 3 life" in phone.get(path).text


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"variant": "chess"}, "chess"),
        ({"players": ["Ann"]}, "2 to 6"),
        ({"players": ["Ann", " ann"]}, "same name"),
        ({"players": ["Ann", " "]}, "1 to 24"),
        ({"players": "Ann"}, "players"),
        ({"options": {"open_lookup": "yes"}}, "true or false"),
        ({"options": {"fog": True}}, "fog"),
        ({"seats": 2}, "seats"),
    ],
)
def test_bad_table_is_not_made(host, change, cause):
    response = host.post("/api/tables", json={"variant": "pangea", "players": ["Ann", "Bo"]} | change)
    assert response.status_code == 400
    assert cause in response.json["error"]
    assert host.get("/api/tables").json == {"tables": []}


def test_host_lists_and_deletes_tables(shop, host, code):
    other = host.create("tank", ["Cy", "Di"])
    host.act(code, "coin")
    listed = [(t["code"], t["variant"], t["players"], t["version"]) for t in host.get("/api/tables").json["tables"]]
    assert listed == [(code, "pangea", ["Ann", "Bo"], 1), (other, "tank", ["Cy", "Di"], 0)]
    assert [host.send("DELETE", f"/api/tables/{code.lower()}").status_code for _ in range(2)] == [204, 404]
    assert host.attempt(code, "coin").status_code == 404
    shop.restart()
    assert [table["code"] for table in shop.host.get("/api/tables").json["tables"]] == [other]


def test_refused_call_is_an_event_and_the_ledger_lists_names_in_use(phone, code):
    events = [
        phone.call(code, "Ann", "gravecrawler", "Executioner's Capsule"),
        phone.call(code, "Ann", "Gravecrawler", "B"),
        phone.call(code, "Bo", "Gravecrawler", "{B}"),
        phone.call(code, "Bo", "Bloodghast", "B"),
        phone.call(code, "Bo", "Exploration"),
        phone.call(code, "Bo", "Moth of Nowhere"),
    ]
    assert [(e["entry"], e["verdict"], e["card"], e["recorded"], e["warnings"]) for e in events] == [
        (1, "legal", "Gravecrawler", True, []),
        (2, "already-called", "Gravecrawler", False, []),
        (3, "legal", "Gravecrawler", True, []),
        (4, "wrong-cost", "Bloodghast", False, []),
        (5, "banned", "Exploration", False, []),
        (6, "unknown-card", None, True, ["Not checked."]),
    ]
    assert phone.table(code)["ledger"] == [
        {"player": "Ann", "card": "Gravecrawler"},
        {"player": "Bo", "card": "Gravecrawler"},
        {"player": "Bo", "card": "Moth of Nowhere"},
    ]


def test_repeated_id_gets_its_first_answer_even_after_undo_and_restart(shop, code):
    first = shop.host.attempt(code, "roll", id="once", dice="100d1000")
    assert shop.host.attempt(code, "roll", dice="100d1000", id="once").data == first.data
    shop.host.act(code, "undo", target=1)
    shop.restart()
    assert shop.host.attempt(code, "roll", id="once", dice="100d1000").data == first.data
    assert shop.host.attempt(code, "roll", id="once", dice="d6").status_code == 409
    assert shop.host.table(code)["version"] == 2


def test_id_belongs_to_one_table_and_a_refusal_does_not_spend_it(host, code):
    assert host.attempt(code, "roll", id="1", dice="lots").status_code == 400
    assert host.attempt(code, "coin", id="1").json["version"] == 1
    assert host.attempt(host.create(), "first", id="1").json["event"]["type"] == "first"


def test_malformed_and_impossible_actions_change_nothing(shop, host, code):
    host.call(code, "Ann", "Duress")
    before = host.table(code)
    for status, kind, keys in [
        (400, "coin", {"id": None}),
        (400, "coin", {"id": ""}),
        (400, "coin", {"id": 7}),
        (400, "coin", {"id": "x" * 201}),
        (400, "dance", {}),
        (400, ["coin"], {}),
        (400, "reshuffle", {}),
        (400, "coin", {"sides": 3}),
        (400, "coin", {"player": "Cy"}),
        (400, "life", {"change": 1}),
        *((400, "life", {"player": "Ann", "change": bad}) for bad in (0, "1", 1.5, True, None, 10**30)),
        *((400, "roll", {"dice": bad}) for bad in ("", "0d6", "d1", "101d6", "2d6+", 6)),
        (400, "call", {"player": "Ann"}),
        (400, "call", {"player": "Ann", "name": " "}),
        (400, "call", {"player": "Ann", "name": "Duress", "from": "{Q"}),
        (400, "strike", {"entry": 9}),
        (400, "end", {"winner": "Cy"}),
        (409, "rematch", {}),
        (409, "undo", {"target": 0}),
        (409, "penalty", {"entry": 1}),
        (409, "leave-play", {"entry": 1}),
        (409, "record-anyway", {"entry": 1}),
        (413, "call", {"name": "x" * 70_000}),
    ]:
        response = host.attempt(code, kind, **keys)
        assert (response.status_code, list(response.json)) == (status, ["error"]), (kind, keys)
        assert response.json["error"].endswith(".")
    for body in (b"", b"[]", b"{", b"\xff", b'{"id": "\\ud800", "type": "coin"}', b"[" * 50_000):
        assert host.post(f"/api/tables/{code}/actions", data=body).status_code == 400
    assert host.table(code) == before
    shop.restart()
    assert shop.host.table(code) == before


def test_body_is_json_whatever_its_type_says(host, code):
    form = "application/x-www-form-urlencoded"
    assert host.post(f"/api/tables/{code}/actions", data='{"id": "1", "type": "coin"}', content_type=form).json["event"]


def test_wrong_method_and_path_get_a_sentence(host, code):
    response = host.get(f"/api/tables/{code}/actions")
    assert (response.status_code, list(response.json)) == (405, ["error"])
    assert "POST" in response.headers["Allow"]
    assert host.get("/api/nothing").json == {"error": "There is no such page."}


def test_undo_takes_only_the_newest_standing_event(host, code):
    host.call(code, "Ann", "Duress")
    host.act(code, "life", player="Bo", change=-3)
    assert host.attempt(code, "undo", target=1).status_code == 409
    assert host.act(code, "undo", target=2)["target"] == 2
    assert [host.attempt(code, "undo", target=target).status_code for target in (2, 3, 1)] == [409, 409, 200]
    table = host.table(code)
    assert (table["version"], table["undoable"], table["ledger"], table["players"][1]["life"]) == (4, None, [], 20)


def test_undone_roll_stays_in_sight_with_whose_seat_did_it(shop, code):
    total = shop.device().sit(code, "Bo").act(code, "roll", player="Ann", dice="d20")["total"]
    shop.device().sit(code, "Ann").act(code, "undo", target=1)
    shop.restart()
    page = shop.host.get(f"/t/{code}/screen").text
    assert f"<s>Ann rolls 1d20: {total}.</s> <b>Undone by Ann.</b> <small>by Bo</small>" in page


def test_simultaneous_taps_are_put_in_order(shop, code):
    def at_once(kind, **keys):
        with ThreadPoolExecutor(8) as pool:
            return list(pool.map(lambda _: shop.device().attempt(code, kind, **keys), range(8)))

    calls = at_once("call", player="Ann", name="Duress")
    assert sorted(each.json["event"]["verdict"] for each in calls) == ["already-called"] * 7 + ["legal"]
    assert {each.json["version"] for each in at_once("coin", id="same")} == {9}
    assert sorted(each.status_code for each in at_once("undo", target=9)) == [200] + [409] * 7


def test_dice_coin_and_first_player(host, code):
    roll = host.act(code, "roll", dice="100d2+5")
    assert (len(roll["faces"]), set(roll["faces"]), roll["total"]) == (100, {1, 2}, sum(roll["faces"]) + 5)
    assert {host.act(code, "coin")["side"] for _ in range(30)} == {"heads", "tails"}
    assert {host.act(code, "first")["first"] for _ in range(30)} == {"Ann", "Bo"}


def test_pages_post_the_same_actions_as_forms(host):
    code = host.create("tank")
    forms = [
        {"type": "life", "player": "Ann", "change": "-2"},
        {"type": "call", "player": "Ann", "name": "Gravecrawler", "from": ""},
        {"type": "call", "player": "Bo", "name": "Typhoid Rats"},
        {"type": "reshuffle", "in_play[]": ["", "3"]},
    ]
    for number, form in enumerate(forms, 1):
        assert host.post(f"/t/{code}/actions", data=form | {"id": number}).json["version"] == number
    table = host.table(code)
    assert (table["players"][0]["life"], table["ledger"]) == (18, [{"player": "Bo", "card": "Typhoid Rats"}])


def test_rematch_keeps_the_code_and_the_seats(phone, code):
    picture = phone.sit(code, "Ann").get(f"/t/{code}/qr.svg").data
    phone.call(code, "Ann", "Duress")
    phone.act(code, "life", player="Bo", change=-20)
    phone.act(code, "end", winner="ann")
    assert (phone.table(code)["over"], phone.table(code)["winner"]) == (True, "Ann")
    assert phone.attempt(code, "call", player="Bo", name="Duress").status_code == 409
    phone.act(code, "rematch")
    table = phone.table(code)
    assert (table["code"], table["game"], table["ledger"], table["players"][1]["life"]) == (code, 2, [], 20)
    assert phone.get(f"/t/{code}/qr.svg").data == picture
    assert 'id="call"' in phone.get(f"/t/{code}").text


def test_table_keeps_the_house_rules_that_it_started_with(shop, home):
    file = home / "house-rules.toml"
    file.write_text('[pangea]\nlife = 30\nban = ["Duress"]\n', encoding="utf-8")
    old = shop.host.create()
    file.write_text("[pangea]\nlife = 10\n", encoding="utf-8")
    new = shop.host.create()
    file.write_text('[pangea]\nlife = "many"\n', encoding="utf-8")
    shop.restart()
    for code, life, verdict in ((old, 30, "banned"), (new, 10, "legal")):
        shop.host.act(code, "end")
        shop.host.act(code, "rematch")
        assert shop.host.table(code)["players"][0]["life"] == life
        assert shop.host.call(code, "Ann", "Duress")["verdict"] == verdict
    assert "key “life”" in shop.host.post("/api/tables", json={"variant": "tank", "players": ["A", "B"]}).json["error"]
    assert "key “life”" in shop.host.get("/").text
