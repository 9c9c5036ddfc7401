"""The starter list: true to the full list, in our own words, and enough for all five variants."""

import re

import pytest

from kitgen.cards.card import Format, Status
from kitgen.cards.cost import COLOURS
from kitgen.cards.traits import Trait
from kitgen.variants.catalogue import VARIANTS
from kitgen.variants.mental.decks.mckeown_recipe import ARTIFACT_SLOTS, COLOURED_SLOTS
from tests.cards.wording import SLANG, has_target, is_near_copy, keywords_of, without_reminders

TRIPPIN_NINE = (
    "Abeyance; Aphotic Wisps; Arcane Denial; Burnout; Cease-Fire; Dark Dabbling; Equal Treatment; Remand; Scatter Arc"
)
NAMED_IN_THE_rules = (
    "Akrasan Squire; Aladdin's Ring; Ancestral Recall; Animate Dead; Arctic Wolves; Argivian Find; "
    "Ashen Ghoul; Benalish Hero; Black Lotus; Bloodghast; Chandra, Pyromaster; Chaos Orb; Dark Ritual; "
    "Demonic Tutor; Dingus Staff; Disfigure; Divine Intervention; Enlightened Tutor; Executioner's Capsule; "
    "Exploration; Falling Star; Fire; Flying Carpet; Force of Nature; Gravecrawler; Hallowed Ground; "
    "Helm of Awakening; Helm of Obedience; Ironroot Treefolk; Ivory Tower; Jackal Pup; Jester's Cap; Karma; "
    "King Cheetah; Kird Ape; Kurgadon; Lead Golem; Lhurgoyf; Library of Leng; Lightning Bolt; Living Death; "
    "Llanowar Elves; Mind Twist; Necratog; Obelisk of Esper; Pyroblast; Raging Goblin; Red Elemental Blast; "
    "Revenant; Ring of Ma'rûf; Serra Angel; Shahrazad; Stomp; Stoneforge Mystic; Survival of the Fittest; "
    "Sword of Fire and Ice; Sword of the Ages; Thragtusk; Trade Routes; Tribal Flames; Vampiric Tutor; "
    "War Mammoth; Worldly Tutor; Wrath of God"
)
QUICK = {Trait.FLYING, Trait.FLASH, Trait.HASTE}


@pytest.fixture(scope="module")
def playable(starter):
    """The faces of one-faced cards that Legacy allows."""
    legal = (card for card in starter if card.statuses[Format.LEGACY] is Status.LEGAL)
    return [card.front for card in legal if len(card.faces) == 1]


@pytest.fixture(scope="module")
def pairs(starter, full):
    """Each face of the starter list, with the real one."""
    return [pair for card in starter for pair in zip(card.faces, full.find(card.name).card.faces, strict=True)]


def facts(card):
    """What a row of the starter list states, bar its summary."""
    faces = [(face.name, face.mana_cost, face.indicator, face.type_line, face.size, face.traits) for face in card.faces]
    return card.name, card.layout, card.statuses[Format.LEGACY], card.statuses[Format.VINTAGE], faces


def test_every_fact_matches_the_full_list(starter, full):
    for card in starter:
        assert facts(card) == facts(full.find(card.name).card)


def test_no_summary_is_the_rules_text_or_close_to_it(pairs):
    texts = [(ours, text) for ours, real in pairs for text in (real.text, without_reminders(real.text))]
    assert [ours.name for ours, text in texts if is_near_copy(ours.text, text)] == []


def test_only_a_bare_list_of_keywords_may_match_the_rules_text():
    assert not is_near_copy("Flying, haste.", "Flying, haste")
    assert is_near_copy("Flying. Draw a card.", "Flying\nDraw a card.")


def test_a_summary_says_target_just_where_the_card_does(pairs):
    assert [
        ours.name for ours, real in pairs if has_target(ours.text) != has_target(without_reminders(real.text))
    ] == []


def test_a_summary_names_the_cards_own_keywords(starter):
    faces = [(face, keywords_of(card, face)) for card in starter for face in card.faces]
    unnamed = [(face.name, each) for face, own in faces for each in own if each.split()[-1] not in face.text.lower()]
    assert unnamed == []


