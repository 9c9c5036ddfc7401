"""An automatic table, through the JSON routes."""

import json
from random import Random

import pytest

ANNS_DECK = "20 Island\n10 Brainstorm\n10 Lightning Bolt"
BOS_DECK = "40 Serra Angel"


class Seats:
    def __init__(self, shop, variant="real", decks=(ANNS_DECK, BOS_DECK)):
        self.shop, self.code = shop, shop.host.create(variant, decks=decks, seed=5, cardless=True, automatic=True)
        self.phones = {name: shop.device().sit(self.code, name) for name in ("Ann", "Bo")}

    def begin(self):
        for name in self.phones:
            self.act(name, "keep")
        return self

    def restart(self):
        self.shop.restart()
        for phone in self.phones.values():
            phone.client.application = self.shop.app

    def table(self, name="Ann"):
        return self.phones[name].table(self.code)

    def attempt(self, name, type, /, **keys):
        return self.phones[name].attempt(self.code, type, **{"player": name} | keys)

    def act(self, name, type, /, **keys):
        return self.phones[name].act(self.code, type, **{"player": name} | keys)

    def cards(self, name, zone):
        return next(
            each["cards"] for each in self.table(name)["zones"] if (each["zone"], each["player"]) == (zone, name)
        )

    def fetch(self, card, to="hand"):
        self.act("Ann", "look")
        card_id = next(each["card_id"] for each in self.cards("Ann", "library") if each["name"] == card)
        self.act("Ann", "move", card_id=card_id, to=to)
        self.act("Ann", "shuffle")
        return self.cards("Ann", "hand")[-1]["card_id"]

    def brainstorm(self):
        """Returns the version of the cast."""
        self.fetch("Island", "board")
        self.act("Ann", "cast", card_id=self.fetch("Brainstorm"))
        cast = self.table()["version"]
        self.act("Bo", "pass")
        return cast

    def choose(self, name="Ann"):
        choice = self.table(name)["choice"]
        return self.act(name, "choose", values=[each["value"] for each in choice["options"][: choice["least"]]])

    @property
    def waiting(self):
        waiting = self.table()["waiting"]
        return waiting and (waiting["player"], waiting["for"])


@pytest.fixture
def seats(shop):
    return Seats(shop).begin()


@pytest.mark.parametrize("variant", ["real", "trippin"])
def test_each_listed_move_is_taken_as_it_stands(shop, variant):
    seats, random = Seats(shop, variant, decks=()), Random(variant)
    assert seats.waiting[1] == "keep"
    seats.begin()
    for _ in range(60):
        name = seats.waiting[0]
        if (table := seats.table(name))["choice"]:
            seats.choose(name)
        else:
            action = random.choice(table["moves"])["action"]
            seats.phones[name].act(seats.code, **action)
    assert seats.table()["turn"] > 1


def test_an_illegal_move_is_refused_unless_it_is_done_anyway(seats):
    bolt = seats.fetch("Lightning Bolt")
    refused = seats.attempt("Ann", "cast", card_id=bolt, targets=["Bo"])
    assert (refused.status_code, "cannot pay" in refused.text) == (409, True)
    assert "anyway" in seats.act("Ann", "cast", card_id=bolt, targets=["Bo"], anyway=True)["message"]
    assert seats.waiting == ("Bo", "response")
    seats.act("Bo", "pass")
    assert seats.table()["players"][1]["life"] == 57


def test_a_verdict_comes_first_and_a_legal_name_that_is_refused_is_logged(shop):
    seats = Seats(shop, "utopia", decks=("120 Shock",)).begin()
    card_id = seats.cards("Ann", "hand")[0]["card_id"]
    assert seats.act("Ann", "call", card_id=card_id, name="Counterspell", anyway=True)["verdict"] == "wrong-cost"
    version = seats.table()["version"]
    assert seats.attempt("Ann", "call", card_id=card_id, name="Lightning Bolt").status_code == 409
    assert seats.table()["version"] == version + 1
    assert seats.act("Ann", "call", card_id=card_id, name="Lightning Bolt", anyway=True)["verdict"] == "legal"
    assert {each["value"] for each in seats.table()["choice"]["options"]} == {"Ann", "Bo"}


def test_a_choice_is_secret_and_survives_a_restart(seats):
    seats.brainstorm()
    choice = seats.table()["choice"]
    seats.restart()
    assert (seats.table()["choice"], seats.table("Bo")["choice"], seats.waiting) == (choice, None, ("Ann", "choice"))
    assert seats.attempt("Bo", "choose", values=[]).status_code == 409
    assert seats.attempt("Ann", "choose", values=[]).status_code == 400
    seen = json.dumps([seats.table("Bo"), seats.shop.host.table(seats.code), seats.choose()["message"]])
    assert "Lightning Bolt" not in seen
    assert not any(each["value"] in seen for each in choice["options"])
    assert (seats.waiting, len(seats.cards("Ann", "hand"))) == (("Ann", "play"), 8)


def test_general_actions_work_in_the_middle_of_a_choice(seats):
    seats.brainstorm()
    seats.act("Bo", "life", change=-1)
    seats.act("Ann", "move", card_id=seats.cards("Ann", "hand")[0]["card_id"], to="exile")
    assert len(seats.table()["choice"]["options"]) == 9
    seats.choose()
    assert (seats.waiting, len(seats.cards("Ann", "hand"))) == (("Ann", "play"), 7)


def test_one_undo_takes_back_a_cast_with_all_that_followed_once_both_agree(seats):
    cast = seats.brainstorm()
    seats.choose()
    assert seats.act("Ann", "undo", target=cast)["type"] == "undo-asked"
    seats.act("Bo", "undo", target=cast)
    assert (seats.cards("Ann", "hand")[-1]["name"], seats.table()["board"][0]["tapped"]) == ("Brainstorm", False)


def test_only_a_cast_that_is_not_finished_can_be_cancelled(seats):
    bolt = seats.fetch("Lightning Bolt")
    seats.act("Ann", "cast", card_id=bolt, anyway=True)
    assert seats.attempt("Bo", "cancel").status_code == 409
    seats.act("Ann", "cancel")
    assert (seats.waiting, seats.cards("Ann", "hand")[-1]["card_id"]) == (("Ann", "play"), bolt)
    seats.brainstorm()
    assert seats.attempt("Ann", "cancel").status_code == 409


def test_the_next_players_draw_passes_the_end_of_the_turn(seats):
    seats.act("Ann", "end-turn")
    draw = next(each["action"] for each in seats.table("Bo")["moves"] if each["action"]["type"] == "draw")
    seats.phones["Bo"].act(seats.code, **draw)
    assert (seats.waiting, seats.table()["turn"], len(seats.cards("Bo", "hand"))) == (("Bo", "play"), 2, 8)
