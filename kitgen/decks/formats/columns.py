"""Which column of a table holds what, by its header or else by its cells."""

import csv
import re
from collections.abc import Iterator
from statistics import median

from msgspec import Struct
from msgspec.structs import replace

from kitgen.cards.names.spelling import fold
from kitgen.decks.formats.headings import is_total
from kitgen.decks.formats.marks import zone_marked
from kitgen.decks.formats.numbers import USUAL_COPIES, are_collector_numbers, are_mana_values, is_usual
from kitgen.decks.formats.row import MAX_LINE_LENGTH, DeckPart, Remark, count_in, quoted
from kitgen.decks.formats.text.card_line import read_card_line
from kitgen.decks.matching import Matcher
from kitgen.messages.errors import BadInput

# For each role its headers, folded, the surest first.
_HEADERS = {
    "name": "simplename cardname cardnames englishname name names card cards productname cardtitle "
    "kartenname karte nom carte nombre nome carta",
    "count": "count quantity qty totalqty totalquantity amount copies quantityx cardcount howmany owned have qnt "
    "numberofcopies numberofcards anzahl menge quantite cantidad quantita quantidade aantal main maindeck mainboard "
    "mainqty maincount regqty regularqty nonfoilqty nonfoilcount nonfoilquantity",
    "foils": "foilqty foilquantity foilcount foilcopies qtyfoil quantityfoil countfoil foils",
    "cost": "manacost cost",
    "zone": "board section zone category categories",
    "sideboard": "sideboard sideboarded issideboard side sb "
    "sideboardcount sideboardqty sidecount sideqty sbcount sbqty",
    "maybeboard": "maybeboard maybe",
    "binder": "bindertype",
    "commander": "commander",
    "annotation": "annotation",
    "set": "setname editionname edition set expansion setcode",
    "type": "type typeline types cardtype",
    "rarity": "rarity",
}
_NEVER_A_COUNT = re.compile(r"cmc|mv|cost|value|price|power|toughness|year|collector|cardn|id$|date|rating|elo|trade")
_LIKE_A_COUNT = re.compile(r"qty|quantity|count$|copies|^foil$")
_SEPARATORS = "\t;,|"
NO_ROW = ("# ", "//", "```")  # Comments, and the fence around what is pasted from a chat.
_SAMPLE = 60  # Lines.
SIDE_BY_SIDE = "The list has cards side by side. Put them in one column, with a card on each row."
_HEAD_THEM = "Put a row above them with the headings Count and Name."


class Columns(Struct, frozen=True):
    separator: str
    places: dict[str, int]  # By role.
    first_line: int  # Of the header, or 0 where there is none.
    width: int
    header: tuple[str, ...] = ()
    remarks: tuple[Remark, ...] = ()

    def heading(self, role: str) -> str:
        return self.header[self.places[role]] if self.header and role in self.places else ""


def find_columns(lines: list[str], names: Matcher) -> Columns | None:
    """Return None where the lines are no table."""
    sample = _sample(lines)
    # A title such as "Cards" passes for a header too, but says less than the real one.
    if headed := max(_by_headers(sample, names), key=lambda columns: len(columns.places), default=None):
        return headed
    sample = [(number, line) for number, line in sample if not line.startswith(NO_ROW)]
    found = (_by_cells(sample, separator, names) for separator in _SEPARATORS)
    return next(filter(None, found), None)


def _by_headers(sample: list[tuple[int, str]], names: Matcher) -> Iterator[Columns]:
    for at, (number, line) in enumerate(sample):
        for separator in _SEPARATORS:
            header = _cells(line, separator)
            if len(header) > 1 and (places := _places(header, number)):
                body = [_cells(text, separator) for _, text in sample[at + 1 :]]
                has_rows = body and sum(len(row) > 1 for row in body) * 2 >= len(body)
                # An empty collection is exported as a header alone.
                if has_rows or not any(_is_card(text, names) for other, text in sample if other != number):
                    columns = _with_count(Columns(separator, places, number, len(header), tuple(header)), body, names)
                    yield replace(columns, remarks=(*columns.remarks, *_unread(columns, body)))


