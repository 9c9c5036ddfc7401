"""A figure against its target, and the table of them."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Result:
    measure: str
    value: float
    target: float | None  # None for a figure that is only reported.
    unit: str = "×"  # Or "%", " MiB", " kB".
    at_least: bool = False
    basis: str = ""  # The raw figures behind the value.

    @property
    def is_met(self) -> bool:
        if self.target is None:
            return True
        return self.value >= self.target if self.at_least else self.value <= self.target


def time_ratio(measure: str, seconds: float, against: float, *, at_most: float | None) -> Result:
    return Result(measure, seconds / against, at_most, basis=f"{seconds * 1000:,.2f} ms / {against * 1000:,.2f} ms")


def table(results: Iterable[Result]) -> str:
    """In Markdown, for docs/benchmarks.md."""
    head = ("Measure", "Figure", "From", "Target", "Result")
    rows: list[tuple[str, ...]] = [head, *map(_cells, results)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, tuple("-" * width for width in widths))
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)


def _cells(result: Result) -> tuple[str, ...]:
    figure = f"{result.value:,.2f}{result.unit}"
    if result.target is None:
        return result.measure, figure, result.basis, "none", ""
    target = f"at {'least' if result.at_least else 'most'} {result.target:g}{result.unit}"
    verdict = "met" if result.is_met else "MISSED"
    return result.measure, figure, result.basis, target, verdict
