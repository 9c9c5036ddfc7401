"""The abilities that can be paid for with one tap."""

import pytest

from kitgen.game.objects.facts import facts_of
from kitgen.game.rules.paid_abilities import PaidAbility, paid_abilities

READINGS = {
    "Jayemdae Tome": (PaidAbility("{4}", taps=True, draws=1),),
    "Thrashing Brontodon": (PaidAbility("{1}", sacrifices=True),),
    "Mogg Fanatic": (PaidAbility(sacrifices=True),),
    "River Boa": (PaidAbility("{G}"),),
    "Fleecemane Lion": (PaidAbility("{3}{G}{W}"),),
    "Llanowar Elves": (),
    "Thraben Inspector": (),
    "Survival of the Fittest": (),
    "Cabal Patriarch": (),
    "Cast Out": (),
    "Bonesplitter": (),
}


def read(card):
    return [paid_abilities(facts_of(card, face)) for face in card.faces]


@pytest.mark.parametrize("list_name", ["starter", "full"])
def test_both_lists_read_the_same(request, list_name):
    cards = request.getfixturevalue(list_name)
    assert {name: read(cards.find(name).card)[0] for name in READINGS} == READINGS


def test_the_starter_list_gives_no_ability_that_a_card_lacks(starter, full):
    permanents = [
        card for card in starter if not any(kind in card.faces[0].type_line for kind in ("Instant", "Sorcery"))
    ]
    wrong = [card.name for card in permanents if not set(read(card)[0]) <= set(read(full.find(card.name).card)[0])]
    assert wrong == []
