"""This game's log: its newest lines as a region, and the older ones on a sheet."""

from collections.abc import Iterator
from itertools import groupby, islice
from typing import Any

from helper.tables.live_table import Line
from helper.views.controls import Sheet, opens
from helper.views.view import Asked, Region, Rows, RowView, Sight, View
from kitgen.game.actions.table import LifeChanged
from kitgen.game.state import State

MAX_LOG_LINES = 30
_MAX_SHEET_LINES = 100
_MAX_EVENTS_READ = 300  # However many of them make one line.


class LogLine(RowView, frozen=True):
    TEMPLATE = "table/log_line.html"

    version: int  # Of its oldest event.
    story: str
    entered_by: str | None  # Where that is not the player whom it tells of.
    undone_by: str | None
    has_report: bool


class Log(View, frozen=True):
    TEMPLATE = "table/log.html"

    lines: Rows
    older_than: int | None = None


def _run_of(line: Line) -> object:
    """The same for taps on one player's life from one device."""
    is_tap = isinstance(line.event, LifeChanged)
    return (line.event.player, line.seat, line.undone_by) if is_tap else line.version


def _log_lines(lines: Iterator[Line], prefix: str) -> Iterator[LogLine]:
    for _, (newest, *older) in groupby(islice(lines, _MAX_EVENTS_READ), _run_of):
        event, story, version = newest.event, newest.event.story, (newest, *older)[-1].version
        if older and isinstance(event, LifeChanged):
            changes = (line.event.change for line in (newest, *older) if isinstance(line.event, LifeChanged))
            story = event.story_of_run(sum(changes))
        entered_by = None if newest.seat == event.player else newest.seat
        yield LogLine(f"{prefix}-{version}", version, story, entered_by, newest.undone_by, event.has_report)


def _page(sight: Sight[Any, State], prefix: str, most: int, before: int | None = None) -> Log:
    lines = tuple(islice(_log_lines(sight.table.lines(before), prefix), most))
    has_older = bool(lines) and any(sight.table.lines(lines[-1].version))
    return Log(Rows(f"{prefix}s", lines), lines[-1].version if has_older else None)


def log_sheet(asked: Asked[Any, State]) -> Sheet:
    before = asked.number("before") if "before" in asked.about else None
    page = _page(asked, "old-line", _MAX_SHEET_LINES, before)
    keys = (
        opens("Newest", "log").only_if(before),
        opens("Older", "log", before=page.older_than).only_if(page.older_than),
    )
    return Sheet("Log", parts=(Log(page.lines),), keys=keys)


LOG = Region("log", lambda sight: _page(sight, "line", MAX_LOG_LINES))
