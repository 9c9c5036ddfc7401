"""Which lands only make mana."""

import pytest

from kitgen.cards.abilities.lands import only_makes_mana

PLAIN = ("Taiga", "Temple of Mystery", "Bojuka Bog")
BUSY = ("Strip Mine", "Mishra's Factory", "Gaea's Cradle", "Evolving Wilds", "Maze of Ith", "Sol Ring")


def is_plain(cards, name):
    face = cards.find(name).face
    return only_makes_mana(face.type_line, face.text)


@pytest.mark.parametrize("list_name", ["starter", "full"])
def test_a_land_with_another_ability_is_not_plain(request, list_name):
    cards = request.getfixturevalue(list_name)
    assert [name for name in PLAIN + BUSY if is_plain(cards, name)] == list(PLAIN)


def test_nor_is_one_that_hurts_makes_two_watches_others_or_has_another_type(full):
    names = ("Blood Crypt", "Adarkar Wastes", "Simic Growth Chamber", "Field of the Dead", "Dryad Arbor", "Ancient Den")
    assert [name for name in names if is_plain(full, name)] == ["Blood Crypt"]
