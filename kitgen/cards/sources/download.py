"""Downloading the card list: Scryfall's, else MTGJSON's."""

import os
import socket
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import IO, Any
from urllib.parse import urlsplit

import requests
from requests.adapters import HTTPAdapter
from urllib3 import BaseHTTPResponse, Retry
from urllib3.exceptions import InvalidHeader

from kitgen import __version__
from kitgen.advice import Advice, Step
from kitgen.cards.cache import add_list, scratch_file
from kitgen.cards.offline import is_offline
from kitgen.cards.progress import Progress, silent
from kitgen.cards.query import ListInfo
from kitgen.cards.replacing import Consent, always
from kitgen.cards.sources.card_file import read_cards
from kitgen.cards.sources.fields import objects, text
from kitgen.cards.sources.refusal import Unreadable
from kitgen.errors import BadInput

DOWNLOADING = "Downloading cards"
SCRYFALL_URL = "https://api.scryfall.com/bulk-data"
MTGJSON_URL = "https://mtgjson.com/api/v5/AtomicCards.json.gz"

_HEADERS = {"User-Agent": f"kitgen/{__version__}", "Accept": "*/*"}
_CONNECT_SECONDS, _READ_SECONDS = 3.0, 15.0
_RETRIES, _BACKOFF_SECONDS = 2, 0.5
# Scryfall shuts a client out for 30 seconds after a 429, and may not say so in Retry-After.
_PAUSE_SECONDS, _MAX_PAUSE_SECONDS = 30.0, 65.0
_CHUNK_BYTES = 1 << 16


class DownloadFailed(BadInput):
    def __init__(self, cause: str) -> None:
        super().__init__(
            Advice(f"{cause}. The list in use is unchanged. Try again later, or use ", Step.IMPORT_CARDS, ".")
        )
        self.cause = cause


class _SourceFailed(Exception):
    """Its text follows the source's name: "did not answer"."""


_UNREACHABLE = "could not be reached"


def update(folder: Path, progress: Progress | None = None, consent: Consent = always) -> ListInfo:
    """Make today's list the one in use. Raises DownloadFailed, and then nothing has changed."""
    if is_offline():
        raise BadInput(Advice("KITGEN_OFFLINE forbids downloads. Unset it, or use ", Step.IMPORT_CARDS, "."))
    progress = progress or silent
    failures = {}
    with requests.Session() as session:
        client = _Client(session, progress)
        sources: dict[str, Callable[[], str]] = {
            "Scryfall": lambda: client.oracle_cards_url(os.environ.get("_KITGEN_SCRYFALL_URL", SCRYFALL_URL)),
            "MTGJSON": lambda: os.environ.get("_KITGEN_MTGJSON_URL", MTGJSON_URL),
        }
        for name, url in sources.items():
            try:
                return _import(client, url(), folder, consent)
            except _SourceFailed as error:
                failures[name] = str(error)
            except requests.RequestException as error:
                failures[name] = _in_words(error)
            except Unreadable as error:
                failures[name] = f"sent a file that {error}"
    if set(failures.values()) == {_UNREACHABLE}:
        raise DownloadFailed("There is no connection to Scryfall or MTGJSON")
    raise DownloadFailed(", and ".join(f"{name} {cause}" for name, cause in failures.items()))


def _import(client: "_Client", url: str, folder: Path, consent: Consent) -> ListInfo:
    with scratch_file(folder) as path, path.open("w+b") as file, ExitStack() as closer:
        client.save(url, file)
        read = read_cards(file, closer, client.progress, urlsplit(url).path.rpartition("/")[2], date.today())
        return add_list(folder, read.cards, read.info, consent)


@dataclass(frozen=True)
class _Client:
    session: requests.Session
    progress: Progress

    def __post_init__(self) -> None:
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
        self.session.headers.update(_HEADERS)
        for scheme in ("https://", "http://"):
            self.session.mount(scheme, HTTPAdapter(max_retries=retry))

    def oracle_cards_url(self, listing_url: str) -> str:
        with self._get(listing_url) as response:
            listing: Any = None
            with suppress(ValueError):
                listing = response.json()
        entries = objects(listing.get("data", [listing])) if isinstance(listing, dict) else []
        for entry in entries:
            url = text(entry.get("jsonl_download_uri")) or text(entry.get("download_uri"))
            if url and entry.get("type") == "oracle_cards":
                return url
        raise _SourceFailed("did not say where its card list is")

    def save(self, url: str, file: IO[bytes]) -> None:
        for _ in range(_RETRIES + 1):
            file.seek(0)
            file.truncate()
            with self._get(url) as response, suppress(requests.RequestException):
                length = response.headers.get("Content-Length", "")
                total = int(length) if length.isdecimal() else 0
                for chunk in response.iter_content(_CHUNK_BYTES):
                    file.write(chunk)
                    self.progress(DOWNLOADING, response.raw.tell() or file.tell(), total)
                return
        raise _SourceFailed("kept breaking off the download")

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
            raise _SourceFailed(f"answered with error {response.status_code}")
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
        raise _SourceFailed("gave an address that is not one") from error
    found: list[object] = []

    def look_up() -> None:
        with suppress(OSError, UnicodeError):
            found.extend(socket.getaddrinfo(host, None))

    thread = threading.Thread(target=look_up, daemon=True)
    thread.start()
    thread.join(_CONNECT_SECONDS)
    if not found:
        raise _SourceFailed(_UNREACHABLE)


def _in_words(error: requests.RequestException) -> str:
    if isinstance(error, requests.exceptions.SSLError):
        return "could not be reached securely"
    if isinstance(error, requests.ConnectionError):
        return _UNREACHABLE
    return "did not answer in time" if isinstance(error, requests.Timeout) else "sent a broken reply"
