"""What every table does: seats, life, dice, ending a game, undo, and keeping its log."""

import contextlib
import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kitgen.game.log import Game
from kitgen.game.refusals import NotNow
from kitgen.messages.errors import BadInput
from kitgen.variants.catalogue import VARIANTS
from tests.playing import Done


@pytest.mark.parametrize(("variant", "life"), [*((v, 20) for v in VARIANTS if v != "real"), ("real", 60)])
def test_life_starts_at_the_variants_total_and_can_go_below_zero(sit, variant, life):
    table = sit(variant)
    table.do("life", "ann", change=3)
    table.do("life", "Bo", change=-life - 1)
    assert table.lives == [life + 3, -1]


@pytest.mark.parametrize("change", [0, 1.5, "3", True, 10**6, 10**30])
def test_an_impossible_change_of_life_is_refused(pangea, change):
    with pytest.raises(BadInput):
        pangea.do("life", "Ann", change=change)


def test_up_to_six_may_sit(sit):
    assert sit("tank", players=list("ABCDEF")).lives == [20] * 6


@pytest.mark.parametrize("players", [["Ann"], list("ABCDEFG"), ["Ann", " ann"], ["Ann", " "], ["Zoë", "Zoe\u0308"]])
def test_players_must_be_two_to_six_who_can_be_told_apart(sit, players):
    with pytest.raises(BadInput):
        sit("tank", players=players)


@pytest.mark.parametrize("options", [{"open_lookup": "yes"}, {"cube_draft": True}])
def test_a_wrong_option_is_named(sit, options):
    with pytest.raises(BadInput, match=next(iter(options))):
        sit("tank", **options)


@pytest.mark.parametrize(
    ("typed", "count", "sides", "bonus"),
    [("d20", 1, 20, 0), ("2d6", 2, 6, 0), ("3 D6 + 1", 3, 6, 1), ("d4−2", 1, 4, -2)],
)
def test_dice_show_every_face_and_add_up(pangea, typed, count, sides, bonus):
    rolls = [pangea.do("roll", dice=typed) for _ in range(200)]
    assert all(len(roll.faces) == count and roll.total == sum(roll.faces) + bonus for roll in rolls)
    assert {face for roll in rolls for face in roll.faces} == set(range(1, sides + 1))
    assert pangea.state.roll.total == rolls[-1].total


@pytest.mark.parametrize("typed", ["", "six", "0d6", "d1", "101d6", "d1001", "d6+1001", "2d6+"])
def test_an_impossible_roll_is_refused(pangea, typed):
    with pytest.raises(BadInput):
        pangea.do("roll", dice=typed)


def test_a_coin_has_two_sides_and_anyone_may_go_first(sit):
    table = sit("tank", players=["Ann", "Bo", "Cy"])
    assert {table.do("coin").side for _ in range(40)} == {"heads", "tails"}
    assert {table.do("first").first for _ in range(40)} == {"Ann", "Bo", "Cy"}


def test_a_finished_game_takes_no_more_calls(table):
    assert table.do("end", winner="bo").message == "Bo wins game 1."
    with pytest.raises(NotNow, match="over"):
        table.call("Ann", "Shock")
    table.undo()
    assert table.call("Ann", "Shock").verdict == "legal"


def test_a_rematch_frees_every_name_and_restores_life(table):
    table.call("Ann", "Shock")
    table.do("life", "Bo", change=-2)
    with pytest.raises(NotNow, match="still on"):
        table.do("rematch")
    table.do("end")
    table.do("rematch")
    assert (table.ledger, table.lives, table.view["game"]) == ([], [20, 20], 2)
    assert table.call("Ann", "Shock").verdict == "legal"


def test_an_undone_event_stays_in_sight_with_who_undid_it(pangea):
    roll = pangea.do("roll", "Ann", dice="d6")
    undone = pangea.do("undo", "Bo", target=1)
    assert (pangea.game.events[1], pangea.game.undone_by, undone.player) == (roll.event, {1: 2}, "Bo")
    assert pangea.state.roll is None


