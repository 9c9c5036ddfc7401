"""Dealing: every card goes somewhere once, and a balanced deal is even."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.decks.dealing import deal_stack
from kitgen.decks.deck import Deck, Entry
from kitgen.decks.piles import band_of, pile_of
from kitgen.decks.reading import read_deck
from kitgen.messages.errors import BadInput

COLOURS = ("", "{W}", "{U}", "{B}", "{R}", "{G}", "{W}{U}", "{B/R}")
NAMES = ["Nonesuch", *(f"{{{generic}}}{colour}" for generic in range(8) for colour in COLOURS)]


def stack_of(counts):
    return Deck(main=tuple(Entry(count=n, name=name, is_bare_cost="{" in name) for name, n in counts.items()))


def tally(entries, key=lambda entry: entry.name):
    return Counter(key(entry) for entry in entries for _ in range(entry.count))


def widest_gap(shares):
    tallies = [[tally(share, key) for share in shares] for key in (pile_of, band_of)]
    return max(max(t[k] for t in each) - min(t[k] for t in each) for each in tallies for k in sum(each, Counter()))


@st.composite
def deals(draw):
    stack = stack_of(draw(st.dictionaries(st.sampled_from(NAMES), st.integers(1, 9), min_size=8, max_size=60)))
    shares = draw(st.integers(1, 8))
    return stack, shares, draw(st.none() | st.integers(1, stack.size // shares)), draw(st.integers())


@given(deals(), st.booleans())
def test_no_card_is_lost_or_doubled_and_decks_are_of_one_size(asked, balanced):
    stack, shares, size, _ = asked
    dealt = deal_stack(*asked, balanced=balanced)
    assert sum(map(tally, dealt.shares), tally(dealt.left_over)) == tally(stack.main)
    assert [tally(share).total() for share in dealt.shares] == [size or stack.size // shares] * shares


@given(deals())
def test_balanced_decks_differ_by_at_most_one_in_each_colour_and_band(asked):
    assert widest_gap(deal_stack(*asked, balanced=True).shares) <= 1


def test_a_real_cube_deals_uneven_packs_unless_balanced(shared, full):
    cube = read_deck((shared / "decklists" / "text-bare-names-comments-bucket-cube.txt").read_bytes(), full)
    assert widest_gap(deal_stack(cube, 12, 15, 1).shares) > 1
    assert widest_gap(deal_stack(cube, 12, 15, 1, balanced=True).shares) == 1


@pytest.mark.parametrize("balanced", [False, True])
def test_a_seed_repeats_its_deal_however_the_stack_is_listed(balanced):
    def dealt(names, seed):
        return deal_stack(stack_of(dict.fromkeys(names, 1)), 2, None, seed, balanced=balanced)

    assert dealt(NAMES, 1) == dealt(NAMES[::-1], 1) != dealt(NAMES, -1)


@pytest.mark.parametrize(("shares", "size", "needed"), [(2, 60, 120), (4, None, 4)])
def test_a_stack_that_is_too_small_says_what_the_deal_takes(shares, size, needed):
    with pytest.raises(BadInput, match=f"takes {needed}, and the stack holds 3"):
        deal_stack(stack_of({"{U}": 3}), shares, size, 1)


@pytest.mark.parametrize(
    ("name", "pile", "band"),
    [
        ("Fireball", "Red", "1"),
        ("Kitchen Finks", "Multicolour", "3"),
        ("Emrakul, the Aeons Torn", "Colourless", "6+"),
        ("Ancestral Vision", "No mana cost", "0"),
        ("Dryad Arbor", "Lands", "Lands"),
        ("Delver of Secrets", "Blue", "1"),
    ],
)
def test_a_card_goes_by_the_cost_of_its_first_face(full, name, pile, band):
    entry = Entry(count=1, name=name, card=full.find(name).card)
    assert (pile_of(entry), band_of(entry)) == (pile, band)
