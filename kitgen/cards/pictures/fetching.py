"""Fetching one picture, from Scryfall's picture host and nowhere else."""

import time
from urllib.parse import urljoin

import requests
from urllib3.exceptions import HTTPError

from kitgen import __version__
from kitgen.cards.pictures.picture import MAX_BYTES, NoPicture, Picture, Unavailable, is_allowed, read_picture
from kitgen.cards.sources.servers.offline import is_offline

CONNECT_SECONDS, READ_SECONDS, WHOLE_SECONDS = 3.0, 8.0, 20.0

_HEADERS = {"User-Agent": f"kitgen/{__version__}", "Accept": "image/*", "Accept-Encoding": "identity"}
_MAX_REDIRECTS = 3
_CHUNK_BYTES = 1 << 16


class _Session(requests.Session):
    def get_redirect_target(self, resp: requests.Response) -> None:
        """Name no target, so that requests neither follows a redirect nor reads its body."""


def fetch_picture(address: str) -> Picture:
    if is_offline():
        raise Unavailable("is not asked, as KITGEN_OFFLINE is set")
    try:
        return read_picture(_download(address))
    except requests.ConnectionError as error:
        raise Unavailable("could not be reached") from error
    except (requests.RequestException, HTTPError, OSError, ValueError) as error:
        raise NoPicture("sent a slow or broken reply") from error


def _download(address: str) -> bytes:
    deadline = time.monotonic() + WHOLE_SECONDS
    with _Session() as session:
        for _ in range(_MAX_REDIRECTS + 1):
            if not is_allowed(address):
                raise NoPicture("does not hold that picture")
            with session.get(address, headers=_HEADERS, stream=True, timeout=(CONNECT_SECONDS, READ_SECONDS)) as reply:
                if reply.status_code == 200:
                    return _body(reply, deadline)
                if reply.status_code == 429:
                    raise Unavailable("asks for a pause")
                if not reply.is_redirect:
                    raise NoPicture(f"answered with error {reply.status_code}")
                address = urljoin(address, reply.headers["Location"])
    raise NoPicture("kept redirecting")


def _body(reply: requests.Response, deadline: float) -> bytes:
    data = bytearray()
    # read1 returns what has come, so a reply that trickles meets the deadline.
    while chunk := reply.raw.read1(_CHUNK_BYTES):
        data += chunk
        if len(data) > MAX_BYTES:
            raise NoPicture("sent too large a picture")
        if time.monotonic() > deadline:
            raise NoPicture("sent a slow or broken reply")
    return bytes(data)
