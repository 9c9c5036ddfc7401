"""Screens that listen to a server on loopback, and the time that a post takes to reach them."""

import re
import selectors
import socket
import time
from collections.abc import Mapping
from http.client import HTTPConnection

_PATIENCE_SECONDS = 20
_EVENT_ID = re.compile(rb"\nid: ([0-9]+)\n")


class _Screen:
    def __init__(self, code: str, seat: str | None, token: str) -> None:
        self.code, self.seat, self.token = code, seat, token
        self.version = -1
        self._unfinished = b""

    def read(self, data: bytes) -> bool:
        """Whether an event came. It counts once its last byte is in."""
        whole, _, self._unfinished = (self._unfinished + data).rpartition(b"\n\n")
        if ids := _EVENT_ID.findall(whole):
            self.version = int(ids[-1])
        return bool(ids)


class Screens:
    """Bare sockets on one thread, since a heavier client would add its time to both sides of a ratio."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._selector = selectors.DefaultSelector()
        self._screens: dict[str, list[_Screen]] = {}
        self._posters: dict[str, HTTPConnection] = {}
        self._connecting: set[_Screen] = set()

    def watch(self, code: str, count: int, phones: Mapping[str, str] = {}) -> None:
        """`phones` are the seats, each with any token, of those that are no shared screens."""
        seats = [*phones, *[None] * (count - len(phones))]
        self._screens[code] = [_Screen(code, seat, phones.get(seat or "", "")) for seat in seats]
        self._posters[code] = HTTPConnection("127.0.0.1", self._port, timeout=_PATIENCE_SECONDS)
        for screen in self._screens[code]:
            self._connect(screen)
        self._settle()

    def post(self, bodies: Mapping[str, bytes], tokens: Mapping[str, str] = {}) -> dict[str, tuple[float, bytes]]:
        """To these tables at once. Gives each one's seconds until its last screen had the news, and its answer."""
        while self._selector.select(0):  # Heartbeats that came meanwhile are not timed.
            self._read(0)
        waiting, seconds = {}, {}
        for code, body in bodies.items():
            waiting[code] = self._version(code), time.perf_counter()
            self._posters[code].request(
                "POST",
                f"/api/tables/{code}/actions",
                body,
                {"Authorization": f"Bearer {tokens[code]}"} if tokens.get(code) else {},
            )
        end = time.monotonic() + _PATIENCE_SECONDS
        while waiting and time.monotonic() < end:
            for code in self._read(1) & waiting.keys():
                if self._version(code) > waiting[code][0]:
                    seconds[code] = time.perf_counter() - waiting.pop(code)[1]
        answers = {code: self._posters[code].getresponse().read() for code in bodies}
        for code in waiting:
            raise RuntimeError(f"{bodies[code]!r} did not reach every screen. The answer was {answers[code]!r}")
        self._settle()
        return {code: (seconds[code], answers[code]) for code in bodies}

    def close(self) -> None:
        for key in list(self._selector.get_map().values()):
            key.data[0].close()
        for poster in self._posters.values():
            poster.close()
        self._selector.close()

    def _version(self, code: str) -> int:
        return min(screen.version for screen in self._screens[code])

    def _settle(self) -> None:
        """So that this server's work does not fall into another's time."""
        while self._connecting:
            if not self._read(_PATIENCE_SECONDS):
                raise RuntimeError("A screen got no first event.")

    def _connect(self, screen: _Screen) -> None:
        stream = socket.create_connection(("127.0.0.1", self._port), _PATIENCE_SECONDS)
        path = f"/api/tables/{screen.code}/events?{f'seat={screen.seat}' if screen.seat else 'screen'}"
        claim = f"Authorization: Bearer {screen.token}\r\n" if screen.token else ""
        stream.sendall(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{claim}Connection: close\r\n\r\n".encode())
        self._selector.register(stream, selectors.EVENT_READ, (stream, screen))
        self._connecting.add(screen)

    def _read(self, timeout: float) -> set[str]:
        """The tables whose screens got something."""
        codes = set()
        for key, _ in self._selector.select(timeout):
            stream, screen = key.data
            codes.add(screen.code)
            if data := stream.recv(1 << 18):
                if screen.read(data):
                    self._connecting.discard(screen)
            elif screen in self._connecting:
                raise RuntimeError(f"The stream of table {screen.code} ended before its first event.")
            else:  # The helper ends each stream after a minute.
                self._selector.unregister(stream)
                stream.close()
                self._connect(screen)
        return codes
