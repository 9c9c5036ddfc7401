"""How the game opens, what happens as a turn changes, and whose turn it is."""

from helper.views.view import Region, Sight, View
from kitgen.variants.trippin.rules import TrippinRules
from kitgen.variants.trippin.state import Step, TrippinState

_Sight = Sight[TrippinRules, TrippinState]


class Opening(View, frozen=True):
    TEMPLATE = "trippin/opening.html"

    hands: tuple[tuple[str, int], ...]
    first: str


class Steps(View, frozen=True):
    TEMPLATE = "trippin/steps.html"

    turn: int
    steps: tuple[Step, ...]


def _steps(sight: _Sight) -> View | None:
    state = sight.state
    if state.over:
        return None
    if state.steps:
        return Steps(state.turn, state.steps)
    if state.turn == 1 and not state.stack:
        return Opening(tuple((name, state.start.hand_of(name, state.first)) for name in state.names), state.first)
    return None


class WhoseTurn(View, frozen=True):
    TEMPLATE = "trippin/whose_turn.html"

    players: tuple[str, ...]
    first_is_settled: bool


def _whose_turn(sight: _Sight) -> WhoseTurn:
    return WhoseTurn(sight.state.names, sight.state.first_is_settled)


STEPS = Region("steps", _steps)
WHOSE_TURN = Region("whose-turn", _whose_turn)
