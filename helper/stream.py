"""Server-sent events: a table's changed regions, pushed to one listener."""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import lru_cache

import msgspec
from flask import request
from jinja2 import Environment

from helper.regions import Regions, current_regions, ready_regions
from helper.table import Table
from helper.venue import Venue

LIFE_SECONDS = 60.0
HEARTBEAT_SECONDS = 5.0
_PIECE_BYTES = 8000
_POLL_MILLISECONDS = 2000
_RECONNECT_MILLISECONDS = 100


def events(table: Table, venue: Venue, jinja: Environment, has_left: Callable[[], bool]) -> Iterator[bytes]:
    """Begins with the whole state, so a listener that fell behind needs nothing else."""
    whole = _whole_events(table, venue, jinja, has_left)
    return _in_pieces(whole) if "waitress.client_disconnected" in request.environ else whole


def _in_pieces(whole: Generator[bytes, None, None]) -> Iterator[bytes]:
    """Once it is handed 8 KiB at a time, waitress keeps all that a stream sends in memory, until the stream ends."""
    with closing(whole):
        for event in whole:
            for start in range(0, len(event), _PIECE_BYTES):
                yield event[start : start + _PIECE_BYTES]


def _whole_events(
    table: Table, venue: Venue, jinja: Environment, has_left: Callable[[], bool]
) -> Generator[bytes, None, None]:
    may_stay = venue.listeners.acquire(blocking=False)
    try:
        end = time.monotonic() + LIFE_SECONDS
        sent: Regions = {}
        seen = -1
        while not table.closed and not has_left():
            with table.lock:
                if table.revision == seen:
                    table.lock.wait(HEARTBEAT_SECONDS)
                ready = ready_regions(table) if sent and table.revision != seen else None
                regions = ready or current_regions(table, venue, jinja)
                seen, version = table.revision, table.game.version
            if regions is not sent:
                news = tuple((name, html) for name, html in regions.items() if sent.get(name) is not html)
                yield _message(version, news)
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


@lru_cache(maxsize=16)
def _message(version: int, news: tuple[tuple[str, str], ...]) -> bytes:
    """A table's screens share one copy."""
    return _event("message", version, {"version": version, "regions": dict(news)})


def _event(name: str, version: int, data: object) -> bytes:
    # JSON has no raw line break, so nothing that a player typed can end the event.
    return b"event: %s\nid: %d\ndata: %s\n\n" % (name.encode(), version, msgspec.json.encode(data))
