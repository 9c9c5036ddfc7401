"""Server-sent events: a table's changed regions, pushed to one listener."""

import time
from collections.abc import Callable, Iterator

import msgspec
from jinja2 import Environment

from helper.regions import Regions, current_regions
from helper.table import Table
from helper.venue import Venue

LIFE_SECONDS = 60.0
HEARTBEAT_SECONDS = 5.0
_POLL_MILLISECONDS = 2000
_RECONNECT_MILLISECONDS = 100


def events(table: Table, venue: Venue, jinja: Environment, has_left: Callable[[], bool]) -> Iterator[bytes]:
    """Begins with the whole state, so a listener that fell behind needs nothing else."""
    may_stay = venue.listeners.acquire(blocking=False)
    try:
        end = time.monotonic() + LIFE_SECONDS
        sent: Regions = {}
        seen = -1
        while not table.closed and not has_left():
            with table.lock:
                if table.revision == seen:
                    table.lock.wait(HEARTBEAT_SECONDS)
                seen, version = table.revision, table.game.version
                regions = current_regions(table, venue, jinja)
            if regions is not sent:
                news = {name: html for name, html in regions.items() if sent.get(name) is not html}
                yield _event("message", version, {"version": version, "regions": news})
                sent = regions
            else:
                yield _event("heartbeat", version, {"version": version})
            if not may_stay or time.monotonic() >= end:
                pause = _RECONNECT_MILLISECONDS if may_stay else _POLL_MILLISECONDS
                yield b"retry: %d\n" % pause + _event("pause", version, {"version": version, "milliseconds": pause})
                return
    finally:
        if may_stay:
            venue.listeners.release()


def _event(name: str, version: int, data: object) -> bytes:
    # JSON has no raw line break, so nothing that a player typed can end the event.
    return b"event: %s\nid: %d\ndata: %s\n\n" % (name.encode(), version, msgspec.json.encode(data))
