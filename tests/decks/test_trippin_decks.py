"""The Trippin' deck of seed 1, and how those of other seeds differ from it."""

from collections import Counter

import pytest

from kitgen.cards.store.card_list import CardList
from kitgen.cards.traits import Trait
from kitgen.decks.building.builder import build_deck
from kitgen.variants.catalogue import VARIANTS
from kitgen.variants.trippin.deck import _JOBS
from tests.cards.starter.test_starter import TRIPPIN_NINE

TRIPPIN = VARIANTS["trippin"]
RELEASED = """
2 Bandage; 1 Defiant Strike; 2 Heal; 1 Niveous Wisps; 1 Abeyance; 1 Equal Treatment; 1 Lightning Blow; 2 Shelter;
1 Wall of Omens; 1 Acrobatic Maneuver; 1 Cease-Fire; 2 Inspiring Overseer; 1 Priest of Ancient Lore;
2 Carrier Pigeons; 1 Second Thoughts; 1 Cerulean Wisps; 1 Fleeting Distraction; 1 Peek; 1 Ponder; 2 Arcane Denial;
2 Confound; 2 Remand; 1 Updraft; 2 Cloudkin Seer; 1 Drag Under; 1 Exclude; 2 Repulse; 1 Scatter Arc; 1 Dismiss;
1 Gryff Vanguard; 2 Aphotic Wisps; 1 Dusk Legion Zealot; 3 Afflict; 1 Dark Dabbling; 1 Execute; 1 Krovikan Fetish;
2 Phyrexian Rager; 1 Slay; 1 Annihilate; 1 Crimson Wisps; 1 Expedite; 1 Needle Drop; 1 Burnout; 3 Flare; 3 Zap;
1 Viridescent Wisps; 2 Aggressive Urge; 1 Elvish Visionary; 2 Feral Instinct; 1 Foxfire; 2 Pyknite; 2 Wildsize;
1 Striped Bears; 1 Rhox Oracle; 1 Kavu Climber; 1 Baleful Strix; 1 Electrolyze; 1 Skyscanner
"""
FIRST = Counter({name: int(count) for count, name in (each.strip().split(" ", 1) for each in RELEASED.split(";"))})


@pytest.fixture(params=["starter", "full"])
def cards(request):
    return request.getfixturevalue(request.param)


def built(cards, seed):
    return Counter({entry.name: entry.count for entry in build_deck(TRIPPIN, cards, seed).main})


def jobs(deck):
    return [sum(deck[name] for name in {*job.cards, *job.others}) for job in _JOBS]


def test_seed_1_builds_the_released_deck(cards):
    assert built(cards, 1) == FIRST


def test_other_seeds_swap_a_third_of_the_deck_and_keep_its_jobs(cards, monkeypatch):
    monkeypatch.delattr(CardList, "search")  # No stand-in is needed, so the list is never read through.
    for seed in (-1, 0, *range(2, 30)):
        deck = built(cards, seed)
        assert (deck - FIRST).total() >= 28
        assert jobs(deck) == jobs(FIRST) == [12, 16, 7, 4, 20, 7, 8]
        assert all(deck[name] == FIRST[name] for name in TRIPPIN_NINE.split("; "))
        assert sum(count for name, count in deck.items() if Trait.SLOWTRIP in cards.find(name).face.traits) == 18


def test_other_seeds_differ_from_each_other(starter):
    assert min((built(starter, seed) - built(starter, seed + 1)).total() for seed in range(2, 20)) >= 15
