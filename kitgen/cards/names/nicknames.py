"""What players call well-known cards: Bolt, Bob, Goyf."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from kitgen.cards.names.spelling import fold

# One row a card, model-labelled. A nickname belongs here only if a table would take it for that one card.
_ROWS = Path(__file__).with_name("nicknames.tsv")


@cache
def nicknames() -> Mapping[str, str]:
    """Return the card's name for each folded nickname. Of a card with several faces, it is the front's."""
    rows = (row.split("\t") for row in _ROWS.read_text(encoding="utf-8").splitlines()[1:])
    return {fold(nickname): name for name, listed in rows for nickname in listed.split(", ")}
