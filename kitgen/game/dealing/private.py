"""The part of an event that is stored apart from it, so that no log, reply or export can show it."""

from typing import Any

from msgspec import Struct

from kitgen.game.dealing.piles import Decks, Put, Tally


class Secret(Struct, frozen=True):
    """For the reply to one seat."""

    seat: str
    cards: tuple[dict[str, Any], ...]


class Private(Struct, frozen=True, omit_defaults=True):
    decks: Decks | None = None  # Of a table's start.
    claim: str = ""  # The digest of a seat's token.
    secret: Secret | None = None
    step: str = ""  # Names the part of a resolved spell that the event does.
    # What the helper did with the cards:
    resolves_first: bool = False  # The top spell, before the event itself.
    puts: tuple[Put, ...] = ()
    taps: dict[str, bool] = {}
    tally: Tally | None = None
    needs_consent: bool = False  # To undo, since it showed a hidden card, or shuffled, or chose at random.
