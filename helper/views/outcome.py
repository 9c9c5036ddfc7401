"""How a game stands or has ended, and what comes next."""

from typing import Any

from msgspec import Struct

from helper.views.view import Region, Sight, View
from kitgen.variants.engine.model import Result, State


class Score(Struct, frozen=True):
    """Of a match of several games."""

    game_title: str
    goal: str
    wins: tuple[tuple[str, int], ...]
    is_first_game: bool
    is_won: bool
    swap_decks: bool


class Outcome(View, frozen=True):
    TEMPLATE = "table/outcome.html"

    over: bool
    winner: str | None
    decided: Result | None
    score: Score | None = None
    ledger_url: str | None = None  # This game's once it is over, and until then the last game's.


def outcome(sight: Sight[Any, State]) -> Outcome:
    return Outcome(sight.state.over, sight.state.winner, sight.state.decided)


OUTCOME = Region("outcome", outcome)
