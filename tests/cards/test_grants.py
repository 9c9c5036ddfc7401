"""What an Aura or an Equipment gives."""

import pytest

from kitgen.cards.abilities.grants import NO_GRANT, Grant, grant_in


@pytest.mark.parametrize(
    ("name", "grant"),
    [
        ("Loxodon Warhammer", Grant((3, 0), keywords=("lifelink", "trample"))),
        ("Rancor", Grant((2, 0), keywords=("trample",))),
        ("Fireshrieker", Grant(keywords=("double strike",))),
        ("Lignify", Grant(base=(0, 4), strips=True)),
        ("Blanchwood Armor", NO_GRANT),
        ("Mask of Memory", NO_GRANT),
        ("Pacifism", NO_GRANT),
    ],
)
def test_a_grant_is_read_only_where_it_is_sure(starter, name, grant):
    assert grant_in(starter.find(name).face.text) == grant


def test_a_summary_that_grants_gives_what_its_rules_text_does(starter, full):
    def read(card):
        grant = grant_in(card.front.text)
        return grant.bonus, grant.base, sorted(grant.keywords), grant.strips

    worn = [card for card in starter if grant_in(card.front.text) != NO_GRANT]
    assert len(worn) > 25
    assert {card.name: read(card) for card in worn} == {card.name: read(full.find(card.name).card) for card in worn}
