"""How many bytes a phone is sent: for one change in a small game and a large one, and as it first loads."""

import re
from collections.abc import Iterator
from contextlib import ExitStack
from urllib.parse import urljoin

from benchmarks.bench import Bench
from benchmarks.dealt_players import DealtPlayers
from benchmarks.players import NAMES, Repertoire
from benchmarks.results import Result
from kitgen.variants.catalogue import VARIANTS
from tests.served import Served, next_event

_MAX_PUSH_KB = 12
_ADDRESS = re.compile(r"""(?:<(?:link|script)[^>]* (?:src|href)="|<img(?![^>]*lazy)[^>]* src="|url\()(/[^")]+)""")
_IMPORT = re.compile(r'^import .*"(.+)";', re.MULTILINE)


def measure(bench: Bench) -> Iterator[Result]:
    repertoire, served = Repertoire.of(bench.cards), Served(bench.full_home()).start()
    try:
        spells = [name for name, _ in repertoire.spells]
        yield from _growth("One call", "names", served, "mckeown", "call", spells, (50, 500))
        creatures = repertoire.creatures
        yield from _growth("One new creature", "creatures", served, "real", "creature", creatures, (10, 99))
        dealt = [DealtPlayers(served, variant, repertoire, 1) for variant in VARIANTS]
        yield Result("A draw, to the phone that draws", max(_draw(served, each) for each in dealt), _MAX_PUSH_KB, " kB")
        loads = (
            _first_load(served, served.create(variant, NAMES, cardless=True, automatic=True)) for variant in VARIANTS
        )
        yield Result("A phone's first load, packed, with the font", max(loads), 100, " kB")
    finally:
        served.stop()


def _pushed(served: Served, code: str, query: str, token: str, **action: object) -> float:
    with ExitStack() as stack:
        connection = stack.enter_context(served.connect())
        connection.request("GET", f"/api/tables/{code}/events?{query}", headers={"Authorization": f"Bearer {token}"})
        stream = stack.enter_context(connection.getresponse())
        next_event(stream)
        url, body = f"{served.url}/api/tables/{code}/actions", {"id": f"size-{served.table(code)['version']}"} | action
        served.http.post(url, json=body, headers={"Authorization": f"Bearer {token}"}).raise_for_status()
        return len(next_event(stream).encode()) / 1000


def _growth(
    label: str, noun: str, served: Served, variant: str, kind: str, names: list[str], sizes: tuple[int, int]
) -> Iterator[Result]:
    """The same card is played in both games."""
    pushes = []
    for size in sizes:
        code = served.create(variant, NAMES)
        for number, name in enumerate(names[1 : size + 1]):
            served.act(code, kind, player=NAMES[number % 2], name=name)
        pushes.append(_pushed(served, code, "seat=Ann", "none", type=kind, player="Ann", name=names[0]))
    few, many = pushes
    yield Result(f"{label}, after {sizes[1]} {noun}", many, _MAX_PUSH_KB, " kB")
    yield Result(f"That against {sizes[0]} {noun}", many / few, 1.5, basis=f"{many:.2f} kB / {few:.2f} kB")


def _draw(served: Served, players: DealtPlayers) -> float:
    players.play(30)
    return _pushed(served, players.code, "seat=Ann", players.tokens["Ann"], type="draw")


def _first_load(served: Served, code: str) -> float:
    """The page, all that it, its styles and its scripts name, and the emblems that it shows."""
    served.http.post(f"{served.url}/t/{code}/seat", data={"player": "Ann"}).raise_for_status()
    waiting, sizes = [f"/t/{code}"], {}
    while waiting:
        if (path := waiting.pop()) not in sizes:
            response = served.http.get(urljoin(served.url, path))
            response.raise_for_status()
            sizes[path] = int(response.headers["Content-Length"])
            if path.endswith(".js"):
                waiting += (urljoin(path, name) for name in _IMPORT.findall(response.text))
            elif "emblems.css" not in path and response.headers["Content-Type"].startswith(("text/html", "text/css")):
                waiting += _ADDRESS.findall(response.text)
                waiting += (f"/emblems/{name}.svg" for name in re.findall(r'[" ]e-([a-z-]+)', response.text))
    return sum(sizes.values()) / 1000
