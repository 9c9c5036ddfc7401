"""Trippin' at the table: hands, turns, the stack, and who has won."""

from itertools import product

import pytest

from kitgen.messages.errors import BadInput
from kitgen.variants.trippin.options import TRIPS
from tests.variants.trippin.playing import SEATS, held, hold, walk


@pytest.mark.parametrize(("players", "usual", "long"), [(2, 10, 7), (3, 8, 5), (4, 6, 3), (5, 4, 1), (6, 2, -1)])
def test_every_mix_of_options_has_its_hands_or_is_refused(trip, players, usual, long):
    for switches in product((False, True), repeat=len(TRIPS)):
        options = [option.key for option, on in zip(TRIPS, switches, strict=True) if on]
        hand = long if "long" in options else usual
        hands = [hand - ("quick" in options)] + [hand] * (players - 1)
        if hands[0] < 1:
            with pytest.raises(BadInput, match="no cards"):
                trip(*options, players=players)
        else:
            assert list(trip(*options, players=players).view["starting_hands"].values()) == hands


def test_quick_trips_smaller_hand_follows_whoever_goes_first(trip):
    table = trip("quick")
    table.do("whose-turn", "Bo")
    assert (held(table), table.view["active"]) == ([(10, 0), (9, 0)], "Bo")
    first = table.do("first").first
    assert (table.view["active"], table.view["starting_hands"][first]) == (first, 9)


def test_rules_in_force_drop_what_an_option_replaces(trip):
    table = trip("long", "head", players=3)
    starts = [rule.split()[0] for rule in table.variant.rules.in_force(table.state)]
    assert starts == ["A", "Group", "Head", "Long"]


def test_reminders_are_cashed_at_the_very_next_upkeep_the_active_player_last(trip):
    table = trip(players=3, count_hands=False)
    for player in SEATS[:3]:
        table.do("reminders", player, change=2)
    *draws, draw_step = walk(table)
    assert [text.split()[0] for text in draws] == ["Ann", "Cy", "Bo"]
    assert draw_step == "Bo draws only if an opponent holds at least 4 more cards."
    assert held(table) == [(None, 0)] * 3


@pytest.mark.parametrize(("reminders", "cards_after"), [(0, 7), (1, 8)])
def test_the_draw_step_needs_a_gap_of_4_reminders_counted(trip, reminders, cards_after):
    table = trip()
    hold(table, "Ann", 10, reminders)
    hold(table, "Bo", 7)
    walk(table)
    assert held(table)[1] == (cards_after, 0)


def test_group_trip_draws_if_any_opponent_is_ahead_and_long_trip_always(trip):
    group, long = trip(players=3), trip("long")
    hold(group, "Cy", 12)
    walk(group), walk(long)
    assert (held(group)[1], held(long)[1]) == ((9, 0), (8, 0))


def test_guilt_discards_a_real_card_never_a_reminder(trip):
    table = trip("guilt")
    hold(table, "Ann", 0, 2)
    assert walk(table)[0] == "Ann has no real card to discard."
    assert walk(table)[0] == "Bo discards a card, not a reminder."
    assert held(table) == [(3, 0), (9, 0)]


def test_guilts_discard_can_lose_before_the_upkeep(trip):
    table = trip("guilt", "ego")
    hold(table, "Ann", 1, 2)
    assert len(walk(table)) == 1
    assert table.state.decided.winner == "Bo"
    hold(table, "Ann", 1)
    assert "discards" not in " ".join(walk(table))


def test_two_taps_on_next_turn_pass_one_turn(trip):
    table = trip()
    table.do("next-turn", turn=1)
    with pytest.raises(BadInput, match="ended already"):
        table.do("next-turn", turn=1)


@pytest.mark.parametrize(
    ("options", "speed", "fate", "after"),
    [
        ((), "fast", "resolve", (10, 0)),
        ((), "slow", "resolve", (9, 1)),
        (("quick",), "slow", "resolve", (10, 0)),
        ((), "slow", "counter", (9, 0)),
        ((), "fast", "fizzle", (9, 0)),
        ((), "slow", "return", (10, 0)),
    ],
)
def test_what_a_spell_leaves_in_hand(trip, options, speed, fate, after):
    table = trip(*options)
    table.do("cast", "Bo", trip=speed)
    table.do(fate)
    assert (held(table)[1], table.view["stack"]) == (after, [])