@pytest.mark.parametrize("phrase", ["upkeep", "your upkeep", "+1/+1 counter", "-1/-1 counter"])
def test_a_summary_keeps_the_phrases_that_players_look_for(pairs, phrase):
    assert [ours.name for ours, real in pairs if phrase in real.text and phrase not in ours.text] == []


def test_no_summary_uses_slang(starter):
    assert [face.name for card in starter for face in card.faces if SLANG.search(face.text)] == []


def test_every_face_has_a_short_summary(starter):
    faces = [face for card in starter for face in card.faces]
    assert [face.name for face in faces if not (face.text.endswith(".") and len(face.text) <= 300)] == []


def test_the_list_says_what_it_is(starter):
    assert starter.info.is_starter
    assert 1200 <= starter.info.count <= 1300
    assert starter.info.formats == {Format.LEGACY, Format.VINTAGE}


def test_every_card_that_the_rules_name_is_there(starter):
    names = f"{NAMED_IN_THE_rules}; {TRIPPIN_NINE}".split("; ")
    assert [name for name in names if not starter.find(name)] == []


def test_every_cost_in_mckeowns_recipe_has_names_to_spare_and_can_be_filled_without_creatures(starter):
    rules = VARIANTS["mckeown"].rules
    allowed = [
        card.front
        for card in starter
        if len(card.faces) == 1 and card.name not in rules.banned and card.traits.isdisjoint(rules.banned_traits)
    ]
    short = []
    for cost, count in (ARTIFACT_SLOTS | COLOURED_SLOTS).items():
        faces = [face for face in allowed if face.cost == cost and (cost.colours or "Artifact" in face.types)]
        if len(faces) < max(5, count + 1) or sum(not face.is_creature for face in faces) < count:
            short.append(str(cost))
    assert short == []


def test_there_are_basic_and_nonbasic_lands(playable):
    lands = [face for face in playable if face.is_land]
    assert {face.name for face in lands if face.is_basic} == {
        "Plains",
        "Island",
        "Swamp",
        "Mountain",
        "Forest",
    }
    assert sum(not face.is_basic for face in lands) >= 25


def test_there_are_gold_cards_and_cards_of_several_faces(starter, playable):
    assert {card.layout for card in starter} == {"normal", "split", "adventure", "modal_dfc", "transform", "saga"}
    assert sum(len(face.cost.colours) > 1 for face in playable) >= 10


def test_there_are_cantrips_enough_for_trippin(playable):
    trips = [
        face
        for face in playable
        if face.traits & {Trait.FASTTRIP, Trait.SLOWTRIP} and Trait.NEEDS_MANA not in face.traits
    ]
    assert len(trips) >= 65
    assert {face.name for face in trips} >= set(TRIPPIN_NINE.split("; "))
    assert sum(Trait.SLOWTRIP in face.traits for face in trips) >= 15
    assert sum(face.is_creature for face in trips) >= 15
    assert sum(bool(face.traits & {Trait.REMOVAL, Trait.PROTECTS}) for face in trips) >= 18


@pytest.mark.parametrize("colour", COLOURS)
def test_each_colour_can_fill_a_real_magic_deck(playable, colour):
    faces = [face for face in playable if face.cost.colours == colour]
    creatures = [face for face in faces if face.is_creature]
    slow = [face for face in creatures if re.search("Wall|Treefolk|Golem|Wurm", face.type_line)]
    quick = [face for face in creatures if face not in slow and face.traits & QUICK]
    assert min(len(slow), len(quick), len(creatures) - len(slow) - len(quick)) >= 3
    assert {face.cost.value for face in creatures} >= {1, 2, 3, 4, 5, 6}
    assert sum(Trait.REMOVAL in face.traits and not face.is_creature for face in faces) >= 5


def test_there_are_a_dozen_cheap_artifacts_to_equip(playable):
    assert sum("Equipment" in face.type_line and face.cost.value <= 3 for face in playable) >= 12
