"""Who may practise, and what is saved."""

import re
import shutil
import sqlite3
from contextlib import closing
from html import unescape
from pathlib import Path
from random import Random

import pytest

from helper.practice import store
from tests.helper.web.test_any_request import MARKUP, TEXTS, assert_answered, assert_is_text


def test_a_stranger_needs_the_qr_code_which_outlasts_a_restart(shop, ann):
    link, stranger = f"/practice/join/{shop.services.practice.ticket()}", shop.device()
    assert link in shop.host.get("/practice").text
    assert link not in ann.device.get("/practice").text
    for path in ("/practice", ann.home, f"{ann.home}/sprint", "/practice/join/wrong", "/practice"):
        assert stranger.get(path).status_code == 403
    assert stranger.post("/practice/missed", data={"player": "Ann", "name": "Duress"}).status_code == 403
    shop.restart()
    assert "Ann" in shop.device().get(link, follow_redirects=True).text


def test_only_the_host_deletes_and_the_number_is_never_used_again(host, ann, practise):
    ann.post("sprint", cost="R", name="bolt")
    assert (ann.post("delete").status_code, ann.known()) == (403, 1)
    assert host.post(f"{ann.home}/delete").status_code == 303
    assert practise(host, "Ann").known() == 0
    assert ann.post("sprint", cost="R", name="bolt").status_code == 404


def test_a_name_is_one_player_however_it_is_typed(host, ann, practise):
    assert practise(host, " aNN\u200b ").home == ann.home != practise(host, "Anne").home
    assert [host.post("/practice/players", data={"player": bad}).status_code for bad in ("\u200b", "x" * 25)] == [
        400
    ] * 2


def test_missed_cards_are_due_at_once_for_a_new_player(phone, code):
    form = {"player": "Bo", "name": ["War Mammoth", "Duress", "Moth of Nowhere"]}
    response = phone.sit(code, "Bo").post("/practice/missed", data=form, follow_redirects=True)
    assert "2 cards due" in response.text
    assert 'value="War Mammoth"' in phone.get(f"{response.request.path}/name-it").text


def test_an_answer_that_is_sent_twice_counts_once(ann):
    for _ in range(2):
        ann.post("name-it", card="Duress", name="duress")
        assert 'data-score="1"' in ann.post("sprint", cost="R", name="bolt").text
    assert ann.reviews() == [("Duress", "recalled"), ("Lightning Bolt", "recalled")]


@pytest.mark.parametrize(
    ("page", "asked"), [("name-it", {"card": "Duress", "cost": "B"}), ("answer", {"cost": "W", "job": "removal"})]
)
def test_an_answer_that_is_taken_back_leaves_no_trace_and_takes_no_other_with_it(ann, page, asked):
    ann.post("sprint", cost="W", name="Path to Exile")
    ann.post("name-it", showing="earlier", card="Duress", name="Duress")
    before = ann.reviews()
    assert 'name="last" value="a"' in ann.post(page, gives_up="", **asked).text
    assert ann.known() == 1
    for _ in range(2):
        onward = ann.post(f"{page}/take-back", last="a", **asked).location
        assert (ann.reviews(), ann.known()) == (before, 2)
    assert "is taken back" in ann.device.get(onward).text


def test_a_miss_in_answer_brings_back_what_was_thought_known(ann):
    ann.post("sprint", cost="W", name="Path to Exile")
    ann.post("answer", cost="W", job="removal", name="bolt")
    assert ann.reviews()[1:] == [("Swords to Plowshares", "forgotten"), ("Path to Exile", "forgotten")]


def test_a_sprint_is_held_against_the_best_at_its_cost(ann):
    for showing, cost, name in ("a", "R", "bolt"), ("b", "R", "bolt"), ("b", "R", "Goblin Guide"), ("c", "B", "Duress"):
        ann.post("sprint", showing=showing, cost=cost, name=name)
    assert "A new best, up from 1." in ann.text("/sprint/result?cost=R&showing=b")
    assert ("Your best is 2." in ann.text("/sprint?cost=R"), "Your best" in ann.text("/sprint?cost=land")) == (
        True,
        False,
    )


