"""Pictures for the screens. They are fetched on threads of their own, so that a slow one holds up no request."""

import threading
import time
from pathlib import Path

from helper.limits import MAX_PICTURE_FETCHES, MAX_PICTURE_WAITERS
from kitgen.cards.pictures.fetching import fetch_picture
from kitgen.cards.pictures.picture import NoPicture, Picture, Side, Unavailable
from kitgen.cards.pictures.picture_cache import PictureCache
from kitgen.cards.sources.servers.offline import is_offline
from kitgen.messages.errors import BadInput

WAIT_SECONDS = 1.0  # A browser has few connections, and needs them for taps.
REST_SECONDS = 120.0  # After a failure, before the next try.


class Pictures:
    def __init__(self, folder: Path) -> None:
        self.cache = PictureCache(folder / "pictures")
        self._off_mark = folder / "pictures-off"
        self.is_on = not self._off_mark.exists()
        self._lock = threading.Lock()
        self._waiters = threading.Semaphore(MAX_PICTURE_WAITERS)
        self._coming: dict[Side, threading.Event] = {}
        self._resting: dict[Side | None, float] = {}  # Until when. None stands for every side.

    def switch(self, on: bool) -> None:
        try:
            if on:
                self._off_mark.unlink(missing_ok=True)
            else:
                self._off_mark.touch()
        except OSError:
            raise BadInput("That choice could not be saved: the data folder is full or read-only.") from None
        self.is_on = on

    def expects(self, side: Side) -> bool:
        """Say whether a screen should leave room for it."""
        return self.is_on and (self.may_fetch(side) or self.cache.has(side))

    def may_fetch(self, side: Side) -> bool:
        rest_ends = max(self._resting.get(None, 0), self._resting.get(side, 0))
        return self.is_on and not is_offline() and time.monotonic() >= rest_ends

    def get(self, side: Side) -> Picture | None:
        """Return None if it has not come within a moment. An outdated picture serves until its successor is in."""
        if not self.is_on:
            return None
        kept = self.cache.read(side)
        coming = self._start(side)
        if not kept and coming and self._waiters.acquire(blocking=False):
            coming.wait(WAIT_SECONDS)
            self._waiters.release()
        return kept or self.cache.read(side)

    def fetch(self, side: Side) -> None:
        """Fetch it into the cache, however long it takes. Raises NoPicture, or OSError for the disk."""
        self.cache.keep(side, fetch_picture(side.address))
        self._resting.pop(None, None)

    def _start(self, side: Side) -> threading.Event | None:
        with self._lock:
            has_room = side not in self._coming and len(self._coming) < MAX_PICTURE_FETCHES
            if has_room and self.may_fetch(side) and not self.cache.is_current(side):
                self._coming[side] = threading.Event()
                threading.Thread(target=self._fetch_or_rest, args=(side,), daemon=True).start()
            return self._coming.get(side)

    def _fetch_or_rest(self, side: Side) -> None:
        try:
            self.fetch(side)
        except (NoPicture, OSError) as error:
            self._resting[None if isinstance(error, Unavailable | OSError) else side] = time.monotonic() + REST_SECONDS
        finally:
            with self._lock:
                self._coming.pop(side).set()
