"""What a page calls the steps that a terminal gives as commands."""

from kitgen.messages.advice import Remedy, RemedyNames, worded
from kitgen.messages.errors import BadInput

BUTTONS: RemedyNames = {
    Remedy.UPDATE_CARDS: "“Download” under Card list",
    Remedy.IMPORT_CARDS: "“Import a file”",
}


def for_page(error: BadInput) -> str:
    return worded(error.message, BUTTONS)
