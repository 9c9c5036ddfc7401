"""Mending the ledger after a call."""

import pytest

from kitgen.game.refusals import NotNow
from kitgen.messages.errors import BadInput


@pytest.mark.parametrize(("name", "cost"), [("Bloodghast", "B"), ("Exploration", "G")])
def test_nothing_is_punished_by_itself_and_one_tap_takes_two_life(pangea, name, cost):
    call = pangea.call("Ann", name, cost)
    assert pangea.lives == [20, 20]
    pangea.do("penalty", "Bo", entry=call.entry)
    assert pangea.lives == [18, 20]


def test_a_penalty_is_taken_once(pangea):
    entry = pangea.call("Ann", "Bloodghast", "B").entry
    pangea.do("penalty", entry=entry)
    pangea.do("miscall", entry=entry)
    with pytest.raises(NotNow, match="No life is owed"):
        pangea.do("penalty", entry=entry)


def test_a_repeat_carries_no_penalty(pangea):
    assert [pangea.call("Ann", name).penalty for name in ("Duress", "Duress", "Nonesuch", "Tundra")] == [0] * 4


def test_tank_and_mckeown_have_no_penalty(tank, mckeown):
    for table in (tank, mckeown):
        assert table.call("Ann", "Bloodghast", "B").penalty == 0
        table.do("miscall", entry=table.call("Ann", "Duress").entry)
        assert [entry["penalty_due"] for entry in table.view["entries"]] == [0, 0]


def test_one_tap_turns_any_entry_into_a_miscall(pangea):
    entry = pangea.call("Ann", "Bloodghast").entry
    pangea.call("Bo", "Shock")
    pangea.do("miscall", "Bo", entry=entry)
    assert (pangea.ledger, pangea.in_play, pangea.lives) == ([("Bo", "Shock")], [], [20, 20])
    pangea.do("penalty", entry=entry)
    assert pangea.lives == [18, 20]
    assert pangea.call("Ann", "Bloodghast", "BB").verdict == "legal"


def test_the_table_can_record_any_refused_call_anyway(table):
    table.do("record-anyway", entry=table.call("Ann", "Bloodghast", "B").entry)
    assert (table.ledger, table.in_play) == ([("Ann", "Bloodghast")], ["Bloodghast"])
    assert table.view["entries"][0]["penalty_due"] == 0
    assert table.call("Ann", "Bloodghast").verdict == "already-called"


def test_striking_an_earlier_entry_frees_its_name_and_keeps_it_in_sight(table):
    entry = table.call("Ann", "Kird Ape").entry
    table.call("Bo", "Shock")
    table.do("strike", entry=entry)
    assert (table.view["entries"][0]["standing"], table.in_play) == ("struck", [])
    assert table.call("Ann", "Kird Ape").verdict == "legal"


def test_a_permanent_that_leaves_play_stays_used_up(table):
    ape, _ = table.call("Ann", "Kird Ape"), table.call("Ann", "Stomp")
    assert table.in_play == ["Kird Ape"]
    table.do("leave-play", entry=ape.entry)
    assert table.in_play == []
    assert table.call("Ann", "Kird Ape").verdict == "already-called"


@pytest.mark.parametrize("kind", ["record-anyway", "miscall", "strike", "penalty", "leave-play"])
def test_a_second_tap_or_a_missing_entry_is_refused(pangea, kind):
    entry = pangea.call("Ann", "Bloodghast", "BB" if kind == "leave-play" else "B").entry
    pangea.do(kind, entry=entry)
    with pytest.raises(NotNow):
        pangea.do(kind, entry=entry)
    with pytest.raises(BadInput, match="no entry 99"):
        pangea.do(kind, entry=99)


def statuses(table):
    return [row.status for row in table.variant.rules.rows(table.state)]


def test_a_late_reshuffle_frees_only_the_names_that_its_sender_saw(tank):
    seen = tank.call("Ann", "Duress").entry
    tank.call("Bo", "Shock")
    tank.call("Bo", "Kird Ape")
    assert "frees 1 name." in tank.do("reshuffle", in_play=[], seen=seen).message
    assert (tank.ledger, tank.in_play) == ([("Bo", "Shock"), ("Bo", "Kird Ape")], ["Kird Ape"])


def test_a_reshuffle_sent_from_an_empty_ledger_frees_nothing(tank):
    tank.call("Bo", "Shock")
    tank.do("reshuffle", seen=0)
    assert tank.ledger == [("Bo", "Shock")]


def test_rows_say_whether_a_name_is_free_at_this_moment(tank):
    tank.call("Ann", "Shock")
    tank.call("Bo", "Shock")
    assert statuses(tank) == ["✓ Legal", "✕ Already called"]
    tank.do("reshuffle")
    assert statuses(tank) == ["↺ Free again", "↺ Refused then, free now"]
    assert tank.variant.rules.standing_verdict(tank.state) is None
    tank.call("Bo", "Shock")
    assert statuses(tank) == ["↺ Shuffled in, but used again", "✕ Already called", "✓ Legal"]


def test_an_entry_from_before_a_reshuffle_cannot_use_a_name_twice(tank):
    earlier = [tank.call(player, "Shock").entry for player in ("Ann", "Bo")]
    tank.do("reshuffle")
    holder = tank.call("Bo", "Shock").entry
    for entry in earlier:
        with pytest.raises(NotNow, match="used up by another call"):
            tank.do("record-anyway", entry=entry)
    tank.do("strike", entry=holder)
    tank.do("record-anyway", entry=earlier[0])
    assert tank.ledger == [("Ann", "Shock")]


def test_a_struck_entry_comes_back_unless_its_own_player_holds_the_name(pangea):
    anns, bos = (pangea.call(player, "Shock").entry for player in ("Ann", "Bo"))
    for entry in (anns, bos):
        pangea.do("strike", entry=entry)
    pangea.call("Bo", "Shock")
    pangea.do("record-anyway", entry=anns)
    with pytest.raises(NotNow, match="used up by another call"):
        pangea.do("record-anyway", entry=bos)


def test_an_accepted_repeat_is_still_one_name(table):
    table.call("Ann", "Shock")
    table.do("record-anyway", entry=table.call("Ann", "Shock").entry)
    assert (statuses(table), table.state.names_used()) == (["✓ Legal", "✓ Recorded anyway"], 1)
