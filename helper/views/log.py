"""This game's log: its newest lines as a region, and the older ones on a dialog."""

from collections.abc import Iterator
from itertools import groupby, islice
from typing import Any

from helper.tables.live_table import Line
from helper.views.controls import Dialog, opens
from helper.views.regions import DialogRequest, Region, ViewContext
from helper.views.view import Rows, RowView, View
from kitgen.game.actions.table import run_of_life_changes
from kitgen.game.state import State

MAX_LOG_LINES = 30
_MAX_DIALOG_LINES = 100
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
    return (line.event.player, line.seat, line.undone_by) if line.event.type == "life" else line.version


def _log_lines(lines: Iterator[Line], prefix: str) -> Iterator[LogLine]:
    for _, (newest, *older) in groupby(islice(lines, _MAX_EVENTS_READ), _run_of):
        event, version = newest.event, (newest, *older)[-1].version
        story = event.story or event.message
        if older:
            story = run_of_life_changes([line.event for line in (newest, *older)])
        entered_by = None if newest.seat == event.player else newest.seat
        yield LogLine(
            f"{prefix}-{version}", version, story, entered_by, newest.undone_by, bool(event.details.get("reports"))
        )


def _page(context: ViewContext[Any, State], prefix: str, most: int, before: int | None = None) -> Log:
    lines = tuple(islice(_log_lines(context.table.lines(before), prefix), most))
    has_older = bool(lines) and any(context.table.lines(lines[-1].version))
    return Log(Rows(f"{prefix}s", lines), lines[-1].version if has_older else None)


def log_dialog(request: DialogRequest[Any, State]) -> Dialog:
    before = request.number("before") if "before" in request.about else None
    page = _page(request, "old-line", _MAX_DIALOG_LINES, before)
    buttons = (
        opens("Newest", "log").only_if(before),
        opens("Older", "log", before=page.older_than).only_if(page.older_than),
    )
    return Dialog("Log", parts=(Log(page.lines),), buttons=buttons)


LOG = Region("log", lambda context: _page(context, "line", MAX_LOG_LINES))
