"""The abilities that shape a permanent while it is on the board. The event that plays a card stores them."""

from functools import lru_cache

from msgspec import Struct

from kitgen.cards.abilities.grants import NO_GRANT, Grant, grant_in
from kitgen.cards.abilities.keywords import keywords_in


class Abilities(Struct, frozen=True, omit_defaults=True, gc=False):
    keywords: tuple[str, ...] = ()
    grant: Grant = NO_GRANT  # To what it is attached to.
    is_colourless: bool = False  # Whatever its cost shows.


@lru_cache(maxsize=4096)
def static_abilities(text: str) -> Abilities:
    return Abilities(keywords_in(text), grant_in(text), text.startswith("Devoid"))
