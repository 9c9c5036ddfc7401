"""A deck's list, by colour and cost, to tick off while pulling cards."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple
from unicodedata import normalize

from kitgen.cards.cost import COLOUR_NAMES, ManaCost
from kitgen.decks.deck import Deck, Entry
from kitgen.paper.fonts import Font
from kitgen.paper.marks import Mark, Marks, Panel, line_under, symbol, tick_box
from kitgen.paper.measures import GUTTER, LINE, PANEL_RADIUS, PENCIL_ROW, ROOMY_ROW, TICK_BOX, Box, Paper, Size
from kitgen.paper.palette import DISCS, GOLD_WASH, INK, RULE, SOFT_INK, WASH
from kitgen.paper.sheets.sheet import NOTE, SUBHEADING, footer, heading, under_heading
from kitgen.paper.text import END, START, Style, fit, span
from kitgen.variants.words import counted, tidy

_MULTICOLOUR, _COLOURLESS, _LANDS, _UNKNOWN, _SIDEBOARD = _OTHERS = (
    "Multicolour",
    "Colourless",
    "Lands",
    "Not in the card list",
    "Sideboard",
)
_LETTERS = {name: letter for letter, name in COLOUR_NAMES.items()}
_LONGEST_NAME = 150  # Longer than any card's.
_NAME = Style(Size.BODY, leading=1.15, symbols=False)
_COST = Style(Size.SUBHEADING, align=END)


class _Header(NamedTuple):
    pile: str
    note: str


_Row = _Header | Entry


def decklist_pages(deck: Deck, paper: Paper, label: str, origin: str = "") -> Iterator[Marks]:
    piles, body = _piles(deck), under_heading(paper)
    across, columns = _spread(piles, int(body.height // PENCIL_ROW))
    longest = max(map(len, columns))
    row_height = min(body.height / max(longest, 1), ROOMY_ROW)
    listing, spare = body.cut_top(row_height * longest)
    boxes, pages = listing.columns(*[1] * across, gap=GUTTER * 0.7), ceil(len(columns) / across)
    for page in range(pages):
        marks = [*heading(_plain(deck.title) or "Decklist", _summary(deck, origin), paper), *_notes(spare)]
        for index, box in enumerate(boxes, page * across):
            marks += _column(columns[index] if index < len(columns) else [], box, longest)
        yield (*marks, *footer(label, paper, f"Page {page + 1} of {pages}"))


def _plain(text: str) -> str:
    line = normalize("NFC", tidy(text))
    return line if len(line) <= _LONGEST_NAME else f"{line[:_LONGEST_NAME]}…"


def _summary(deck: Deck, origin: str) -> str:
    creatures = sum(entry.count for entry in deck.main if entry.card and entry.card.front.is_creature)
    parts = counted(deck.size, "card"), counted(creatures, "creature") if creatures else "", origin
    return " · ".join(filter(None, (*parts, "Tick each card as you pull it")))


def _pile_of(entry: Entry) -> str:
    if entry.cost is None:
        return _UNKNOWN
    if entry.card and entry.card.front.is_land:
        return _LANDS
    colours = entry.cost.colours
    return COLOUR_NAMES.get(colours, _MULTICOLOUR if colours else _COLOURLESS)


def _piles(deck: Deck) -> dict[str, list[Entry]]:
    piles: dict[str, list[Entry]] = {name: [] for name in (*COLOUR_NAMES.values(), *_OTHERS)}
    for entry in deck.main:
        piles[_pile_of(entry)].append(entry)
    piles[_SIDEBOARD] += deck.sideboard
    return {
        name: sorted(entries, key=lambda entry: ((entry.cost or ManaCost(())).order, entry.name))
        for name, entries in piles.items()
        if entries
    }


def _spread(piles: dict[str, list[Entry]], most_rows: int) -> tuple[int, list[list[_Row]]]:
    """Columns to a page, and the columns: on as few pages as will do, filled evenly."""
    fewest = len(_pour(piles, most_rows))
    across = 2 if fewest <= 2 else 3
    allowed = ceil(fewest / across) * across
    least_rows = max(sum(map(len, piles.values())) // allowed, 2)
    tries = (_pour(piles, rows, whole) for rows in range(least_rows, most_rows + 1) for whole in (True, False))
    # A pile that is split takes one more header, so the fewest rows in all means the fewest splits.
    return across, min((each for each in tries if len(each) <= allowed), key=lambda each: sum(map(len, each)))


def _pour(piles: dict[str, list[Entry]], rows: int, keep_whole: bool = False) -> list[list[_Row]]:
    """Every column opens with a header, and none ends with one. `keep_whole` starts a column for a long pile."""
    columns: list[list[_Row]] = [[]]
    for name, entries in piles.items():
        if columns[-1] and len(columns[-1]) + 1 + (len(entries) if keep_whole else 1) > rows:
            columns.append([])
        columns[-1].append(_Header(name, counted(sum(entry.count for entry in entries), "card")))
        for entry in entries:
            if len(columns[-1]) == rows:
                columns.append([_Header(name, "continued")])
            columns[-1].append(entry)
    return columns


def _column(rows: list[_Row], box: Box, length: int) -> Iterator[Mark]:
    """Rows that are left over stay blank, for cards added by hand."""
    for index, place in enumerate(box.rows(length) if length else ()):
        row = rows[index] if index < len(rows) else None
        if isinstance(row, _Header):
            yield from _header(row, place)
            continue
        tick, rest = place.cut_left(TICK_BOX + 2.6)
        yield from (tick_box(tick), *_entry(row, rest)) if row else (tick_box(tick, colour=RULE),)
        following = rows[index + 1] if index + 1 < len(rows) else None
        if row and isinstance(following, Entry) and following.cost != row.cost:
            yield line_under(place, SOFT_INK, LINE)
        elif not isinstance(following, _Header):
            yield line_under(place)


def _header(header: _Header, place: Box) -> Iterator[Mark]:
    bar, letter = place.inset(0, 0.7), _LETTERS.get(header.pile)
    fill = DISCS[letter] if letter else GOLD_WASH if header.pile == _MULTICOLOUR else WASH
    yield Panel(bar, fill, radius=PANEL_RADIUS)
    icon, words = bar.cut_left(TICK_BOX + 2.6 if letter else 1.4)
    if letter:
        yield symbol(letter, icon.square(TICK_BOX + 0.6))
    title, note = words.cut_right(1.6)[0].columns(5, 2)
    yield fit(header.pile, title, SUBHEADING._replace(colour=INK))
    yield fit(header.note, note, Style(Size.LABEL, align=END))


def _entry(entry: Entry, box: Box) -> Iterator[Mark]:
    box = box.inset(0, (box.height - PENCIL_ROW) / 2 + 0.4)
    if entry.count > 1:
        style = _NAME._replace(font=Font.BOLD)
        copies, box = box.cut_left(span(f"{entry.count}×", style) + 1.4)
        yield fit(f"{entry.count}×", copies, style)
    if entry.cost:
        box, cost = box.cut_right(min(span(str(entry.cost), _COST) + 0.8, box.width / 2))
        yield fit(str(entry.cost), cost, _COST)
    name = "Any card of this cost" if entry.is_bare_cost else _plain(entry.name)
    if entry.card is None or span(name, _NAME) > box.width * 1.2:
        yield fit(name, box, _NAME)
        return
    upper, lower = box.cut_top(box.height * 0.58)
    front = entry.card.front
    yield fit(name, upper, _NAME, upright=END)
    yield fit(f"{front.type_line.partition('—')[0]} {front.size}", lower, NOTE._replace(leading=1.15), upright=START)


def _notes(box: Box) -> Iterator[Mark]:
    lines = int(box.height // PENCIL_ROW)
    if lines >= 3:
        _, title, *rows = box.rows(lines)
        yield fit("Swaps and notes", title, SUBHEADING)
        yield from (line_under(row) for row in (title, *rows))
