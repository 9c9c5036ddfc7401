"""Recall is the skill: nothing gives a private try, or hints at a card that nobody named."""

import msgspec
import pytest

from kitgen.game.names.lookup import LookupClosed, require_open_lookup
from kitgen.messages.errors import BadInput


def refusal(table, kind, **keys):
    try:
        table.decide(kind, "Ann", **keys)
    except BadInput as error:
        return type(error), str(error)
    return None


def test_lookup_shows_cards_named_in_this_game(table):
    table.call("Ann", "Bloodghast", "Disfigure")
    table.call("Ann", "Stomp")
    for typed, card in (("bloodgast", "Bloodghast"), ("Disfigure", "Disfigure"), ("Bonecrusher Giant",) * 2):
        assert table.do("lookup", "Bo", name=typed).card == table.state.shown.face.name == card


def test_every_other_name_gets_one_and_the_same_refusal(table):
    table.call("Ann", "Gravecrawler")
    names = ("Counterspell", "Counterspel", "Nonesuch", "Grave", "Rubber Chicken", "Bolt", "Angel", "{B}", " ")
    assert {refusal(table, "lookup", name=name) for name in names} == {(LookupClosed, str(LookupClosed()))}


def test_open_lookup_lifts_it_for_beginners(sit):
    tank = sit("tank", open_lookup=True)
    assert tank.do("lookup", name="Counterspel").card == "Counterspell"
    with pytest.raises(BadInput, match="No card is called “Nonesuch”"):
        tank.do("lookup", name="Nonesuch")


def test_lookup_opens_when_the_game_ends_and_closes_for_the_next(table):
    table.call("Ann", "Shock")
    table.do("end")
    assert table.do("lookup", name="Counterspell").card == "Counterspell"
    table.do("rematch")
    assert (table.view["shown"], table.view["lookup_open"]) == (None, False)
    assert refusal(table, "lookup", name="Shock")
    with pytest.raises(LookupClosed):
        require_open_lookup(table.state)


@pytest.mark.parametrize("shape", ["{}", "{{{}}}", "({})", "{}}}", "1000 {}", "(1000) {}"])
@pytest.mark.parametrize("real", ["Counterspell", "Paper Cuts", "Grub"])
def test_no_refusal_depends_on_whether_a_card_exists(mckeown, shape, real):
    def refused(name):
        typed = shape.format(name)
        return [
            bool(refusal(mckeown, "call", name="Shock", **{"from": typed})),
            bool(refusal(mckeown, "call", name=typed, **{"from": "{Q}"})),
            bool(refusal(mckeown, "call", name=typed)),
            bool(refusal(mckeown, "name-land", name=typed)),
            bool(refusal(mckeown, "call-anew", name=typed, printed_type="goblin")),
        ]

    assert refused(real) == refused(real[::-1] + real[0])


def test_no_event_or_view_holds_a_card_that_nobody_named(table, small):
    named = {"Bloodghast", "Duress", "Exploration", "Demonic Tutor", "Wasteland", "Stone Rain"}
    for name in (*sorted(named), "Duress", "Lightning", "Counter", "Marsh Load"):
        table.call("Ann", name, "B")
        table.call("Bo", name, "Duress")
    told = msgspec.json.encode([table.game.events, table.view]).decode()
    assert {card.name for card in small if card.name in told} == named
