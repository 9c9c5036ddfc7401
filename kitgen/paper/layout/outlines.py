"""Drawings, whose outlines are SVG path data with absolute M, L, C and Z only. The y axis points down."""

import re
from collections.abc import Iterable
from math import cos, radians, sin
from typing import NamedTuple

Point = tuple[float, float]

BEND = 0.5523  # How far a Bézier handle reaches on a quarter circle of radius 1.
STEP = re.compile(r"([MLCZ])([^MLCZ]*)")  # A command and its numbers.


class Shape(NamedTuple):
    """It is filled by the even-odd rule, so an outline inside another is a hole."""

    path: str
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0
    form: str = ""  # Shapes that share this name have their path stored once in a PDF, whatever their colours.


class Letters(NamedTuple):
    """They are bold, and centred on x."""

    text: str
    x: float
    baseline: float
    size: float


Drawing = tuple[Shape | Letters, ...]


def moved(path: str, x: float, y: float, scale: float) -> str:
    """Scale it about the origin, then shift it."""
    return "".join(
        _step(command, *(float(number) * scale + (x, y)[index % 2] for index, number in enumerate(numbers.split())))
        for command, numbers in STEP.findall(path)
    )


def polygon(points: Iterable[Point]) -> str:
    return "".join(_step("L" if index else "M", *point) for index, point in enumerate(points)) + "Z"


def circle(x: float, y: float, radius: float) -> str:
    k = BEND
    unit = f"M1 0C1 {k} {k} 1 0 1C-{k} 1 -1 {k} -1 0C-1 -{k} -{k} -1 0 -1C{k} -1 1 -{k} 1 0Z"
    return moved(unit, x, y, radius)


def around(degrees: float, distance: float, centre: Point = (50, 50)) -> Point:
    """Degrees go clockwise from the top."""
    return centre[0] + distance * sin(radians(degrees)), centre[1] - distance * cos(radians(degrees))


def _step(command: str, *numbers: float) -> str:
    return command + " ".join(f"{round(number, 2):g}" for number in numbers)
