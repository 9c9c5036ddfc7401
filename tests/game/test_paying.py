"""Which lands only make mana."""

import pytest

from kitgen.game.dealing.layout import Layout
from kitgen.game.objects.facts import facts_of
from kitgen.game.rules.board import is_plain_land
from kitgen.game.rules.scope import as_printed

PLAIN = ("Taiga", "Temple of Mystery", "Bojuka Bog")
BUSY = ("Strip Mine", "Mishra's Factory", "Gaea's Cradle", "Evolving Wilds", "Maze of Ith", "Sol Ring")


def is_plain(cards, name):
    named = cards.find(name)
    return is_plain_land(as_printed(facts_of(named.card, named.face)), Layout())


@pytest.mark.parametrize("list_name", ["starter", "full"])
def test_a_land_with_another_ability_is_not_plain(request, list_name):
    cards = request.getfixturevalue(list_name)
    assert [name for name in PLAIN + BUSY if is_plain(cards, name)] == list(PLAIN)


def test_nor_is_one_that_hurts_makes_two_watches_others_or_has_another_type(full):
    names = ("Blood Crypt", "Adarkar Wastes", "Simic Growth Chamber", "Field of the Dead", "Dryad Arbor", "Ancient Den")
    assert [name for name in names if is_plain(full, name)] == ["Blood Crypt"]
