"""The abilities that can be paid for with one tap."""

import pytest

from kitgen.cards.abilities.activated import Ability, abilities_in

READINGS = {
    "Jayemdae Tome": (Ability("{4}", taps=True, draws=1),),
    "Thrashing Brontodon": (Ability("{1}", sacrifices=True),),
    "Mogg Fanatic": (Ability(sacrifices=True),),
    "River Boa": (Ability("{G}"),),
    "Fleecemane Lion": (Ability("{3}{G}{W}"),),
    "Llanowar Elves": (),
    "Thraben Inspector": (),
    "Survival of the Fittest": (),
    "Cabal Patriarch": (),
    "Cast Out": (),
}


def read(card):
    return [abilities_in(face.text, face.name, is_summary=card.is_summary) for face in card.faces]


@pytest.mark.parametrize("list_name", ["starter", "full"])
def test_both_lists_read_the_same(request, list_name):
    cards = request.getfixturevalue(list_name)
    assert {name: read(cards.find(name).card)[0] for name in READINGS} == READINGS


def test_no_summary_gives_an_ability_that_its_card_lacks(starter, full):
    permanents = [
        card for card in starter if not any(kind in card.faces[0].type_line for kind in ("Instant", "Sorcery"))
    ]
    wrong = [card.name for card in permanents if not set(read(card)[0]) <= set(read(full.find(card.name).card)[0])]
    assert wrong == []
