"""Paying for an ability, where the helper deals."""

import pytest

from kitgen.game.refusals import NotNow, NotYours
from kitgen.messages.errors import BadInput


def with_three_lands(table):
    for _ in range(3):
        table.do("move", "Ann", card_id=table.held("Ann"), to="board")
    return table


def made(table, name, made_by):
    table.do("token", "Ann", name=name, made_by=made_by)
    return table.state.board[-1].card_id


def tapped(table):
    return [each.name for each in table.state.board if each.tapped]


@pytest.mark.parametrize("list_name", ["starter", "full"])
def test_a_clue_is_paid_for_sacrificed_and_drawn_at_once(sit, request, list_name):
    table = with_three_lands(sit("real", request.getfixturevalue(list_name), cardless=True, decks=["40 Forest"]))
    event = table.do("activate", "Ann", card_id=made(table, "Clue", "Thraben Inspector"))
    assert event.message == "Ann pays {2}, sacrifices Clue and draws 1 card."
    assert (tapped(table), len(table.state.board), table.count("hand", "Ann")) == (["Forest"] * 2, 3, 5)


def test_a_food_gains_life_and_too_few_lands_only_warn(sit, starter):
    table = sit("real", starter, cardless=True, decks=["40 Forest"])
    life = table.state.life_of("Ann")
    assert "Too few lands" in table.do("activate", "Ann", card_id=made(table, "Food", "Gilded Goose")).message
    assert (table.state.life_of("Ann"), table.state.board) == (life + 3, ())


def test_a_sacrificed_card_goes_to_the_graveyard(sit, starter):
    table = with_three_lands(sit("real", starter, cardless=True, decks=["40 Mogg Fanatic"]))
    table.do("activate", "Ann", card_id=table.state.board[0].card_id)
    assert (table.names("graveyard", "Ann"), len(table.state.creatures)) == (["Mogg Fanatic"], 2)


def test_a_land_does_not_pay_for_itself(sit, starter):
    table = with_three_lands(sit("real", starter, cardless=True, decks=["40 Mishra's Factory"]))
    table.do("activate", "Ann", card_id=table.state.board[0].card_id)
    assert [each.tapped for each in table.state.board] == [False, True, False]


def test_it_is_refused_to_others_when_tapped_and_where_there_is_none(sit, starter):
    table = with_three_lands(sit("real", starter, cardless=True, decks=["40 Jayemdae Tome"]))
    tome = table.state.board[0].card_id
    with pytest.raises(NotYours):
        table.do("activate", "Bo", card_id=tome)
    with pytest.raises(BadInput, match="no such ability"):
        table.do("activate", "Ann", card_id=tome, which=1)
    table.do("activate", "Ann", card_id=tome)
    with pytest.raises(NotNow, match="tapped already"):
        table.do("activate", "Ann", card_id=tome)
