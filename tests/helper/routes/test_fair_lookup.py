"""During a fair game, no route open to players hints at a card that nobody has named."""

import html
import re

import pytest

from kitgen.variants.catalogue import VARIANTS

MENTAL = ["pangea", "tank", "mckeown"]


def second_game(phone, code):
    """Game 1 named two cards, and looked a third up. Game 2 has named Cremate, from Vendetta."""
    phone.sit(code, "Ann").call(code, "Ann", "Typhoid Rats", "Raise Dead")
    phone.act(code, "end")
    phone.act(code, "lookup", name="Carrion Feeder")
    phone.act(code, "rematch")
    phone.call(code, "Bo", "Cremate", "Vendetta")


@pytest.mark.parametrize("variant", MENTAL)
def test_no_route_names_a_card_that_nobody_named_in_this_game(shop, phone, starter, variant):
    code = shop.host.create(variant)
    second_game(phone, code)
    seen = phone.first_event(code) + phone.get(f"/t/{code}?seats").text
    for rule in shop.app.url_map.iter_rules():
        if "GET" in rule.methods and rule.arguments <= {"code", "number"} and rule.endpoint != "api.listen":
            for game in "12":
                path = rule.rule.replace("<code>", code).replace("<int:number>", game)
                seen += phone.get(path, query_string={"cost": "B"}, headers={"Accept": "text/html"}).data.decode(
                    errors="replace"
                )
    seen = html.unescape(seen)
    for section in VARIANTS[variant].sections:  # The rules' own examples are the same in every game.
        for words in (words for point in section.points for words in re.split(r"\{\w+\}", point)):
            seen = seen.replace(words, "") if len(words) > 20 else seen
    named = {card.name for card in starter if card.name in seen and re.search(rf"\b{re.escape(card.name)}\b", seen)}
    assert named - {"Vendetta"} == {"Cremate"}


def test_every_try_gets_one_and_the_same_refusal(host, phone, code):
    second_game(phone, code)
    before = phone.table(code)
    names = ["Duress", "Dures", "No Such Card", "Typhoid Rats", "Raise Dead", "Carrion Feeder", "%"]
    queries = ["", "name=Duress", "name=zzz", "cost=B", "cost={Q", "text=" + "x" * 300, "free_for=Ann", "free_for=Cy"]
    paths = [f"{route}?{query}" for route in (f"/api/tables/{code}/cards", f"/t/{code}/search") for query in queries]
    paths += [f"/t/{code}/games/{game}{ending}" for game in (1, 2, 3) for ending in ("", ".csv")]
    answers = [
        *(phone.attempt(code, "lookup", name=name) for name in names),
        *(phone.post(f"/t/{code}/actions", data={"id": "x", "type": "lookup", "name": name}) for name in names),
        *(device.get(path) for path in paths for device in (phone, host)),
    ]
    assert {(answer.status_code, answer.data) for answer in answers} == {(403, answers[0].data)}
    assert phone.table(code) == before


def test_cards_named_in_this_game_can_be_looked_up(phone, code):
    second_game(phone, code)
    assert [phone.act(code, "lookup", name=name)["card"] for name in ("cremate", "Vendetta")] == ["Cremate", "Vendetta"]


@pytest.mark.parametrize("variant", MENTAL)
def test_open_lookup_and_the_end_of_the_game_lift_it(host, phone, variant):
    def statuses(code):
        paths = (f"/api/tables/{code}/cards", f"/t/{code}/search", f"/t/{code}/games/1", f"/t/{code}/games/1.csv")
        return {phone.attempt(code, "lookup", name="Duress").status_code, *(phone.get(p).status_code for p in paths)}

    assert statuses(host.create(variant, open_lookup=True)) == {200}
    code = host.create(variant)
    assert statuses(code) == {403}
    phone.act(code, "end")
    assert statuses(code) == {200}
    phone.act(code, "rematch")
    assert statuses(code) == {403}
