"""A shop's night of 40 tables with 5 screens each: from a post to its last screen, and the helper's memory."""

import itertools
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from benchmarks import bare_server
from benchmarks.automatic_players import AutomaticPlayers
from benchmarks.bench import Bench
from benchmarks.dealt_players import DealtPlayers
from benchmarks.measuring import peak_mib_so_far
from benchmarks.players import GAME_EVENTS, Players, Repertoire
from benchmarks.results import Result, time_ratio
from benchmarks.saved_tables import save_tables
from benchmarks.screens import Screens
from kitgen.variants.catalogue import VARIANTS
from tests.served import Served

_TABLES, _SCREENS = 40, 5
_WARM_ROUNDS, _ROUNDS = 2, 30  # Of one post to each table.
_DEALT_BEFORE = 20  # Actions at a table with no cards, before the timing.

Tables = Mapping[str, Players | DealtPlayers]


def measure(bench: Bench) -> Iterator[Result]:
    home, repertoire = bench.full_home(), Repertoire.of(bench.cards)
    everyone = [Players(variant, repertoire, seed) for seed, variant in zip(range(_TABLES), itertools.cycle(VARIANTS))]
    for players in everyone:
        players.play(players.rng.randrange(2 * GAME_EVENTS))
    tables = save_tables(home, everyone)
    with _night(home) as (served, helper, bare):
        yield from _timed("With cards", helper, bare, tables)
        yield Result("With cards: the helper's peak memory", peak_mib_so_far(served.process.pid), 150, " MiB")
    for label, kind, at_once, memory in (("No cards", DealtPlayers, 2.5, 150), ("Automatic", AutomaticPlayers, 3, 200)):
        with _night(home) as (served, helper, bare):
            dealt = [
                kind(served, each, repertoire, seed) for seed, each in zip(range(_TABLES), itertools.cycle(VARIANTS))
            ]
            for players in dealt:
                players.play(_DEALT_BEFORE)
            yield from _timed(label, helper, bare, {players.code: players for players in dealt}, at_once)
            yield Result(f"{label}: the helper's peak memory", peak_mib_so_far(served.process.pid), memory, " MiB")


@contextmanager
def _night(home: Path) -> Iterator[tuple[Served, Screens, Screens]]:
    with ExitStack() as closer:
        served = Served(home).start()
        closer.callback(served.stop)
        for path in ("/", "/fonts/regular.woff", "/fonts/bold.woff"):  # What these load counts as memory too.
            served.http.get(served.url + path).raise_for_status()
        helper = closer.enter_context(closing(Screens(served.port)))
        yield served, helper, closer.enter_context(closing(Screens(closer.enter_context(_bare_port()))))


def _timed(label: str, helper: Screens, bare: Screens, tables: Tables, at_once: float = 2.5) -> Iterator[Result]:
    for code, players in tables.items():
        helper.watch(code, _SCREENS, players.tokens)
        bare.watch(code, _SCREENS)
    in_turn = [[code] for code in tables]
    _slowest(helper, bare, tables, in_turn * _WARM_ROUNDS)
    seconds = _slowest(helper, bare, tables, in_turn * _ROUNDS)
    yield time_ratio(f"{label}: post to last screen, against the bare server", *seconds, at_most=3)
    seconds = _slowest(helper, bare, tables, [list(tables)] * _ROUNDS)
    yield time_ratio(f"{label}: the same, with all 40 posting at one instant", *seconds, at_most=at_once)


def _slowest(helper: Screens, bare: Screens, tables: Tables, turns: Sequence[list[str]]) -> list[float]:
    """The 95th percentiles of the helper and the bare server, which get the same posts."""
    seconds: dict[Screens, list[float]] = {helper: [], bare: []}
    for number, codes in enumerate(turns):
        bodies = {code: tables[code].next_post() for code in codes}
        tokens = {code: tables[code].token for code in codes}
        for server in (helper, bare) if number % 2 else (bare, helper):
            for code, (taken, answer) in server.post(bodies, tokens).items():
                seconds[server].append(taken)
                if server is helper:
                    tables[code].hear(answer)
    return [statistics.quantiles(each, n=20)[-1] for each in seconds.values()]


@contextmanager
def _bare_port() -> Iterator[int]:
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        subprocess.Popen(
            [sys.executable, bare_server.__file__, f"{folder}/bare.sqlite"], stdout=subprocess.PIPE
        ) as run,
    ):
        try:
            assert run.stdout
            yield int(run.stdout.readline())
        finally:
            run.kill()
