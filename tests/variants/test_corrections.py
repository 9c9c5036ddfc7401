"""Mending the ledger after a call."""

import pytest

from kitgen.errors import BadInput
from kitgen.variants.table import NotNow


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
        assert table.do("miscall", entry=table.call("Ann", "Duress").entry).penalty == 0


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
