"""The crib: the best calls that a kind allows, on one sheet."""

import pytest

from kitgen.cards.staples import LAND, staples
from kitgen.messages.errors import BadInput
from kitgen.paper.order import Order
from kitgen.paper.printing import print_order
from kitgen.paper.sheets.crib import crib_of
from kitgen.rule_files.house_rules import with_house_rules
from kitgen.variants.catalogue import VARIANTS
from tests.paper.measuring import page_texts

KINDS = [name for name, variant in VARIANTS.items() if variant.calling]


@pytest.fixture
def pages(starter):
    return lambda what, **more: page_texts(print_order(Order(what=what, **more), lambda: starter).pdf)


@pytest.mark.parametrize("kind", KINDS)
def test_two_pages_hold_four_legal_calls_for_every_cost(kind, pages, starter, full):
    rules = VARIANTS[kind].calling
    crib = crib_of(rules, starter)
    assert set(crib) == set(staples()) - (set() if rules.names_lands else {LAND})
    front, back = pages("crib", variant=kind)
    for calls in crib.values():
        assert len(calls) == 4
        for call in calls:
            named = full.find(call.name)
            assert rules.why_banned(named.card, named.face) is None
            assert f"{call.name} {call.gist}" in front + back


def test_it_follows_the_kinds_bans_and_the_houses(pages):
    assert "Ancestral Recall" in pages("crib", variant="tank")[0]
    assert "Ancestral Recall" not in pages("crib", variant="pangea")[0]
    house = with_house_rules("[pangea]\nban = ['Swords to Plowshares']\nunban = ['Ancestral Recall']")
    front = pages("crib", variant="pangea", variants=house)[0]
    assert ("Ancestral Recall" in front, "Swords to Plowshares" in front) == (True, False)


@pytest.mark.parametrize("kind", KINDS)
def test_in_a_kit_with_backs_its_pages_share_a_sheet(kind, pages):
    kit = pages(kind, with_deck="cost-cards", backs=True)
    front, back = (
        index for index, page in enumerate(kit) if "Crib: the best calls" in page and "In this kit" not in page
    )
    assert (front % 2, back - front) == (0, 1)


def test_a_variant_with_no_calls_has_none(pages):
    with pytest.raises(BadInput, match="A crib is for Mental Magic"):
        pages("crib", variant="real")
