"""Whether a number that nothing labels counts copies, or is a collector number, a mana value or a year."""

from collections.abc import Iterable
from statistics import median

from kitgen.decks.formats.row import Remark
from kitgen.decks.matching import Matcher

USUAL_COPIES = 4
_MANY_COPIES = 20
_USUAL_LANDS = 99
_MAX_AGREE = 0.8  # Cube owners set some mana values by hand.
_TELLING_BESIDE, _TELLING_APART = 5, 2  # Numbers that equal a mana value, beside the names or further off.
_YEARS = range(1993, 2050)


def is_usual(name: str, number: int, names: Matcher) -> bool:
    return number <= USUAL_COPIES or (number <= _USUAL_LANDS and names.comes_in_bulk(name))


def as_copies(line: int, name: str, number: int) -> Remark:
    return Remark(line, f"read as {number} copies of {name}. If it is a collector number, delete it.")


def are_collector_numbers(numbered: Iterable[tuple[str, int]], names: Matcher) -> bool:
    """One list uses its numbers in one way. Two dozen Islands say nothing of which."""
    telling = [number for name, number in numbered if number > _USUAL_LANDS or not names.comes_in_bulk(name)]
    return bool(telling) and median(telling) > _MANY_COPIES


def are_mana_values(numbered: Iterable[tuple[str, int]], names: Matcher, is_beside: bool) -> bool:
    """They agree with the cards' costs too well for chance. Numbers beside the names are likelier to be counts."""
    rows = [(number, names.mana_values(name)) for name, number in numbered]
    known = [(number, values) for number, values in rows if values]
    agreed = [number for number, values in known if number in values]
    if len(rows) < 2 or not agreed or len(agreed) < _MAX_AGREE * len(known):
        return False
    if max(agreed) > USUAL_COPIES or any(number == 0 for number, _ in rows):
        return True
    # A 1 is one card either way.
    return sum(number > 1 for number in agreed) >= (_TELLING_BESIDE if is_beside else _TELLING_APART)


def is_title(name: str, number: int, names: Matcher, is_first: bool) -> bool:
    """Recognise a title such as "2024 Burn", or "360 Cube" at the top."""
    if number <= _MANY_COPIES or names.comes_in_bulk(name):
        return False
    if names.nearly_has(name):
        return number in _YEARS and number % 1000 != 0
    return number in _YEARS or (is_first and (names.is_whole or number > _USUAL_LANDS))
