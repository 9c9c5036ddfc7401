"""Which screens may keep a stream open. The others ask again and again."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from helper.limits import MAX_LISTENERS_A_BROWSER

_lock = threading.Lock()
_streams: Counter[str] = Counter()


@contextmanager
def place_in_browser(browser: str | None) -> Iterator[bool]:
    """Whether this browser can spare a connection. A script names no browser, and has as many as it likes."""
    if browser is None:
        yield True
        return
    with _lock:
        has_place = _streams[browser] < MAX_LISTENERS_A_BROWSER
        _streams[browser] += has_place
    try:
        yield has_place
    finally:
        with _lock:
            _streams[browser] -= has_place
            if not _streams[browser]:
                del _streams[browser]
