"""Server-sent events: a table's changed regions, pushed to one listener."""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from functools import lru_cache

import msgspec
from flask import request
from jinja2 import Environment

from helper.live.listeners import place_in_browser
from helper.live.regions import Regions, current_regions, ready_regions
from helper.services import Services
from helper.tables.live_table import Table

LIFE_SECONDS = 60.0
HEARTBEAT_SECONDS = 5.0
_PIECE_BYTES = 8000
_POLL_MILLISECONDS = 2000
_CROWDED_BROWSER_MILLISECONDS = 500
_RECONNECT_MILLISECONDS = 100


def events(table: Table, services: Services, jinja: Environment, has_left: Callable[[], bool]) -> Iterator[bytes]:
    """Begins with the whole state, so a listener that fell behind needs nothing else.

    A page names its `browser`. After a pause it says what it has `shown`, and is spared the same state again.
    """
    browser = f"{request.remote_addr} {request.args['browser']}" if "browser" in request.args else None
    whole = _whole_events(table, services, jinja, has_left, browser, request.args.get("shown"))
    return _in_pieces(whole) if "waitress.client_disconnected" in request.environ else whole


def _in_pieces(whole: Generator[bytes, None, None]) -> Iterator[bytes]:
    """Once it is handed 8 KiB at a time, waitress keeps all that a stream sends in memory, until the stream ends."""
    with closing(whole):
        for event in whole:
            for start in range(0, len(event), _PIECE_BYTES):
                yield event[start : start + _PIECE_BYTES]


@contextmanager
def _place(services: Services, browser: str | None) -> Iterator[int | None]:
    """None for a listener that may stay. For any other, the milliseconds until it should ask again."""
    with place_in_browser(browser) as browser_has_place:
        if not browser_has_place:
            yield _CROWDED_BROWSER_MILLISECONDS
        elif not services.listeners.acquire(blocking=False):
            yield _POLL_MILLISECONDS
        else:
            try:
                yield None
            finally:
                services.listeners.release()


def _whole_events(
    table: Table,
    services: Services,
    jinja: Environment,
    has_left: Callable[[], bool],
    browser: str | None,
    shown: str | None,
) -> Generator[bytes, None, None]:
    with _place(services, browser) as poll:
        end = time.monotonic() + LIFE_SECONDS
        sent: Regions = {}
        seen = -1
        while not table.closed and not has_left():
            with table.lock:
                if table.revision == seen:
                    table.lock.wait(HEARTBEAT_SECONDS)
                ready = ready_regions(table) if sent and table.revision != seen else None
                regions = ready or current_regions(table, services, jinja)
                seen, version = table.revision, table.game.version
            if not sent and shown == _mark(version, regions):
                sent = regions
            if regions is not sent:
                news = tuple((name, html) for name, html in regions.items() if sent.get(name) is not html)
                yield _message(version, news)
                sent = regions
            else:
                yield _event("heartbeat", version, {"version": version})
            if poll or time.monotonic() >= end:
                pause = poll or _RECONNECT_MILLISECONDS
                data = {"version": version, "milliseconds": pause, "shown": _mark(version, regions)}
                yield b"retry: %d\n" % pause + _event("pause", version, data)
                return


def _mark(version: int, regions: Regions) -> str:
    """Cheap, as a string remembers its hash."""
    return str(hash((version, *regions.values())))


@lru_cache(maxsize=16)
def _message(version: int, news: tuple[tuple[str, str], ...]) -> bytes:
    """A table's screens share one copy."""
    return _event("message", version, {"version": version, "regions": dict(news)})


def _event(name: str, version: int, data: object) -> bytes:
    # JSON has no raw line break, so nothing that a player typed can end the event.
    return b"event: %s\nid: %d\ndata: %s\n\n" % (name.encode(), version, msgspec.json.encode(data))