def test_a_name_tells_fast_from_slow(trip):
    table = trip()
    assert [table.do("cast", "Ann", name=name).trip for name in ("Remand", "burnuot", "Sol Ring")] == [
        "fast",
        "slow",
        "none",
    ]
    with pytest.raises(BadInput, match="not in the card list"):
        table.do("cast", "Ann", name="Moth of Nowhere")


def test_a_card_that_draws_two_draws_two_and_one_that_gives_cards_back_is_left_to_the_table(sit, full):
    table = sit("trippin", full)
    table.do("cast", "Ann", name="Divination")
    table.do("cast", "Ann", name="Brainstorm")
    assert "count that yourselves" in table.do("resolve").message
    assert "Ann draws 2 cards" in table.do("resolve").message


def test_a_counterspell_aims_at_the_top_spell_that_it_may_target(sit, full):
    table = sit("trippin", full)
    wall = table.do("cast", "Ann", name="Wall of Omens").spell
    with pytest.raises(BadInput, match="only noncreature spells"):
        table.do("cast", "Bo", name="Scatter Arc")
    opt = table.do("cast", "Ann", name="Opt").spell
    table.do("cast", "Bo", name="Essence Scatter")
    assert table.view["stack"][-1]["target"] == wall
    with pytest.raises(BadInput, match="only creature spells"):
        table.do("aim", target=opt)


@pytest.mark.parametrize(("keys", "reminders"), [({}, 2), ({"target_draws": 1}, 1), ({"target_draws": 0}, 0)])
def test_arcane_denial_gives_one_reminder_and_its_victim_up_to_two(trip, keys, reminders):
    table = trip()
    table.do("cast", "Ann", trip="fast")
    table.do("cast", "Bo", name="Arcane Denial")
    table.do("resolve", **keys)
    assert (held(table), table.view["stack"]) == ([(9, reminders), (9, 1)], [])


def test_remand_saves_your_own_spell_and_the_counterspell_fizzles(trip):
    table = trip()
    ours = table.do("cast", "Ann", trip="fast").spell
    table.do("cast", "Bo", name="Scatter Arc")
    table.do("cast", "Ann", name="Remand")
    table.do("aim", target=ours)
    table.do("resolve")
    assert "fizzles" in table.do("resolve").message
    assert held(table) == [(10, 0), (9, 0)]


@pytest.mark.parametrize(("target", "left"), [("Brainstorm", 0), ("Lightning Bolt", 1)])
def test_burnout_counters_only_a_blue_spell(trip, target, left):
    table = trip()
    table.do("cast", "Ann", name=target)
    table.do("cast", "Bo", name="Burnout")
    table.do("resolve")
    assert (len(table.view["stack"]), held(table)[1]) == (left, (9, 1))


def test_only_the_top_spell_resolves_and_no_turn_passes_over_a_stack(trip):
    table = trip()
    lower = table.do("cast", "Ann", trip="fast").spell
    table.do("cast", "Bo", trip="fast")
    with pytest.raises(BadInput, match="on top"):
        table.do("resolve", spell=lower)
    with pytest.raises(BadInput, match="not empty"):
        table.do("next-turn")


def test_power_trip_trades_the_draw_for_a_copy_that_is_no_card(trip):
    table = trip("power")
    table.do("cast", "Ann", trip="slow")
    table.do("copy")
    with pytest.raises(BadInput, match="no draw to give up"):
        table.do("copy")
    table.do("return")
    table.do("resolve")
    assert held(table)[0] == (9, 0)
    table.do("cast", "Ann", name="Wall of Omens")
    with pytest.raises(BadInput, match="not an instant"):
        table.do("copy")


