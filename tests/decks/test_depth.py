"""Outlines give the depths and the decks that reading every card would."""

import pytest
from msgspec.structs import replace

from kitgen.cards.cost import typed_cost
from kitgen.decks.building.builder import build_deck
from kitgen.decks.building.card_pool import CardPool
from kitgen.decks.depth import depth_of
from kitgen.variants.catalogue import VARIANTS
from kitgen.variants.mental.kinds.kind import Match
from kitgen.variants.mental.kinds.matching import callable_from

RULES = {name: variant.calling for name, variant in VARIANTS.items() if variant.calling} | {
    name: replace(VARIANTS["pangea"].calling, **changes)
    for name, changes in {
        "standard": {"pool": "standard"},
        "modern": {"pool": "modern"},
        "mana value": {"match": Match.MANA_VALUE},
        "named": {"banned": ("Ice", "shock"), "unbanned": ("Merchant Scroll",)},
    }.items()
}


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_depth_counts_each_card_that_may_be_called(full, rules):
    for cost in map(typed_cost, ("1U", "R")):
        found = full.search(callable_from(rules.match, cost))
        names = {each.card.name for each in found if rules.may_call(each.card, each.face)}
        assert depth_of(cost, full, rules) == len(names) > 0


def test_a_deck_is_the_same_as_if_every_card_were_read(full, monkeypatch):
    quick = build_deck(VARIANTS["mckeown"], full, 1)
    monkeypatch.setattr(CardPool, "_outlines_settle", lambda *_: False)
    monkeypatch.setattr("kitgen.decks.building.card_pool._TIERS", {})
    assert build_deck(VARIANTS["mckeown"], full, 1) == quick
