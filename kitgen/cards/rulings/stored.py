"""The rulings in the data folder. They have a file of their own, so that they outlast any one card list."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from kitgen.cards.card import Card
from kitgen.cards.names.spelling import fold
from kitgen.cards.store.list_file import connect

FILE_NAME = "rulings.sqlite"
BY_NAME = "name:"  # Starts the key of a card whose oracle id the source did not give.
SCHEMA = """
CREATE TABLE IF NOT EXISTS rulings (key TEXT PRIMARY KEY, count INTEGER NOT NULL, json BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS names (name TEXT PRIMARY KEY, key TEXT NOT NULL);
"""


class Ruling(Struct, frozen=True, gc=False):
    date: str  # ISO, or empty.
    text: str
    source: str = ""  # "wotc" for Wizards' own, "scryfall" for a note of Scryfall's, empty where it is not said.

    @property
    def is_note(self) -> bool:
        return self.source == "scryfall"


def rulings_of(card: Card, folder: Path) -> list[Ruling]:
    """Return them oldest first, or none where their file is missing or damaged."""
    rows = _rows(folder, "SELECT json FROM rulings WHERE key = ?", card.oracle_id)
    if not rows and not card.is_token:
        by_name = _rows(folder, "SELECT key, json FROM names JOIN rulings USING (key) WHERE name = ?", fold(card.name))
        # Under another oracle id, they are for another card of the same name.
        rows = [(json,) for key, json in by_name if not card.oracle_id or key.startswith(BY_NAME)]
    try:
        found = msgspec.json.decode(rows[0][0], type=list[Ruling]) if rows else []
    except (msgspec.MsgspecError, UnicodeError, TypeError):
        return []
    return sorted(found, key=lambda ruling: ruling.date)


def count_rulings(folder: Path) -> int:
    return sum(count for (count,) in _rows(folder, "SELECT count FROM rulings"))


def has_names(folder: Path) -> bool:
    """Tell whether rulings can be found for a card that has no oracle id."""
    return bool(_rows(folder, "SELECT 1 FROM names LIMIT 1"))


def _rows(folder: Path, sql: str, *values: str) -> list[Any]:
    try:
        with closing(connect(folder / FILE_NAME)) as db:
            return db.execute(sql, values).fetchall()
    except (OSError, sqlite3.Error):
        return []
