"""The least that a live table needs: Flask on waitress, one SQLite commit a post, and server-sent events.

Takes the path of a new database, and prints its port.
"""

import logging
import socket
import sqlite3
import sys
import threading
from collections import defaultdict
from collections.abc import Iterator

import waitress
from flask import Flask, Response, request

_HEARTBEAT_SECONDS = 5


class _Table:
    def __init__(self) -> None:
        self.changed = threading.Condition()
        self.version = 0
        self.news = b"{}"


def _app(path: str) -> Flask:
    app = Flask(__name__)
    tables: dict[str, _Table] = defaultdict(_Table)
    db, db_lock = sqlite3.connect(path, check_same_thread=False), threading.Lock()
    db.executescript(
        "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
        "CREATE TABLE events (code TEXT, json BLOB)"
    )

    @app.post("/api/tables/<code>/actions")
    def act(code: str) -> dict[str, int]:
        table, body = tables[code], request.get_data()
        with table.changed:
            with db_lock, db:
                db.execute("INSERT INTO events VALUES (?, ?)", (code, body))
            table.version, table.news = table.version + 1, body
            table.changed.notify_all()
            return {"version": table.version}

    @app.get("/api/tables/<code>/events")
    def listen(code: str) -> Response:
        return Response(_events(tables[code]), mimetype="text/event-stream")

    return app


def _events(table: _Table) -> Iterator[bytes]:
    seen = -1
    while True:
        with table.changed:
            if table.version == seen:
                table.changed.wait(_HEARTBEAT_SECONDS)
            seen, news = table.version, table.news
        yield b"event: message\nid: %d\ndata: %s\n\n" % (seen, news)


if __name__ == "__main__":
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    waitress.serve(
        _app(sys.argv[1]), sockets=[listener], threads=256, connection_limit=480, channel_request_lookahead=1
    )