def _is_card(line: str, names: Matcher) -> bool:
    card = read_card_line(line[:MAX_LINE_LENGTH].strip(), names)
    return names.has(card.name) or (card.count is not None and not is_total(card.name))


def _sample(lines: list[str]) -> list[tuple[int, str]]:
    sample = []
    for number, line in enumerate(lines, start=1):
        if line.strip(f' "{_SEPARATORS}'):
            sample.append((number, line[: MAX_LINE_LENGTH * 10]))
            if len(sample) == _SAMPLE:
                break
    return sample


def _cells(line: str, separator: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]


def _places(header: list[str], line: int) -> dict[str, int]:
    """Find each role's column. A row that is no header has none."""
    keys = [fold(cell) for cell in header]
    if any(cell.startswith(("//", "[")) or cell.endswith(":") or count_in(cell) is not None for cell in header):
        return {}
    places = {}
    for role, words in _HEADERS.items():
        if key := next((word for word in words.split() if word in keys), None):
            places[role] = keys.index(key)
            if role in ("name", "count") and keys.count(key) > 1:
                raise BadInput(
                    f"Line {line}: several columns are headed {quoted(header[places[role]])}. "
                    "Put all the cards in one list, with one column of names and one of counts."
                )
    if "maybeboard" in places and "board" not in keys:
        places.pop("zone", None)  # Beside that mark, a category says nothing of where a card goes.
    if "count" in places and keys[places["count"]].startswith("total"):
        places.pop("foils", None)
    if "name" in places:
        # "Name,My deck" is a title.
        is_title = len(places) == 1 and sum(map(bool, keys)) == 2 and keys[0] == "name" and " " in header[1]
        return {} if is_title else places
    return places if {"cost", "count"} <= places.keys() and len(header) == len(places) else {}


def _with_count(columns: Columns, body: list[list[str]], names: Matcher) -> Columns:
    """Under a heading such as "#" or "Number", small numbers that repeat are counts."""
    if "count" in columns.places:
        return columns
    header = columns.header
    for place, counts in _number_columns(body).items():
        is_free = place < len(header) and place not in columns.places.values()
        if is_free and not _NEVER_A_COUNT.search(fold(header[place])):
            is_count = median(counts) <= USUAL_COPIES and counts != list(range(counts[0], counts[0] + len(counts)))
            is_count = is_count and not _holds_mana_values(place, columns.places["name"], body, names)
            text = (
                f"the column {quoted(header[place])} is read as the number of copies. If it is not, delete it."
                if is_count
                else f"each row is read as one card. If {quoted(header[place])} counts them, head it “Count”."
            )
            places = columns.places | ({"count": place} if is_count else {})
            return replace(columns, places=places, remarks=(Remark(columns.first_line, text),))
    return columns


def _unread(columns: Columns, body: list[list[str]]) -> Iterator[Remark]:
    """Remark on columns that seem to count cards or to place them, and are not read."""
    is_summed = fold(columns.heading("count")).startswith("total") or "count" not in columns.places
    is_placed = not columns.places.keys().isdisjoint(("zone", "sideboard", "maybeboard", "binder"))
    for place, heading in enumerate(columns.header):
        if place in columns.places.values():
            continue
        key, cells = fold(heading), [row[place] for row in body if place < len(row)]
        if _LIKE_A_COUNT.search(key) and not _NEVER_A_COUNT.search(key) and not is_summed:
            # Under "Foil" a 1 says yes.
            if any((count_in(cell) or 0) > (key == "foil") for cell in cells):
                said = f"the copies under {quoted(heading)} are not counted. Add them to the column of counts."
                yield Remark(columns.first_line, said)
        elif not is_placed and (mark := next(filter(_is_aside, cells), None)):
            said = f"the column {quoted(heading)} says {quoted(mark)}, but is not read. To use it, head it “Board”."
            yield Remark(columns.first_line, said)