@pytest.mark.parametrize("count_hands", [True, False])
@pytest.mark.parametrize(
    ("options", "reminders", "life", "winner", "why"),
    [
        ((), 0, 5, "Bo", "hand is empty"),
        ((), 1, 0, None, None),
        (("ego",), 1, 0, "Bo", "only reminders"),
        (("head",), 0, 1, "Ann", "most life"),
        (("head",), 0, -1, "Bo", "most life"),
        (("head",), 0, 0, "Ann", "tied"),
        (("head",), 1, 1, None, None),
        (("head", "ego"), 1, 1, "Ann", "only reminders"),
        (("head",), 1, -20, "Bo", "no life"),
        ((), 1, -20, "Bo", "no life"),
    ],
)
def test_who_wins_when_ann_has_no_real_cards(trip, count_hands, options, reminders, life, winner, why):
    table = trip(*options, count_hands=count_hands)
    hold(table, "Ann", 0, reminders)
    if life:
        table.do("life", "Ann", change=life)
    result = table.state.decided
    assert (result.winner == winner and why in result.why) if winner else result is None


def test_an_empty_hand_loses_only_once_the_stack_is_empty(trip):
    table = trip()
    hold(table, "Ann", 1)
    table.do("cast", "Ann", trip="fast")
    assert table.state.decided is None
    table.do("fizzle")
    assert table.state.decided.winner == "Bo"


def test_in_a_group_a_loser_stays_out_and_is_passed_over(trip):
    table = trip(players=3)
    hold(table, "Bo", 0)
    table.do("cast", "Cy", trip="fast")
    assert [hand["out"] for hand in table.view["hands"]] == [False, True, False]
    table.do("resolve")
    walk(table)
    assert (table.view["active"], table.state.decided) == ("Cy", None)


def test_counting_can_start_in_the_middle_of_a_game(trip):
    table = trip(count_hands=False)
    with pytest.raises(BadInput, match="does not count"):
        table.do("hand", "Ann", change=-1)
    table.do("count-hands", on=True)
    table.do("hand", "Ann", change=-3)
    assert held(table) == [(7, 0), (10, 0)]


def test_taking_off_the_last_card_asks_whether_it_was_a_slowtrip(trip):
    table = trip()
    hold(table, "Ann", 1)
    table.do("hand", "Ann", change=-1)
    assert (table.view["decided"], "slowtrip" in table.view["question"]) == (None, True)
    table.do("reminders", "Ann", change=1)
    assert (table.view["decided"], table.view["question"]) == (None, None)
    table.undo()
    table.do("confirm-hands")
    assert table.state.decided.winner == "Bo"


@pytest.mark.parametrize("option", ["ego", "quick"])
def test_the_last_card_loses_at_once_where_no_reminder_could_save_it(trip, option):
    table = trip(option)
    hold(table, "Ann", 1)
    table.do("hand", "Ann", change=-1)
    assert table.state.decided.winner == "Bo"


def test_first_claims_no_change_after_turn_1(trip):
    table = trip()
    walk(table), walk(table)
    assert "first" not in (table.do("first").message + table.state.roll.caption)
    assert (table.view["active"], table.state.first) == ("Ann", "Ann")


def test_a_knock_out_in_a_group_is_announced(trip):
    table = trip("guilt", players=4)
    hold(table, "Ann", 1)
    passed = table.do("next-turn")
    assert "Ann is out" in passed.message
    assert "Ann is out: Ann's hand is empty" in passed.steps[0]["text"]
    hold(table, "Bo", 1)
    table.do("cast", "Bo", trip="fast")
    assert "Bo is out" in table.do("fizzle").message


def test_a_player_who_is_out_counters_nothing(trip):
    table = trip(players=3)
    table.do("cast", "Ann", trip="fast")
    table.do("cast", "Bo", name="Dismiss")
    table.do("life", "Bo", change=-20)
    with pytest.raises(BadInput, match="Bo has no life left"):
        table.do("counter", "Bo")
    assert "does nothing" in table.do("resolve").message
    assert "Ann draws 1 card" in table.do("resolve").message
    assert held(table)[1] == (7, 0)


def test_a_counterspell_fizzles_when_its_targets_caster_is_out(trip):
    table = trip(players=3)
    table.do("cast", "Ann", trip="fast")
    table.do("cast", "Bo", name="Dismiss")
    table.do("life", "Ann", change=-20)
    assert "fizzles" in table.do("resolve").message