def test_two_taps_at_once_undo_one_thing(pangea):
    pangea.call("Ann", "Shock")
    pangea.call("Ann", "Duress")
    with pytest.raises(NotNow, match="Only the newest"):
        pangea.do("undo", target=1)
    pangea.do("undo", target=2)
    with pytest.raises(NotNow, match="undone already"):
        pangea.do("undo", target=2)
    assert pangea.ledger == [("Ann", "Shock")]


_NEED_NOTHING = ("coin", "first", "end", "rematch", "reshuffle")


def play_at_random(table, steps):
    """Tries every action, and returns the state before each one that was taken."""
    choose, before = random.Random(2).choice, []
    while len(before) < steps:
        entry = {"entry": choose([entry.number for entry in table.state.entries] or [0])}
        name = {"name": choose(["Bloodghast", "Duress", "Tundra", "Nonesuch", "Exploration", "Ice"])}
        keys = {"life": {"change": -1}, "roll": {"dice": "2d6"}, "call": name | {"from": "B"}}
        keys |= dict.fromkeys(["record-anyway", "miscall", "strike", "penalty", "leave-play"], entry)
        keys |= dict.fromkeys(["lookup", "name-land", "call-anew", "play-as-printed"], name)
        kind, state = (
            choose([*sorted(set(table.variant.action_types) & {*keys, *_NEED_NOTHING}), *["call"] * 6]),
            table.state,
        )
        with contextlib.suppress(BadInput):
            table.do(kind, choose(["Ann", "Bo"]), **keys.get(kind, {}))
            before.append(state)
    return before


def test_undo_goes_all_the_way_back_through_rematches(table):
    for state in reversed(play_at_random(table, 200)):
        table.undo()
        assert table.state == state
    with pytest.raises(NotNow, match="nothing to undo"):
        table.do("undo", target=0)


@pytest.mark.parametrize("variant", [name for name, variant in VARIANTS.items() if variant.calling])
def test_a_game_replays_without_cards_or_house_rules(sit, variant):
    table = sit(variant, house=f"[{variant}]\nlife = 30\nmiscall_life = 3")
    play_at_random(table, 600)
    table.undo()
    start, *events = map(table.stored, table.game.events)
    assert {event.type for event in events} >= {"call", "miscall", "penalty", "rematch", "undo"}
    replayed = Game(VARIANTS[variant], start)
    for event in events:
        replayed.record(event)
    assert replayed.state == table.state


_TEXT = st.text(st.characters() | st.sampled_from("{}1U/d \ud800\x00"), max_size=12)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(text=_TEXT)
def test_any_text_gives_an_event_or_one_plain_message(sit, text):
    table = sit("mckeown", open_lookup=True)
    for kind, player, keys in (
        ("call", "Ann", {"name": text}),
        ("call", "Ann", {"name": "Shock", "from": text}),
        ("call-anew", "Ann", {"name": "Shock", "printed_type": text}),
        ("call", "Ann", {"name": "Shock", f"key{text}": 1}),
        ("coin", text, {}),
        ("roll", None, {"dice": text}),
        ("lookup", None, {"name": text}),
    ):
        version = table.game.version
        try:
            assert table.do(kind, player, **keys).message
        except BadInput as error:
            assert str(error).encode().endswith(b".")
            assert table.game.version == version


def test_a_forms_text_is_read_as_numbers(tank):
    action = tank.variant.read_action({"type": "reshuffle", "in_play": ["1", "2"]}, from_text=True)
    assert action.in_play == (1, 2)


@pytest.mark.parametrize(
    ("typed", "read", "lowest", "highest"),
    [("d%", "1d100", 1, 100), ("2d6 + 1d4", "2d6+1d4", 3, 16), ("d20-d4+1+2", "1d20-1d4+3", 0, 22)],
)
def test_dice_of_several_kinds(tank, typed, read, lowest, highest):
    rolls = [Done(tank.decide("roll", dice=typed)) for _ in range(3000)]
    assert {each.dice for each in rolls} == {read}
    assert (min(each.total for each in rolls), max(each.total for each in rolls)) == (lowest, highest)
