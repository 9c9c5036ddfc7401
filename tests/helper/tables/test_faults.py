"""The real server through crashes, retries, Ctrl-C, card imports and a crowd."""

import json
import signal
import subprocess
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPException
from random import Random

import pytest

from helper.limits import MAX_LISTENERS
from tests.cards import invented
from tests.helper.printing.test_print_routes import LONG_JOB
from tests.served import Served, next_event

resource = pytest.importorskip("resource", reason="these tests send POSIX signals")

ACTIONS, KILLS, PHONES = 1000, 8, 4


def send(served, code, action):
    with served.connect() as connection:
        connection.request("POST", f"/api/tables/{code}/actions", json.dumps(action))
        response = connection.getresponse()
        return response.status, json.loads(response.read())


def at_once(served, code, actions):
    ready = threading.Barrier(len(actions))

    def tap(action):
        ready.wait()
        return send(served, code, action)

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(tap, actions))


def test_no_acknowledged_action_is_lost_or_doubled_by_kill_9(serve):
    served, random = serve(), Random(7)
    code = served.create()
    # A roll that was lost and made again would show other faces.
    kinds = {"type": "life", "player": "Ann", "change": 1}, {"type": "roll", "dice": "4d1000"}
    actions = [{"id": str(number), **kinds[number % 2]} for number in range(ACTIONS)]
    answers, unanswered = {}, []

    def play(share, kill_at):
        for action in share:
            try:
                status, answers[action["id"]] = send(served, code, action)
            except (OSError, HTTPException, ValueError):
                unanswered.append(action)
                return
            assert status == 200
            if len(answers) >= kill_at:
                due.set()

    for kill_at in sorted(random.sample(range(1, ACTIONS - 100), KILLS)):
        left, due = [action for action in actions if action["id"] not in answers], threading.Event()
        with ThreadPoolExecutor(PHONES) as pool:
            phones = [pool.submit(play, left[phone::PHONES], kill_at) for phone in range(PHONES)]
            due.wait(60 if left else 0)
            time.sleep(random.random() / 200)
            served.process.kill()
        assert [phone.result() for phone in phones] == [None] * PHONES
        served.stop(signal.SIGKILL)
        newest = max(answer["version"] for answer in answers.values())
        assert newest <= served.start().table(code)["version"] <= len(answers) + PHONES
    assert len(unanswered) >= KILLS
    for action in actions:
        status, answer = send(served, code, action)
        assert (status, answer) == (200, answers.setdefault(action["id"], answer))
    assert sorted(answer["version"] for answer in answers.values()) == list(range(1, ACTIONS + 1))
    table = served.table(code)
    assert (table["version"], table["players"][0]["life"]) == (ACTIONS, 20 + ACTIONS // 2)


def test_of_retries_double_undos_and_rival_calls_exactly_one_counts(serve):
    served = serve()
    code = served.create("tank")
    for name in ("Duress", "Counterspell", "Lightning Bolt", "Giant Growth", "Gravecrawler"):
        version = served.table(code)["version"]
        first, *retries = at_once(served, code, [{"id": f"roll {name}", "type": "roll", "dice": "4d1000"}] * 6)
        assert (first[1]["version"], retries) == (version + 1, [first] * 5)
        undos = [{"id": f"undo {name} {tap}", "type": "undo", "target": version + 1} for tap in range(6)]
        assert Counter(status for status, _ in at_once(served, code, undos)) == {200: 1, 409: 5}
        calls = [{"id": f"{who} {name}", "type": "call", "player": who, "name": name} for who in ("Ann", "Bo")]
        verdicts = {answer["event"]["verdict"]: answer["event"]["player"] for _, answer in at_once(served, code, calls)}
        assert verdicts.keys() == {"legal", "already-called"}
        assert [each["player"] for each in served.table(code)["ledger"] if each["card"] == name] == [verdicts["legal"]]


def test_ctrl_c_ends_it_within_a_second_with_phones_connected_and_a_print_job_running(serve):
    def seconds_to_stop():
        served = serve()
        code = served.create()
        with ExitStack() as stack:
            for _ in range(30):
                served.listen(code, stack)
            form = "&".join(f"{key}={value}" for key, value in LONG_JOB.items())
            headers = {"Content-Type": "application/x-www-form-urlencoded"}
            stack.enter_context(served.connect()).request("POST", "/print/proofs", form, headers)
            for _ in range(20):
                served.act(code, "coin")
            began = time.monotonic()
            assert served.stop().endswith("Stopped. Every table is saved.\n")
            assert served.process.returncode == 0
            return time.monotonic() - began

    assert any(seconds_to_stop() < 1 for _ in range(3))  # A busy machine may hold up one try.


def test_an_action_that_meets_ctrl_c_is_left_to_be_sent_again_and_not_refused(serve):
    served = serve()
    code, statuses, busy = served.create(), [], threading.Event()

    def play(phone):
        with pytest.raises((OSError, HTTPException, ValueError)):
            while True:
                statuses.append(send(served, code, {"id": f"{phone} {time.monotonic_ns()}", "type": "coin"})[0])
                if len(statuses) > 60:
                    busy.set()

    with ThreadPoolExecutor(20) as pool:
        phones = pool.map(play, range(20))
        busy.wait(60)
        served.stop()
        list(phones)
    assert set(statuses) == {200}
    assert served.start().table(code)["version"] >= len(statuses)


@pytest.mark.parametrize("way", ["terminal", "page"])
def test_a_card_import_under_a_running_game_disturbs_nothing(serve, tmp_path, way):
    served = serve()
    code, file = served.create(), tmp_path / "cards.jsonl"
    file.write_bytes(invented.lines(*(invented.card(f"Moth {number}") for number in range(3000))))
    served.act(code, "call", player="Ann", name="Gravecrawler")
    before = served.table(code)

    def import_cards():
        if way == "terminal":
            command = served.command() | {"args": [sys.executable, "-m", "kitgen", "cards", "import", file]}
            subprocess.run(**command, check=True, capture_output=True, timeout=60)
            return
        chosen = {"name": file.name, "size": file.stat().st_size, "written": "2026-03-04"}
        url = served.url + served.http.post(f"{served.url}/cards/uploads", json=chosen).json()["url"]
        served.http.put(f"{url}?at=0", data=file.read_bytes()).raise_for_status()
        while (job := served.http.get(f"{served.url}/cards/progress").json())["running"]:
            if job["asks"]:
                served.http.post(f"{served.url}/cards/answer", json={"replace": True})
            time.sleep(0.02)

    with ExitStack() as stack, ThreadPoolExecutor(1) as pool:
        stream, importing, version = served.listen(code, stack), pool.submit(import_cards), 1
        while not importing.done() or version == 1:
            version += 1
            assert served.act(code, "life", player="Bo", change=1)["version"] == version
            while not (event := next_event(stream)).startswith(f"event: message\nid: {version}\n"):
                assert event
                if "event: pause" in event:  # The stream has lived its life. The next begins with the whole state.
                    stream = served.listen(code, stack)
                    break
        importing.result()
    assert served.table(code)["entries"] == before["entries"]
    verdicts = [served.act(code, "call", player="Ann", name=name)["event"] for name in ("Gravecrawler", "Moth 7")]
    assert [event["verdict"] for event in verdicts] == ["already-called", "legal"]


def test_a_crowd_fits_in_macos_256_open_files_and_streams_that_are_left_free_their_threads(home):
    def as_on_macos():
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, hard))

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft < 512:
        pytest.skip("the test itself needs 512 open files")
    with ExitStack() as outer:
        served = Served(home).start(preexec_fn=as_on_macos)
        outer.callback(served.stop)
        code = served.create()
        with ExitStack() as stack:
            streams = [served.listen(code, stack) for _ in range(MAX_LISTENERS + 80)]
            assert all("retry: 2000\nevent: pause" in next_event(late) for late in streams[MAX_LISTENERS:])
            assert served.act(code, "coin")["version"] == 1
        for _ in range(200):
            with ExitStack() as stack:
                stream = served.listen(code, stack)
                served.act(code, "coin")
                if "event: pause" not in next_event(stream):
                    return
        pytest.fail("No thread was freed.")
