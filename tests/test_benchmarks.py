"""The benchmarks' frame. No test here depends on a time."""

import sys

import pytest

from benchmarks.measuring import interleaved, peak_mib
from benchmarks.results import Result, table, time_ratio


def test_runs_take_turns_to_go_first_after_a_round_that_is_not_timed():
    order = []
    seconds = interleaved({"a": lambda: order.append("a"), "b": lambda: order.append("b")}, 3)
    assert "".join(order) == "ab" + "ab" + "ba" + "ab"
    assert [len(each) for each in seconds.values()] == [3, 3]


def test_the_table_says_which_targets_are_missed():
    results = [time_ratio("Slow", 3, 1, at_most=2), Result("Ahead", 12, 10, at_least=True), Result("Small", 5, 6)]
    assert [row.split()[-2] for row in table(results).splitlines()[2:]] == ["MISSED", "met", "met"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no getrusage")
def test_peak_memory_is_the_commands_own_however_large_the_benchmark_is():
    _ballast = b"x" * 100 * 2**20
    assert 40 < peak_mib([sys.executable, "-c", "b'x' * 40 * 2**20"]) < 90
