"""Trippin' where the helper deals: nothing is counted by hand."""

import pytest

from kitgen.game.refusals import NotNow

DECK = "\n".join(f"14 {name}" for name in ("Wall of Omens", "Zap", "Repulse", "Remand", "Arcane Denial", "Heal"))


@pytest.fixture
def deal(sit):
    return lambda deck=DECK, **options: sit("trippin", cardless=True, decks=[deck], **options)


def cast(table, player, name, *targets):
    card = table.held(player, name)
    table.do("cast", player, card_id=card, targets=targets)
    return card


def hands(table):
    return [(hand["cards"], hand["reminders"]) for hand in table.view["hands"]]


def test_a_fasttrip_draws_as_it_resolves_and_a_slowtrip_at_the_upkeep(deal):
    table = deal("80 Wall of Omens")
    cast(table, "Ann", None)
    assert hands(table) == [(9, 0), (10, 0)]
    table.do("resolve")
    assert (hands(table), list(table.board)) == ([(10, 0), (10, 0)], ["Wall of Omens"])
    table = deal("80 Heal")
    cast(table, "Ann", None, "Ann")
    table.do("resolve")
    assert (hands(table), table.names("graveyard")) == ([(9, 1), (10, 0)], ["Heal"])
    table.do("end-turn")
    assert hands(table) == [(10, 0), (10, 0)]


@pytest.mark.parametrize(("also", "fate"), [((), "fizzles"), (("Bo",), "resolves")])
def test_a_spell_fizzles_when_all_its_targets_have_gone_even_if_they_come_back(deal, also, fate):
    table = deal()
    wall = cast(table, "Ann", "Wall of Omens")
    table.do("resolve")
    cast(table, "Bo", "Zap", wall, *also)
    for zone in ("exile", "board"):
        table.do("move", "Ann", card_id=wall, to=zone)
    assert fate in table.do("resolve").message


def test_remand_returns_the_very_card(deal):
    table = deal()
    zap = cast(table, "Ann", "Zap", "Bo")
    cast(table, "Bo", "Remand", zap)
    zaps, held = table.names("hand", "Ann").count("Zap"), hands(table)
    table.do("resolve")
    assert (table.names("hand", "Ann").count("Zap"), table.names("graveyard")) == (zaps + 1, ["Remand"])
    assert hands(table) == [(cards + 1, 0) for cards, _ in held]


def test_an_empty_library_takes_the_graveyard_back(deal):
    table = deal("20 Zap")
    cast(table, "Ann", None, "Bo")
    table.do("resolve")
    assert (hands(table)[0], table.count("graveyard"), table.view["decided"]) == ((10, 0), 0, None)


def test_the_draw_step_and_the_end_follow_from_the_cards(deal):
    table = deal()
    table.do("discard-at-random", "Bo", count=4)
    table.do("end-turn")
    assert hands(table) == [(10, 0), (7, 0)]
    table.do("discard-at-random", "Bo", count=7)
    assert table.view["decided"]["winner"] == "Ann"


def test_guilt_trip_discards_the_card_that_is_tapped(deal):
    table = deal(guilt=True)
    with pytest.raises(NotNow, match="discard"):
        table.do("end-turn", "Ann")
    card, before = table.held("Ann", "Zap"), hands(table)[0][0]
    table.do("end-turn", "Ann", card_id=card)
    assert (hands(table)[0][0], table.names("graveyard")) == (before - 1, ["Zap"])


def test_quick_trips_short_hand_follows_whoever_goes_first(deal):
    table = deal(quick=True)
    table.do("whose-turn", "Bo")
    assert [table.count("hand", name) for name in ("Ann", "Bo")] == [10, 9]


def test_long_trip_lays_a_card_as_a_land_of_its_colour_and_pays_with_it(deal):
    table = deal("80 Heal", long=True)
    table.do("play-land", "Ann", card_id=table.held("Ann", "Heal"))
    assert "Too few" not in table.do("cast", "Ann", card_id=table.held("Ann", "Heal")).message
    assert [(each.name, each.tapped) for each in table.state.board] == [("White land", True)]


def test_power_trips_copy_is_no_card(deal):
    table = deal("80 Zap", power=True)
    cast(table, "Ann", None, "Bo")
    for kind in ("copy", "resolve", "resolve"):
        table.do(kind)
    assert (hands(table)[0], table.names("graveyard")) == ((9, 0), ["Zap"])
