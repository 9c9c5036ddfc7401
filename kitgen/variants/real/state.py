"""The state of a game of REAL Magic."""

from kitgen.variants.table import Start, State


class RealStart(Start, frozen=True, kw_only=True, tag="start"):
    def begin(self) -> State:
        return State(start=self, players=self.seats)