def _is_aside(cell: str) -> bool:
    return zone_marked(cell) in (DeckPart.SIDEBOARD, DeckPart.MAYBEBOARD)


def _by_cells(sample: list[tuple[int, str]], separator: str, names: Matcher) -> Columns | None:
    """Read a table with no header that is known. A count and a name alone are left to be read as plain lines."""
    lines = [line for _, line in sample]
    rows = [cells for line in lines if sum(map(bool, cells := _cells(line, separator))) > 1]
    if len(rows) < 0.7 * len(lines) or not rows:
        return None
    width = int(median(map(len, rows)))
    numbers = {place: counts for place, counts in _number_columns(rows).items() if not _is_numbering(counts)}
    if len(numbers) == 1 and median(sum(map(bool, row)) for row in rows) <= 2:
        return None
    columns = [{row[place] for row in rows if place < len(row)} - {""} for place in range(width)]
    hits = [sum(names.has(cell) and not cell.startswith("{") for cell in column) for column in columns]
    if not max(hits) or (separator == "|" and not lines[-1].startswith("|")):
        return None
    # A comma may be part of a name: "4 Elspeth, Knight-Errant" is no row about Knight Errant.
    whole_names = (read_card_line(line[:MAX_LINE_LENGTH].strip(), names).name for line in lines)
    if max(hits) <= sum(separator in name and names.has(name) for name in whole_names):
        return None
    if sum(hit * 2 > len(column) for hit, column in zip(hits, columns, strict=True)) > 1:
        raise BadInput(SIDE_BY_SIDE)
    if len(numbers) > 1:
        raise BadInput(f"The table has several columns of numbers, and any could be the count. {_HEAD_THEM}")
    places = {"name": hits.index(max(hits))}
    marks = (at for row in rows for at, cell in enumerate(row) if at != places["name"] and _is_aside(cell))
    if (place := next(marks, None)) is not None:
        places["zone"] = place
    columns_found = Columns(separator, places, 0, max(width, (place or 0) + 1))
    return _with_number(columns_found, min(numbers), rows, sample[0][0], names) if numbers else columns_found


def _with_number(columns: Columns, place: int, rows: list[list[str]], line: int, names: Matcher) -> Columns:
    """Place the one column of numbers in a table with no header."""
    name = columns.places["name"]
    numbered, are_values = _numbered(place, name, rows), _holds_mana_values(place, name, rows, names)
    if are_values or are_collector_numbers(numbered, names):
        kind = "mana values" if are_values else "collector numbers"
        said = f"column {place + 1} is read as {kind}, so each row is one card. If it counts them, "
        return replace(columns, remarks=(Remark(line, said + "put a row above with the headings Count and Name."),))
    is_plain = place <= name + 1 and all(is_usual(*each, names) for each in numbered)
    said = f"column {place + 1} is read as the number of copies. If it is not, delete it."
    return replace(columns, places=columns.places | {"count": place}, remarks=() if is_plain else (Remark(line, said),))


def _numbered(place: int, name: int, rows: list[list[str]]) -> list[tuple[str, int]]:
    whole = (row for row in rows if max(name, place) < len(row))
    return [(row[name], number) for row in whole if (number := count_in(row[place])) is not None]


def _holds_mana_values(place: int, name: int, rows: list[list[str]], names: Matcher) -> bool:
    return are_mana_values(_numbered(place, name, rows), names, is_beside=place <= name + 1)


def _number_columns(rows: list[list[str]]) -> dict[int, list[int]]:
    found: dict[int, list[int]] = {}
    for row in rows:
        for place, cell in enumerate(row):
            if (count := count_in(cell)) is not None:
                found.setdefault(place, []).append(count)
    return {place: counts for place, counts in sorted(found.items()) if len(counts) * 2 >= len(rows)}


def _is_numbering(counts: list[int]) -> bool:
    return len(counts) > USUAL_COPIES and counts[0] < 2 and counts == list(range(counts[0], counts[0] + len(counts)))
