"""Taking times and peak memory on a noisy machine."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

# A child's peak starts at its parent's size, so a tiny parent stands between it and the benchmark.
_REPORT_PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""

Runs = Mapping[str, Callable[[], object]]


def interleaved(runs: Runs, rounds: int) -> dict[str, list[float]]:
    """The seconds of each run in each round. They take turns to go first, after one round that is not timed."""
    names = list(runs)
    seconds: dict[str, list[float]] = {name: [] for name in names}
    for run in runs.values():
        run()
    for number in range(rounds):
        first = number % len(names)
        for name in names[first:] + names[:first]:
            start = time.perf_counter()
            runs[name]()
            seconds[name].append(time.perf_counter() - start)
    return seconds


def medians(runs: Runs, rounds: int) -> dict[str, float]:
    return {name: statistics.median(seconds) for name, seconds in interleaved(runs, rounds).items()}


def peak_mib(command: Sequence[str | Path]) -> float:
    """Run a command to its end, and give the most memory that it held. Not on Windows."""
    peak = int(subprocess.check_output([sys.executable, "-S", "-c", _REPORT_PEAK, *command]))
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def peak_mib_so_far(pid: int) -> float:
    """Of a process that still runs, such as a server. Only on Linux."""
    status = Path(f"/proc/{pid}/status").read_text(encoding="utf-8")
    return int(status.partition("VmHWM:")[2].split()[0]) / 2**10
