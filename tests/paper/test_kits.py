"""Whole kits: what they hold, and that their list of contents is true."""

import re

import pytest

from kitgen.decks.building import build_deck
from kitgen.decks.checking import extras_of
from kitgen.paper.aids import LAND_DECK
from kitgen.paper.kits import KITS
from kitgen.paper.measures import PAPERS
from kitgen.paper.order import Order
from kitgen.paper.pieces import PIECES
from kitgen.paper.printing import print_order
from kitgen.variants.catalogue import VARIANTS
from tests.paper.measuring import page_texts

CARD = "Playtest card"


@pytest.fixture
def pages(starter):
    return lambda what, **more: page_texts(print_order(Order(what=what, **more), lambda: starter).pdf)


@pytest.mark.parametrize(
    ("kit", "more"),
    [
        *((kit, {}) for kit in KITS),
        ("trippin", {"gap": 5, "paper": PAPERS["letter"]}),
        ("mckeown", {"count": 40}),
        ("mckeown", {"with_deck": "cost-cards", "backs": True}),
        ("real", {"with_deck": "proxies", "backs": True}),
    ],
)
def test_the_contents_give_the_true_pages_of_every_piece(pages, kit, more):
    texts = pages(kit, **more)
    [contents] = [text for text in texts if "In this kit" in text]
    assert f"{len(texts)} pages for a game" in contents
    titles = "|".join(piece.title for piece in PIECES.values())
    listed = set()
    for title, first, last in re.findall(rf"(Rules|(?:{titles})(?:, deck \d)?) Pages? (\d+)(?:–(\d+))?", contents):
        numbers = range(int(first), int(last or first) + 1)
        assert all(title in texts[number - 1].rpartition("kitgen · ")[2] for number in (numbers[0], numbers[-1]))
        listed.update(numbers)
    assert [text for number, text in enumerate(texts, 1) if text and number not in listed] == [contents]
    assert ("both sides" in contents) == any("Backs" in text for text in texts)


@pytest.mark.parametrize("kit", KITS)
@pytest.mark.parametrize(("more", "to_a_page"), [({}, 9), ({"gap": 5, "paper": PAPERS["letter"]}, 6)])
def test_every_page_of_cards_is_full(pages, kit, more, to_a_page):
    assert {text.count(CARD) for text in pages(kit, **more)} == {0, to_a_page}


def test_a_count_is_kept_to_exactly(pages):
    assert " ".join(pages("pangea", count=5)).count("Basic Land — Pangea") == 5


def test_the_land_deck_is_as_large_as_the_tank_needs(pages, starter):
    tank = VARIANTS["tank"]
    assert [extra.count for extra in extras_of(build_deck(tank, starter, 1), tank, starter)] == [LAND_DECK]
    assert " ".join(pages("tank-lands")).count(CARD) == LAND_DECK
    assert "40 cards and 3 spare" in pages("tank")[1]
    assert "60 cards and 1 spare" in pages("tank", deck=build_deck(tank, starter, 1, size=180))[1]


@pytest.mark.parametrize("kit", KITS)
def test_each_command_on_the_contents_adds_the_deck(run, tmp_path, pages, kit):
    plain = pages(kit)
    commands = re.findall(r"kitgen (print \w+ --[\w-]+)", plain[1])
    assert len(commands) == (1 if kit in ("real", "trippin") else 2)
    for command in commands:
        assert run(*command.split(), "-o", tmp_path).exit_code == 0
        whole = " ".join(page_texts(tmp_path / f"{kit}.pdf"))
        assert whole.count(CARD) - " ".join(plain).count(CARD) == VARIANTS[kit].recipe.size * KITS[kit].decks
        assert "Decklist" not in whole


@pytest.mark.parametrize("with_deck", [None, "cost-cards"])
def test_pangea_says_that_it_is_better_with_proxies(pages, with_deck):
    assert "no text to flash back or cascade into" in pages("pangea", with_deck=with_deck)[1]
