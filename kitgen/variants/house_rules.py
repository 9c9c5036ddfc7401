"""House rules, from the text of their TOML file."""

import re
import tomllib
from typing import Any

from kitgen.errors import BadInput
from kitgen.variants.catalogue import VARIANTS, Variants
from kitgen.variants.engine.facts import Cards

_PLAIN_TYPING = str.maketrans({"“": '"', "”": '"', "„": '"', "\u00a0": " ", "\u200b": None})


def with_house_rules(text: str) -> Variants:
    try:
        written = _read_toml(text)
    except tomllib.TOMLDecodeError as error:
        raise BadInput(_syntax_mistake(str(error), text)) from None
    except (RecursionError, ValueError):
        raise BadInput("a list is nested too deeply, or a number is too long.") from None
    for key, table in written.items():
        if key not in VARIANTS or not isinstance(table, dict):
            headings = ", ".join(f"[{name}]" for name in VARIANTS)
            raise BadInput(f"“{key}” is not a variant's heading. Put each rule under one of {headings}.")
    return {name: variant.with_house_rules(written.get(name, {})) for name, variant in VARIANTS.items()}


def unknown_names(variants: Variants, cards: Cards) -> list[str]:
    """Warnings and not errors, since a card may be newer than the list."""
    if cards.info.is_starter:
        return []
    warnings = []
    for variant in variants.values():
        house = variant.house
        for key, names in (("ban", variant.rules.banned), ("unban", variant.rules.unbanned)):
            for name in names if key in house else ():
                if not cards.find(name):
                    near = cards.mend(name)
                    hint = f" Did you mean {near.name}?" if near else ""
                    warnings.append(f"House rules: [{variant.id}], key “{key}”: no card is called “{name}”.{hint}")
    return warnings


def _read_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # Editors curl quotes unasked. This comes second, as a sound file may hold curly ones inside its text.
        return tomllib.loads(text.translate(_PLAIN_TYPING))


def _syntax_mistake(problem: str, text: str) -> str:
    place = re.search(r"line (\d+)", problem)
    lines = text.rstrip().split("\n")
    line = lines[min(int(place[1]), len(lines)) - 1] if place else lines[-1]
    return f'{problem}: {line.strip()[:80]}\nWrite rules like life = 30 or ban = ["Sol Ring"], in straight quotes.'
