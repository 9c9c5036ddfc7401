"""A data folder that cannot do its job: a clear message, and nothing overwritten."""

import ctypes
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from helper.tables.schema import StorageFault, open_database
from tests.helper.conftest import Shop
from tests.served import Served

resource = pytest.importorskip("resource", reason="these tests set POSIX limits")

STORED = Path(__file__).parents[1] / "fixtures" / "tables-1.sqlite"
PAGE = {"Accept": "text/html"}


@pytest.fixture
def file(home):
    home.mkdir()
    return shutil.copyfile(STORED, home / "tables.sqlite")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def change(file, script):
    with closing(sqlite3.connect(file)) as db:
        db.executescript(script)


def overwrite(file, at, data):
    with file.open("r+b") as opened:
        opened.seek(at)
        opened.write(data)


def heed_permissions():
    """Root writes anywhere, until its process gives that right up."""
    drop_capability, override_permissions = 24, 1
    if os.geteuid() == 0 and ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0):
        raise PermissionError


@pytest.mark.parametrize(
    ("harm", "told"),
    [
        (lambda file: file.write_bytes(b"Shopping list\n" * 99), "is damaged. It is untouched: put a backup"),
        (lambda file: os.truncate(file, file.stat().st_size // 2), "is damaged"),
        (lambda file: overwrite(file, 4096, b"\xff" * 8192), "is damaged"),
        (lambda file: overwrite(file, file.read_bytes().index(b"TABLE events"), b"\xff"), "is damaged"),
        (lambda file: change(file, "PRAGMA user_version = 99"), "newer kitgen. It is untouched: upgrade"),
        (lambda file: change(file, "PRAGMA application_id = 7"), "belongs to another program"),
    ],
    ids=["text", "cut off", "pages", "schema", "newer", "foreign"],
)
def test_a_file_that_cannot_be_used_is_named_and_left_as_it_is(home, file, harm, told):
    harm(file)
    before, message = contents(home), Served(home).refusal()
    assert str(file) in message and told in message
    assert contents(home) == before


@pytest.mark.parametrize("locked", ["folder", "file"])
def test_a_read_only_data_folder(home, file, locked):
    path, before = home if locked == "folder" else file, contents(home)
    path.chmod(0o555)
    try:
        message = Served(home).refusal(preexec_fn=heed_permissions)
    except subprocess.SubprocessError as error:
        if isinstance(error, subprocess.TimeoutExpired):
            raise
        pytest.skip("root cannot give up its right to write here")
    finally:
        path.chmod(0o755)
    assert str(home) in message and "read-only" in message and "KITGEN_HOME" in message
    assert contents(home) == before


def test_a_data_folder_that_is_a_file(home):
    home.write_bytes(b"mine")
    assert "not a folder" in Served(home).refusal()
    assert home.read_bytes() == b"mine"


def test_a_second_helper_on_the_same_data_leaves_the_first_alone(serve, home):
    served = serve()
    code = served.create()
    before = contents(home)
    assert "another `kitgen serve`" in Served(home).refusal()
    assert contents(home) == before
    assert served.act(code, "coin")["version"] == 1


def test_a_disk_that_is_full_at_the_start(home, file):
    before = contents(home)
    message = Served(home).refusal(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)))
    assert "disk is full" in message
    assert contents(home) == before


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a process that is running")
def test_a_disk_that_fills_in_mid_game_refuses_actions_until_there_is_room(serve, home):
    served = serve()
    code = served.create()
    plenty = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.prlimit(served.process.pid, resource.RLIMIT_FSIZE, (150_000, plenty[1]))
    answers = [served.attempt(code, "life", id=str(number), player="Ann", change=1) for number in range(30)]
    saved = sum(answer.ok for answer in answers)
    assert [answer.status_code for answer in answers] == [200] * saved + [507] * (30 - saved)
    assert "disk is full" in answers[-1].json()["error"]
    assert served.table(code)["players"][0]["life"] == 20 + saved > 20
    assert served.http.get(f"{served.url}/t/{code}/screen").ok

    new_table = served.http.post(f"{served.url}/tables", data={"variant": "tank", "player": ["Cy", "Di"]})
    assert "disk is full" in new_table.text
    chosen = {"name": "cards.jsonl", "size": 9_000_000, "written": "2026-03-04"}
    upload = served.http.post(f"{served.url}/cards/uploads", json=chosen).json()
    part = served.http.put(f"{served.url}{upload['url']}?at=0", data=b" " * upload["part_bytes"])
    assert (part.status_code, "Make room" in part.text) == (507, True)
    deck = {"file": ("deck.txt", b"4 Duress\n" + b" " * 900_000)}
    assert served.http.post(f"{served.url}/print/proofs", data={"what": "decklist", "source": "own"}, files=deck).ok

    resource.prlimit(served.process.pid, resource.RLIMIT_FSIZE, plenty)
    assert served.act(code, "life", id="29", player="Ann", change=1)["version"] == saved + 1
    served.stop(signal.SIGKILL)
    assert served.start().table(code)["players"][0]["life"] == 21 + saved
    assert len(served.http.get(f"{served.url}/api/tables").json()["tables"]) == 1


