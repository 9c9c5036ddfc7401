"""The buttons that a resolved spell offers, on every screen."""

import html
import itertools
import re
from urllib.parse import parse_qsl

import pytest

from tests.helper.routes.test_seats import script

_ids = itertools.count()


class Duel:
    """Ann and Bo, who each hold a deck of one card."""

    def __init__(self, shop, host, variant, *cards):
        self.host, self.code = host, host.create(variant, cardless=True, decks=[f"40 {card}" for card in cards])
        self.seats = {name: script(shop, self.code, name) for name in ("Ann", "Bo")}

    def act(self, player, type, **keys):
        return self.seats[player].act(self.code, type, player=player, **keys)

    def play(self, player, type="cast", **keys):
        zones = self.seats[player].table(self.code)["zones"]
        held = next(each["cards"] for each in zones if each["zone"] == "hand" and each["player"] == player)
        self.act(player, type, card_id=held[0]["card_id"], **keys)

    def token(self, player, toughness):
        self.act(player, "token", name="Golem", power=3, toughness=toughness)
        return self.table["board"][-1]["card_id"]

    @property
    def table(self):
        return self.host.table(self.code)

    @property
    def buttons(self):
        """On the shared screen, which holds no seat."""
        page = self.host.get(f"/t/{self.code}/screen").text
        prompts = "".join(re.findall(r'<li id="effect-.*?</li>', page, re.DOTALL))
        found = re.findall(r'data-act="([^"]*)"[^>]*>([^<]*)', prompts)
        return [(label, dict(parse_qsl(html.unescape(fields)))) for fields, label in found]

    @property
    def labels(self):
        return [label for label, _ in self.buttons if label != "Done"]

    def send(self, fields):
        return self.host.post(f"/t/{self.code}/actions", data=fields | {"id": f"key-{next(_ids)}"}).status_code

    def tap(self, label):
        assert self.send(next(fields for each, fields in self.buttons if each == label)) == 200


@pytest.fixture
def duel(shop, host):
    return lambda *args: Duel(shop, host, *args)


@pytest.mark.parametrize("variant", ["trippin", "real"])
def test_each_part_of_a_spell_is_offered_until_it_is_done(duel, variant):
    game = duel(variant, "Orcish Cannonade")
    game.play("Ann", targets=[game.token("Bo", toughness=3)])
    game.act("Bo", "resolve")
    assert game.labels == ["2 damage", "Ann loses 3"]
    game.tap("2 damage")
    assert game.labels == ["Ann loses 3"]
    game.tap("Ann loses 3")
    assert (game.labels, "2 damage</" in game.host.get(f"/t/{game.code}/screen").text) == ([], True)
    game.act("Ann", "undo", target=game.table["undoable"])
    assert game.labels == ["Ann loses 3"]


def test_a_spells_buttons_outlast_the_next_spells_resolving(duel):
    game = duel("trippin", "Ember Shot")
    game.play("Ann", targets=["Bo"])
    game.play("Bo", targets=["Bo"])
    game.act("Bo", "resolve")
    game.act("Bo", "resolve")
    for left in (2, 1):
        assert game.labels == ["Bo loses 3"] * left
        game.tap("Bo loses 3")
    assert game.labels == []


def test_they_outlast_a_cast_and_an_attack_but_not_the_turn(duel):
    game = duel("trippin", "Defiant Strike")
    game.play("Ann", targets=[golem := game.token("Ann", toughness=3)])
    game.act("Ann", "resolve")
    game.act("Ann", "attack", card_id=golem)
    game.play("Bo")
    assert game.labels == ["+1/+0"]
    for type in ("fizzle", "damage", "end-turn"):
        game.act("Ann", type)
    assert (game.table["turn"], game.labels) == (2, [])


def test_a_button_does_its_own_step_and_no_other(duel):
    game = duel("real", "Take Up the Shield")
    golem = game.token("Ann", toughness=3)
    for _ in range(2):
        game.play("Ann", targets=[golem])
        game.act("Ann", "resolve")
    assert game.labels == ["+1/+1 counter", "Lifelink, indestructible"] * 2
    newer_counter = game.buttons[-3][1]
    assert [game.send(newer_counter), game.send(newer_counter)] == [200, 409]
    assert game.labels == ["+1/+1 counter", "Lifelink, indestructible", "Lifelink, indestructible"]
    game.tap("Done")
    assert game.labels == ["Lifelink, indestructible"]
    game.act("Ann", "end")
    assert game.buttons == []


def test_damage_that_is_divided_names_each_target(duel):
    game = duel("trippin", "Electrolyze")
    game.play("Ann", targets=[game.token("Bo", toughness=2), "Bo"])
    game.act("Ann", "resolve")
    assert game.labels == ["Golem: 1 damage", "Golem: graveyard", "Bo loses 1", "Bo loses 2"]


def test_a_button_that_two_players_tap_counts_once(duel):
    game = duel("trippin", "Ember Shot")
    game.play("Ann", targets=["Bo"])
    game.act("Ann", "resolve")
    (_, fields), _ = game.buttons
    assert [game.send(fields), game.send(fields)] == [200, 409]


@pytest.mark.parametrize(
    ("card", "at_player", "labels"),
    [
        ("Swift Maneuver", True, []),
        ("Bandage", False, []),
        ("Zap", False, ["Graveyard"]),
        ("Instill Infection", False, ["-1/-1 counter"]),
        ("Repulse", False, ["To hand"]),
        ("Clear Shot", False, ["+1/+1"]),
        ("Defiant Strike", False, ["+1/+0"]),
        ("Lightning Blow", False, ["First strike"]),
    ],
)
def test_the_buttons_are_what_the_card_says(duel, card, at_player, labels):
    game = duel("trippin", card)
    game.play("Ann", targets=["Bo" if at_player else game.token("Bo", toughness=1)])
    game.act("Ann", "resolve")
    assert game.labels == labels


@pytest.mark.parametrize(
    ("answer", "key", "zone"),
    [("Mana Leak", "Shock is countered", "graveyard"), ("Memory Lapse", "To top of library", "library")],
)
def test_a_called_counterspell_that_resolves_asks_about_the_spell_under_it(duel, answer, key, zone):
    def counts():
        return {each["zone"]: each["count"] for each in game.table["zones"] if each["player"] in ("Ann", None)}

    game = duel("pangea", "Lightning Bolt", "Remand")
    game.play("Ann", "call", name="Shock")
    game.play("Bo", "call", name=answer)
    game.act("Bo", "resolve")
    before = counts()
    assert game.labels[0] == key
    game.tap(key)
    assert (counts()["stack"], counts()[zone] - before[zone], game.labels) == (0, 1, [])


def test_a_called_aura_that_resolves_asks_what_it_goes_on(duel):
    game = duel("pangea", "Llanowar Elves")
    golem = game.token("Ann", toughness=3)
    game.play("Ann", "call", name="Rancor")
    game.act("Ann", "resolve")
    (label, fields), _ = game.buttons
    assert (label, game.send(fields | {"to": golem}), game.labels) == ("Attach", 200, [])
    assert game.table["board"][0]["size"] == "5/3"


def test_the_damage_offer_reminds_of_a_block_that_flying_forbids(host):
    code = host.create()
    for player, name in (("Ann", "Serra Angel"), ("Bo", "Craw Wurm")):
        host.call(code, player, name)
    host.act(code, "attack", card_id="c1")
    host.act(code, "block", card_id="c2")
    assert re.search(r"After blocks: [^<]* Mind: Serra Angel has flying\.", host.get(f"/t/{code}/screen").text)
