"""A device that stops reading gives back its connection and its thread. A slow one keeps them."""

import socket
import threading
from contextlib import suppress

import pytest
from waitress import wasyncore
from waitress.adjustments import Adjustments
from waitress.buffers import STRBUF_LIMIT
from waitress.server import create_server

from helper.limits import STALLED_SECONDS
from helper.web.channel import Channel


class Stream:
    """An endless answer from a real waitress, whose loop the test turns."""

    def __init__(self):
        self.ended, self.sockets = threading.Event(), {}
        self.server = create_server(
            self._app, map=self.sockets, host="127.0.0.1", port=0, threads=1, outbuf_high_watermark=100_000
        )
        self.server.channel_class = Channel
        self.screen = socket.create_connection(("127.0.0.1", self.server.effective_port), timeout=10)
        self.screen.sendall(b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        self.screen.setblocking(False)
        self._turn()
        (self.channel,) = self.server.active_channels.values()

    def _app(self, environ, start_response):
        start_response("200 OK", [])
        try:
            while True:
                yield b"x" * 8000
        finally:
            self.ended.set()

    def _turn(self):
        wasyncore.loop(timeout=0.05, map=self.sockets, count=1)

    def fill(self):
        while self.channel.total_outbufs_len <= 100_000:
            self._turn()

    def read_some(self):
        before = self.channel.last_activity
        while self.channel.last_activity == before:
            with suppress(BlockingIOError):
                self.screen.recv(1_000_000)
            self._turn()
        self.fill()

    def close(self):
        self.channel.handle_close()
        self.server.task_dispatcher.shutdown()
        wasyncore.close_all(self.sockets)
        self.screen.close()


@pytest.fixture
def stream():
    stream = Stream()
    stream.fill()
    yield stream
    stream.close()


def test_a_screen_that_stops_reading_is_dropped(stream):
    for now in (0, STALLED_SECONDS - 1):
        stream.channel.drop_if_stalled(now)
    assert stream.channel.connected
    stream.channel.drop_if_stalled(STALLED_SECONDS)
    assert (stream.ended.wait(10), stream.server.active_channels) == (True, {})


def test_a_screen_that_reads_slowly_is_kept(stream):
    for turn in range(4):
        stream.channel.drop_if_stalled(turn * STALLED_SECONDS)
        assert stream.channel.connected
        stream.read_some()


def test_what_a_screen_takes_at_once_is_not_kept_in_memory(stream):
    ours, screen = socket.socketpair()
    ours.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 100_000)
    channel, event = Channel(stream.server, ours, ("127.0.0.1", 0), Adjustments(), {}), b"x" * 2 * STRBUF_LIMIT
    with ours, screen, screen.makefile("rb") as heard:
        for _ in range(5):
            assert channel.write_soon(event) == len(event)
            assert heard.read(len(event)) == event
        assert [each.buf for each in channel.outbufs] == [None]
