"""Downloading the card list, from a loopback server that serves the genuine samples."""

import gzip
import json
import re
import socket
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from kitgen import __version__
from kitgen.cards.rulings.stored import count_rulings
from kitgen.cards.sources.servers import client
from kitgen.cards.sources.servers.download import DownloadFailed, update_list
from kitgen.cards.store.cache import CardCache
from kitgen.messages.errors import BadInput
from tests.cards.card_server import SILENCE, card_server, reply, stalling
from tests.cards.invented import atomic, card, entry, lines

LISTING, ATOMIC = "/bulk-data", "/AtomicCards.json.gz"
ORACLE = "/oracle-cards/oracle-cards-20260731210300.jsonl.gz"
RULINGS = "/rulings.jsonl.gz"
OLD_ORACLE = "/file/scryfall-bulk/oracle-cards/oracle-cards-20220105100355.json"


@pytest.fixture
def server(samples, monkeypatch):
    with card_server() as server:
        url = server.url

        def listing(name):
            body = re.sub(rb"https://[^/\"]+", url.encode(), (samples / name).read_bytes())
            return reply(re.sub(rb"/rulings/[^\"]+", RULINGS.encode(), body))

        def packed(name, **headers):
            return reply(gzip.compress((samples / name).read_bytes(), 1), **headers)

        server.replies = {
            LISTING: [listing("bulk-data-new-2026-07-31.json")],
            "/old": [listing("bulk-data-old-2022-01.json")],
            ORACLE: [packed("scryfall-cards.jsonl", Content_Type="application/gzip")],
            OLD_ORACLE: [packed("scryfall-old-array.json", Content_Encoding="gzip")],
            RULINGS: [packed("scryfall-rulings.jsonl")],
            ATOMIC: [packed("mtgjson-atomic-excerpt.json")],
        }
        server.pauses = []
        monkeypatch.setenv("_KITGEN_SCRYFALL_URL", url + LISTING)
        monkeypatch.setenv("_KITGEN_MTGJSON_URL", url + ATOMIC)
        monkeypatch.setenv("no_proxy", "*")
        monkeypatch.delenv("KITGEN_OFFLINE")
        monkeypatch.setattr(client, "time", SimpleNamespace(sleep=server.pauses.append))
        monkeypatch.setattr(client, "_BACKOFF_SECONDS", 0)
        yield server


@pytest.fixture
def unplugged(server, monkeypatch):
    """No name can be looked up. Holds the names that were tried."""
    tried = []

    def fail(host, *_):
        tried.append(host)
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", fail)
    return tried


def test_update_follows_the_listing_and_names_itself(server, home):
    assert update_list(home).label == "Scryfall list of 2026-07-31, 92 cards"
    assert server.asked == [LISTING, ORACLE]
    assert {(each["User-Agent"], each["Accept"]) for each in server.headers} == {(f"kitgen/{__version__}", "*/*")}
    assert CardCache(home).current().find("Fire // Ice")
    assert [path.name for path in home.iterdir()] == ["cards-1.sqlite"]


def test_the_old_listing_and_its_encoded_array_still_work(server, home):
    server.replies[LISTING] = server.replies["/old"]
    assert update_list(home).label == "Scryfall list of 2022-01-05, 9 cards"


def test_progress_rises_to_the_size_of_the_file_in_each_stage(server, home):
    stages = {}
    update_list(home, lambda stage, done, total: stages.setdefault(stage, []).append((done, total)))
    size = len(server.replies[ORACLE][0][2])
    assert list(stages) == ["Downloading cards", "Reading cards"]
    for steps in stages.values():
        assert steps == sorted(steps)
        assert steps[0][0] < size
        assert steps[-1] == (size, size)


@pytest.mark.parametrize("hiccup", [reply(status=503), reply(b"\x1f\x8b" * 99_999, Content_Length=999_999)])
def test_a_passing_fault_is_tried_again(server, home, hiccup):
    server.replies[ORACLE][:0] = [hiccup, hiccup]
    assert update_list(home).count == 92
    assert server.asked == [LISTING, ORACLE, ORACLE, ORACLE]


