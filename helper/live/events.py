"""What a stream sends, as server-sent events."""

from functools import lru_cache

import msgspec

from helper.live.frames import Frame
from helper.live.patches import patch_between
from helper.live.rendering import RenderedRegion


def update_event(sent: Frame | None, frame: Frame) -> bytes:
    """Return what has changed since `sent`, or else a heartbeat."""
    if frame is sent:
        return event("heartbeat", frame.version, {"version": frame.version})
    had = sent.regions if sent else {}
    changes = tuple((name, had.get(name), new) for name, new in frame.regions.items() if had.get(name) is not new)
    return _message(frame.version, changes)


@lru_cache(maxsize=16)
def _message(version: int, changes: tuple[tuple[str, RenderedRegion | None, RenderedRegion], ...]) -> bytes:
    """Screens with the same news share one copy. A region goes whole, unless the screen has rows of it to keep."""
    regions, patches = {}, {}
    for name, old, new in changes:
        if old and old.lists and new.lists:
            if patch := patch_between(old, new):
                patches[name] = patch
        elif not old or old.outline.html != new.outline.html:
            regions[name] = new.whole_html()
    return event("message", version, {"version": version, "regions": regions, "patches": patches})


def event(name: str, version: int, data: object) -> bytes:
    # JSON has no raw line break, so nothing that a player typed can end the event.
    return b"event: %s\nid: %d\ndata: %s\n\n" % (name.encode(), version, msgspec.json.encode(data))
