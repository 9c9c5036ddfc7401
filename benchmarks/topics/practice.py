"""A player's first Practice page with 1,000 stored tables, against that with 10."""

import shutil
import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice

from benchmarks.bench import Bench
from benchmarks.measuring import peak_mib_so_far
from benchmarks.players import GAME_EVENTS, NAMES, Players, Repertoire
from benchmarks.results import Result, time_ratio
from benchmarks.saved_tables import save_tables
from tests.served import Served

_MANY, _FEW = 1000, 10
_ROUNDS = 5


def measure(bench: Bench) -> Iterator[Result]:
    repertoire = Repertoire.of(bench.cards)
    games = [Players("pangea", repertoire, seed) for seed in range(_FEW)]
    for players in games:
        players.play(GAME_EVENTS)
    for count in (_MANY, _FEW):
        save_tables(bench.folder / f"tables-{count}", islice(cycle(games), count))

    seconds: dict[int, list[float]] = {_MANY: [], _FEW: []}
    for number in range(_ROUNDS):
        for count in reversed(seconds) if number % 2 else seconds:
            with _helper(bench, count) as served:
                start = time.perf_counter()
                _open_practice(served)
                seconds[count].append(time.perf_counter() - start)
    yield time_ratio("The first page: 1,000 tables, against 10", *map(statistics.median, seconds.values()), at_most=2)

    with _helper(bench, _MANY) as served:
        served.http.post(f"{_open_practice(served)}/count").raise_for_status()
        yield Result("Peak memory, once all are counted", peak_mib_so_far(served.process.pid), 150, " MiB")
        for table in served.http.get(f"{served.url}/api/tables").json()["tables"]:
            served.http.get(f"{served.url}/t/{table['code']}/screen").raise_for_status()
        yield Result("Peak memory, once all have been shown", peak_mib_so_far(served.process.pid), None, " MiB")


@contextmanager
def _helper(bench: Bench, tables: int) -> Iterator[Served]:
    """One that has just started, and has shown the host's page."""
    home = shutil.copytree(bench.folder / f"tables-{tables}", bench.full_home(), dirs_exist_ok=True)
    served = Served(home).start()
    try:
        served.http.get(served.url).raise_for_status()
        yield served
    finally:
        served.stop()
        shutil.rmtree(home)


def _open_practice(served: Served) -> str:
    """Picks a name, and gives the address of that player's page."""
    served.http.get(f"{served.url}/practice").raise_for_status()
    page = served.http.post(f"{served.url}/practice/players", data={"player": NAMES[0]})
    page.raise_for_status()
    return page.url
