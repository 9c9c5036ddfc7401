"""A loopback server in the place of Scryfall and MTGJSON."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SILENCE = None


def reply(body=b"", status=200, **headers):
    return status, {"Content-Length": len(body)} | {k.replace("_", "-"): v for k, v in headers.items()}, body


def stalling(start):
    """A reply that begins, and then neither goes on nor ends."""
    return reply(start, Content_Length=len(start) + 1, Connection="keep-alive")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        """Each path has a list of replies, of which the last repeats."""
        self.server.asked.append(self.path)
        self.server.headers.append(self.headers)
        replies = self.server.replies.get(self.path, [reply(status=404)])
        answer = replies.pop(0) if len(replies) > 1 else replies[0]
        if answer is SILENCE:
            self.server.ended.wait(60)
            return
        status, headers, body = answer
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)
        if headers.get("Connection") == "keep-alive":
            self.server.ended.wait(60)
            self.close_connection = True

    def log_message(self, *_):
        pass


@contextmanager
def card_server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.replies, server.asked, server.headers, server.ended = {}, [], [], threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.005]).start()
        try:
            yield server
        finally:
            server.ended.set()
            server.shutdown()
