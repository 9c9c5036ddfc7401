"""Asking a card source's server for a file, politely and without waiting long."""

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import IO, Any
from urllib.parse import urlsplit

import requests
from requests.adapters import HTTPAdapter
from urllib3 import BaseHTTPResponse, Retry
from urllib3.exceptions import InvalidHeader

from kitgen import __version__
from kitgen.cards.sources.fields import objects, text
from kitgen.cards.sources.progress import Progress
from kitgen.cards.sources.unpack import Unreadable

UNREACHABLE = "could not be reached"

_HEADERS = {"User-Agent": f"kitgen/{__version__}", "Accept": "*/*"}
_CONNECT_SECONDS, _READ_SECONDS = 3.0, 15.0
_RETRIES, _BACKOFF_SECONDS = 2, 0.5
# Scryfall shuts a client out for 30 seconds after a 429, and may not say so in Retry-After.
_PAUSE_SECONDS, _MAX_PAUSE_SECONDS = 30.0, 65.0
_CHUNK_BYTES = 1 << 16


class SourceFailed(Exception):
    """Its text follows the source's name: "did not answer"."""


@contextmanager
def connected(progress: Progress) -> Iterator["Client"]:
    """Whatever the server or its file does wrong inside is raised as SourceFailed."""
    # No second try at connecting: with no network, the answer must come within seconds.
    retry = Retry(
        total=_RETRIES,
        connect=0,
        read=False,
        other=0,
        status_forcelist=(500, 502, 503, 504),
        backoff_factor=_BACKOFF_SECONDS,
        respect_retry_after_header=False,
        raise_on_status=False,
    )
    try:
        with requests.Session() as session:
            session.headers.update(_HEADERS)
            for scheme in ("https://", "http://"):
                session.mount(scheme, HTTPAdapter(max_retries=retry))
            yield Client(session, progress)
    except requests.RequestException as error:
        raise SourceFailed(_in_words(error)) from error
    except Unreadable as error:
        raise SourceFailed(f"sent a file that {error}") from error


@dataclass(frozen=True)
class Client:
    session: requests.Session
    progress: Progress

    def bulk_url(self, listing_url: str, kind: str, what: str) -> str:
        """Find the address of one kind of file in Scryfall's listing."""
        with self._get(listing_url) as response:
            listing: Any = None
            with suppress(ValueError, RecursionError):
                listing = response.json()
        entries = objects(listing.get("data", [listing])) if isinstance(listing, dict) else []
        for entry in entries:
            url = text(entry.get("jsonl_download_uri")) or text(entry.get("download_uri"))
            if url and entry.get("type") == kind:
                return url
        raise SourceFailed(f"did not say where its {what} is")

    def save(self, url: str, file: IO[bytes], stage: str) -> None:
        for _ in range(_RETRIES + 1):
            file.seek(0)
            file.truncate()
            with self._get(url) as response, suppress(requests.RequestException):
                length = response.headers.get("Content-Length", "")
                total = int(length) if length.isdecimal() else 0
                for chunk in response.iter_content(_CHUNK_BYTES):
                    file.write(chunk)
                    self.progress(stage, response.raw.tell() or file.tell(), total)
                return
        raise SourceFailed("kept breaking off the download")

    def _get(self, url: str) -> requests.Response:
        _check_name_resolves(url)
        timeout = _CONNECT_SECONDS, _READ_SECONDS
        response = self.session.get(url, stream=True, timeout=timeout)
        if response.status_code == 429 and (seconds := _pause(response.raw)) <= _MAX_PAUSE_SECONDS:
            response.close()
            self.progress(f"Waiting {seconds:.0f} seconds, as the server asks", 0, 0)
            time.sleep(seconds)
            response = self.session.get(url, stream=True, timeout=timeout)
        if response.status_code != 200:
            response.close()
            raise SourceFailed(f"answered with error {response.status_code}")
        return response


def _pause(response: BaseHTTPResponse) -> float:
    with suppress(InvalidHeader):
        if (seconds := Retry().get_retry_after(response)) is not None:
            return seconds
    return _PAUSE_SECONDS


def _check_name_resolves(url: str) -> None:
    """No timeout covers looking up a name, which on Wi-Fi with no internet can take half a minute."""
    try:
        if requests.utils.select_proxy(url, requests.utils.get_environ_proxies(url)):
            return
        host = urlsplit(url).hostname
    except ValueError as error:
        raise SourceFailed("gave an address that is not one") from error
    found: list[object] = []

    def look_up() -> None:
        with suppress(OSError, UnicodeError):
            found.extend(socket.getaddrinfo(host, None))

    thread = threading.Thread(target=look_up, daemon=True)
    thread.start()
    thread.join(_CONNECT_SECONDS)
    if not found:
        raise SourceFailed(UNREACHABLE)


def _in_words(error: requests.RequestException) -> str:
    if isinstance(error, requests.exceptions.SSLError):
        return "could not be reached securely"
    if isinstance(error, requests.ConnectionError):
        return UNREACHABLE
    return "did not answer in time" if isinstance(error, requests.Timeout) else "sent a broken reply"
