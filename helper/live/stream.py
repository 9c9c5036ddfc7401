"""Server-sent events: a table's changed regions, pushed to one listener."""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from functools import lru_cache

import msgspec
from flask import request

from helper.live.drawing import Drawing
from helper.live.frames import Frame, frames_of
from helper.live.listeners import place_in_browser
from helper.live.patches import patch_between
from helper.services import Services
from helper.tables.live_table import Table
from helper.web import seats

LIFE_SECONDS = 60.0
HEARTBEAT_SECONDS = 5.0
_PIECE_BYTES = 8000
_POLL_MILLISECONDS = 2000
_CROWDED_BROWSER_MILLISECONDS = 500
_RECONNECT_MILLISECONDS = 100


def events(table: Table, services: Services) -> Iterator[bytes]:
    """Begins with the whole state, so a listener that fell behind needs nothing else.

    A page names its `browser`. After a pause it says what it has `shown`, and is sent only what is new.
    The shared `screen` says so, as its browser may hold a seat too.
    A phone names its `seat`, and is told to leave once it does not hold that.
    """
    browser = f"{request.remote_addr} {request.args['browser']}" if "browser" in request.args else None
    has_left = request.environ.get("waitress.client_disconnected", lambda: False)
    seat, token = seats.viewer_at(table), seats.token_at(table)
    if seat != request.args.get("seat", seat):
        return iter([_event("leave", table.game.version, {})])
    whole = _whole_events(table, services, seat, token, has_left, browser, request.args.get("shown"))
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
    seat: str | None,
    token: str,
    has_left: Callable[[], bool],
    browser: str | None,
    shown: str | None,
) -> Generator[bytes, None, None]:
    with _place(services, browser) as poll:
        end = time.monotonic() + LIFE_SECONDS
        with table.lock:
            frames = frames_of(table, services.shown_cards)
            sent = frames.paused_at(shown, seat)
        seen = -1
        while not table.closed and not has_left():
            with table.lock:
                if table.revision == seen:
                    table.lock.wait(HEARTBEAT_SECONDS)
                if seat and table.is_private(seat) and table.claims.holder_of(token) != seat:
                    break
                # A command in another terminal may replace the card list, so each start and heartbeat looks at it.
                known = None if seen in (-1, table.revision) else frames.card_list_at(table.revision)
                frame = frames.current(table, known or services.cards().info, seat)
                seen = table.revision
            version = frame.version
            yield _event("heartbeat", version, {"version": version}) if frame is sent else _news(sent, frame)
            sent = frame
            if poll or time.monotonic() >= end:
                with table.lock:
                    frames.pause_at(frame, seat)
                pause = poll or _RECONNECT_MILLISECONDS
                data = {"version": version, "milliseconds": pause, "shown": frame.mark}
                yield b"retry: %d\n" % pause + _event("pause", version, data)
                return
        if not table.closed:
            yield _event("leave", table.game.version, {})


def _news(sent: Frame | None, frame: Frame) -> bytes:
    had = sent.regions if sent else {}
    changes = tuple((name, had.get(name), new) for name, new in frame.regions.items() if had.get(name) is not new)
    return _message(frame.version, changes)


@lru_cache(maxsize=16)
def _message(version: int, changes: tuple[tuple[str, Drawing | None, Drawing], ...]) -> bytes:
    """Screens with the same news share one copy. A region goes whole, unless the screen has rows of it to keep."""
    regions, patches = {}, {}
    for name, old, new in changes:
        if old and old.lists and new.lists:
            if patch := patch_between(old, new):
                patches[name] = patch
        elif not old or old.outline.html != new.outline.html:
            regions[name] = new.whole_html()
    return _event("message", version, {"version": version, "regions": regions, "patches": patches})


def _event(name: str, version: int, data: object) -> bytes:
    # JSON has no raw line break, so nothing that a player typed can end the event.
    return b"event: %s\nid: %d\ndata: %s\n\n" % (name.encode(), version, msgspec.json.encode(data))
