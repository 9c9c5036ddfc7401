"""X, flashback, Adventures and answers, whether a card is dealt, typed or called."""

import pytest

from kitgen.game.refusals import NotNow
from kitgen.variants.catalogue import VARIANTS
from tests.game.any_table import MENTAL, tables


def paying(sit_with, *names, lands):
    """Of Trippin's tables, only a Long Trip has costs."""
    table = sit_with(*names)
    table = sit_with(*names, long=True) if table.variant.id == "trippin" else table
    table.give_lands("Ann", lands if table.state.is_dealt else 0)
    return table


def shown_x(table):
    """As the shared screen sees it."""
    return [card["x"] for zone in table.view["zones"] if zone["zone"] == "stack" for card in zone["cards"]]


@tables(dealt=[True])
def test_x_is_asked_for_paid_and_shown_to_all(sit_with):
    table = paying(sit_with, "Fireball", lands=5)
    table.cast("Ann", "Fireball")
    assert (list(table.moves("choose-x", "Ann")), table.moves("choose-x", "Bo")) == (list("01234"), {})
    assert "X is 3" in table.make(table.moves("choose-x", "Ann")["3"], "Ann").message
    assert (table.tapped_lands, shown_x(table), table.moves("choose-x", "Ann")) == (4, [3], {})
    with pytest.raises(NotNow, match="no X left"):
        table.do("choose-x", "Ann", x=1)


@tables()
def test_an_x_that_comes_with_the_spell_is_paid_and_said(sit_with):
    table = paying(sit_with, "Fireball", lands=5)
    assert "X is 3." in table.cast("Ann", "Fireball", x=3).message
    assert (table.tapped_lands, table.moves("choose-x", "Ann")) == (4 * table.state.is_dealt, {})


@tables(["trippin"])
def test_a_spell_that_is_free_has_an_x_of_0(sit_with):
    table = sit_with("Fireball")
    table.cast("Ann", "Fireball", x=3)
    assert ([spell["x"] for spell in table.view["stack"]], table.moves("choose-x", "Ann")) == ([0], {})


@tables()
def test_a_creature_with_x_enters_with_its_counters_and_fights(sit_with):
    table = paying(sit_with, "Walking Ballista", lands=5)
    table.declare(ballista := table.play("Ann", "Walking Ballista", x=2))
    assert (table.tile(ballista)["counters"], table.tapped_lands) == ({"+1/+1": 2}, 4 * table.state.is_dealt)
    table.deal_damage()
    assert table.life_changes == [0, -2]


@tables(["real", "trippin", *(name for name in MENTAL if VARIANTS[name].calling.kind.graveyard_calls)], dealt=[True])
@pytest.mark.parametrize("fate", ["resolve", "counter", "return"])
def test_flashback_is_paid_for_and_ends_in_exile(sit_with, fate):
    table = paying(sit_with, "Firebolt", lands=6)
    table.do("move", "Ann", card_id=(card := table.source("Ann", "Firebolt")), to="graveyard")
    table.do("call-from-graveyard" if table.variant.calling else "cast", "Ann", name="Firebolt", card_id=card)
    table.do(fate)
    assert (table.tapped_lands, table.ids("exile", "Ann"), table.ids("graveyard", "Ann")) == (5, [card], [])


@tables(dealt=[True])
@pytest.mark.parametrize(("fate", "zone"), [("resolve", "exile"), ("counter", "graveyard")])
def test_an_adventure_is_paid_for_and_is_exiled_if_it_resolves(sit_with, fate, zone):
    table = paying(sit_with, "Stomp", lands=6)
    table.cast("Ann", "Stomp", card := table.source("Ann", "Stomp"))
    table.do(fate)
    assert (table.tapped_lands, table.ids(zone, "Ann"), table.tile(card)) == (2, [card], None)


@tables(["real", "trippin"], dealt=[True])
def test_the_creature_is_paid_for_after_its_adventure(sit_with):
    table = paying(sit_with, "Stomp", lands=6)
    table.cast("Ann", "Stomp", card := table.source("Ann", "Stomp"))
    table.do("resolve")
    assert table.play("Ann", "Bonecrusher Giant", card_id=card) == card
    assert (table.tapped_lands, table.tile(card)["size"]) == (5, "4/3")


@tables(dealt=[False])
def test_a_real_adventure_does_not_reach_the_board(sit_with):
    table = sit_with("Stomp")
    assert "Stomp" in table.cast("Ann", "Stomp").message
    for move in table.moves("resolve").values():
        table.make(move)
    assert table.board == {}


@tables([*MENTAL, "real"], dealt=[False])
def test_one_tap_takes_off_a_real_creature_that_a_counterspell_answers(sit_with):
    table = sit_with()
    table.play("Ann", "Grizzly Bears")
    table.play("Ann", "Serra Angel")
    table.cast("Bo", "Counterspell")
    (move,) = table.moves("counter").values()
    assert (move.label, table.make(move).message) == ("Serra Angel is countered", "Ann's Serra Angel is countered.")
    assert (list(table.board), table.moves("counter")) == (["Grizzly Bears"], {})


@tables(["trippin"])
def test_in_trippin_that_tap_is_resolve(sit_with):
    table = sit_with("Serra Angel", "Counterspell")
    table.cast("Ann", "Serra Angel")
    table.cast("Bo", "Counterspell")
    assert "Serra Angel is countered" in table.make(table.moves("resolve")["Resolve"]).message
    assert (table.board, table.view["stack"]) == ({}, [])
