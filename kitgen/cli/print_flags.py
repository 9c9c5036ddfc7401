"""The flags of `kitgen print`, derived from the print options."""

from typing import Any

import click

from kitgen.paper.options import OPTIONS, Option
from kitgen.rule_files.kind_ids import id_from

_METAVARS = {"mm": "MM", "%": "PERCENT"}


def print_flags() -> list[click.Parameter]:
    """A flag that is not given is None or False, and leaves its option at the default."""
    flags: list[click.Parameter] = []
    for option in OPTIONS.values():
        shown = option.default if isinstance(option.default, str | int) and option.default is not False else None
        help = option.help if shown is None else f"{option.help} By default, {shown}."
        flags.append(click.Option([flag_of(option.name)], help=help, **_reading(option)))
    return flags


def flag_of(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _reading(option: Option) -> dict[str, Any]:
    if option.choices:
        return {"type": click.Choice(option.choices, case_sensitive=False)}
    if option.is_whole:
        return {"type": click.IntRange(option.limits[0], option.limits[-1]) if option.limits else int, "metavar": "N"}
    if option.unit:
        metavar = "X,Y" if option.parts else _METAVARS[option.unit]
        return {"type": lambda typed: _measure(option, typed), "metavar": metavar}
    return {"is_flag": True} if option.default is False else {"type": id_from, "metavar": "ID"}


def _measure(option: Option, typed: str) -> float | tuple[float, ...]:
    try:
        if option.parts:
            return tuple(option.measure(part) for part, _ in zip(typed.split(","), option.parts, strict=True))
        return option.measure(typed)
    except ValueError:
        wanted = "millimetres to the right and down" if option.parts else "a number"
        raise click.BadParameter(f"give {wanted}, such as {option.example}.") from None
