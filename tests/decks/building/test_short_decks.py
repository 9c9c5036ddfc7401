"""A deck that came out short says so on its checklist and in its text."""

import pytest

from helper.printing.form import PrintForm
from helper.printing.job import make_preview
from kitgen.decks.building.builder import build_deck
from kitgen.decks.reading import read_deck
from kitgen.decks.writing import deck_text
from kitgen.paper.order import Order
from kitgen.paper.printing import print_order
from kitgen.variants.catalogue import VARIANTS
from tests.paper.measuring import page_texts

AT_CAP = "Creatures are at their cap of 59: add no more."


def built(variant, names, cards):
    owned = read_deck("\n".join(f"4 {name}" for name in names).encode(), cards)
    return build_deck(VARIANTS[variant], cards, 1, collection=owned)


def checklist(deck, variant, cards):
    pdf = print_order(Order(what="decklist", decks=(deck,), variant=variant), lambda: cards).pdf
    return " ".join(" ".join(page_texts(pdf)).split())


def creatures(cards):
    return [card.name for card in cards if card.front.is_creature]


@pytest.mark.parametrize("step", [30, 150])
@pytest.mark.parametrize("variant", VARIANTS)
def test_the_text_names_each_gap_and_reads_back_as_the_same_deck(starter, variant, step):
    deck = built(variant, ["Opt", *(card.name for card in list(starter)[::step])], starter)
    text, size = deck_text(deck), VARIANTS[variant].recipe.size
    assert text.splitlines()[0].endswith(f"short: it has {deck.size} of {size}.")
    assert [each for each in deck.missing if f"Missing: {each.what}." not in text] == []
    again = read_deck(text.encode(), starter)
    assert (again.main, again.sideboard, again.warnings) == (deck.main, (), ())
    assert deck_text(again) == text


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_checklist_counts_and_names_the_gaps(starter, variant):
    deck = built(variant, ["Opt", "Shock"], starter)
    text, size = checklist(deck, variant, starter), VARIANTS[variant].recipe.size
    assert f"{deck.size} of {size} cards · {size - deck.size} missing" in text
    assert [each for each in deck.missing if "{" not in each.what and each.what not in text] == []
    assert f"Missing {size - deck.size} cards" in text


def test_creatures_at_their_cap_are_named_everywhere(starter):
    deck = built("mckeown", creatures(starter), starter)
    assert AT_CAP in deck.warnings
    assert AT_CAP in deck_text(deck)
    assert AT_CAP in checklist(deck, "mckeown", starter)
    assert [each.what for each in deck.missing if "no creatures" not in each.what] == ["7 nonbasic lands"]


def test_the_print_pages_kit_and_download_both_name_the_gaps_and_the_cap(starter):
    pasted = "\n".join(f"4 {name}" for name in creatures(starter))
    form = PrintForm({"what": "mckeown", "paper": "a4", "source": "collection", "pasted": pasted})
    preview = make_preview(form, VARIANTS, starter)
    for text in (preview.deck.text, " ".join(" ".join(page_texts(preview.pdf)).split())):
        assert AT_CAP in text
        assert "7 nonbasic lands" in text


def test_creatures_under_their_cap_leave_so_much_room(starter):
    deck = built("mckeown", ["Llanowar Elves"], starter)
    assert f"Creatures have a cap of 59: add at most {59 - deck.size} more." in deck_text(deck)


def test_a_whole_deck_says_nothing_of_gaps_or_caps(starter):
    deck = build_deck(VARIANTS["mckeown"], starter, 1)
    assert all(line[0].isdigit() for line in deck_text(deck).splitlines())
    assert "missing" not in checklist(deck, "mckeown", starter).casefold()
    assert deck.warnings == ()


@pytest.mark.parametrize("with_deck", ["proxies", "cost-cards"])
def test_a_short_decks_file_brings_its_gaps_into_a_kit_that_holds_the_deck(starter, with_deck):
    pasted = deck_text(built("mckeown", ["Opt", "Shock"], starter)).replace("\n", "\r\n")
    form = PrintForm({"what": "mckeown", "paper": "a4", "source": "own", "pasted": pasted, "with_deck": with_deck})
    preview = make_preview(form, VARIANTS, starter)
    assert "7 nonbasic lands" in preview.deck.missing
    assert "7 of 148 cards · 141 missing" in " ".join(page_texts(preview.pdf))


def test_gaps_hold_only_while_they_add_up(starter):
    text = deck_text(built("mckeown", ["Opt"], starter)) + "\n7 Mutavault"
    stale = read_deck(text.encode(), starter)
    assert (stale.missing, "138 cards short" in stale.warnings[0]) == ((), True)
    assert read_deck(text.replace("// Missing: 7 nonbasic lands.", "").encode(), starter).short == 138


@pytest.mark.parametrize("step", [2, 3, 5])
def test_the_creatures_kept_are_those_that_nothing_else_can_replace(starter, step):
    variant = VARIANTS["mckeown"]
    plain = [card for card in starter if len(card.faces) == 1 and not variant.rules.why_banned(card, card.front)]
    owned = [card.front for card in plain[::step] + plain[1::step] if card.front.is_creature]
    owned += [card.front for card in plain[:: 2 * step] if not card.front.is_creature]
    others = needed = 0
    for slot in variant.recipe.slots(None):
        fitting = [face.is_creature for face in owned if slot.takes(face)]
        others += min(slot.count, fitting.count(False))
        needed += min(slot.count, len(fitting)) - min(slot.count, fitting.count(False))
    collection = read_deck("\n".join(f"1 {face.name}" for face in owned).encode(), starter)
    deck = build_deck(variant, starter, 1, collection=collection)
    assert deck.size == others + min(needed, 59)
    assert sum(entry.count for entry in deck.main if entry.card.front.is_creature) <= max(needed, 59 - deck.short + 7)
