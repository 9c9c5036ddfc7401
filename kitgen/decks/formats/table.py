"""Tables: the CSV of collection and cube sites, and a player's own spreadsheet, saved or pasted."""

import csv
import re
from collections.abc import Iterator

from kitgen.cards.cost import maybe_cost
from kitgen.decks.formats.card_line import CardLine, bare_name, read_card_line
from kitgen.decks.formats.columns import SIDE_BY_SIDE, Columns
from kitgen.decks.formats.headings import is_group, is_total, zone_named
from kitgen.decks.formats.row import LONGEST_LINE, Names, Remark, Row, Zone, count_in, no_card, quoted
from kitgen.decks.formats.xml_deck import MTGO_COMMANDER
from kitgen.errors import BadInput
from kitgen.variants.words import tidy

_YES = ("true", "yes", "y", "x", "1", "wahr", "vrai", "verdadero", "✓")
_TOKEN_SET = re.compile(r"extras:.*|.* tokens?")
_TOKEN_SET_CODE = re.compile(r"t[a-z0-9]{3}")


def read_rows(lines: list[str], columns: Columns, names: Names) -> Iterator[Row | Remark]:
    header_line = columns.first_line
    for number, line in enumerate(lines[: max(header_line - 1, 0)], start=1):
        title = tidy(line[:LONGEST_LINE]).strip(',;|" ')
        if title and not title.casefold().startswith(("sep=", "#")):
            yield no_card(number, title)
    if columns.remark:
        yield columns.remark
    section, header = Zone.MAIN, None
    for number, cells in _records(lines, columns):
        filled = [cell for cell in cells if cell.strip("-: ")]
        if number == header_line:
            header = filled
        if not filled or filled == header or filled[0].startswith(("# ", "//")):
            continue
        values = _values(cells, columns, names)
        text = tidy(" ".join(filled)[:LONGEST_LINE])
        if len(filled) <= 2 and (zone := zone_named(text)):
            section = zone
        elif _is_card(values, len(filled), names, may_be_header=header is None):
            header = header or []
            yield from _rows(number, values, section, names)
        else:
            yield no_card(number, text)


def _records(lines: list[str], columns: Columns) -> Iterator[tuple[int, list[str]]]:
    """From the header on, each with the line that it starts on."""
    skipped = max(columns.first_line - 1, 0)
    reader = csv.reader((f"{line}\n" for line in lines[skipped:]), delimiter=columns.separator, skipinitialspace=True)
    number = skipped + 1
    unclosed = "a quotation mark is never closed, so the rows after it run together. Close or delete it."
    try:
        for cells in reader:
            last = skipped + reader.line_num
            # A note may run over several lines, but those do not look like rows.
            if any(line.count(columns.separator) >= columns.width - 1 for line in _swallowed(cells)):
                raise BadInput(f"Line {number}: {unclosed}")
            yield number, [cell.strip() for cell in cells]
            number = last + 1
    except csv.Error:
        raise BadInput(f"Line {number}: a cell is far too long, or {unclosed}") from None


def _swallowed(cells: list[str]) -> Iterator[str]:
    for cell in cells:
        if "\n" in cell:
            yield from cell.split("\n")[1:-1]


def _values(cells: list[str], columns: Columns, names: Names) -> dict[str, str]:
    place = columns.places.get("name", len(cells))
    if len(cells) > max(columns.width, place + 1) and columns.separator == ",":
        # A name's own comma, where nobody quoted it.
        joined = ", ".join(cells[place : place + 2])
        if cells[place + 1] and (names.has(joined) or not names.has(cells[place])):
            cells = [*cells[:place], joined, *cells[place + 2 :]]
    values = {role: tidy(cells[at][:LONGEST_LINE]) if at < len(cells) else "" for role, at in columns.places.items()}
    if not values.get("name"):
        cost = maybe_cost(values.get("cost", "")) if values.get("count") else None
        values["name"] = str(cost or "")
    return values


def _is_card(values: dict[str, str], filled: int, names: Names, may_be_header: bool) -> bool:
    name = values["name"]
    if not name or names.has(name):
        return bool(name)
    if is_total(name) or is_group(name):
        return False
    if count_in(values.get("count", "")) is not None:
        return True
    is_alone = filled == 1 and len(values) > 1
    return names.nearly_has(name) or not (is_alone or (may_be_header and (names.is_whole or "count" in values)))


def _rows(line: int, values: dict[str, str], section: Zone, names: Names) -> Iterator[Row | Remark]:
    written = values.get("count")
    if written is None:
        card = read_card_line(values["name"], names)
    else:
        card = CardLine(count_in(written), bare_name(values["name"], names))
    if written and card.count is None:
        raise BadInput(f"Line {line}: {quoted(written)} is not a number of cards. Write a whole number, such as 4.")
    if any(names.has(values.get(role, "")) for role in ("sideboard", "sideboard count", "maybeboard")):
        raise BadInput(f"Line {line}: {SIDE_BY_SIDE}")
    zone = _zone(values, card.name, names) or section
    if aside := count_in(values.get("sideboard count", "")):
        yield Row(line=line, count=aside, name=card.name, zone=Zone.SIDEBOARD)
        if not card.count:
            return
    if written == "":
        yield Remark(line, f"{quoted(card.name)} has no count, so it is read as one card.")
    yield Row(line=line, count=1 if card.count is None else card.count, name=card.name, zone=zone)


def _zone(values: dict[str, str], name: str, names: Names) -> Zone | None:
    def said(role: str) -> str:
        return values.get(role, "").casefold()

    if (
        _TOKEN_SET.fullmatch(said("set"))
        or said("type").startswith(("token", "emblem"))
        or said("rarity") == "token"
        or (_TOKEN_SET_CODE.fullmatch(said("set")) and not names.has(name))
    ):
        return Zone.TOKENS
    if said("maybeboard") in _YES or said("zone") == "acquire":
        return Zone.MAYBEBOARD
    if said("commander") in _YES or said("annotation") == MTGO_COMMANDER:
        return Zone.COMMANDER
    if said("sideboard") in _YES:
        return Zone.SIDEBOARD
    zone = zone_named(said("zone").partition(",")[0])
    if zone is None and said("zone") and "maybeboard" in values:
        return Zone.MAYBEBOARD  # CubeCobra's boards of the owner's own, such as "basics".
    return None if zone is Zone.TOKENS and names.has(name) else zone
