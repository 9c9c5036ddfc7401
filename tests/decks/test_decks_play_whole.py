"""Every card of a deck that we build for Trippin' or REAL Magic plays by itself."""

import pytest

from kitgen.cards.abilities.reading import Plays, card_plays
from kitgen.decks.building.builder import build_deck
from kitgen.variants.catalogue import VARIANTS
from kitgen.variants.real.decks.plans import PLANS
from kitgen.variants.trippin.deck import _JOBS, _SPARES
from tests.decks.test_real_decks import LISTED, names_in

BASICS = {"Plains", "Island", "Swamp", "Mountain", "Forest"}
NAMES = {
    "trippin": {name for job in _JOBS for name in (*job.cards, *job.others, *_SPARES)},
    "real": LISTED | BASICS | {name for plan in PLANS.values() if plan.duals for name in names_in(plan.duals)},
}


@pytest.mark.parametrize("card_list", ["starter", "full"])
@pytest.mark.parametrize("variant", NAMES)
def test_every_listed_card_plays_whole(request, variant, card_list):
    cards = request.getfixturevalue(card_list)
    assert sorted(name for name in NAMES[variant] if card_plays(cards.find(name).card) is not Plays.WHOLE) == []


def test_a_built_deck_holds_only_listed_cards(starter):
    for seed in range(10):
        assert {entry.name for entry in build_deck(VARIANTS["trippin"], starter, seed).main} <= NAMES["trippin"]
        for colours in PLANS:
            assert {entry.name for entry in build_deck(VARIANTS["real"], starter, seed, colours=colours).main} <= NAMES[
                "real"
            ]