def test_the_house_rules_nicknames_are_read(shop, ann, tmp_path):
    shop.services.house_rules = tmp_path / "house.toml"
    shop.services.house_rules.write_text('[tank.nicknames]\nskippy = "Lightning Bolt"', encoding="utf-8")
    ann.post("sprint", cost="R", name="skippy")
    assert ann.reviews() == [("Lightning Bolt", "recalled")]


def test_past_a_limit_nothing_is_saved(ann, monkeypatch):
    monkeypatch.setattr(store, "MAX_LEARNERS", 1)
    monkeypatch.setattr(store, "MAX_REVIEWS", 1)
    assert [ann.post("sprint", cost="R", name=name).status_code for name in ("bolt", "Goblin Guide")] == [200, 409]
    assert "Ask the host" in ann.device.post("/practice/players", data={"player": "Bo"}).text
    assert ann.known() == 1


def test_any_answer_gets_a_page_on_which_text_stays_text(shop, host, practise):
    shop.app.testing = True
    random, checked, player = Random(1), set(), practise(host, MARKUP)
    right = {"cost": ("R", "land", "1W"), "job": ("removal", "ramp"), "showing": ("a", "b"), "card": ("Duress",)}
    right |= {"name": (MARKUP, "bolt", "Wasteland"), "gives_up": ("",), "does_it": ("yes", "no")}
    pages = [("POST", page) for page in ("sprint", "answer", "name-it")]
    pages += [("GET", page) for page in ("sprint", "answer", "name-it", "staples", "sprint/result")]
    for method, page in pages:
        statuses = set()
        for _ in range(40):
            fields = {key: random.choice(good if random.random() < 0.8 else TEXTS) for key, good in right.items()}
            fields = {key: value for key, value in fields.items() if key != "gives_up" or random.random() < 0.2}
            keys = {"data" if method == "POST" else "query_string": fields, "headers": {"Accept": "text/html"}}
            response = host.send(method, f"{player.home}/{page}", **keys)
            statuses.add(response.status_code)
            assert_is_text(response.text, checked)
            assert_answered(response, (page, fields))
        assert statuses == {200, 400}, page
    assert_is_text(player.text() + host.get("/practice").text, checked)


class TestStoredPractice:
    @pytest.fixture
    def home(self, home):
        home.mkdir()
        shutil.copyfile(Path(__file__).parents[1] / "fixtures" / "tables-4.sqlite", home / "tables.sqlite")
        return home

    def test_it_reads_the_same(self, host, practise):
        zoe = practise(host, "Zoë")
        assert zoe.known() >= 2  # Her calls in the file's other games are counted now, and come after these.
        assert zoe.reviews()[:4] == [
            ("Lightning Bolt", "recalled"),
            ("Counterspell", "forgotten"),
            ("Duress", "recalled"),
            ("War Mammoth", "added"),
        ]
        assert "Your best is 1." in zoe.text("/sprint?cost=B")
        assert "Zoë opens practice." in host.get("/t/PRAC44/screen").text

    def test_damage_is_told_and_the_host_can_still_delete(self, shop, home):
        shop.services.close()
        with closing(sqlite3.connect(home / "tables.sqlite")) as db, db:
            db.execute("UPDATE reviews SET outcome = 'recalle$'")
        shop.open()
        assert "is damaged" in shop.host.get("/practice/1").json["error"]
        assert shop.host.post("/practice/1/delete").status_code == 303


@pytest.mark.parametrize("has_moved_on", [False, True])
def test_an_answer_that_is_taken_back_is_asked_again(ann, has_moved_on):
    page = ann.post("answer", cost="1U", job="counter", gives_up="").text
    if has_moved_on:
        page = ann.device.get(unescape(re.search('data-next="(.*?)"', page)[1])).text
    address = unescape(re.search('formaction="(.*?)"', page)[1])
    again = ann.device.post(address, data=hidden_fields(page) | {"last": "a"}, follow_redirects=True).text
    assert (hidden_fields(again)["cost"], hidden_fields(again)["job"], ann.reviews()) == ("{1}{U}", "counter", [])


def hidden_fields(page):
    return dict(re.findall('type="hidden"[^>]* name="(.*?)" value="(.*?)"', page))
