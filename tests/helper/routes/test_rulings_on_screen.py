"""The rules on screen mark our rulings, as paper does."""

import html
import re

from kitgen.variants import rulings
from tests.paper.test_rulings import OURS, TO_HIT


def test_the_hosts_rules_mark_every_ruling_and_give_the_numbers_to_hit_as_a_table(host):
    page = host.get("/").text
    text = " ".join(html.unescape(re.sub("<.*?>", " ", page)).split())
    assert [words for each in (*OURS.values(), [rulings.KEY, TO_HIT]) for words in each if words not in text] == []
    assert '<th scope="row">Striker 1</th><td>4+</td>' in page
