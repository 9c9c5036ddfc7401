"""Tables: the CSV of collection and cube sites, and a player's own spreadsheet, saved or pasted."""

import csv
import re
from collections.abc import Iterator

from msgspec.structs import replace

from kitgen.cards.cost import maybe_cost
from kitgen.cards.names.spelling import fold
from kitgen.decks.formats.columns import NO_ROW, SIDE_BY_SIDE, Columns
from kitgen.decks.formats.headings import is_group, is_total, zone_named
from kitgen.decks.formats.marks import is_token_set, under_heading, zone_marked, zone_of
from kitgen.decks.formats.numbers import as_copies, is_usual
from kitgen.decks.formats.row import MAX_LINE_LENGTH, DeckPart, Remark, Row, count_in, no_card, quoted
from kitgen.decks.formats.text.card_line import read_card_line, read_name_cell
from kitgen.decks.formats.xml_deck import MTGO_COMMANDER
from kitgen.decks.matching import Matcher
from kitgen.messages.errors import BadInput
from kitgen.messages.words import tidy

_YES = ("true", "yes", "y", "x", "1", "wahr", "vrai", "verdadero", "✓")
_NO = ("", "false", "no", "n", "0", "-", "falsch", "faux", "falso")
_BOARD_LETTERS = {"m": DeckPart.MAIN, "s": DeckPart.SIDEBOARD}
_PILES = {"sideboard": DeckPart.SIDEBOARD, "maybeboard": DeckPart.MAYBEBOARD}  # Columns of marks, or else of counts.
_TOKEN_SET = re.compile(r"extras:.*|.* tokens?")
_DASH = re.compile("[-–—]")


def read_rows(lines: list[str], columns: Columns, names: Matcher) -> Iterator[Row | Remark]:
    header_line = columns.first_line
    for number, line in enumerate(lines[: max(header_line - 1, 0)], start=1):
        title = tidy(line[:MAX_LINE_LENGTH]).strip(',;|" ')
        if title and not title.casefold().startswith(("sep=", "#")):
            yield no_card(number, title)
    yield from columns.remarks
    counting = [role for role in _PILES if _holds_counts(role, lines, columns)]
    told: set[str] = set()
    section, header = DeckPart.MAIN, None
    for number, cells in _records(lines, columns):
        filled = [cell for cell in cells if cell.strip("-: ")]
        if number == header_line:
            header = filled
        if not filled or filled == header or filled[0].startswith(NO_ROW):
            continue
        values = _values(cells, columns, names)
        text = tidy(" ".join(filled)[:MAX_LINE_LENGTH])
        if len(filled) <= 2 and (zone := zone_named(text)):
            section = zone
        elif _is_card(values, len(filled), names, may_be_header=header is None):
            header = header or []
            for doubt in _doubts(values, columns, counting):
                if doubt not in told:
                    told.add(doubt)
                    yield Remark(number, doubt)
            yield from _rows(number, values, section, names, counting)
        else:
            yield no_card(number, text)


def _holds_counts(role: str, lines: list[str], columns: Columns) -> bool:
    if (place := columns.places.get(role)) is None:
        return False
    if fold(columns.heading("count")).startswith("main") or fold(columns.heading(role)).endswith(("count", "qty")):
        return True
    return any((count_in(cell) or 0) > 1 for _, cells in _records(lines, columns) for cell in cells[place : place + 1])


def _records(lines: list[str], columns: Columns) -> Iterator[tuple[int, list[str]]]:
    """Yield the records from the header on, each with the line that it starts on."""
    skipped = max(columns.first_line - 1, 0)
    reader = csv.reader((f"{line}\n" for line in lines[skipped:]), delimiter=columns.separator, skipinitialspace=True)
    number = skipped + 1
    unclosed = "a quotation mark is never closed, so the rows after it run together. Close or delete it."
    try:
        for cells in reader:
            last = skipped + reader.line_num
            # A note may run over several lines, but those do not look like rows.
            swallowed = (line for cell in cells if "\n" in cell for line in cell.split("\n")[1:-1])
            if any(line.count(columns.separator) >= columns.width - 1 for line in swallowed):
                raise BadInput(f"Line {number}: {unclosed}")
            yield number, [cell.strip() for cell in cells]
            number = last + 1
    except csv.Error:
        raise BadInput(f"Line {number}: a cell is far too long, or {unclosed}") from None


def _values(cells: list[str], columns: Columns, names: Matcher) -> dict[str, str]:
    place = columns.places.get("name", len(cells))
    if len(cells) > max(columns.width, place + 1) and columns.separator == ",":
        # A name's own comma, where nobody quoted it.
        joined = ", ".join(cells[place : place + 2])
        if cells[place + 1] and (names.has(joined) or not names.has(cells[place])):
            cells = [*cells[:place], joined, *cells[place + 2 :]]
    values = {role: tidy(cells[at][:MAX_LINE_LENGTH]) if at < len(cells) else "" for role, at in columns.places.items()}
    if not values.get("name"):
        cost = maybe_cost(values.get("cost", "")) if values.get("count") else None
        values["name"] = str(cost or "")
    return values


