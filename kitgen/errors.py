"""The error that users see."""


class BadInput(Exception):
    """Its text is one plain message: the cause, the place and the way out. Exit code 2, or a 4xx."""
