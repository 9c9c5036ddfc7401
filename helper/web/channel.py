"""One waitress connection, changed where its defaults would lose an upload, refuse in plain text or be slow."""

import copy
import socket
import struct
import sys
import time
import weakref
from contextlib import suppress
from typing import Any, cast

import msgspec
from waitress.adjustments import Adjustments
from waitress.channel import HTTPChannel
from waitress.task import ErrorTask, WSGITask

from helper.limits import MAX_ACTION_BYTES, MAX_UPLOAD_BYTES, STALLED_SECONDS
from helper.web.network import is_loopback

STREAM_TASK = "kitgen.stream_task"  # A key of the WSGI environment.

_NO_LINGERING = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
_UNREADABLE = "The helper cannot read that request."
_TOO_LARGE = (
    f"That is too large: the helper takes up to {MAX_ACTION_BYTES // 1000} kB, "
    f"or {MAX_UPLOAD_BYTES // 1_000_000} MB of a file from the host."
)


class _Refusal(ErrorTask):
    """It refuses a request that never reaches the app, in the app's own form."""

    def execute(self) -> None:
        error = cast(Any, self.request).error
        body = msgspec.json.encode({"error": _TOO_LARGE if error.code == 413 else _UNREADABLE})
        self.status = f"{error.code} {error.reason}"
        self.response_headers = [("Content-Type", "application/json"), ("Connection", "close")]
        self.close_on_finish, self.content_length = True, len(body)
        self.write(body)


class StreamTask(WSGITask):
    """It lets another thread `write` to an answer that has begun, while the answer's own thread waits."""

    def get_environment(self) -> dict[str, Any]:
        environment = super().get_environment()
        environment[STREAM_TASK] = weakref.proxy(self)
        return environment

    def is_clear(self) -> bool:
        """Say whether all that was written has gone, so that writing more cannot block."""
        return self.channel.connected and not self.channel.total_outbufs_len


class Channel(HTTPChannel):
    task_class = StreamTask
    error_task_class = _Refusal
    _stalled_since: float | None = None

    def __init__(
        self, server: Any, sock: socket.socket, addr: Any, adj: Adjustments, map: Any = None, *, is_public: bool = False
    ) -> None:
        if is_loopback(addr[0]) and not is_public:
            # Waitress keeps a large body in a file. On a full disk it would drop the host's upload without a word.
            adj = copy.copy(adj)
            adj.inbuf_overflow = adj.max_request_body_size
        super().__init__(server, sock, addr, adj, map)

    def send(self, data: bytes, do_close: bool = True) -> int:
        sent = super().send(data, do_close)
        if sent:
            self._stalled_since = None
        return sent

    def write_soon(self, data: Any) -> int:
        """Write straight to the socket if nothing waits. Waitress's buffer keeps all of a long stream in memory."""
        sent = 0
        with self.outbuf_lock:
            if isinstance(data, bytes) and self.connected and not self.total_outbufs_len:
                with suppress(OSError):  # The buffer will meet it again.
                    sent = self.send(data, do_close=False)
                    self.last_activity, data = time.time(), data[sent:]
            return sent + super().write_soon(data)

    def drop_if_stalled(self, now: float) -> None:
        """Waitress closes a connection only when it can write to it, so never one whose device has stopped reading."""
        since = self._stalled_since
        if not self.writable():
            self._stalled_since = None
        elif since is None:
            self._stalled_since = now
        elif now - since >= STALLED_SECONDS and self.socket:
            with suppress(OSError):  # Or the system would go on trying to send what it holds.
                self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _NO_LINGERING)
            self.handle_close()
