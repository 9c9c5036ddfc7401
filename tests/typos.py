"""Seeded slips in real names, for the tests and the benchmark."""

import random
import string
from collections import Counter

from kitgen.cards.card import Format, Status


def with_a_slip(name, rng):
    at = rng.choice([index for index, letter in enumerate(name[:-1]) if letter.isalpha()])
    letter, after = name[at], name[at + 1]
    other = rng.choice(string.ascii_lowercase.replace(letter.lower(), ""))
    dropped, doubled, swapped, mistyped = after, letter + letter + after, after + letter, other + after
    return name[:at] + rng.choice([dropped, doubled, swapped, mistyped]) + name[at + 2 :]


def long_names(cards):
    legal = [card for card in cards if card.statuses.get(Format.LEGACY) is Status.LEGAL]
    return [face.name for card in legal for face in card.castable_faces if sum(map(str.isalpha, face.name)) >= 8]


def typo_outcomes(cards, count):
    rng = random.Random(1)
    names = long_names(cards)
    outcomes = Counter()
    for name in rng.sample(names, min(count, len(names))):
        typed = with_a_slip(name, rng)
        read = cards.find(typed) or cards.mend(typed)
        outcomes["unread" if read is None else "right" if read.name == name else "wrong"] += 1
    return outcomes
