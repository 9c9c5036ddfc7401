"""One screen that listens to a table.

Its stream has a thread of its own, but one thread pushes the news for all. Waking five threads for each action took
longer than the action did.
"""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from queue import SimpleQueue

from helper.live.events import update_event
from helper.live.frames import Frame, frames_of
from helper.services import Services
from helper.tables.live_table import Table
from helper.web.channel import StreamTask


class Listener:
    def __init__(self, table: Table, services: Services, seat: str | None, token: str, shown: str | None) -> None:
        self._table, self._services, self._seat, self._token = table, services, seat, token
        with table.lock:
            self._frames = frames_of(table, services.shown_cards)
            self._sent = self._frames.paused_at(shown, seat)
        self._seen = -1
        self._woken = threading.Event()
        self._pushing = threading.Lock()
        self._task: StreamTask | None = None  # Only while it rests.

    def next_event(self) -> bytes | None:
        """Return None once the table has closed, or the seat is another's."""
        table, seat = self._table, self._seat
        with table.lock:
            if table.closed or (seat and table.is_private(seat) and table.claims.holder_of(self._token) != seat):
                return None
            revision = table.revision
            # A command in another terminal may replace the card list, so each start and heartbeat looks at it.
            cards = self._services.cards() if self._seen in (-1, revision) else self._services.last_cards()
            frame = self._frames.current(table, cards.info, seat)
        event = update_event(self._sent, frame)
        self._sent, self._seen = frame, revision
        return event

    def pause(self) -> Frame:
        """Return what the screen shows, which is kept for its next stream."""
        assert self._sent
        with self._table.lock:
            self._frames.pause_at(self._sent, self._seat)
        return self._sent

    def rest(self, seconds: float, task: StreamTask | None) -> None:
        """Meanwhile its news is pushed through the task. It returns early for any that cannot be."""
        table = self._table
        watcher = (lambda: _pushes().put(self._push)) if task else self._woken.set
        with table.lock:
            if table.revision != self._seen:
                return
            self._woken.clear()
            self._task = task
            table.watchers.add(watcher)
        self._woken.wait(seconds)
        with self._pushing, table.lock:
            self._task = None
            table.watchers.remove(watcher)

    def _push(self) -> None:
        with self._pushing:
            if not self._task or self._seen == self._table.revision:
                return
            with suppress(Exception):  # The stream's own thread will meet it again, and it ends that stream alone.
                if self._task.is_clear() and (event := self.next_event()):
                    self._task.write(event)
                    return
            self._task = None
            self._woken.set()


@cache
def _pushes() -> SimpleQueue[Callable[[], None]]:
    waiting = SimpleQueue[Callable[[], None]]()

    def work() -> None:
        while True:
            waiting.get()()

    threading.Thread(target=work, name="pushes", daemon=True).start()
    return waiting
