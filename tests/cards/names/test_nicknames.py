"""The nicknames: each stands for one real card, and hides none."""

from collections import Counter
from importlib.resources import files

import pytest

from kitgen.cards.names.reading import ReadAs, nicknames, read_name
from kitgen.cards.names.spelling import fold


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Bolt", "Lightning Bolt"),
        ("BOB", "Dark Confidant"),
        ("Goyf", "Tarmogoyf"),
        ("Snapcaster", "Snapcaster Mage"),
        ("Jitte", "Umezawa's Jitte"),
        ("Oko", "Oko, Thief of Crowns"),
        ("prime time", "Primeval Titan"),
        ("O Ring", "Oblivion Ring"),
    ],
)
def test_a_nickname_is_found_however_it_is_spelt(typed, name):
    assert nicknames()[fold(typed)] == name


def test_there_are_hundreds():
    assert len(nicknames()) >= 400


def test_no_nickname_and_no_card_stands_twice():
    rows = [
        row.split("\t") for row in (files("kitgen.cards.names") / "nicknames.tsv").read_text("utf-8").splitlines()[1:]
    ]
    keys = Counter(fold(word) for name, listed in rows for word in (name, *listed.split(", ")))
    assert [key for key, count in keys.items() if count > 1] == []


def test_every_nickname_stands_for_a_real_card_as_it_is_spelt(full):
    for name in set(nicknames().values()):
        named = full.find(name)
        assert named and named.name == name and not named.card.is_outsider, name


def test_every_nickname_is_read_as_its_card(full):
    for nickname, name in nicknames().items():
        reading = read_name(nickname, full)
        assert (reading.how, reading.named.name) == (ReadAs.NICKNAME, name)


def test_no_nickname_is_a_real_cards_name(full):
    assert [nickname for nickname in nicknames() if full.find(nickname)] == []