@pytest.mark.parametrize(("headers", "pause"), [({}, 30), ({"Retry_After": 7}, 7), ({"Retry_After": "soon"}, 30)])
def test_a_429_is_met_with_a_pause_that_the_user_is_told_of(server, run, headers, pause):
    server.replies[LISTING].insert(0, reply(status=429, **headers))
    result = run("cards", "update")
    assert result.stdout.startswith("Scryfall list")
    assert server.pauses == [pause]
    assert f"Waiting {pause} seconds" in result.stderr


@pytest.mark.parametrize(
    ("path", "answer", "tries"),
    [
        (LISTING, reply(status=500), 3),
        (LISTING, reply(status=429), 2),
        (LISTING, reply(status=429, Retry_After=3600), 1),
        (LISTING, reply(status=400), 1),
        (LISTING, reply(b"<html>Sign in to the Wi-Fi"), 1),
        (LISTING, reply(b'{"data": [{"type": "oracle_cards"}]}'), 1),
        (LISTING, SILENCE, 1),
        (ORACLE, reply(b"{", Content_Length=99), 3),
        (ORACLE, reply(gzip.compress(lines(card("Moth")))[:-9]), 1),
        (ORACLE, reply(), 1),
    ],
)
def test_when_scryfall_fails_a_few_times_at_most_mtgjson_is_used(server, home, monkeypatch, path, answer, tries):
    monkeypatch.setattr(client, "_READ_SECONDS", 1.0)
    server.replies[path] = [answer]
    assert update_list(home).label == "MTGJSON list of 2026-03-01, 73 cards"
    assert server.asked.count(path) == tries


def test_when_both_fail_each_cause_is_named_and_the_old_list_stays(server, imported, home, run):
    imported(lines(card("Old Moth")))
    server.replies |= {LISTING: [reply(status=503)], ATOMIC: [reply(b"<html>")]}
    result = run("cards", "update")
    assert result.exit_code == 2
    assert "Scryfall answered with error 503, and MTGJSON sent a file that is a web page" in result.stderr
    assert CardCache(home).current().find("Old Moth")
    assert [path.name for path in home.iterdir()] == ["cards-1.sqlite"]


def test_a_name_look_up_that_hangs_is_given_up(server, home, monkeypatch):
    monkeypatch.setattr(client, "_CONNECT_SECONDS", 0.05)
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_: server.ended.wait() and [])
    with pytest.raises(DownloadFailed, match="no connection"):
        update_list(home)


def test_offline_forbids_every_download(server, home, run, monkeypatch):
    monkeypatch.setenv("KITGEN_OFFLINE", "1")
    with pytest.raises(BadInput, match="KITGEN_OFFLINE"):
        update_list(home)
    result = run("cards", "show", "Lightning Bolt")
    assert (result.exit_code, result.stderr, server.asked) == (0, "", [])


def test_status_never_downloads(server, run):
    assert run("cards", "status").stdout.startswith("Starter list")
    assert server.asked == []


def test_the_first_command_that_needs_cards_downloads_them_once(server, run):
    first, second = (run("cards", "show", "Dirgur Focusmage") for _ in range(2))
    assert first.stderr.splitlines() == [
        "Downloading cards",
        "Reading cards",
        "Downloading rulings",
        "Reading rulings",
        "Now using: Scryfall list of 2026-07-31, 92 cards.",
    ]
    assert first.stdout == second.stdout != ""
    assert (second.stderr, server.asked) == ("", [LISTING, ORACLE, LISTING, RULINGS])


def test_with_no_connection_it_says_so_in_one_line_once_a_day(unplugged, run, home):
    first, second = (run("cards", "show", "Lightning Bolt") for _ in range(2))
    (line,) = first.stderr.splitlines()
    assert re.match(r"There is no connection.*starter list", line)
    assert first.stdout.startswith("Lightning Bolt")
    assert (second.stderr, len(unplugged)) == ("", 2)
    (home / "download-failed-on.txt").write_text(str(date.today() - timedelta(1)), encoding="utf-8")
    assert run("cards", "show", "Lightning Bolt").stderr == first.stderr


def test_update_tries_again_on_a_day_that_failed(server, run):
    replies, server.replies = server.replies, {}
    assert "Using the starter list" in run("cards", "show", "Lightning Bolt").stderr
    server.replies = replies
    assert run("cards", "update").stdout.startswith("Scryfall list")


