"""What a printed decklist says of a deck: its charts and its depths."""

import re

import pytest

from kitgen.cards.cost import printed_cost
from kitgen.decks.building.builder import build_deck
from kitgen.decks.depth import depth_of
from kitgen.decks.reading import read_deck
from kitgen.paper.layout.marks import Panel
from kitgen.paper.layout.measures import PAPERS, Box
from kitgen.paper.layout.palette import RULE
from kitgen.paper.order import Order
from kitgen.paper.printing import print_order
from kitgen.paper.sheets.charts import deck_charts
from kitgen.paper.sheets.decklist import Depths, card_row, decklist_pages
from kitgen.paper.sheets.sheet import Sheet
from kitgen.variants.catalogue import VARIANTS
from tests.paper.measuring import page_texts

DECK = b"4 Lightning Bolt\n2 Cryptic Command\n1 {7}\n8 Island\n3 Zzyzx Qwerty\nSideboard\n5 Duress"


def page(cards, variant=None):
    order = Order(what="decklist", decks=(read_deck(DECK, cards),), variant=variant)
    [text] = page_texts(print_order(order, lambda: cards).pdf)
    return text


def test_bars_are_as_tall_as_the_main_decks_counts(full):
    marks = deck_charts(read_deck(DECK, full), Box(0, 0, 90, 20))
    bars = [mark.box.height for mark in marks if isinstance(mark, Panel)]
    assert [bar / bars[0] * 4 for bar in bars[:3]] == pytest.approx([4, 2, 1])
    assert [bar / bars[3] * 2 for bar in bars[3:]] == pytest.approx([2, 4, 1, 8, 3])


@pytest.mark.parametrize("variant", ["pangea", "tank", "mckeown"])
def test_depth_follows_the_chosen_variant(full, variant):
    text, depth = page(full, variant), depth_of(printed_cost("{R}"), full, VARIANTS[variant].rules)
    assert re.search(rf"\b{depth} names", text)
    assert f"can call in {VARIANTS[variant].title}" in text


@pytest.mark.parametrize(("depth", "boxed"), [(0, True), (24, True), (25, False), (None, False)])
def test_only_a_shallow_cost_is_boxed(starter, depth, boxed):
    marks = card_row(read_deck(DECK, starter).main[0], depth, Box(0, 0, 50, 8))
    assert any(isinstance(mark, Panel) for mark in marks) == boxed


def test_the_starter_list_does_not_check_depth(starter):
    assert "Depth not checked" in page(starter)
    assert not re.search(r"\d names?", page(starter))


@pytest.mark.parametrize("variant", ["real", "trippin"])
def test_no_depth_is_shown_where_no_cards_are_called(full, starter, variant):
    assert not re.search("Depth|names", page(full, variant) + page(starter, variant))


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
@pytest.mark.parametrize("variant", VARIANTS)
def test_no_page_has_many_blank_rows(starter, variant, paper):
    deck = build_deck(VARIANTS[variant], starter, 1)
    pages = decklist_pages(deck, Sheet(paper, ""), Depths({}))
    assert max(sum(isinstance(mark, Panel) and mark.stroke == RULE for mark in page) for page in pages) <= 12
