"""An event while it is being decided."""

from typing import Any, Generic, cast

from msgspec.structs import replace

from kitgen.game.changes import Change, Modify, Update
from kitgen.game.state import S, State


class Draft(Generic[S]):
    """Each change is applied as it is added, so the next rule sees its result."""

    def __init__(self, state: S) -> None:
        self._state: State = state
        self.changes: list[Change] = []
        self.news: list[str] = []  # Sentences that follow the action's own message.
        self.warnings: list[str] = []  # Those of them that say what the table should check.

    @property
    def state(self) -> S:
        return cast(S, self._state)

    def do(self, *changes: Change) -> None:
        for change in changes:
            self._state = change.apply(self._state)
            self.changes.append(change)

    def update(self, **fields: Any) -> None:
        if new := {name: value for name, value in fields.items() if getattr(self._state, name) != value}:
            self.do(Update(new))

    def modify(self, card_id: str, /, **fields: Any) -> None:
        card = self._state.in_play[card_id]
        if new := {name: value for name, value in fields.items() if getattr(card, name) != value}:
            self.do(Modify(card_id, new))

    def warn(self, sentence: object) -> None:
        """Takes a sentence, or a false value for none."""
        if sentence:
            self.news.append(str(sentence))
            self.warnings.append(str(sentence))

    def note(self, **fields: Any) -> None:
        self.update(turn_state=replace(self._state.turn_state, **fields))
