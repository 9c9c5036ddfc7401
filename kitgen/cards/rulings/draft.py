"""Adding rulings to those in the data folder, once they have all arrived."""

import shutil
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property
from pathlib import Path

import msgspec

from kitgen.cards.names.spelling import fold
from kitgen.cards.rulings.stored import BY_NAME, FILE_NAME, SCHEMA, Ruling, count_rulings
from kitgen.files.writing import replacing
from kitgen.messages.errors import BadInput


class RulingsDraft:
    """The rulings that it is given for a card take the place of that card's earlier ones."""

    def __init__(self, open_db: Callable[[], sqlite3.Connection]) -> None:
        self._open_db = open_db
        self._keys: set[str] = set()
        self.count = 0

    @cached_property
    def _db(self) -> sqlite3.Connection:
        return self._open_db()  # Not before a ruling comes, as most card files have none.

    def add(self, oracle_id: str, rulings: Sequence[Ruling], name: str = "") -> None:
        key = oracle_id or BY_NAME + fold(name)
        earlier: list[Ruling] = []
        if key in self._keys:
            (json,) = self._db.execute("SELECT json FROM rulings WHERE key = ?", [key]).fetchone()
            earlier = msgspec.json.decode(json, type=list[Ruling])
        self._keys.add(key)
        whole = list(dict.fromkeys([*earlier, *rulings]))
        self.count += len(whole) - len(earlier)
        self._db.execute("REPLACE INTO rulings VALUES (?, ?, ?)", (key, len(whole), msgspec.json.encode(whole)))
        if name:
            self._db.execute("REPLACE INTO names VALUES (?, ?)", (fold(name), key))


@contextmanager
def rulings_draft(folder: Path, *, is_complete: bool = False) -> Iterator[RulingsDraft]:
    """An error inside changes nothing. A complete set also drops the rulings of cards that it leaves out."""
    target = folder / FILE_NAME
    with replacing(target) as path:

        def open_db() -> sqlite3.Connection:
            if count_rulings(folder):  # Else there is none, or it is damaged.
                shutil.copyfile(target, path)
            db = closer.enter_context(closing(_sound_or_empty(path)))
            if is_complete:
                db.execute("DELETE FROM rulings")
            return closer.enter_context(db)  # Which commits at the end.

        try:
            with ExitStack() as closer:
                yield RulingsDraft(open_db)
        except sqlite3.OperationalError as error:
            raise BadInput(f"The rulings cannot be saved in {folder}: {error}. Make room there.") from error


def _sound_or_empty(path: Path) -> sqlite3.Connection:
    try:
        with closing(sqlite3.connect(path)) as db:
            is_sound = db.execute("PRAGMA quick_check").fetchone() == ("ok",)
    except sqlite3.DatabaseError:
        is_sound = False
    if not is_sound:
        path.unlink(missing_ok=True)
    db = sqlite3.connect(path)
    db.executescript(f"PRAGMA journal_mode = MEMORY; {SCHEMA}")
    return db
