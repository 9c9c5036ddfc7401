"""The error that users see."""

from kitgen.messages.advice import Advice


class BadInput(Exception):
    """Its text is one plain message: the cause, the place and the way out. It ends in exit code 2, or a 4xx."""

    def __init__(self, message: str | Advice = "") -> None:
        super().__init__(message)
        self.message = message
