"""The table of flavour names and names in other languages."""

import sqlite3
from collections.abc import Iterable, Iterator

from kitgen.cards.card import OtherName
from kitgen.cards.names.spelling import fold

SCHEMA = """
CREATE TABLE other_names (
    key TEXT, language TEXT, english TEXT, name TEXT, PRIMARY KEY (key, language, english)
) WITHOUT ROWID;
"""
LOOK_UP = "SELECT language, english FROM other_names WHERE key = ?"


def write_names(db: sqlite3.Connection, names: Iterable[OtherName]) -> None:
    rows = ((key, other.language, other.english, other.name) for other in names if (key := fold(other.name)))
    db.executemany("INSERT OR IGNORE INTO other_names VALUES (?, ?, ?, ?)", rows)


def stored_names(db: sqlite3.Connection) -> Iterator[OtherName]:
    return (OtherName(*row) for row in db.execute("SELECT name, language, english FROM other_names"))


def stored_languages(db: sqlite3.Connection) -> frozenset[str]:
    return frozenset(code for (code,) in db.execute("SELECT DISTINCT language FROM other_names") if code)
