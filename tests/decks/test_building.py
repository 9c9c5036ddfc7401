"""McKeown's tank, built from the starter list and from the full list."""

from collections import Counter

import pytest
from msgspec.structs import replace

from kitgen.cards.cost import typed_cost
from kitgen.cards.query import Query
from kitgen.cards.store import list_in_memory
from kitgen.cards.traits import Trait
from kitgen.decks.building import build_deck
from kitgen.errors import BadInput
from kitgen.variants.catalogue import VARIANTS
from kitgen.variants.mckeown import ARTIFACT_SLOTS, COLOURED_SLOTS, MCKEOWN


def names(deck):
    return {entry.name for entry in deck.main}


@pytest.mark.parametrize(("card_list", "seeds"), [("starter", 40), ("full", 2)])
def test_the_tank_follows_the_recipe(request, card_list, seeds):
    for seed in range(seeds):
        deck = build_deck(MCKEOWN, request.getfixturevalue(card_list), seed)
        cards = [entry.card for entry in deck.main]
        spells = [card.front for card in cards if not card.front.is_land]
        assert deck.size == len(names(deck)) == 148
        assert sum(card.front.is_land and not card.front.is_basic for card in cards) == 7
        assert Counter(face.cost for face in spells) == ARTIFACT_SLOTS | COLOURED_SLOTS
        assert all("Artifact" in face.types for face in spells if not face.cost.colours)
        assert 20 <= sum(face.is_creature for face in spells) <= 59
        assert not names(deck) & {*MCKEOWN.rules.banned, "Black Lotus"}
        for card in cards:
            assert len(card.faces) == 1
            assert not card.is_outsider
            assert not card.traits & {Trait.TUTOR, Trait.ANTE}


def test_a_seed_always_gives_the_same_tank_and_another_seed_another(starter):
    assert build_deck(MCKEOWN, starter, 1) == build_deck(MCKEOWN, starter, 1)
    assert len({frozenset(names(build_deck(MCKEOWN, starter, seed))) for seed in (-1, 0, 1, 2)}) == 4


def test_commons_come_first_where_the_list_knows_rarity(starter):
    commons = names(build_deck(MCKEOWN, starter, 1))
    rated = (replace(card, rarity="common" if card.name in commons else "rare") for card in starter)
    assert names(build_deck(MCKEOWN, list_in_memory(rated, starter.info), 2)) == commons


def test_house_bans_stay_out(starter):
    banned = [entry.name for entry in build_deck(MCKEOWN, starter, 1).main if entry.cost == typed_cost("1U")]
    deck = build_deck(MCKEOWN.with_house_rules({"ban": banned}), starter, 1)
    assert deck.size == 148
    assert not names(deck) & set(banned)


def test_a_slot_that_cannot_be_filled_is_named(starter):
    banned = [named.name for named in starter.search(Query(cost=typed_cost("XU")))]
    with pytest.raises(BadInput, match=r"needs 2 \{X\}\{U\} spells, and the card list offers 0"):
        build_deck(MCKEOWN.with_house_rules({"ban": banned}), starter, 1)


def test_a_list_of_too_many_creatures_is_refused(starter):
    animated = (
        replace(card, faces=(replace(card.front, type_line=f"Creature {card.front.type_line}"),)) for card in starter
    )
    with pytest.raises(BadInput, match="keep to 59 creatures"):
        build_deck(MCKEOWN, list_in_memory(animated, starter.info), 1)


def test_a_variant_without_a_recipe_says_so(starter):
    with pytest.raises(BadInput, match="no recipe"):
        build_deck(VARIANTS["real"], starter, 1)
