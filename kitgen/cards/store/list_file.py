"""One card list's file: writing it, and telling whether it is sound."""

import os
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

import msgspec

from kitgen.cards.card import Card, OtherName
from kitgen.cards.query import ListInfo
from kitgen.cards.store.list_writer import write_list
from kitgen.files.packing import crc32
from kitgen.messages.errors import BadInput

DAMAGE = (OSError, sqlite3.Error, msgspec.MsgspecError, BadInput, LookupError, TypeError, ValueError)

# Raise it when a list's shape changes, or anything that is derived from a card. Stored lists are then written anew.
VERSION = 4

_HEADER_BYTES = 100  # SQLite's own, where the checksum of the rest is kept.


def write(path: Path, cards: Iterable[Card], info: ListInfo, names: Iterable[OtherName] = ()) -> ListInfo:
    try:
        with closing(sqlite3.connect(path)) as db:
            # A draft that fails is thrown away, so it needs no journal, and only its last write waits for the disk.
            db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA page_size = 16384")
            db.execute(f"PRAGMA user_version = {VERSION}")
            info = write_list(db, cards, info, names)
            db.executescript(f"PRAGMA synchronous = FULL; PRAGMA application_id = {_checksum(path)}")
            return info
    except sqlite3.OperationalError as error:
        raise BadInput(
            f"The card list cannot be saved in {path.parent}: {error}. "
            "Make room there, or set KITGEN_HOME to another folder."
        ) from error


def connect(path: Path) -> sqlite3.Connection:
    uri = f"file:{quote(os.fsencode(path.resolve()))}?mode=ro&immutable=1"
    return sqlite3.connect(uri, uri=True, check_same_thread=False)


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def verify(db: sqlite3.Connection, path: Path) -> None:
    """SQLite would meet damage only in mid-game, and a changed cost not at all."""
    if db.execute("PRAGMA application_id").fetchone()[0] != _checksum(path):
        raise sqlite3.DatabaseError("wrong checksum")


def info_of(db: sqlite3.Connection) -> ListInfo:
    return msgspec.json.decode(db.execute("SELECT json FROM info").fetchone()[0], type=ListInfo)


def sound_info(path: Path) -> ListInfo | None:
    """Return None where the file is missing or damaged."""
    try:
        with closing(connect(path)) as db:
            verify(db, path)
            return info_of(db)
    except DAMAGE:
        return None


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        file.seek(_HEADER_BYTES)
        while chunk := file.read(1 << 18):
            checksum = crc32(chunk, checksum)
    return checksum >> 1
