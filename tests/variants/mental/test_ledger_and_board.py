"""The ledger, the board and the dealt cards agree after each correction."""

import pytest

from kitgen.game.refusals import NotNow

STACK = "15 Grizzly Bears\n15 Pacifism\n15 Sol Ring\n15 Shock"
FROM = {"Tarmogoyf": "Grizzly Bears", "Pacifism": "Pacifism", "Bonesplitter": "Sol Ring"}


@pytest.fixture(params=[False, True], ids=["real cards", "dealt"])
def table(request, sit):
    return sit("pangea", cardless=request.param, decks=[STACK, STACK] * request.param)


def play(table, name):
    if not table.state.is_dealt:
        return table.call("Ann", name).entry
    entry = table.do("call", "Ann", name=name, card_id=table.held("Ann", FROM[name])).entry
    table.do("resolve")
    return entry


@pytest.mark.parametrize("correction", ["miscall", "strike"])
def test_a_call_that_counts_again_comes_back_as_it_stood(table, correction):
    entry = play(table, "Tarmogoyf")
    goyf = table.board["Tarmogoyf"]["card_id"]
    for name in ("Pacifism", "Bonesplitter"):
        play(table, name)
        table.do("attach", card_id=table.board[name]["card_id"], to=goyf)
    table.do("counters", card_id=goyf, kind="+1/+1", change=2)
    before = table.board
    table.do(correction, entry=entry)
    assert list(table.board) == ["Bonesplitter"]
    table.do("record-anyway", entry=entry)
    assert table.board == before


def test_a_dead_creature_stays_dead_when_its_call_counts_again(table):
    entry = play(table, "Tarmogoyf")
    table.do("move", "Ann", card_id=table.board["Tarmogoyf"]["card_id"], to="graveyard")
    table.do("miscall", entry=entry)
    table.do("record-anyway", entry=entry)
    assert (table.board, table.ledger) == ({}, [("Ann", "Tarmogoyf")])


def test_a_card_that_was_called_rightly_afterwards_is_not_discarded(table):
    card = {"card_id": table.held("Ann", "Shock")} if table.state.is_dealt else {"from": "R"}
    wrong = table.do("call", "Ann", name="Duress", **card)
    table.do("call", "Ann", name="Lightning Bolt", **card)
    assert "discard" not in table.do("penalty", entry=wrong.entry).message
    assert table.lives == [18, 20]


@pytest.mark.parametrize("name", ["Moth of Nowhere", "Duress"])
def test_a_refused_call_says_that_its_card_is_shown(sit, name):
    table = sit("pangea", cardless=True, decks=["60 Shock"] * 2)
    assert (
        "Everyone now sees Ann's card: Shock." in table.do("call", "Ann", name=name, card_id=table.held("Ann")).message
    )


def test_a_card_that_returns_after_a_reshuffle_holds_its_name_again(tank):
    tank.call("Ann", "Serra Angel")
    angel = tank.board["Serra Angel"]["card_id"]
    tank.do("reshuffle", in_play=[])
    tank.do("move", card_id=angel, to="board")
    assert (tank.ledger, tank.call("Bo", "Serra Angel").verdict) == ([("Ann", "Serra Angel")], "already-called")
    tank.do("reshuffle", in_play=[])
    tank.call("Bo", "Serra Angel")
    with pytest.raises(NotNow, match="another call"):
        tank.do("move", card_id=angel, to="board")


def test_an_aura_comes_free_with_the_creature_that_is_unticked(tank):
    tank.call("Ann", "Serra Angel")
    aura = tank.call("Bo", "Pacifism").entry
    tank.do("attach", card_id=tank.board["Pacifism"]["card_id"], to=tank.board["Serra Angel"]["card_id"])
    assert "2 names" in tank.do("reshuffle", in_play=[aura]).message
    assert (tank.board, tank.ledger) == ({}, [])
