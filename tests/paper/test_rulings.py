"""Our rulings are marked as ours wherever they are shown, and the authors' rules are not."""

import re

import pytest

from kitgen.paper.order import Order
from kitgen.paper.printing import print_order
from kitgen.rule_files.house_rules import with_house_rules
from kitgen.variants import rulings
from kitgen.variants.catalogue import VARIANTS
from tests.paper.measuring import page_texts

OURS = {
    "pangea": ["Repeating a name costs nothing: think of another.†"],
    "tank": ["Take the card back and think again.†", "Land names may repeat.†", "of what to call.†"],
    "mckeown": ["Take the card back and think again.†"],
    "utopia": ["all ante cards†", "uses up the name.†"],
    "real": [
        "in this table.†",
        "so a d10 for 8.",
        "power again.†",
        "+ agility†",
        "enter tapped.†",
        "first roll.†",
        "to the next.†",
    ],
    "trippin": ["X is 0, and other mana costs cannot be paid.†", "reminders counted.†", "will not do.†"],
}
TO_HIT = "Striker 1 4+ 5+ 6+ Striker 2 3+ 4+ 5+ Striker 3 2+ 3+ 4+"


@pytest.fixture
def page(starter):
    return lambda what, **more: page_texts(print_order(Order(what=what, **more), lambda: starter).pdf)[0]


@pytest.mark.parametrize("kit", VARIANTS)
def test_the_page_of_rules_marks_each_ruling_and_says_what_the_mark_means(page, kit):
    text = page(kit)
    assert [words for words in (*OURS[kit], rulings.KEY) if words not in text] == []


def test_an_authors_own_rule_has_no_mark(page):
    assert "of what to call.†" not in page("pangea")
    assert "ante cards†" not in page("mckeown")


@pytest.mark.parametrize(
    ("variant", "words"), [("tank", "no penalty.†"), ("real", "by the table.†"), ("trippin", "X is 0.†")]
)
def test_a_pocket_card_marks_them(page, variant, words):
    card = page("rules-card", variant=variant, count=1)
    assert words in card
    assert rulings.SHORT_KEY in card


def test_the_agility_sheet_marks_them(page):
    sheet = page("agility")
    assert [words for words in ("To hit†", "Damage†", "+ agility†", rulings.KEY) if words not in sheet] == []


def test_a_rule_that_the_table_has_replaced_is_not_ours(page):
    house = '[real]\nto_hit = [[2, 3, 4], [2, 2, 3], [6, 2, 2]]\nlevel_cost = 7\nquests = ["You sing."]\n'
    variants = with_house_rules(house + "[pangea]\nmiscall_life = 0")
    text = page("real", variants=variants)
    assert re.findall(r"(?:this table\.|level costs 7\.|You sing\.)(.)", text) == [" "] * 3
    assert "think again. " in page("pangea", variants=variants)


def test_the_numbers_to_hit_are_a_table(page):
    assert TO_HIT in page("real")
    assert TO_HIT in page("rules-card", variant="real", count=1)


def test_trippins_rules_hold_the_authors_advice(page):
    advice = page("trippin").partition("The author's advice")[2]
    assert [words for words in ("has creatures", "Hold back", "on your own doomed spell") if words not in advice] == []
