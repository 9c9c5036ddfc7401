"""The regions that every table has: life, dice, the shown card, the lookup and the log."""

from itertools import islice
from typing import Any

from helper.cards.shown_cards import ShownCard
from helper.tables.live_table import Line
from helper.views.view import Region, Rows, RowView, Sight, View
from kitgen.variants.engine.model import Player, Roll, State

MAX_LOG_LINES = 30

_Sight = Sight[Any, State]


class GameNumber(View, frozen=True):
    TEMPLATE = "table/game_number.html"

    number: int


class Footer(View, frozen=True):
    TEMPLATE = "table/footer.html"

    code: str
    card_list: str


class Joined(View, frozen=True):
    TEMPLATE = "table/joined.html"

    names: tuple[str, ...]
    here: frozenset[str]
    waiting: bool


def _joined(sight: _Sight) -> Joined:
    names, here = sight.state.names, sight.table.joined
    return Joined(names, here, waiting=not sight.table.game.version and len(here) < len(names))


class Lives(View, frozen=True):
    TEMPLATE = "table/life.html"

    players: tuple[Player, ...]
    over: bool


class Latest(View, frozen=True):
    TEMPLATE = "table/latest.html"

    headline: str
    undoable: int | None


def _latest(sight: _Sight) -> Latest:
    game = sight.table.game
    return Latest(game.events[-1].headline, game.undoable)


class Shown(View, frozen=True):
    TEMPLATE = "table/shown.html"

    card: ShownCard | None


def _shown(sight: _Sight) -> Shown:
    facts = sight.state.shown
    return Shown(sight.shown_cards.show(sight.table, facts, sight.card_list) if facts else None)


class LastRoll(View, frozen=True):
    TEMPLATE = "table/roll.html"

    roll: Roll


class Lookup(View, frozen=True):
    TEMPLATE = "table/lookup.html"

    code: str
    is_open: bool
    callers: tuple[str, ...]  # Whom a search can be narrowed to, where names get used up.


def _lookup(sight: _Sight) -> Lookup:
    table, state = sight.table, sight.state
    return Lookup(table.code, state.lookup_is_open, state.names if table.variant.calling else ())


class Ending(View, frozen=True):
    TEMPLATE = "table/ending.html"

    names: tuple[str, ...]


class LogLine(RowView, frozen=True):
    TEMPLATE = "table/log_line.html"

    story: str
    entered_by: str | None  # Where that is not the player whom it tells of.
    undone_by: str | None


class Log(View, frozen=True):
    TEMPLATE = "table/log.html"

    lines: Rows


def _log_line(line: Line) -> LogLine:
    entered_by = None if line.seat == line.event.player else line.seat
    return LogLine(f"line-{line.version}", line.event.story, entered_by, line.undone_by)


def _log(sight: _Sight) -> Log:
    return Log(Rows("log-lines", tuple(map(_log_line, islice(sight.table.lines(), MAX_LOG_LINES)))))


EVERY_TABLE = (
    Region("game-number", lambda sight: GameNumber(sight.state.game)),
    Region("card-list", lambda sight: Footer(sight.table.code, sight.card_list.label)),
    Region("joined", _joined),
    Region("life", lambda sight: Lives(sight.state.players, sight.state.over)),
    Region("latest", _latest),
    Region("shown", _shown),
    Region("roll", lambda sight: LastRoll(sight.state.roll) if sight.state.roll else None),
    Region("lookup", _lookup),
    Region("ending", lambda sight: None if sight.state.over else Ending(sight.state.names)),
    Region("log", _log),
)
