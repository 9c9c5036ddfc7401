"""What a page calls the steps that a terminal gives as commands."""

from kitgen.messages.advice import Step, StepNames, worded
from kitgen.messages.errors import BadInput

BUTTONS: StepNames = {
    Step.UPDATE_CARDS: "“Download” under Card list",
    Step.IMPORT_CARDS: "“Import a file”",
}


def for_page(error: BadInput) -> str:
    return worded(error.message, BUTTONS)
