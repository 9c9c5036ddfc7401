"""Which keywords a card has as it comes into play."""

import pytest

from kitgen.game.objects.facts import plain_facts
from kitgen.game.rules.scope import as_printed


@pytest.mark.parametrize(
    ("text", "keywords"),
    [
        ("Flying, lifelink", ("flying", "lifelink")),
        ("Your other Birds gain flying.", ()),
        ("Vigilance\nLevel up {1}\nLEVEL 2-4\n2/2\nFirst strike\nLEVEL 5+\n3/3\nTrample", ("vigilance",)),
    ],
)
def test_only_its_own_keywords_count(text, keywords):
    assert as_printed(plain_facts("Moth", "Creature", text, size="1/1")).printed_keywords == keywords
