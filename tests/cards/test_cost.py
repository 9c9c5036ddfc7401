"""Mana costs, as printed and as people type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.cards.cost import printed_cost, typed_cost
from kitgen.messages.errors import BadInput

TYPED = {
    "{1}{U}{U}": ["1UU", "uu1", "u1u", "{1}{U}{U}", " 1 U U ", "(1)(u)(u)", "[1][U][U]", "1,U,U", "1+UU", "１ＵＵ"],
    "{0}": ["0", "{0}"],
    "{10}{G}": ["10G", "g10"],
    "{X}{X}{R}": ["xxr", "RXX"],
    "{2}{W/U}": ["2 W/U", "2u/w", "2 w / u", "2{WU}"],
    "{W/U}{W/U}": ["(w/u)(w/u)", "w/uw/u", "W/U U/W"],
    "{2/W}{2/W}": ["2/W 2/W", "2/w2/w", "{W/2}{2W}"],
    "{1}{B/P}": ["1 B/P", "1{pb}"],
    "{G/U/P}": ["u/g/p"],
    "{1}{C}{S}": ["1cs"],
}


@pytest.mark.parametrize(("printed", "typed"), [(cost, text) for cost in TYPED for text in TYPED[cost]])
def test_a_cost_is_read_as_people_type_it(printed, typed):
    assert str(typed_cost(typed)) == printed


@pytest.mark.parametrize("typed", ["", " ", ",", "Shock", "1 1 U", "W/", "W/W", "{U", "{}", "-1", "1.5", "U" * 81])
def test_what_is_no_cost_is_refused_with_an_example(typed):
    with pytest.raises(BadInput, match=r"is not a mana cost.*1UU"):
        typed_cost(typed)


def test_costs_are_equal_when_their_symbols_are():
    assert len({typed_cost("1WU"), typed_cost("uw1"), printed_cost("{1}{W}{U}")}) == 1
    assert len({printed_cost(text) for text in ("", "{0}", "{W}{U}", "{W/U}", "{1}", "{C}", "{X}")}) == 7


@pytest.mark.parametrize(
    ("printed", "value", "colours"),
    [("", 0, ""), ("{X}{G}{R}", 2, "RG"), ("{2/W}{2/W}", 4, "W"), ("{1}{G/U/P}", 2, "UG"), ("{15}{C}{S}", 17, "")],
)
def test_a_cost_has_a_value_and_colours(printed, value, colours):
    assert (printed_cost(printed).value, printed_cost(printed).colours) == (value, colours)


def test_costs_sort_by_value_and_then_colour():
    costs = [typed_cost(text) for text in ("0", "1", "W", "G", "1U", "UU", "WU", "3")]
    assert sorted(costs[1::2] + costs[::2], key=lambda cost: cost.order) == costs


def test_every_cost_of_a_tournament_card_can_be_typed(full):
    costs = {face.cost for card in full if not card.is_outsider for face in card.faces if face.cost}
    assert len(costs) > 500
    for cost in costs:
        assert typed_cost(str(cost)) == typed_cost(" ".join(reversed(cost.symbols)).lower()) == cost


@given(st.text() | st.text("0129WUbrgxcsp/{}()[] ,²٣"))
def test_any_text_is_a_cost_that_reads_back_or_is_bad_input(text):
    assert printed_cost(text).value >= 0
    try:
        cost = typed_cost(text)
    except BadInput:
        return
    assert printed_cost(str(cost)) == cost
