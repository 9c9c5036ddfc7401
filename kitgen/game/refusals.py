"""Why a table refuses an action that is well formed."""

from typing import Any

from kitgen.messages.errors import BadInput


class NotNow(BadInput):
    """The table's state rules it out."""


class Illegal(NotNow):
    """Magic's rules forbid it, and “anyway” would play it. The table logs its `event`, if it has one."""

    event: Any = None


class NotYours(BadInput):
    """It needs a seat that the asker does not hold."""


class NoSuchCard(BadInput):
    """The same words for a card that is hidden from the asker as for one that does not exist."""

    def __init__(self) -> None:
        super().__init__("That card is not there. It may have been moved meanwhile.")
