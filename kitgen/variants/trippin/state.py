"""The state of a game of Trippin'."""

from kitgen.variants.table import Start, State


class TrippinStart(Start, frozen=True, kw_only=True, tag="start"):
    def begin(self) -> State:
        return State(start=self, players=self.seats)
