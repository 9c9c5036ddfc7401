"""Which column of a table holds what, by its header or else by its cells."""

import csv
import re
from collections.abc import Iterator
from statistics import median

from msgspec import Struct

from kitgen.cards.names import fold
from kitgen.decks.formats.row import LONGEST_LINE, Names, Remark, count_in, quoted
from kitgen.errors import BadInput

# For each role its headers, folded, the surest first.
_HEADERS = {
    "name": "simplename cardname cardnames englishname name names card cards productname cardtitle "
    "kartenname karte nom carte nombre nome carta",
    "count": "count quantity qty totalqty totalquantity amount copies quantityx cardcount howmany owned have qnt "
    "numberofcopies numberofcards anzahl menge quantite cantidad quantita quantidade aantal main maindeck mainboard",
    "cost": "manacost cost",
    "zone": "board section zone category categories",
    "sideboard": "sideboard sideboarded issideboard side sb",
    "maybeboard": "maybeboard",
    "commander": "commander",
    "annotation": "annotation",
    "set": "setname editionname edition set expansion setcode",
    "type": "type typeline types cardtype",
    "rarity": "rarity",
}
_NEVER_A_COUNT = re.compile(r"cmc|mv|cost|value|price|power|toughness|year|collector|cardn|id$|date|rating|elo|trade")
_SEPARATORS = "\t;,|"
_SAMPLE = 60  # Lines.
_USUAL_COPIES = 4
SIDE_BY_SIDE = "The list has cards side by side. Put them in one column, with a card on each row."
_HEAD_THEM = "Put a row above them with the headings Count and Name."


class Columns(Struct, frozen=True):
    separator: str
    places: dict[str, int]  # By role.
    first_line: int  # Of the header, or 0 where there is none.
    width: int
    remark: Remark | None = None


def find_columns(lines: list[str], names: Names) -> Columns | None:
    """None where the lines are no table."""
    sample = _sample(lines)
    # A title such as "Cards" passes for a header too, but says less than the real one.
    if headed := max(_by_headers(sample), key=lambda columns: len(columns.places), default=None):
        return headed
    found = (_by_cells([line for _, line in sample], separator, names) for separator in _SEPARATORS)
    return next(filter(None, found), None)


def _by_headers(sample: list[tuple[int, str]]) -> Iterator[Columns]:
    for at, (number, line) in enumerate(sample):
        for separator in _SEPARATORS:
            header = _cells(line, separator)
            if len(header) > 1 and (places := _places(header, number)):
                body = [_cells(text, separator) for _, text in sample[at + 1 :]]
                if body and sum(len(row) > 1 for row in body) * 2 >= len(body):
                    yield _with_count(Columns(separator, places, number, len(header)), header, body)


def _sample(lines: list[str]) -> list[tuple[int, str]]:
    sample = []
    for number, line in enumerate(lines, start=1):
        if line.strip(f' "{_SEPARATORS}'):
            sample.append((number, line[: LONGEST_LINE * 10]))
            if len(sample) == _SAMPLE:
                break
    return sample


def _cells(line: str, separator: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]


def _places(header: list[str], line: int) -> dict[str, int]:
    """Empty unless this is a header."""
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
    if "sideboard" in places and "count" in places and keys[places["count"]].startswith("main"):
        places["sideboard count"] = places.pop("sideboard")
    if "name" in places:
        # "Name,My deck" is a title.
        is_title = len(places) == 1 and sum(map(bool, keys)) == 2 and keys[0] == "name" and " " in header[1]
        return {} if is_title else places
    return places if {"cost", "count"} <= places.keys() and len(header) == len(places) else {}


def _with_count(columns: Columns, header: list[str], body: list[list[str]]) -> Columns:
    """Under a heading such as "#" or "Number", small numbers that repeat are counts."""
    if "count" in columns.places:
        return columns
    for place, counts in _number_columns(body).items():
        if (
            place < len(header)
            and place not in columns.places.values()
            and not _NEVER_A_COUNT.search(fold(header[place]))
        ):
            is_count = median(counts) <= _USUAL_COPIES and counts != list(range(counts[0], counts[0] + len(counts)))
            text = (
                f"the column {quoted(header[place])} is read as the number of copies. If it is not, delete it."
                if is_count
                else f"each row is read as one card. If {quoted(header[place])} counts them, head it “Count”."
            )
            places = columns.places | ({"count": place} if is_count else {})
            return Columns(
                columns.separator, places, columns.first_line, columns.width, Remark(columns.first_line, text)
            )
    return columns


def _by_cells(lines: list[str], separator: str, names: Names) -> Columns | None:
    """A table with no header that is known. A count and a name alone are left to be read as plain lines."""
    rows = [cells for line in lines if sum(map(bool, cells := _cells(line, separator))) > 1]
    if len(rows) < 0.7 * len(lines) or not rows:
        return None
    width = int(median(map(len, rows)))
    numbers = {place: counts for place, counts in _number_columns(rows).items() if not _is_numbering(counts)}
    if len(numbers) == 1 and median(sum(map(bool, row)) for row in rows) <= 2:
        return None
    columns = [{row[place] for row in rows if place < len(row)} - {""} for place in range(width)]
    hits = [sum(names.has(cell) and not cell.startswith("{") for cell in column) for column in columns]
    if max(hits) <= sum(map(names.has, lines)) or (separator == "|" and not lines[-1].startswith("|")):
        return None
    if sum(hit * 2 > len(column) for hit, column in zip(hits, columns, strict=True)) > 1:
        raise BadInput(SIDE_BY_SIDE)
    if len(numbers) > 1:
        raise BadInput(f"The table has several columns of numbers, and any could be the count. {_HEAD_THEM}")
    places = {"name": hits.index(max(hits))} | ({"count": min(numbers)} if numbers else {})
    return Columns(separator, places, 0, width)


def _number_columns(rows: list[list[str]]) -> dict[int, list[int]]:
    found: dict[int, list[int]] = {}
    for row in rows:
        for place, cell in enumerate(row):
            if (count := count_in(cell)) is not None:
                found.setdefault(place, []).append(count)
    return {place: counts for place, counts in sorted(found.items()) if len(counts) * 2 >= len(rows)}


def _is_numbering(counts: list[int]) -> bool:
    return len(counts) > _USUAL_COPIES and counts[0] < 2 and counts == list(range(counts[0], counts[0] + len(counts)))
