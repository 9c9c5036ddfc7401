"""Reading and writing players' progress, which lies in the tables' file."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import msgspec
from msgspec import Struct, structs

from helper.tables.schema import StorageFault
from helper.tables.store import Store
from kitgen.game.limits import MAX_PLAYER_NAME_LENGTH
from kitgen.game.refusals import NotNow
from kitgen.messages.errors import BadInput
from kitgen.messages.words import tidy, visible
from kitgen.variants.mental.practice.progress import Outcome, Review

MAX_LEARNERS = 200
MAX_REVIEWS = 100_000  # Of one player. Each page reads them all.

_ADD_REVIEW = "INSERT OR IGNORE INTO reviews (learner, occasion, name, outcome, time) VALUES (?, ?, ?, ?, ?)"


class Learner(Struct, frozen=True):
    number: int  # Never used again, so that a page left open cannot write to somebody else's progress.
    name: str

    def is_called(self, name: str) -> bool:
        return visible(name).casefold() == visible(self.name).casefold()


class PracticeStore:
    """Threads may share it. Each method is one transaction, on disk when it returns."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def ticket(self) -> str:
        """Return what the QR code holds. It outlasts a restart, so a phone scans once."""
        return str(self._store.rows("SELECT ticket FROM practice_ticket")[0][0])

    def learners(self) -> list[Learner]:
        with self._store.using() as db:
            return _learners(db)

    def learner_called(self, typed: str) -> Learner:
        """A new name starts a new learner."""
        name = tidy(typed)
        if not visible(name) or len(name) > MAX_PLAYER_NAME_LENGTH:
            raise BadInput(f"A player's name has 1 to {MAX_PLAYER_NAME_LENGTH} characters.")
        with self._writing() as db:
            learners = _learners(db)
            if known := next((each for each in learners if each.is_called(name)), None):
                return known
            if len(learners) >= MAX_LEARNERS:
                raise NotNow(f"The helper keeps the practice of {MAX_LEARNERS} players. Ask the host to delete one.")
            return Learner(db.execute("INSERT INTO learners (name) VALUES (?)", [name]).lastrowid or 0, name)

    def delete(self, learner: Learner) -> None:
        with self._writing() as db:
            db.execute("DELETE FROM learners WHERE number = ?", [learner.number])

    def reviews(self, learner: Learner) -> list[Review]:
        sql = "SELECT occasion, name, outcome, time FROM reviews WHERE learner = ? ORDER BY rowid"
        try:
            return msgspec.convert(self._store.rows(sql, learner.number), list[Review])
        except msgspec.ValidationError as error:
            raise StorageFault(f"{learner.name}'s practice is damaged, and cannot be read. It is untouched.") from error

    def add(self, learner: Learner, reviews: Sequence[Review]) -> None:
        with self._writing(learner) as db:
            (count,) = db.execute("SELECT count(*) FROM reviews WHERE learner = ?", [learner.number]).fetchone()
            if count + len(reviews) > MAX_REVIEWS:
                raise NotNow(f"A player's practice holds {MAX_REVIEWS:,} answers. Go on under another name.")
            db.executemany(_ADD_REVIEW, [(learner.number, *structs.astuple(each)) for each in reviews])

    def take_back(self, learner: Learner, occasion: str) -> None:
        with self._writing(learner) as db:
            db.execute("DELETE FROM reviews WHERE learner = ? AND occasion = ?", [learner.number, occasion])

    def counted_tables(self, learner: Learner) -> dict[str, int]:
        """Return the version at which each table's calls were last counted."""
        return dict(self._store.rows("SELECT code, version FROM counted_tables WHERE learner = ?", learner.number))

    def count_table(self, learner: Learner, code: str, version: int, calls: Sequence[tuple[int, str, float]]) -> None:
        """`calls` has each one's entry, name and time. They replace the table's earlier ones, and outlast it."""
        rows = [(learner.number, f"table {code} {entry}", name, Outcome.RECALLED, time) for entry, name, time in calls]
        with self._writing(learner) as db:
            sql = "INSERT OR REPLACE INTO counted_tables SELECT ?, code, ? FROM tables WHERE code = ?"
            if db.execute(sql, [learner.number, version, code]).rowcount:
                sql = "DELETE FROM reviews WHERE learner = ? AND occasion GLOB ?"
                db.execute(sql, [learner.number, f"table {code} *"])
                db.executemany(_ADD_REVIEW, rows)

    @contextmanager
    def _writing(self, learner: Learner | None = None) -> Iterator[sqlite3.Connection]:
        self._store.check_in_place()
        with self._store.using() as db:
            db.execute("BEGIN")
            if learner and learner not in _learners(db):
                raise NotNow(f"The host has deleted {learner.name}'s practice.")
            yield db


def _learners(db: sqlite3.Connection) -> list[Learner]:
    return [Learner(*row) for row in db.execute("SELECT number, name FROM learners ORDER BY name COLLATE NOCASE")]
