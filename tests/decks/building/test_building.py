"""Every variant's deck, built from the starter list and from the full list."""

import re
from collections import Counter

import pytest
from msgspec.structs import replace

from kitgen.cards.card import Format, Status
from kitgen.cards.cost import COLOURS, typed_cost
from kitgen.cards.query import Query
from kitgen.cards.store.card_list import list_in_memory
from kitgen.cards.traits import Trait
from kitgen.decks.building.builder import build_deck
from kitgen.decks.checking import check_deck
from kitgen.decks.depth import depth_of
from kitgen.decks.reading import read_deck
from kitgen.messages.errors import BadInput
from kitgen.variants.catalogue import VARIANTS
from kitgen.variants.mental.decks.mckeown_recipe import ARTIFACT_SLOTS, COLOURED_SLOTS
from kitgen.variants.real.agility import suggested_agility
from kitgen.variants.real.decks.colour_cards import Job, cards_for
from tests.cards.starter.test_starter import TRIPPIN_NINE

PANGEA, TANK, REAL, TRIPPIN = (VARIANTS[name] for name in ("pangea", "tank", "real", "trippin"))


def names(deck):
    return {entry.name for entry in deck.main}


@pytest.mark.parametrize(("card_list", "seeds"), [("starter", 40), ("full", 2)])
def test_the_tank_follows_the_recipe(request, card_list, seeds):
    for seed in range(seeds):
        deck = build_deck(VARIANTS["mckeown"], request.getfixturevalue(card_list), seed)
        cards = [entry.card for entry in deck.main]
        spells = [card.front for card in cards if not card.front.is_land]
        assert deck.size == len(names(deck)) == 148
        assert sum(card.front.is_land and not card.front.is_basic for card in cards) == 7
        assert Counter(face.cost for face in spells) == ARTIFACT_SLOTS | COLOURED_SLOTS
        assert all("Artifact" in face.types for face in spells if not face.cost.colours)
        assert 20 <= sum(face.is_creature for face in spells) <= 59
        assert not names(deck) & {*VARIANTS["mckeown"].rules.banned, "Black Lotus"}
        for card in cards:
            assert len(card.faces) == 1
            assert not card.is_outsider
            assert not card.traits & {Trait.TUTOR, Trait.ANTE}


def test_a_seed_always_gives_the_same_tank_and_another_seed_another(starter):
    assert build_deck(VARIANTS["mckeown"], starter, 1) == build_deck(VARIANTS["mckeown"], starter, 1)
    assert len({frozenset(names(build_deck(VARIANTS["mckeown"], starter, seed))) for seed in (-1, 0, 1, 2)}) == 4


def test_commons_come_first_where_the_list_knows_rarity(starter):
    commons = names(build_deck(VARIANTS["mckeown"], starter, 1))
    rated = (replace(card, rarity="common" if card.name in commons else "rare") for card in starter)
    assert names(build_deck(VARIANTS["mckeown"], list_in_memory(rated, starter.info), 2)) == commons


def test_house_bans_stay_out(starter):
    banned = [
        entry.name for entry in build_deck(VARIANTS["mckeown"], starter, 1).main if entry.cost == typed_cost("1U")
    ]
    deck = build_deck(VARIANTS["mckeown"].with_house_rules({"ban": banned}), starter, 1)
    assert deck.size == 148
    assert not names(deck) & set(banned)


def test_a_slot_that_cannot_be_filled_is_named(starter):
    banned = [named.name for named in starter.search(Query(cost=typed_cost("XU")))]
    with pytest.raises(BadInput, match=r"needs 2 \{X\}\{U\} spells, and the card list offers 0. Lift some house bans"):
        build_deck(VARIANTS["mckeown"].with_house_rules({"ban": banned}), starter, 1)


@pytest.mark.parametrize("house", [{}, {"ban": ["Shock"]}])
@pytest.mark.parametrize("variant", [VARIANTS["mckeown"], PANGEA, TANK, TRIPPIN], ids=lambda variant: variant.id)
def test_a_small_list_is_blamed_and_no_house_ban(starter, variant, house):
    few = list_in_memory([starter.find("Forest").card], replace(starter.info, source="Scryfall"))
    with pytest.raises(BadInput, match=r"offers 0\. The list in use has only 1 card\. Get the full card list"):
        build_deck(variant.with_house_rules(house), few, 1)


