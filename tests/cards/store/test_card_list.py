"""Finding cards: by name as people spell it, with a typo, and by search."""

import random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from rapidfuzz.distance import OSA

from kitgen.cards.card import Card, Face, Format, Status
from kitgen.cards.cost import typed_cost
from kitgen.cards.names.spelling import Speller
from kitgen.cards.query import ListInfo, Query
from kitgen.cards.store.card_list import list_in_memory
from tests.typos import typo_outcomes, with_a_slip

WAX = Face(name="Wax", mana_cost="{W}", type_line="Instant")
WICK = Face(name="Wick", mana_cost="{1}{R}", type_line="Sorcery", text="Moths get −1/−1.")
SINGLE = [
    Face(name="Æther Môth", mana_cost="{1}{U}", type_line="Creature — Moth", text="{T}: It can’t block."),
    Face(name="Lim-Dûl's Lamp", mana_cost="{2}", type_line="Artifact", text="100% of Moths get +1/+1."),
    Face(name="Moth & Flame", mana_cost="{1}{R}", type_line="Legendary Creature — Orc Pirate"),
    Face(name="_____", mana_cost="{0}"),
    Face(name="Lantern Moth"),
    Face(name="Lantern Myth"),
]
CARDS = list_in_memory(
    [Card(name="Wax // Wick", faces=(WAX, WICK), layout="split"), *(Card(name=f.name, faces=(f,)) for f in SINGLE)],
    ListInfo(source="Scryfall", date="2026-07-31"),
)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("aether moth", "Æther Môth"),
        ("  ÆTHER\tMO\u0302TH ", "Æther Môth"),
        ("lim duls lamp", "Lim-Dûl's Lamp"),
        ("Lim–Dul’s\xa0Lamp", "Lim-Dûl's Lamp"),
        ("moth and flame", "Moth & Flame"),
        ("_____", "_____"),
        ("wick", "Wick"),
        ("ｗｉｃｋ", "Wick"),
        ("wax/wick", "Wax // Wick"),
        ("Wax & Wick", "Wax // Wick"),
        ("wax and wick", "Wax // Wick"),
    ],
)
def test_case_accents_punctuation_and_spacing_do_not_matter(typed, name):
    assert CARDS.find(typed).name == name


@pytest.mark.parametrize("typed", ["", "?", "%", "Lantern", "Lantern Mot"])
def test_a_part_of_a_name_finds_nothing(typed):
    assert CARDS.find(typed) is None


@pytest.mark.parametrize("typed", ["aether mth", "aetther moth", "aehter moth", "aether noth"])
def test_one_slip_is_mended(typed):
    assert CARDS.mend(typed).name == "Æther Môth"


@pytest.mark.parametrize("typed", ["Lantern Math", "Wack", "ather mth"])
def test_no_guess_between_two_cards_or_at_a_short_name_or_after_two_slips(typed):
    assert CARDS.mend(typed) is None


def test_the_starter_list_mends_nothing_since_the_name_may_be_a_card_that_it_lacks(starter):
    assert starter.find("Lightning Bolt")
    assert starter.mend("Lightning Colt") is None


def test_one_slip_in_a_long_name_is_read_right_99_times_in_100_and_hardly_ever_wrong(full):
    outcomes = typo_outcomes(full, 4000)
    assert outcomes["right"] >= 3960
    assert outcomes["wrong"] <= 4


def test_a_card_with_an_ampersand_wins_over_two_halves_of_those_names():
    joke = Card(name="Wax & Wick", faces=(Face(name="Wax & Wick"),), statuses={Format.LEGACY: Status.NOT_LEGAL})
    cards = [Card(name="Wax // Wick", faces=(WAX, WICK)), joke]
    assert list_in_memory(cards, CARDS.info).find("wax & wick").card == cards[1]


@pytest.mark.parametrize("length", range(6, 22))
def test_the_speller_finds_just_what_comparing_with_every_name_finds(length):
    rng = random.Random(length)
    word = "".join(rng.choices("abcdefgh", k=length))
    keys = {with_a_slip(with_a_slip(word, rng), rng) for _ in range(30)}
    speller = Speller(keys)
    for key in sorted(keys) * 10:
        typed = with_a_slip(with_a_slip(key, rng), rng)
        distances = {each: OSA.distance(typed, each) for each in keys}
        allowed = min(*distances.values(), 2 if len(typed) >= 14 else 1 if len(typed) >= 5 else -1)
        assert speller.nearest(typed) == sorted(each for each in keys if distances[each] <= allowed)


def test_every_tournament_card_is_found_by_its_own_name(full):
    assert [card.name for card in full if not card.is_outsider and full.find(card.name).card != card] == []


@pytest.mark.parametrize(
    ("query", "names"),
    [
        (Query(name="MOTH lant"), ["Lantern Moth"]),
        (Query(name="dul's"), ["Lim-Dûl's Lamp"]),
        (Query(cost=typed_cost("r1")), ["Moth & Flame", "Wick"]),
        (Query(cost=typed_cost("r1"), type="sorc"), ["Wick"]),
        (Query(cost=typed_cost("0")), ["_____"]),
        (Query(type="orc"), ["Moth & Flame"]),
        (Query(type="rat"), []),
        (Query(type="Creature - Moth"), ["Æther Môth"]),
        (Query(text="can't {t}"), ["Æther Môth"]),
        (Query(text="-1/-1"), ["Wick"]),
        (Query(text="%"), ["Lim-Dûl's Lamp"]),
        (Query(text="_"), []),
        (Query(name="%"), []),
        (Query(name="*"), []),
        (Query(text="' OR 1=1 --"), []),
        (Query(text="moths OR block"), []),
        (Query(text="moths " * 2000 + "lamp"), []),
    ],
)
def test_a_search_matches_every_word_as_plain_text(query, names):
    assert [named.name for named in CARDS.search(query)] == names


@given(st.text(st.characters()))
@example("\udce9")
@example("a\0b")
@example(" ".join(map(str, range(2000))))
def test_any_text_may_be_looked_up(text):
    found = [CARDS.find(text), CARDS.mend(text)]
    for query in (Query(name=text), Query(type=text), Query(text=text)):
        found += CARDS.search(query)
    assert all(named.face in (WAX, WICK, *SINGLE) for named in found if named)
