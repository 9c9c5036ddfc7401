"""The card lists in the data folder: adding a new one, and opening the newest."""

import logging
import os
import re
import sqlite3
import threading
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from itertools import count
from pathlib import Path
from urllib.parse import quote

import msgspec

from kitgen.cards.card import Card
from kitgen.cards.progress import Progress, silent
from kitgen.cards.query import ListInfo
from kitgen.cards.store import CardList, list_in_memory, write_list
from kitgen.errors import BadInput

_LIST_NAME = re.compile(r"cards-([0-9]+)\.sqlite")
_DERIVING_CODE = ("card.py", "cost.py", "names.py", "query.py", "store.py", "traits.py", "rules_text.py")
_ABANDONED_AFTER_SECONDS = 24 * 3600
_HEADER_BYTES = 100  # SQLite's own, where the checksum of the rest is kept.
_DAMAGE = (OSError, sqlite3.Error, msgspec.MsgspecError, BadInput, LookupError, TypeError, ValueError)

_log = logging.getLogger(__name__)


class CardCache:
    """Threads may share one. Ask it again for each piece of work, to see a new import."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = threading.Lock()
        self._seen: dict[int, int] = {}
        self._list: CardList | None = None

    def current(self) -> CardList:
        """The newest whole list, else the starter list."""
        with self._lock:
            while (stamps := _stamps(self.folder)) != self._seen or self._list is None:
                self._list = self._open_newest(list(stamps))
                self._seen = stamps
            return self._list

    def _open_newest(self, numbers: list[int]) -> CardList:
        for number in numbers:
            path = _path(self.folder, number)
            try:
                cards = _open(self.folder, number)
            except _DAMAGE:
                if path.exists():  # Else a newer import has just deleted it.
                    _log.warning("The card list %s is damaged. Run `kitgen cards update` to replace it.", path)
            else:
                _tidy(self.folder, number)
                return cards
        from kitgen.cards.starter import starter_list  # Imported late, as start-up time counts.

        return starter_list()


def import_file(path: Path, folder: Path, progress: Progress | None = None) -> ListInfo:
    """Make the file, or standard input for `-`, the list in use. A refused file changes nothing."""
    from kitgen.cards.sources.card_file import open_card_file  # Imported late, as start-up time counts.

    with open_card_file(path, progress or silent) as file:
        return add_list(folder, file.cards, file.info)


def add_list(folder: Path, cards: Iterable[Card], info: ListInfo) -> ListInfo:
    """Make these cards the list in use, once they have all arrived."""
    with scratch_file(folder) as draft:
        info = _write(draft, cards, info)
        first = max(_numbers(folder), default=0) + 1
        number = next(number for number in count(first) if _claim(draft, _path(folder, number)))
    _tidy(folder, number)
    return info


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    """A path of this caller's own, on the same disk as the lists."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"cards-{os.urandom(8).hex()}.part"
    try:
        yield path
    finally:
        with suppress(OSError):
            path.unlink()


def _write(path: Path, cards: Iterable[Card], info: ListInfo) -> ListInfo:
    try:
        with closing(sqlite3.connect(path)) as db:
            # A draft that fails is thrown away, so it needs no journal.
            db.executescript("PRAGMA journal_mode = OFF; PRAGMA page_size = 16384")
            db.execute(f"PRAGMA user_version = {_code_version()}")
            info = write_list(db, cards, info)
            db.execute(f"PRAGMA application_id = {_checksum(path)}")
            return info
    except sqlite3.OperationalError as error:
        raise BadInput(
            f"The card list cannot be saved in {path.parent}: {error}. "
            "Make room there, or set KITGEN_HOME to another folder."
        ) from error


def _claim(draft: Path, path: Path) -> bool:
    """Give the draft this name, unless another import has taken it."""
    try:
        os.link(draft, path)
    except OSError:
        if path.exists():
            return False
        draft.rename(path)  # Some disks have no hard links.
    return True


def _open(folder: Path, number: int) -> CardList:
    path = _path(folder, number)
    uri = f"file:{quote(os.fsencode(path.resolve()))}?mode=ro&immutable=1"
    db = sqlite3.connect(uri, uri=True, check_same_thread=False)
    try:
        if db.execute("PRAGMA user_version").fetchone()[0] == _code_version():
            # SQLite would meet damage only in mid-game, and a changed cost not at all.
            if db.execute("PRAGMA application_id").fetchone()[0] != _checksum(path):
                raise sqlite3.DatabaseError("wrong checksum")
            return CardList(db)
        info = msgspec.json.decode(db.execute("SELECT json FROM info").fetchone()[0], type=ListInfo)
        cards = _rebuilt(db, info, folder, number + 1)
    except BaseException:
        db.close()
        raise
    db.close()
    return cards


def _rebuilt(old: sqlite3.Connection, info: ListInfo, folder: Path, number: int) -> CardList:
    """The list as this version of the code would have imported it."""
    try:
        with scratch_file(folder) as draft:
            _write(draft, _with_fresh_traits(old), info)
            # Only the very next number will do: a later one could hide an import that finished meanwhile.
            _claim(draft, _path(folder, number))
    except (OSError, BadInput):
        return list_in_memory(_with_fresh_traits(old), info)  # The folder is full or read-only.
    return _open(folder, number)


def _with_fresh_traits(old: sqlite3.Connection) -> Iterator[Card]:
    from kitgen.cards.rules_text import traits_of  # Imported late, as its patterns are slow to compile.

    for (json,) in old.execute("SELECT json FROM cards ORDER BY id"):
        card = msgspec.json.decode(json)  # Untyped, as it may hold a trait that no longer exists.
        for face in card["faces"]:
            face["traits"] = traits_of(face["name"], face.get("type_line", ""), face.get("text", ""))
        yield msgspec.convert(card, Card)


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        file.seek(_HEADER_BYTES)
        while chunk := file.read(1 << 18):
            checksum = zlib.crc32(chunk, checksum)
    return checksum >> 1


@cache
def _code_version() -> int:
    files = map(Path(__file__).with_name, _DERIVING_CODE)
    return zlib.crc32(b"".join(file.read_bytes() for file in files)) >> 1  # SQLite keeps a signed number.


def _numbers(folder: Path) -> list[int]:
    """Newest first."""
    try:
        names = [path.name for path in folder.iterdir()]
    except OSError:
        return []
    return sorted((int(match[1]) for name in names if (match := _LIST_NAME.fullmatch(name))), reverse=True)


def _stamps(folder: Path) -> dict[int, int]:
    """When each list was written, newest first. In a folder that was emptied, a number comes round again."""
    stamps = dict.fromkeys(_numbers(folder), 0)
    for number in stamps:
        with suppress(OSError):
            stamps[number] = _path(folder, number).stat().st_mtime_ns
    return stamps


def _path(folder: Path, number: int) -> Path:
    return folder / f"cards-{number}.sqlite"


def _tidy(folder: Path, newest: int) -> None:
    for number in _numbers(folder):
        if number < newest:
            with suppress(OSError):  # Windows keeps a file that is open; a later call gets it.
                _path(folder, number).unlink()
    for draft in folder.glob("cards-*.part"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                draft.unlink()
