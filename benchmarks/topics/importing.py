"""Importing a card list of real size: its time against a bare pass, and its memory as the list grows."""

import gzip
import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.bench import Bench
from benchmarks.measuring import medians, peak_mib
from benchmarks.padding import write_padded
from benchmarks.results import Result, time_ratio
from kitgen.messages.errors import BadInput

_ROUNDS = 7
_COPIES = 10
_BARE_PASS = """
import gzip, json, sys
for line in gzip.open(sys.argv[1]):
    json.loads(line)
"""
_HOLD_NAMES = """
import sys
names = open(sys.argv[1], encoding="utf-8").read().splitlines()
numbers = {}
for copy in range(int(sys.argv[2])):
    for name in names:
        numbers[f"{copy}{name}"] = len(numbers)
"""
_IMPORT = (sys.executable, "-m", "kitgen", "cards", "import")


def measure(bench: Bench) -> Iterator[Result]:
    real = _of_real_size(bench)
    commands = {"import": (*_IMPORT, real), "bare": (sys.executable, "-c", _BARE_PASS, real)}
    # Both run from compiled files, as they do once installed. The untimed round writes them.
    settings = {"PYTHONPYCACHEPREFIX": str(bench.folder / "compiled"), "PYTHONDONTWRITEBYTECODE": ""}
    run = partial(subprocess.run, check=True, capture_output=True, env=os.environ | settings)
    seconds = medians({name: partial(run, command) for name, command in commands.items()}, _ROUNDS)
    yield time_ratio("Importing, against gzip and json.loads", seconds["import"], seconds["bare"], at_most=1.5)
    peak = peak_mib((*_IMPORT, real))
    yield Result("Peak memory", peak, 150, " MiB")
    tenfold = peak_mib((*_IMPORT, _tenfold(real, bench.folder / "tenfold.jsonl.gz")))
    yield Result("Peak memory at ten times the size", tenfold, 150, " MiB")
    names = _mib_of_added_names(bench)
    basis = f"({tenfold:.1f} − {names:.1f}) MiB / {peak:.1f} MiB"
    yield Result("That less the added names, against the first", (tenfold - names) / peak, 1.1, basis=basis)


def _of_real_size(bench: Bench) -> Path:
    """A list with genuine samples beside it is a stripped one."""
    if not bench.card_file.name.endswith(".jsonl.gz"):
        raise BadInput("The topic “importing” needs Scryfall's Oracle Cards as they are served, a .jsonl.gz file.")
    samples = bench.card_file.parent / "samples" / "scryfall-cards.jsonl"
    if not samples.exists():
        return bench.card_file
    write_padded(bench.card_file, samples, bench.folder / "padded.jsonl.gz")
    return bench.folder / "padded.jsonl.gz"


def _tenfold(cards: Path, path: Path) -> Path:
    """Each copy has names of its own, so that none of its cards is dropped as a repeat."""
    with gzip.open(path, "wb", compresslevel=1) as out:
        for copy in range(_COPIES):
            with gzip.open(cards) as lines:
                while some := lines.readlines(1 << 20):
                    out.write(b"".join(some).replace(b'"name":"', b'"name":"%d' % copy))
    return path


def _mib_of_added_names(bench: Bench) -> float:
    """How much a process grows that does nothing but keep a dict from each name to a number."""
    names = bench.folder / "names.txt"
    names.write_text("\n".join(card.name for card in bench.cards), encoding="utf-8")
    once, tenfold = (peak_mib((sys.executable, "-c", _HOLD_NAMES, names, str(copies))) for copies in (1, _COPIES))
    return tenfold - once
