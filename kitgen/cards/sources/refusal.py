"""Why a file is not taken as a card list."""


class Unreadable(Exception):
    """Its text follows the file's name: "is empty"."""


CUT_OFF = "is cut off before its end"