@pytest.mark.parametrize(
    "script",
    [
        "UPDATE events SET type = 'from-the-future' WHERE code = 'PANGEA' AND version = 2",
        "UPDATE tables SET variant = 'from-the-future' WHERE code = 'PANGEA'",
        "UPDATE events SET json = '{' WHERE code = 'PANGEA'",
        "UPDATE events SET json = CAST(x'ff' AS TEXT) WHERE code = 'PANGEA'",
        "UPDATE events SET time = 'noon' WHERE code = 'PANGEA'",
        "UPDATE events SET time = 1e300 WHERE code = 'PANGEA'",
        "UPDATE tables SET house_rules = '7' WHERE code = 'PANGEA'",
        """UPDATE events SET json = json_set(json, '$.winner', 'Nobody') WHERE code = 'PANGEA' AND type = 'end'""",
        "DELETE FROM events WHERE code = 'PANGEA' AND version = 2",
    ],
)
def test_one_table_that_cannot_be_read_leaves_the_others_playing(home, file, script):
    change(file, script)
    shop = Shop(home)
    with closing(shop.services):
        page = shop.host.get("/t/PANGEA/screen", headers=PAGE)
        assert page.status_code == 200 if "SET time" in script else "Table PANGEA cannot be read" in page.text
        assert "TANK33" in shop.host.get("/").text
        assert shop.host.act("TANK33", "coin")
        assert shop.host.send("DELETE", "/api/tables/PANGEA").status_code == 204


def test_damage_at_any_place_is_told_in_a_sentence(home, file):
    whole, random, outcomes = file.read_bytes(), Random(1), set()
    used = [at for at, byte in enumerate(whole) if byte]
    for _ in range(60):
        file.write_bytes(whole)
        for at in random.sample(used, 3):
            overwrite(file, at, random.randbytes(1))
        try:
            shop = Shop(home)
        except StorageFault as error:
            assert "It is untouched" in str(error)
            outcomes.add("not started")
            continue
        shop.app.testing = True  # A fault is raised, with its traceback.
        with closing(shop.services):
            for path in ("/api/tables", *(f"/api/tables/{code}" for code in ("PANGEA", "REAM66", "TRPP77"))):
                response = shop.host.get(path)
                assert response.status_code in (200, 404) or "It is untouched" in response.text
                outcomes.add(response.status_code)
    assert outcomes >= {200, 507, "not started"}


def replace_with_a_copy(home):
    shutil.copytree(home.rename(home.with_name("old")), home)


@pytest.mark.parametrize("harm", [shutil.rmtree, replace_with_a_copy, lambda home: (home / "tables.sqlite").unlink()])
def test_nothing_is_acknowledged_once_the_file_is_gone(serve, home, harm):
    served = serve()
    code = served.create()
    harm(home)
    refused = served.attempt(code, "coin")
    assert (refused.status_code, "moved, deleted or replaced" in refused.text) == (507, True)
    assert served.table(code)["version"] == 0
    new_table = served.http.post(f"{served.url}/api/tables", json={"variant": "tank", "players": ["Cy", "Di"]})
    assert new_table.status_code == served.http.delete(f"{served.url}/api/tables/{code}").status_code == 507
    assert "Nothing can be saved" in served.http.get(served.url).text
    farewell = served.stop()
    assert "is saved" not in farewell and str(home) in farewell


def test_a_folder_that_is_moved_back_is_played_on(shop, host, code, home):
    away = home.rename(home.with_name("away"))
    assert host.attempt(code, "coin").status_code == 507
    away.rename(home)
    host.act(code, "coin")
    shop.restart()
    assert shop.host.table(code)["version"] == 1


def test_stopping_saves_what_a_deleted_wal_file_held(serve, home):
    served = serve()
    code = served.create()
    served.act(code, "coin")
    (home / "tables.sqlite-wal").unlink()
    assert served.attempt(code, "coin").status_code == 507
    assert "Every table is saved" in served.stop()
    assert served.start().table(code)["version"] == 1


def test_a_commit_is_flushed_through_the_drives_cache(home):
    with closing(open_database(home / "tables.sqlite")) as db:
        assert [db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")] == [2, 1]
