"""An automatic table: resolving a spell on a full board, and reading a card for the first time."""

import json
import random
import statistics
import time
import uuid
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection
from typing import Any

from benchmarks.bench import Bench
from benchmarks.results import Result, time_ratio
from kitgen.cards.abilities.reading import face_script
from tests.served import Served

_ROUNDS, _PERMANENTS, _CARDS_READ = 60, 30, 2000
_BOARD = ("Goblin King", "Glorious Anthem", "Soul Warden", "Serra Angel", "Llanowar Elves", "Mountain")
_SPELLS = ("Lightning Helix", "Giant Growth", "Unsummon")


def measure(bench: Bench) -> Iterator[Result]:
    served = Served(bench.full_home()).start()
    try:
        life, resolving = _resolving(served)
    finally:
        served.stop()
    yield time_ratio(
        f"Resolving a spell among {_PERMANENTS} permanents, against a change of life", resolving, life, at_most=2
    )
    first, *cards = random.Random(1).sample([card for card in bench.cards if not card.is_outsider], _CARDS_READ)
    face_script(first, first.front)  # This loads the grammar.
    seconds = []
    for card in cards:
        start = time.perf_counter()
        face_script(card, card.front)
        seconds.append(time.perf_counter() - start)
    slow = statistics.quantiles(seconds, n=20)[-1]
    yield time_ratio("Reading a card for the first time, 95th percentile, against the same", slow, life, at_most=10)


def _resolving(served: Served) -> list[float]:
    """Returns the medians of a change of life, and of the pass that resolves a spell."""
    deck = "\n".join(f"{_ROUNDS} {name}" for name in (*_BOARD, *_SPELLS))
    asked = {
        "variant": "real",
        "players": ["Ann", "Bo"],
        "decks": [deck],
        "options": {"cardless": True, "automatic": True},
    }
    url = f"/api/tables/{served.http.post(f'{served.url}/api/tables', json=asked).json()['code']}"
    tokens = {
        name: served.http.post(f"{served.url}{url}/seats", json={"player": name}).json()["token"]
        for name in asked["players"]
    }
    lives, passes = [], []
    with closing(HTTPConnection("127.0.0.1", served.port, timeout=20)) as http:

        def post(player: str, type: str, **keys: object) -> tuple[float, Any]:
            body, start = json.dumps({"type": type, "id": uuid.uuid4().hex} | keys).encode(), time.perf_counter()
            http.request("POST", f"{url}/actions", body, {"Authorization": f"Bearer {tokens[player]}"})
            answer = http.getresponse().read()
            taken = time.perf_counter() - start
            if b'"event"' not in answer:
                raise RuntimeError(f"{type} was not taken: {answer!r}")
            return taken, json.loads(answer)

        post("Ann", "keep"), post("Bo", "keep")
        library: dict[str, list[str]] = {}
        for card in post("Ann", "look")[1]["secret"]["cards"]:
            library.setdefault(card["name"], []).append(card["card_id"])
        for at in range(_PERMANENTS):
            post("Ann", "move", card_id=library[_BOARD[at % len(_BOARD)]].pop(), to="board")
        for at in range(_ROUNDS):
            post("Ann", "token", name="Goblin", power=1, toughness=1)
            token = served.http.get(served.url + url).json()["board"][-1]["card_id"]
            post("Ann", "cast", card_id=library[_SPELLS[at % len(_SPELLS)]].pop(), targets=[token], anyway=True)
            passes.append(post("Bo", "pass")[0])
            lives.append(post("Ann", "life", change=1)[0])
            for each in served.http.get(served.url + url).json()["board"][_PERMANENTS:]:
                post("Ann", "move", card_id=each["card_id"], to="exile")
    return [statistics.median(lives), statistics.median(passes)]
