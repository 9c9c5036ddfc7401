"""Tokens and meld results on paper: among proxies, as a piece and in a kit."""

import pytest
from msgspec.structs import replace

from helper.printing.form import PrintForm
from helper.printing.job import make_preview
from kitgen.cards.query import ListInfo
from kitgen.cards.store.card_list import list_in_memory
from kitgen.decks.deck import Deck, Entry
from kitgen.decks.reading import read_deck
from kitgen.messages.errors import BadInput
from kitgen.paper.order import Order
from kitgen.paper.printing import print_order
from kitgen.variants.catalogue import VARIANTS
from tests.paper.measuring import page_texts

CARD = "Playtest card"
SOLDIER, SERVO = "Token Creature — Soldier", "Token Artifact Creature — Servo"
BRUNA, GISELA = "Bruna, the Fading Light", "Gisela, the Broken Blade"


def deck_of(decklist, cards, **tokens):
    named = (Entry(count=n, name=name, card=next(iter(cards.tokens_named(name)), None)) for name, n in tokens.items())
    return replace(read_deck(decklist.encode(), cards) if decklist else Deck(main=()), tokens=tuple(named))


def pages(what, deck, cards, *others, **more):
    return page_texts(print_order(Order(what=what, decks=(deck, *others) if deck else (), **more), lambda: cards).pdf)


def words(what, deck, cards, **more):
    return " ".join(pages(what, deck, cards, **more))


def test_proxies_hold_the_tokens_that_a_list_names_and_no_others(full):
    text = words("proxies", deck_of("1 Raise the Alarm", full, Servo=3), full)
    assert (text.count(CARD), text.count(SERVO), text.count("Colourless")) == (4, 3, 3)


@pytest.mark.parametrize("piece", ["proxies", "tokens"])
def test_a_list_of_tokens_alone_prints_even_one_that_is_unknown(starter, piece):
    text = words(piece, deck_of("", starter, Servo=2, Zzyzx=1), starter)
    assert (text.count(CARD), text.count(SERVO), text.count("Zzyzx Token Not in the card list")) == (3, 2, 1)


@pytest.mark.parametrize(
    ("decklist", "results"),
    [
        (f"1 {BRUNA}\n1 {GISELA}", 1),
        (f"3 {BRUNA}\n\nSideboard\n2 {GISELA}", 2),
        (f"2 {BRUNA}\n\nSideboard\n1 {BRUNA}", 0),
        (f"1 {BRUNA}\n1 Graf Rats", 0),
        (f"2 {BRUNA}\n2 {GISELA}\n1 Brisela, Voice of Nightmares", 1),
    ],
)
def test_proxies_hold_a_meld_result_for_each_whole_pair(full, decklist, results):
    assert words("proxies", deck_of(decklist, full), full).count("Eldrazi Angel") == results


def test_tokens_and_meld_results_have_no_land_on_their_backs(full):
    front, back = pages("proxies", deck_of(f"1 {BRUNA}\n1 {GISELA}", full, Servo=2), full, variant="pangea", backs=True)
    assert (front.count(CARD), back.count("Land — Pangea")) == (5, 2)


@pytest.mark.parametrize(
    ("decklist", "token", "copies"),
    [
        ("1 Raise the Alarm", SOLDIER, 2),
        ("4 Raise the Alarm\n4 Elspeth, Knight-Errant", SOLDIER, 4),
        ("1 Shock\n\nSideboard\n1 Raise the Alarm", SOLDIER, 2),
        ("4 Elspeth, Knight-Errant", "Emblem — Elspeth", 1),
        ("4 Dark Depths", "Marit Lage Black", 1),
        ("1 Hanweir Garrison\n1 Hanweir Battlements", "Token Creature — Eldrazi Horror", 2),
    ],
)
def test_the_piece_prints_what_a_deck_makes(full, decklist, token, copies):
    assert words("tokens", deck_of(decklist, full), full).count(token) == copies


def test_a_list_says_how_many_of_a_token_it_wants(starter):
    assert words("tokens", deck_of("4 Raise the Alarm", starter, Soldier=7), starter).count(SOLDIER) == 7


def test_two_tokens_of_one_name_keep_their_own_text(full):
    text = words("tokens", deck_of("1 Wurmcoil Engine", full), full)
    assert (text.count("Deathtouch"), text.count("Lifelink")) == (2, 2)


def test_a_deck_that_makes_none_is_told_so(starter):
    with pytest.raises(BadInput, match="No card of this deck makes a token"):
        pages("tokens", deck_of("4 Lightning Bolt", starter), starter)


def test_named_tokens_count_towards_the_limit(starter):
    with pytest.raises(BadInput, match="This deck has 10,001"):
        pages("tokens", deck_of("1 Lightning Bolt", starter, Servo=10_000), starter)


def test_a_card_list_with_no_tokens_prints_the_common_ones_as_summaries_and_says_so(full):
    bare = [replace(full.find(name).card, parts=()) for name in ("Raise the Alarm", "Dark Depths")]
    cards = list_in_memory(bare, ListInfo(source="file", date="2026-01-01"))
    printed = print_order(Order(what="tokens", decks=(deck_of("1 Raise the Alarm", cards),)), lambda: cards)
    assert page_texts(printed.pdf)[0].count("A summary") == 2
    assert "only the common tokens" in printed.warnings[0]
    with pytest.raises(BadInput, match="only the common tokens"):
        pages("tokens", deck_of("1 Dark Depths", cards), cards)


@pytest.mark.parametrize(
    ("kit", "with_deck"),
    [("trippin", None), ("real", None), ("pangea", "proxies"), ("real", "proxies"), ("tank", "cost-cards")],
)
def test_a_kit_with_a_deck_holds_each_token_once(starter, kit, with_deck):
    texts = pages(kit, deck_of("1 Raise the Alarm", starter, Servo=3), starter, with_deck=with_deck)
    soldiers = 0 if with_deck == "cost-cards" else 2  # A card that shows only a cost makes nothing.
    assert [" ".join(texts[2:]).count(token) for token in (SOLDIER, SERVO)] == [soldiers, 3]
    assert f"Tokens Page {len(texts)}" in texts[1]


def test_a_kit_for_two_holds_both_decks_tokens(starter):
    first, second = deck_of("1 Raise the Alarm", starter), deck_of("1 Grave Titan", starter)
    last = pages("real", first, starter, second)[-1]
    assert (last.count(SOLDIER), last.count("Token Creature — Zombie")) == (2, 2)


def test_a_kit_has_no_page_of_tokens_without_a_deck_that_makes_some(starter):
    assert "Tokens" not in words("mckeown", None, starter)
    assert "Tokens" not in words("trippin", deck_of("4 Lightning Bolt", starter), starter, with_deck="proxies")


def test_the_command_and_the_print_page_print_the_same_tokens(run, starter, tmp_path):
    result = run("print", "tokens", "--deck", "-", "--paper", "a4", "-o", tmp_path, input="1 Raise the Alarm")
    form = PrintForm({"what": "tokens", "paper": "a4", "source": "own", "pasted": "1 Raise the Alarm"})
    assert result.exit_code == 0
    assert page_texts(tmp_path / "tokens.pdf")[0].count(SOLDIER) == 2
    assert make_preview(form, VARIANTS, starter).pdf == (tmp_path / "tokens.pdf").read_bytes()
