"""Events that are logged, but are no part of the game: no undo touches them."""

from kitgen.game.state import Event, State


class Aside(Event, frozen=True, kw_only=True):
    IS_ASIDE = True

    player: str

    def apply(self, state: State) -> State:
        return state


class SeatTaken(Aside, frozen=True, kw_only=True, tag="seat"):
    changes_hands: bool


class SeatFreed(Aside, frozen=True, kw_only=True, tag="free-seat"):
    pass


class UndoAsked(Aside, frozen=True, kw_only=True, tag="undo-asked"):
    target: int


class UndoDeclined(Aside, frozen=True, kw_only=True, tag="undo-declined"):
    asker: str


class PracticeOpened(Aside, frozen=True, kw_only=True, tag="practice"):
    pass


EVENTS = (SeatTaken, SeatFreed, UndoAsked, UndoDeclined, PracticeOpened)
