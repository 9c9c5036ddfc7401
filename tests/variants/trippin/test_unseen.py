"""Which spells may change a hand in a way that the helper cannot count."""

import pytest

from kitgen.variants.trippin.unseen import changes_hands_unseen


@pytest.mark.parametrize("name", ["Castigate", "Appetite for Brains", "Agonizing Memories", "Lost Hours", "Doomfall"])
def test_a_spell_that_takes_a_card_from_a_hand_that_it_shows_asks(full, name):
    assert changes_hands_unseen(full.find(name), draws=False)


@pytest.mark.parametrize("name", ["Peek", "Gitaxian Probe", "Clairvoyance"])
def test_a_spell_that_only_shows_a_hand_does_not_ask(full, name):
    assert not changes_hands_unseen(full.find(name), draws=True)