def test_a_list_of_too_many_creatures_is_refused(starter):
    animated = (
        replace(card, faces=(replace(card.front, type_line=f"Creature {card.front.type_line}"),)) for card in starter
    )
    with pytest.raises(BadInput, match="keep to 59 creatures"):
        build_deck(VARIANTS["mckeown"], list_in_memory(animated, starter.info), 1)


@pytest.fixture(params=["starter", "full"])
def cards(request):
    return request.getfixturevalue(request.param)


def faces(deck):
    return [entry.card.front for entry in deck.main for _ in range(entry.count)]


def collection(text, cards):
    return read_deck(text.encode(), cards)


@pytest.mark.parametrize(
    ("name", "size"), [("pangea", 200), ("tank", 120), ("mckeown", 148), ("real", 120), ("trippin", 80)]
)
def test_every_built_deck_passes_its_own_check_for_100_seeds(cards, name, size):
    for seed in range(100):
        deck = build_deck(VARIANTS[name], cards, seed)
        assert (deck.size, check_deck(deck, VARIANTS[name], cards).problems) == (size, ()), seed


@pytest.mark.parametrize("variant", [PANGEA, TANK], ids=["pangea", "tank"])
@pytest.mark.parametrize("size", [40, 77, 120, 200, 263])
def test_a_stack_has_even_colours_a_low_curve_and_deep_costs_on_both_lists(cards, full, variant, size):
    deck = build_deck(variant, cards, size, size=size)
    spells = [face for face in faces(deck) if not face.is_land]
    assert deck.size == len(names(deck)) == size
    assert size - len(spells) == (size // 20 if variant is TANK else 0)
    assert len({sum(colour in face.cost.colours for face in spells) for colour in COLOURS}) == 1
    assert 2 <= sum(face.cost.value for face in spells) / len(spells) <= 3
    assert min(depth_of(face.cost, full, variant.rules) for face in spells) >= 25


def test_the_largest_stack_repeats_names_where_the_list_runs_out(starter):
    assert build_deck(PANGEA, starter, 1, size=1000).size == 1000


def test_a_cost_that_house_bans_make_shallow_is_left_out(full):
    cost = typed_cost("RR")
    tank = TANK.with_house_rules({"ban": [named.name for named in full.search(Query(cost=cost))][10:]})
    assert cost in {entry.cost for entry in build_deck(TANK, full, 1).main}
    assert cost not in {entry.cost for entry in build_deck(tank, full, 1).main}


@pytest.mark.parametrize("colours", [*COLOURS, "WU", "BG", "UR"])
def test_a_real_deck_can_be_cast_and_has_every_part(cards, colours):
    deck = build_deck(REAL, cards, 3, colours=colours, format=Format.LEGACY)
    held = faces(deck)
    creatures = [face for face in held if face.is_creature]
    assert check_deck(deck, REAL, cards, format=Format.LEGACY).ok
    assert {colour for face in held for colour in face.cost.colours} == set(colours)
    assert sum(face.is_land for face in held) == 48
    assert min(sum(suggested_agility(face) == agility for face in creatures) for agility in (1, 2, 3)) >= 6
    assert {face.cost.value for face in creatures} == {1, 2, 3, 4, 5, 6}
    assert {face.name for face in creatures if face.toughness == "0"} <= {"Clone"}
    assert sum(face.name in cards_for(Job.REMOVAL, colours) for face in held) >= 12
    assert sum("Equipment" in face.type_line for face in held) >= 6


def test_a_real_deck_keeps_to_standard_where_the_list_knows_it(starter):
    legal = {card.name for number, card in enumerate(starter) if number % 4 or card.front.is_basic}
    status = {True: Status.LEGAL, False: Status.NOT_LEGAL}
    rotated = (
        replace(card, statuses=card.statuses | {Format.STANDARD: status[card.name in legal]}) for card in starter
    )
    assert names(build_deck(REAL, list_in_memory(rotated, starter.info), 1, format=Format.STANDARD)) <= legal


def test_the_trippin_deck_keeps_to_its_design_on_both_lists(starter, full):
    deck = build_deck(TRIPPIN, full, 1)
    held = faces(deck)
    assert names(deck) == names(build_deck(TRIPPIN, starter, 1)) >= set(TRIPPIN_NINE.split("; "))
    assert sum(face.is_creature for face in held) == 20
    assert sum(Trait.SLOWTRIP in face.traits for face in held) == 18
    assert sum("target" in face.text.lower() or "Enchant" in face.text for face in held) >= 56
    assert not any(re.search(r"\{[^T]", face.text) or Trait.NEEDS_MANA in face.traits for face in held)


def test_a_banned_trippin_card_gives_way_to_one_that_does_its_job(cards):
    variant = TRIPPIN.with_house_rules({"ban": ["Zap", "Pyknite"]})
    deck = build_deck(variant, cards, 1)
    assert check_deck(deck, variant, cards).ok
    assert sum(face.is_creature for face in faces(deck)) == 20


@pytest.mark.parametrize("name", VARIANTS)
def test_a_collection_that_holds_a_deck_builds_it_whole(starter, name):
    deck = build_deck(VARIANTS[name], starter, 1)
    again = build_deck(VARIANTS[name], starter, 2, collection=deck)
    assert (again.main, again.missing, again.warnings) == (deck.main, (), ())


@pytest.mark.parametrize("name", VARIANTS)
def test_what_a_collection_lacks_is_listed_and_nothing_else_is_used(starter, name):
    owned = {card.name: 2 for card in list(starter)[:: starter.info.count // 75]}
    text = "\n".join(f"2 {each}" for each in owned)
    deck = build_deck(VARIANTS[name], starter, 1, collection=collection(text, starter))
    assert all(entry.count <= owned[entry.name] for entry in deck.main if not entry.card.front.is_basic)
    assert 0 < sum(each.count for each in deck.missing) == VARIANTS[name].recipe.size - deck.size < 200


def test_bare_costs_fill_a_tank_and_gaps_are_named_by_cost(starter):
    deck = build_deck(
        VARIANTS["mckeown"], starter, 1, collection=collection("9 {1}{U}\n1 {2}\n3 Lightning Bolt", starter)
    )
    assert {entry.name: entry.count for entry in deck.main} == {"{1}{U}": 4, "{2}": 1, "Lightning Bolt": 3}
    assert {"1 {R} spell", "2 {2} artifacts", "7 nonbasic lands"} <= {each.what for each in deck.missing}


def test_a_collection_of_creatures_stops_at_mckeowns_limit(starter):
    text = "\n".join(f"4 {card.name}" for card in starter if card.front.is_creature)
    deck = build_deck(VARIANTS["mckeown"], starter, 1, collection=collection(text, starter))
    assert sum(face.is_creature for face in faces(deck)) == 59
    assert any("no creatures" in each.what for each in deck.missing)


def test_plain_cantrips_leave_trippin_short_of_answers(starter):
    deck = build_deck(TRIPPIN, starter, 1, collection=collection("4 Opt\n4 Ponder\n4 Peek\n4 Leap\n4 Stun", starter))
    assert any(each.what.startswith("3 Zap, at {2}{R}, or any cantrip that removes") for each in deck.missing)
    said = " ".join((*deck.warnings, *(each.what for each in deck.missing)))
    assert [name for name in TRIPPIN_NINE.split("; ") if name not in said] == []


def test_a_real_collection_with_no_removal_is_told_so(starter):
    text = "\n".join(f"4 {card.name}" for card in starter if card.front.is_creature)
    deck = build_deck(REAL, starter, 1, collection=collection(text, starter))
    assert "stand in for 12 removal spells and 6 Equipment cards" in deck.warnings[-1]


@pytest.mark.parametrize("colours", ["UG", "WB", "UR"])
def test_a_real_deck_has_many_well_known_cards_and_few_vanillas(full, starter, colours):
    spells = [face for face in faces(build_deck(REAL, full, 1, colours=colours)) if not face.is_land]
    assert sum(bool(starter.find(face.name)) for face in spells) > 0.4 * len(spells)
    assert sum(not face.text for face in spells) <= 12
    assert sum("owner's hand" in face.text and not face.is_creature for face in spells) <= 2