def _is_card(values: dict[str, str], filled: int, names: Matcher, may_be_header: bool) -> bool:
    name = values["name"]
    if not name or names.has(name):
        return bool(name)
    if is_total(name) or is_group(name):
        return False
    if count_in(values.get("count", "")) is not None:
        return True
    is_alone = filled == 1 and len(values) > 1
    return names.nearly_has(name) or not (is_alone or (may_be_header and (names.is_whole or "count" in values)))


def _doubts(values: dict[str, str], columns: Columns, counting: list[str]) -> Iterator[str]:
    """Each is said once, at the first row that raises it."""
    count = columns.heading("count")
    for role in ("foils", *_PILES, "commander", "zone"):
        if (said := values.get(role, "").casefold()) in _NO:
            continue
        under = f"under {quoted(columns.heading(role))}" if columns.header else "beside a card"
        if role in ("foils", *counting) and (copies := count_in(said)) is not None:
            if copies and count and not fold(count).startswith(("main", "reg", "nonfoil")):
                yield f"the copies {under} are read as extra. If {quoted(count)} includes them, lower it."
        elif role in _PILES and said == "1":
            yield f"a 1 {under} is read as yes, for the whole row. If it is a count, head the other counts “Main”."
        elif role == "zone":
            is_free = fold(columns.heading(role)).startswith("categor") or "maybeboard" in values
            if not is_free and not _board(said):
                yield f"{quoted(values[role])} {under} names no board, so it is ignored. Write main, side or maybe."
        elif role != "foils" and said not in _YES and _board(said) is not _PILES.get(role, DeckPart.COMMANDER):
            yield f"{quoted(values[role])} {under} is ignored. Write yes or no."


def _rows(
    line: int, values: dict[str, str], section: DeckPart, names: Matcher, counting: list[str]
) -> Iterator[Row | Remark]:
    written = values.get("count")
    if written is None:
        card = read_card_line(values["name"], names)
    else:
        card = replace(read_name_cell(values["name"], names), count=count_in(written))
    if written and card.count is None:
        raise BadInput(f"Line {line}: {quoted(written)} is not a number of cards. Write a whole number, such as 4.")
    if any(names.has(values.get(role, "")) for role in _PILES):
        raise BadInput(f"Line {line}: {SIDE_BY_SIDE}")
    if card.remark:
        yield Remark(line, card.remark)
    if card.is_unsure and card.count and not is_usual(card.name, card.count, names):
        yield as_copies(line, card.name, card.count)
    more = {role: count for role in ("foils", *counting) if (count := count_in(values.get(role, "")))}
    zone = _zone(values | dict.fromkeys(more, ""), card.name, names) or card.zone
    zone = zone_of(card.name, zone or under_heading(section, card.name, names), names, card.is_token)
    if card.count or not more:
        if written == "":
            yield Remark(line, f"{quoted(card.name)} has no count, so it is read as one card.")
        yield Row(line=line, count=1 if card.count is None else card.count, name=card.name, zone=zone)
    for role, count in more.items():
        is_out = zone in (DeckPart.TOKENS, DeckPart.WISHES)
        yield Row(line=line, count=count, name=card.name, zone=zone if is_out else _PILES.get(role, zone))


def _board(said: str) -> DeckPart | None:
    first = said.partition(",")[0]
    return DeckPart.MAYBEBOARD if first == "acquire" else _BOARD_LETTERS.get(first) or zone_marked(first)


def _is_token(name: str, type_line: str, edition: str, names: Matcher) -> bool:
    """Some sites give a card the type of the token that copies it, so a card's name in a plain set outweighs that."""
    if _TOKEN_SET.fullmatch(edition) or is_token_set(edition, name, names) or type_line.startswith("emblem"):
        return True
    if not type_line.startswith("token"):
        return False
    # The starter list lacks most cards, but a plain token is named for its subtypes.
    subtypes = fold("".join(_DASH.split(type_line)[1:]))
    may_be_card = names.has(name) or (not names.is_whole and subtypes and fold(name) not in subtypes)
    return not edition or not may_be_card


def _zone(values: dict[str, str], name: str, names: Matcher) -> DeckPart | None:
    def said(role: str) -> str:
        return values.get(role, "").casefold()

    if said("rarity") == "token" or _is_token(name, said("type"), said("set"), names):
        return DeckPart.TOKENS
    if said("binder") == "list":
        return DeckPart.WISHES
    if said("annotation") == MTGO_COMMANDER:
        return DeckPart.COMMANDER
    for role in ("maybeboard", "commander", "sideboard"):
        marked = _PILES.get(role, DeckPart.COMMANDER)
        if said(role) and (said(role) in _YES or _board(said(role)) is marked):
            return marked
    zone = _board(said("zone"))
    if zone is None and said("zone") and "maybeboard" in values:
        return DeckPart.MAYBEBOARD  # CubeCobra's boards of the owner's own, such as "basics".
    return None if zone is DeckPart.TOKENS and names.is_full_name(name) else zone
