"""Messages that name a next step, which is a command in a terminal and a button on a page."""

from collections.abc import Mapping
from enum import Enum, auto


class Step(Enum):
    UPDATE_CARDS = auto()
    IMPORT_CARDS = auto()


StepNames = Mapping[Step, str]

COMMANDS: StepNames = {
    Step.UPDATE_CARDS: "`kitgen cards update`",
    Step.IMPORT_CARDS: "`kitgen cards import FILE`",
}


class Advice:
    """Words and steps, in the order of the sentence. As a string, it names each step by its command."""

    def __init__(self, *parts: str | Step) -> None:
        self.parts = parts

    def __str__(self) -> str:
        return worded(self, COMMANDS)


def worded(message: str | Advice, names: StepNames) -> str:
    if isinstance(message, str):
        return message
    return "".join(part if isinstance(part, str) else names[part] for part in message.parts)