def ruling(oracle_id, comment):
    return {"object": "ruling", "oracle_id": oracle_id, "published_at": "2026-01-02", "comment": comment}


def shown(run, name):
    return json.loads(run("cards", "show", name, "--json").stdout)


@pytest.fixture
def moths(server, monkeypatch):
    """The server has two invented cards, a ruling for each and a Spanish name for one."""
    monkeypatch.setattr(client, "_READ_SECONDS", 0.5)
    spanish = [{"language": "Spanish", "name": "Polilla"}]
    server.replies |= {
        ORACLE: [reply(lines(card("Moth", oracle_id="m"), card("Wasp", oracle_id="w")))],
        RULINGS: [reply(gzip.compress(lines(ruling("m", "It flies."), ruling("w", "It stings."))))],
        ATOMIC: [reply(atomic(entry("Moth", foreignData=spanish, rulings=[{"date": "2020-01-01", "text": "Old."}])))],
    }
    return server


FAULTS = [
    (reply(status=403), "answered with error 403"),
    (reply(status=503), "answered with error 503"),
    (SILENCE, "did not answer in time"),
    (reply(b"{", Content_Length=99), "kept breaking off"),
    (stalling(b"{"), "kept breaking off"),
    (reply(b"<html>Sign in to the Wi-Fi"), "sent a file that"),
    (reply(bytes(range(256))), "sent a file that"),
    (reply(), "sent a file that"),
    (reply(gzip.compress(lines(ruling("m", "Half.")))[:-9]), "cut off"),
]


def test_update_fetches_the_rulings_and_drops_those_that_were_withdrawn(moths, run):
    assert "It has 2 rulings." in run("cards", "update").stdout
    assert shown(run, "Wasp")["rulings"] == [{"date": "2026-01-02", "text": "It stings."}]
    moths.replies[RULINGS] = [reply(lines(ruling("m", "It flies.")))]
    run("cards", "update")
    assert shown(run, "Wasp")["rulings"] == []
    assert ATOMIC not in moths.asked


@pytest.mark.parametrize(("answer", "cause"), FAULTS)
def test_rulings_that_fail_cost_neither_the_new_list_nor_the_old_rulings(moths, run, home, answer, cause):
    run("cards", "update")
    moths.replies |= {RULINGS: [answer], ORACLE: [reply(lines(card("New Moth"), card("New Wasp")))]}
    result = run("cards", "update")
    assert result.exit_code == 0
    assert re.search(f"The rulings were not updated: Scryfall .*{cause}", result.stderr)
    assert CardCache(home).current().find("New Moth")
    assert count_rulings(home) == 2
    assert list(home.glob("*.part")) == []


def test_mtgjsons_list_brings_rulings_and_names_in_one_download(moths, run):
    moths.replies[LISTING] = [reply(status=400)]
    assert run("cards", "update", "--language", "es").exit_code == 0
    assert moths.asked == [LISTING, ATOMIC]
    assert shown(run, "Polilla")["rulings"] == [{"date": "2020-01-01", "text": "Old."}]


@pytest.mark.parametrize("language", ["es", "ES", "spanish"])
def test_a_languages_names_are_fetched_and_outlast_the_next_update(moths, run, language):
    assert "names in Spanish" in run("cards", "update", "--language", language).stdout
    assert run("cards", "update").stdout.startswith("Scryfall list")
    assert shown(run, "polilla")["read_as"] == "Moth"
    assert moths.asked.count(ATOMIC) == 1


@pytest.mark.parametrize(("answer", "cause"), FAULTS)
def test_names_that_fail_are_an_error_that_costs_neither_the_list_nor_the_old_names(moths, run, answer, cause):
    run("cards", "update", "--language", "es")
    moths.replies[ATOMIC] = [answer]
    result = run("cards", "update", "--language", "es")
    assert result.exit_code == 2
    assert result.stdout.startswith("Scryfall list")
    assert re.search(f"The Spanish names were not fetched: MTGJSON .*{cause}", result.stderr)
    assert shown(run, "Polilla")["name"] == "Moth"


def test_an_unknown_language_is_refused_before_any_download(server, run):
    result = run("cards", "update", "--language", "klingon")
    assert (result.exit_code, server.asked) == (2, [])
    assert re.search(r"no language “klingon”.*es \(Spanish\)", result.stderr)
