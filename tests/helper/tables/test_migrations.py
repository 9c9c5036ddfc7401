"""The released file of tables is migrated whole, or not at all."""

import hashlib
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from helper.tables.registry import Tables
from helper.tables.schema import MIGRATIONS, StorageFault, open_database
from helper.tables.store import Store

RELEASED = Path(__file__).parents[1] / "fixtures" / "tables-1.sqlite"
RELEASED_COLUMNS = "code, version, type, json, seat, time, action_id, action_digest"

# Dies with no clean-up, just before the statement that starts with the given words.
CRASH = """
import os, sqlite3, sys
from pathlib import Path
from helper.tables.schema import open_database

def connect(*args, real=sqlite3.connect, **keys):
    db = real(*args, **keys)
    db.set_trace_callback(lambda sql: sql.startswith(sys.argv[2]) and os._exit(9))
    return db

sqlite3.connect = connect
open_database(Path(sys.argv[1]))
os._exit(9 if sys.argv[2] == "after the commit" else 0)
"""


@pytest.fixture
def file(tmp_path):
    return shutil.copyfile(RELEASED, tmp_path / "tables.sqlite")


def contents(file):
    with closing(sqlite3.connect(file)) as db:
        tables = db.execute("SELECT code, variant, house_rules, ticket FROM tables ORDER BY code").fetchall()
        events = db.execute(f"SELECT {RELEASED_COLUMNS} FROM events ORDER BY code, version").fetchall()
        return db.execute("PRAGMA user_version").fetchone()[0], tables, events


def test_the_released_file_is_never_rewritten():
    assert hashlib.sha256(RELEASED.read_bytes()).hexdigest()[:32] == "33be8821c3ca06113ec6886364acad72"


@pytest.mark.parametrize(
    "moment",
    [
        "ALTER TABLE tables",
        "ALTER TABLE events",
        "CREATE TABLE reviews",
        "UPDATE events SET private",
        "PRAGMA user_version =",
        "COMMIT",
        "after the commit",
    ],
)
def test_a_crash_during_the_migration_loses_nothing(file, moment):
    version, *rows = contents(file)
    assert version == 1 and all(rows)
    assert subprocess.run([sys.executable, "-c", CRASH, file, moment]).returncode == 9
    open_database(file).close()
    assert contents(file) == (len(MIGRATIONS), *rows)
    assert contents(file.with_name("tables-schema-1.sqlite")) == (1, *rows)
    with closing(Tables(Store(file))) as tables:
        assert [tables.find(each.code).game.version for each in tables.listing()] == [
            each.version for each in tables.listing()
        ]


def test_a_damaged_table_is_left_as_it_is_and_the_others_open(file):
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("UPDATE events SET json = '{' WHERE code = 'TANK33' AND version = 2")
    _, *rows = contents(file)
    with closing(Tables(Store(file))) as tables:
        assert tables.find("PANGEA").game.version == 14
        assert "TANK33" in [each.code for each in tables.listing()]
        with pytest.raises(StorageFault, match="TANK33 cannot be read"):
            tables.find("TANK33")
    assert contents(file) == (len(MIGRATIONS), *rows)
