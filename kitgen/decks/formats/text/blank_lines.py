"""What a blank line means in a list: the sideboard, a commander, or nothing."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from kitgen.decks.formats.row import DeckPart, Remark, Row
from kitgen.messages.words import counted

_MAX_SIDEBOARD = 15
_USUAL_DECKS = (40, 60, 80)
_COMMANDER_DECK = 100
_MAX_COMMANDERS = 2
_IN_DECK = (DeckPart.MAIN, DeckPart.COMMANDER)


def part_at_blank_line(rows: list[Row], other_lines: set[int], is_marked: bool) -> Iterator[Row | Remark]:
    """`other_lines` hold headings and comments. `is_marked` says that one of them names the sideboard."""
    played = [row for row in rows if row.zone in (*_IN_DECK, DeckPart.SIDEBOARD)]
    breaks = _breaks(played, other_lines | {row.line for row in rows})
    last = played[breaks[-1] :] if breaks else []
    size = sum(row.count for row in last)
    if not 0 < size <= _MAX_SIDEBOARD or not other_lines.isdisjoint(range(played[breaks[-1] - 1].line, last[-1].line)):
        yield from rows
        return
    line, zone = last[0].line, None
    deck = sum(row.count for row in played[: breaks[-1]] if row.zone in _IN_DECK)
    zones = {row.zone for row in played}
    if size <= _MAX_COMMANDERS and deck + size == _COMMANDER_DECK and DeckPart.COMMANDER not in zones:
        zone = DeckPart.COMMANDER
        yield Remark(line, "what follows the blank line is read as the commander, and counted in the main deck.")
    elif is_marked or DeckPart.SIDEBOARD in zones:
        pass
    elif len(breaks) == 1:
        zone = DeckPart.SIDEBOARD
        if deck not in _USUAL_DECKS:
            said = f"the blank line above starts a sideboard of {counted(size, 'card')}."
            yield Remark(line, f"{said} Delete it to keep them in the main deck.")
    elif deck + size not in (*_USUAL_DECKS, _COMMANDER_DECK) and _USUAL_DECKS[0] < deck + size < _COMMANDER_DECK:
        said = "the list has blank lines in several places, so none of them starts a sideboard."
        yield Remark(line, f"{said} If it has one, write “Sideboard” above it.")
    moved = {row.line for row in last}
    yield from (replace(row, zone=zone) if zone and row.line in moved else row for row in rows)


def _breaks(rows: list[Row], filled: set[int]) -> list[int]:
    """Find the places of the rows that follow a break. In a double-spaced list one blank line is none."""
    gaps = [_longest_blank(a.line, b.line, filled) for a, b in pairwise(rows)]
    usual = min(gaps) if len(gaps) > 1 else 0
    return [at + 1 for at, gap in enumerate(gaps) if gap > usual and rows[at].zone is not DeckPart.COMMANDER]


def _longest_blank(first: int, last: int, filled: set[int]) -> int:
    lines = [line for line in range(first, last + 1) if line in filled]
    return max(below - above - 1 for above, below in pairwise(lines))
