"""Calling a card in Mental Magic: how long a post takes, and how quickly and how well a typo is mended."""

import itertools
import json
import random
import uuid
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection

from rapidfuzz import process
from rapidfuzz.distance import OSA

from benchmarks.bench import Bench
from benchmarks.measuring import medians
from benchmarks.results import Result, time_ratio
from kitgen.cards.names.spelling import fold
from kitgen.cards.store.card_list import CardList
from kitgen.game.setup.handicaps import MAX_HINTS
from kitgen.variants.catalogue import VARIANTS
from tests.served import Served
from tests.typos import long_names, typo_outcomes, with_a_slip

_POST_ROUNDS = 200  # Of four posts, which stays within what the helper takes from one device at once.
_MEND_ROUNDS = 500
_HINTED_COSTS = ("W", "U", "B", "R", "G", "1W", "1U", "1B", "1R", "1G", "2", "1UU", "2BB", "2G")
_NAMES_BEFORE_HINTS = 40
_TYPOS = 20_000


def measure(bench: Bench) -> Iterator[Result]:
    yield from _posting(bench)
    yield from _mending_time(bench.cards)
    yield from _mending_accuracy(bench.cards)


def _posting(bench: Bench) -> Iterator[Result]:
    calls = _legal_calls(bench.cards)
    served = Served(bench.full_home()).start()
    # A bare client, since a heavier one would add its time to both sides and flatter the ratio.
    with closing(HTTPConnection("127.0.0.1", served.port, timeout=20)) as http:

        def post(action: dict[str, object]) -> None:
            body = json.dumps(action | {"id": uuid.uuid4().hex, "player": "Ann"}).encode()
            http.request("POST", f"/api/tables/{code}/actions", body, {"Authorization": f"Bearer {token}"})
            response = http.getresponse()
            answer = response.read()
            if response.status != 200 or (action["type"] == "call" and b'"verdict":"legal"' not in answer):
                raise RuntimeError(f"{action} was not taken: {answer!r}")

        def call(physical: str | None = None) -> None:
            card = next(calls)
            post({"type": "call", "name": card["name"], "from": card[physical] if physical else None})

        runs = {
            "life": lambda: post({"type": "life", "change": 1}),
            "A call with no physical card": call,
            "A call from a cost": lambda: call("cost"),
            "A call from a printed name": lambda: call("printed"),
        }
        try:
            code = served.create("mckeown", handicaps={"Ann": {"hints": MAX_HINTS}})
            token = served.http.post(f"{served.url}/api/tables/{code}/seats", json={"player": "Ann"}).json()["token"]
            costs = itertools.cycle(_HINTED_COSTS)
            hints = {"life": runs["life"], "hint": lambda: post({"type": "hint", "cost": next(costs)})}
            for _ in range(_NAMES_BEFORE_HINTS):
                call()
            hinted = medians(hints, MAX_HINTS - 1)
            seconds = medians(runs, _POST_ROUNDS)
        finally:
            served.stop()
    life = seconds.pop("life")
    for name, taken in seconds.items():
        yield time_ratio(f"{name}, against a change of life", taken, life, at_most=1.5)
    yield time_ratio("A hint, against a change of life", hinted["hint"], hinted["life"], at_most=2)


def _legal_calls(cards: CardList) -> Iterator[dict[str, str]]:
    """Names in a seeded order, each with its cost and another card of that cost."""
    by_cost = defaultdict(list)
    for card in cards:
        if len(card.faces) == 1 and VARIANTS["mckeown"].rules.may_call(card, card.front):
            by_cost[str(card.front.cost)].append(card.name)
    calls = [
        {"name": name, "cost": cost, "printed": printed}
        for cost, names in by_cost.items()
        for name, printed in zip(names[::2], names[1::2], strict=False)
    ]
    random.Random(1).shuffle(calls)
    return iter(calls)


def _mending_time(cards: CardList) -> Iterator[Result]:
    rng = random.Random(1)
    keys = list(dict.fromkeys(fold(face.name) for card in cards for face in card.faces))
    typos = [with_a_slip(name, rng) for name in rng.choices(long_names(cards), k=_MEND_ROUNDS + 1)]
    typed, folded = iter(typos), iter([fold(typo) for typo in typos])
    runs = {
        "mend": lambda: cards.mend(next(typed)),
        "bare": lambda: process.extractOne(next(folded), keys, scorer=OSA.distance, score_cutoff=1),
    }
    seconds = medians(runs, _MEND_ROUNDS)
    yield time_ratio("Mending a typo, against one rapidfuzz pass", seconds["mend"], seconds["bare"], at_most=2)


def _mending_accuracy(cards: CardList) -> Iterator[Result]:
    outcomes = typo_outcomes(cards, _TYPOS)
    total = outcomes.total()
    for outcome, name, target in (("right", "Typos read right", 99), ("wrong", "Typos read as another card", 0.1)):
        count = outcomes[outcome]
        yield Result(name, 100 * count / total, target, "%", outcome == "right", f"{count:,} of {total:,}")
