"""Which spells may change a hand in a way that the helper cannot count, and what the table is then asked."""

import pytest

from kitgen.decks.building.builder import build_deck
from kitgen.messages.errors import BadInput
from kitgen.variants.trippin.spells import must_ask
from tests.variants.trippin.playing import held, hold, play, walk


@pytest.mark.parametrize("name", ["Castigate", "Appetite for Brains", "Agonizing Memories", "Lost Hours", "Doomfall"])
def test_a_spell_that_takes_a_card_from_a_hand_that_it_shows_asks(full, name):
    assert must_ask(full.find(name), has_target=True)


@pytest.mark.parametrize("name", ["Peek", "Gitaxian Probe", "Clairvoyance"])
def test_a_spell_that_only_shows_a_hand_does_not_ask(full, name):
    assert not must_ask(full.find(name), has_target=True)


def repulse_over_anns_last_card(table):
    """Ann's last spell has lost its target, so she is out unless the creature went to her hand."""
    hold(table, "Ann", 1)
    table.do("cast", "Ann", trip="fast")
    resolved = play(table, "Bo", "Repulse")
    table.do("fizzle")
    return resolved


@pytest.mark.parametrize("options", [(), ("head",), ("ego",)])
def test_nobody_wins_until_the_table_says_who_got_the_bounced_card(trip, options):
    table = trip(*options)
    assert "Did Repulse change a hand" in repulse_over_anns_last_card(table).message
    assert (table.view["decided"], table.state.still_in) == (None, ("Ann", "Bo"))
    with pytest.raises(BadInput, match="answer this first"):
        table.do("next-turn")
    table.do("confirm-hands", "Ann", change=1)
    assert (held(table), table.view["decided"], table.view["question"]) == ([(1, 0), (10, 0)], None, None)
    with pytest.raises(BadInput, match="answered already"):
        table.do("confirm-hands", "Ann", change=1)
    table.undo()
    table.do("confirm-hands", "Bo", change=1)
    assert table.state.decided.winner == ("Ann" if "head" in options else "Bo")


def test_a_win_by_life_waits_for_the_answer_too(trip):
    table = trip()
    play(table, "Bo", "Repulse")
    table.do("life", "Ann", change=-20)
    assert table.state.decided is None
    table.do("confirm-hands")
    assert table.state.decided.winner == "Bo"


def test_setting_every_count_answers_the_question_and_so_does_an_end_to_counting(trip):
    table = trip()
    repulse_over_anns_last_card(table)
    hold(table, "Ann", 0)
    assert table.state.decided is None
    hold(table, "Bo", 11)
    assert table.state.decided.winner == "Bo"
    table = trip()
    repulse_over_anns_last_card(table)
    table.do("count-hands", on=False)
    assert (table.view["question"], table.view["decided"]) == (None, None)


def test_a_question_outlasts_the_turn_and_leaves_the_draw_step_to_the_table(trip):
    table = trip()
    hold(table, "Bo", 6)
    play(table, "Bo", "Repulse")
    assert walk(table) == ["Bo draws only if Ann holds at least 4 more cards."]
    assert "Repulse" in table.view["question"]


def test_a_table_that_counts_no_hands_is_never_asked(trip):
    table = trip(count_hands=False)
    play(table, "Bo", "Repulse")
    assert table.view["question"] is None


@pytest.mark.parametrize("source", ["starter", "full"])
def test_of_our_decks_cards_just_those_that_bounce_or_blink_ask(sit, request, source):
    cards = request.getfixturevalue(source)
    variant = sit("trippin").variant
    asked = set()
    for name in {entry.name for seed in range(8) for entry in build_deck(variant, cards, seed).main}:
        table = sit("trippin", cards, count_hands=True)
        table.do("cast", "Ann", trip="fast")
        play(table, "Bo", name)
        if table.view["question"]:
            asked.add(name)
    assert asked == {"Acrobatic Maneuver", "Blur", "Drag Under", "Repulse"}


def test_a_summary_asks_wherever_the_rules_text_does(starter, full):
    def asking(cards):
        return {
            face.name for card in starter for face in card.faces if must_ask(cards.find(face.name), has_target=True)
        }

    assert {"Ancestral Recall", "Impulse", "Mind Ravel", "Reanimate"} <= asking(full)
    assert asking(full) <= asking(starter)


@pytest.mark.parametrize(
    ("name", "keys", "asks"),
    [
        ("Mind Ravel", {}, True),
        ("Cryptic Command", {}, True),
        ("Bloodbraid Elf", {}, True),
        ("Dismiss", {}, True),  # At a spell that nobody put on the stack.
        ("Brainstorm", {"draws": 3}, True),
        ("Vision Skeins", {"draws": 2}, True),
        ("Mulldrifter", {}, True),
        ("Mulldrifter", {"draws": 2}, False),
        ("Divination", {}, False),
        ("Lightning Bolt", {}, False),
    ],
)
def test_a_spell_asks_unless_all_that_it_does_to_hands_is_counted(sit, full, name, keys, asks):
    table = sit("trippin", full, count_hands=True)
    play(table, "Ann", name, **keys)
    assert bool(table.view["question"]) == asks


def test_a_card_that_the_list_lacks_asks(trip):
    table = trip()
    table.do("cast", "Ann", name="Moth of Nowhere", trip="fast")
    table.do("resolve")
    assert "Moth of Nowhere" in table.view["question"]


def test_a_card_given_for_one_bounce_leaves_a_second_in_doubt(trip):
    table = trip()
    play(table, "Ann", "Repulse")
    play(table, "Bo", "Repulse")
    table.do("confirm-hands", "Bo", change=1)
    assert "Repulse" in table.view["question"]
    table.do("confirm-hands", "Ann", change=1)
    assert (held(table), table.view["question"]) == ([(11, 0), (11, 0)], None)
