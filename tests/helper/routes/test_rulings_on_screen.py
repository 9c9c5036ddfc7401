"""The rules on screen mark our rulings, as paper does."""

import html
import re

import pytest

from kitgen.variants import rulings
from tests.paper.test_rulings import OURS, TO_HIT


def test_the_hosts_rules_mark_every_ruling_and_give_the_numbers_to_hit_as_a_table(host):
    page = host.get("/").text
    text = " ".join(html.unescape(re.sub("<.*?>", " ", page)).split())
    assert [words for each in (*OURS.values(), [rulings.KEY, TO_HIT]) for words in each if words not in text] == []
    assert '<th scope="row">Striker 1</th><td>4+</td>' in page


@pytest.mark.parametrize(
    ("options", "life", "size"), [({}, 60, 120), ({"short": True}, 30, 60), ({"life": 45}, 45, 120)]
)
def test_a_tables_rules_start_with_its_own_life_and_decks(host, phone, options, life, size):
    code = host.create("real", **options)
    pages = [host.get(f"/t/{code}/screen"), phone.get(f"/t/{code}")]
    phone.sit(code, "Ann")
    for page in (*pages, phone.get(f"/t/{code}")):
        assert f"Start with {life} life and a deck of {size} or more" in page.text


@pytest.mark.parametrize("rising", [False, True])
def test_a_tables_rules_say_whether_levels_rise(host, rising):
    page = host.get(f"/t/{host.create('real', rising_levels=rising)}/screen").text
    assert (rulings.RISING_COST.said() in page) == rising
