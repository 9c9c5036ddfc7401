"""The options of `kitgen print` that control the paper. Each is named after its field of an order."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from kitgen.paper.order import CUTS, TRUE_SIZE

F = TypeVar("F", bound=Callable[..., Any])


def _number(text: str, unit: str) -> float:
    return float(text.strip().removesuffix(unit).replace("−", "-").replace(",", "."))


def _measure(unit: str, example: str) -> Callable[[str], float]:
    def measure(text: str) -> float:
        try:
            return _number(str(text), unit)
        except ValueError:
            raise click.BadParameter(f"give a number, such as {example}.") from None

    return measure


def _offset(text: str) -> tuple[float, float]:
    try:
        right, down = (_number(part, "mm") for part in text.split(","))
    except ValueError:
        raise click.BadParameter("give millimetres to the right and down, such as 1.5,-2.") from None
    return right, down


_OPTIONS = (
    click.option("--ink-saver", is_flag=True, help="Black outlines in place of colours and fills."),
    click.option("--small", is_flag=True, help="Small cards, 16 a page, to play without sleeves."),
    click.option("--gap", type=_measure("mm", "2"), default="0", metavar="MM", help="Space between cards (0)."),
    click.option(
        "--scale",
        type=_measure("%", "98"),
        default=str(TRUE_SIZE),
        metavar="PERCENT",
        help=f"The size of cards ({TRUE_SIZE}); take 98 for tight sleeves.",
    ),
    click.option(
        "--cuts",
        type=click.Choice(CUTS, case_sensitive=False),
        default=CUTS[0],
        help=f"What shows where to cut ({CUTS[0]}).",
    ),
    click.option("--backs", is_flag=True, help="A back for each card of a deck. Print on both sides."),
    click.option(
        "--back-offset",
        type=_offset,
        default="0,0",
        metavar="X,Y",
        help="Move backs right and down by millimetres, as the calibration piece reads off.",
    ),
)


def paper_options(command: F) -> F:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command
