"""One thread pushes for every screen, so no screen may hold it up or be passed over."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
from waitress import wasyncore
from waitress.server import create_server

from helper.live import listener, stream
from helper.web.channel import Channel
from tests.served import next_event

SMALL_BUFFER = 4096


@pytest.fixture
def listen(shop, monkeypatch):
    """Opens a stream on a real waitress with small buffers. No heartbeat comes to deliver what a push has missed."""
    monkeypatch.setattr(stream, "HEARTBEAT_SECONDS", 60)
    sockets, done = {}, threading.Event()
    server = create_server(shop.app, map=sockets, host="127.0.0.1", port=0, outbuf_high_watermark=SMALL_BUFFER)
    server.channel_class = Channel
    server.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SMALL_BUFFER)

    def turn():
        while not done.is_set():
            wasyncore.poll(0.02, sockets)

    def open_stream(code, token=""):
        connection = stack.enter_context(closing(HTTPConnection("127.0.0.1")))
        connection.sock = socket.socket()
        connection.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, SMALL_BUFFER)
        connection.sock.settimeout(10)
        connection.sock.connect(("127.0.0.1", int(server.effective_port)))
        connection.request("GET", f"/api/tables/{code}/events", headers={"Authorization": f"Bearer {token}"})
        screen = stack.enter_context(connection.getresponse())
        assert next_event(screen).startswith("event: message")
        return screen

    loop = threading.Thread(target=turn)
    loop.start()
    with ExitStack() as stack:
        yield open_stream
    for summary in shop.services.tables.listing():
        shop.services.tables.find(summary.code).close()
    server.task_dispatcher.shutdown()
    done.set()
    loop.join()
    wasyncore.close_all(sockets)


def versions_until(last, screen):
    versions = []
    while last not in versions:
        versions.append(int(next_event(screen).split("\n")[1].removeprefix("id: ")))
    return versions


def test_a_screen_that_stops_reading_holds_up_no_other_and_can_catch_up(host, code, listen):
    stalled, reading = listen(code), listen(code)
    for version in range(1, 61):
        host.call(code, "Ann", f"Moth {version}")
        assert versions_until(version, reading) == [version]
    assert len(versions_until(60, stalled)) < 60


def test_posts_at_once_reach_each_screen_in_order_between_heartbeats(shop, code, listen, monkeypatch):
    monkeypatch.setattr(stream, "HEARTBEAT_SECONDS", 0.002)
    screens, table = [listen(code), listen(code)], shop.services.tables.find(code)

    def tap(number):
        table.act({"id": str(number), "type": "life", "player": "Ann", "change": 1}, shop.services.cards(), None)

    with ThreadPoolExecutor(6) as pool:
        heard = [pool.submit(versions_until, 200, screen) for screen in screens]
        list(pool.map(tap, range(200)))
        for versions in heard:
            assert versions.result() == sorted(versions.result())


def test_a_phone_whose_seat_is_freed_is_told_to_leave_and_sent_no_more(host, listen):
    code = host.create(cardless=True)
    phone = listen(code, host.post(f"/api/tables/{code}/seats", json={"player": "Ann"}).json["token"])
    assert host.send("DELETE", f"/api/tables/{code}/seats/Ann").status_code == 204
    assert phone.read() == b"event: leave\nid: 2\ndata: {}\n\n"


def test_a_table_that_cannot_be_drawn_ends_only_its_own_streams(host, code, listen, monkeypatch, caplog):
    other, news = host.create(), listener.update_event
    broken, sound = listen(code), listen(other)
    monkeypatch.setattr(listener, "update_event", lambda sent, frame: 1 / 0 if frame.version else news(sent, frame))
    host.act(code, "coin")
    assert next_event(broken) == ""
    assert "ZeroDivisionError" in caplog.text
    monkeypatch.setattr(listener, "update_event", news)
    host.act(other, "coin")
    assert versions_until(1, sound) == [1]
