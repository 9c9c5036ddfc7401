"""Searching from a table whose lookup is open."""

import pytest


def found(device, code, **query):
    return [card["name"] for card in device.get(f"/api/tables/{code}/cards", query_string=query).json["cards"]]


@pytest.fixture
def code(host):
    return host.create(open_lookup=True)


def test_search_by_name_cost_type_and_text(phone, code):
    assert found(phone, code, name="RATS typh") == ["Typhoid Rats"]
    assert found(phone, code, cost="b", type="zombie") == ["Carrion Feeder", "Diregraf Ghoul", "Gravecrawler"]
    assert found(phone, code, cost="{B}", text="-2/-2") == ["Disfigure"]
    assert found(phone, code, name="%") == []
    assert "Typhoid Rats" in phone.get(f"/t/{code}/search?name=typhoid").text


def test_answer_has_each_faces_facts_and_says_when_it_is_cut_short(phone, code, starter):
    text = starter.find("Typhoid Rats").face.text
    rats = {"name": "Typhoid Rats", "cost": "{B}", "type_line": "Creature — Rat", "text": text, "size": "1/1"}
    assert phone.get(f"/api/tables/{code}/cards?name=typhoid").json == {"cards": [rats], "more": False}
    everything = phone.get(f"/api/tables/{code}/cards").json
    assert (len(everything["cards"]), everything["more"]) == (60, True)
    assert found(phone, code, skip=59)[0] == everything["cards"][59]["name"]


@pytest.mark.parametrize(("variant", "free_for_bo"), [("pangea", True), ("tank", False), ("mckeown", False)])
def test_free_for_follows_who_a_name_is_used_up_for(host, variant, free_for_bo):
    code = host.create(variant, open_lookup=True)
    host.call(code, "Ann", "Duress")
    assert found(host, code, name="duress", free_for="ann") == []
    assert found(host, code, name="duress", free_for="Bo") == ["Duress"] * free_for_bo


def test_banned_cards_and_lands_are_free_for_nobody(phone, code):
    for name in ("Exploration", "Vampiric Tutor", "Wasteland"):
        assert name in found(phone, code, name=name)
        assert name not in found(phone, code, name=name, free_for="Ann")


@pytest.mark.parametrize(("query", "cause"), [("cost={Q", "cost"), ("free_for=Cy", "Cy"), ("name=" + "x" * 201, "200")])
def test_bad_search_names_its_cause(phone, code, query, cause):
    response = phone.get(f"/api/tables/{code}/cards?{query}")
    assert response.status_code == 400
    assert cause in response.json["error"]


@pytest.mark.parametrize(("name", "marked"), [("Exploration", True), ("Vampiric Tutor", True), ("Duress", False)])
def test_results_mark_what_is_banned_at_this_table(phone, code, name, marked):
    page = phone.get(f"/t/{code}/search", query_string={"name": name}).text
    assert (name in page, "✕ Banned" in page) == (True, marked)
