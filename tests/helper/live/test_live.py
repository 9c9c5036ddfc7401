"""Live updates, and restarts of the real server."""

import json
from contextlib import ExitStack

from helper import limits
from helper.live import stream
from kitgen.cards.sources.importing import import_path
from tests.cards import invented


def messages(lines):
    fields = {}
    for line in lines:
        if line:
            name, _, value = line.decode().partition(": ")
            fields[name] = value
        elif fields["event"] == "message":
            news = json.loads(fields["data"])
            yield int(fields["id"]), news["regions"] | {name: str(patch) for name, patch in news["patches"].items()}


def listen(served, code, stack):
    response = stack.enter_context(served.http.get(f"{served.url}/api/tables/{code}/events", stream=True, timeout=10))
    assert response.headers["Content-Type"].startswith("text/event-stream")
    return messages(response.iter_lines(chunk_size=None))


def test_action_reaches_every_listener_of_its_table_and_survives_a_restart(serve):
    served = serve()
    code, other = served.create(), served.create("tank")
    with ExitStack() as stack:
        *listeners, elsewhere = [listen(served, each, stack) for each in (code, code, code, other)]
        assert [next(listener)[0] for listener in (*listeners, elsewhere)] == [0] * 4
        for version, name in enumerate(["Duress", "Moth\n\nid: 99"], 1):
            answer = served.act(code, "call", id=name, player="Ann", name=name)
            for seen, regions in map(next, listeners):
                assert seen == answer["version"] == version
                assert name[:4] in regions["ledger"]
                assert "card-list" not in regions
        served.http.delete(f"{served.url}/api/tables/{other}", timeout=10)
        assert list(elsewhere) == []
        before = served.table(code)
        assert "Every table is saved" in served.stop()
    served.start()
    assert served.table(code) == before
    assert served.act(code, "call", id=name, player="Ann", name=name) == answer
    with ExitStack() as stack:
        version, regions = next(listen(served, code, stack))
        assert (version, "Duress" in regions["ledger"], "card-list" in regions) == (2, True, True)


def test_regions_hold_no_id_seat_or_host_data(shop, host, code):
    ann, bo = shop.device().sit(code, "Ann"), shop.device().sit(code, "Bo")
    ann.act(code, "call", id="private-id", player="Ann", name="Gravecrawler")
    host.get(f"/t/{code}/screen")
    assert ann.first_event(code) == bo.first_event(code)
    event = host.first_event(code) + ann.first_event(code)
    assert "Gravecrawler" in event
    for private in (
        "private-id",
        r"name=\"id\"",
        shop.services.host_key,
        shop.services.tables.find(code).ticket,
        "192.168",
    ):
        assert private not in event


def test_stream_ends_with_a_time_to_come_back(host, code, monkeypatch):
    monkeypatch.setattr(stream, "LIFE_SECONDS", 0)
    assert "\nretry: 100\nevent: pause\nid: 0\n" in host.get(f"/api/tables/{code}/events").text


def test_a_browser_with_too_many_streams_asks_again_and_is_sent_only_a_new_state(host, code):
    url = f"/api/tables/{code}/events?browser=one"
    with ExitStack() as stack:
        for _ in range(limits.MAX_LISTENERS_A_BROWSER):
            next(stack.enter_context(host.get(url)).response)
        first = host.get(url).text
        pause = json.loads(first.rpartition("data: ")[2])
        again = f"{url}&shown={pause['shown']}"
        assert ("regions" in first, "regions" in host.get(again).text, pause["milliseconds"]) == (True, False, 500)
        host.call(code, "Ann", "Duress")
        assert "Duress" in host.get(again).text


def test_screens_name_a_list_that_another_process_imported(host, code, home, tmp_path, monkeypatch):
    monkeypatch.setattr(stream, "HEARTBEAT_SECONDS", 0.01)
    file = tmp_path / "cards.jsonl"
    file.write_bytes(invented.lines(invented.card("Lantern Moth")))
    with host.get(f"/api/tables/{code}/events") as response:
        assert b"Starter list" in next(response.response)
        assert next(response.response).startswith(b"event: heartbeat\nid: 0\n")
        import_path(file, home)
        assert b"Scryfall list" in next(response.response)
    assert "Starter list" not in host.get(f"/t/{code}/screen").text
    assert host.call(code, "Ann", "Lantern Moth")["verdict"] == "legal"
