"""Writing a card list into SQLite."""

import sqlite3
from collections.abc import Iterable, Iterator
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from kitgen.cards.card import TOURNAMENT_FORMATS, Card, Face, OtherName, Status
from kitgen.cards.names.spelling import fold, fold_text
from kitgen.cards.query import PICTURES, RANKS, TOKENS, ListInfo

WHOLE_CARD = -1
# Where cards share a name, the lowest rank in `names` wins.
OUTSIDER, _OTHER_FACE, _NOT_FROM_HAND = 4, 2, 1
_JOINED = 8  # "Wear & Tear" for Wear // Tear. Trial and Error is a card of its own.
_BATCH_CARDS = 500
MAX_FORMATS = 100  # Beside the tournament ones. Sources have about twenty.
_SCHEMA = """
CREATE TABLE info (json BLOB NOT NULL);
CREATE TABLE cards (id INTEGER PRIMARY KEY, json BLOB NOT NULL, status_id INTEGER NOT NULL);
CREATE TABLE statuses (status_id INTEGER PRIMARY KEY, statuses BLOB NOT NULL);
CREATE TABLE names (key TEXT, rank INTEGER, card INTEGER, face INTEGER);
CREATE TABLE faces (
    card INTEGER, face INTEGER, name TEXT, cost TEXT, type TEXT, text TEXT, play_rank INTEGER, outline INTEGER
);
CREATE TABLE outlines (id INTEGER PRIMARY KEY, json BLOB NOT NULL, face INTEGER);
CREATE TABLE tokens (key TEXT, kind TEXT, json BLOB, PRIMARY KEY (key, kind));
CREATE TABLE other_names (
    key TEXT, language TEXT, english TEXT, name TEXT, PRIMARY KEY (key, language, english)
) WITHOUT ROWID;
"""
_INDEXES = """
CREATE INDEX names_by_key ON names (key, rank, card, face);
CREATE INDEX faces_by_cost ON faces (cost, play_rank, name, card, face, outline);
"""

decode_statuses = msgspec.json.Decoder(dict[str, Status]).decode
_encode = msgspec.json.Encoder().encode
_fold_type = lru_cache(maxsize=4096)(fold_text)  # Many cards share a type line.


def write_list(
    db: sqlite3.Connection, cards: Iterable[Card], info: ListInfo, names: Iterable[OtherName] = ()
) -> ListInfo:
    """Fill an empty database. Of cards with one name the first is kept, unless a later one is better."""
    db.executescript(_SCHEMA)
    _write_names(db, names)
    kept: dict[str, int] = {}  # This, a byte a card and the outlines are all that grows with the list.
    flaws = bytearray()
    replaced = []
    batch = _Batch(db)
    for card in cards:
        if card.is_token:
            batch.add_token(card)
            continue
        if card.other_names:  # Even those of a printing that is dropped.
            batch.add_other_names(card.other_names)
        is_outsider = card.is_outsider
        flaw = 8 * is_outsider + 4 * (card.layout == "reversible_card") + 2 * (not card.statuses) + card.is_renamed
        if (earlier := kept.get(card.name)) is not None:
            if flaws[earlier] <= flaw:
                continue
            replaced.append(earlier)
        kept[card.name] = number = len(flaws)
        flaws.append(flaw)
        batch.add(number, card, OUTSIDER * is_outsider)
    batch.write()
    outlines = ((number, _encode(outline), face) for number, (outline, face) in enumerate(batch.outlines.faces))
    db.executemany("INSERT INTO outlines VALUES (?, ?, ?)", outlines)
    if replaced:
        for table, column in (("cards", "id"), ("names", "card"), ("faces", "card")):
            db.execute(f"DELETE FROM {table} WHERE {column} IN (SELECT value FROM json_each(?))", (str(replaced),))
    formats = _write_statuses(db, batch.status_ids, info)
    languages = frozenset(code for (code,) in db.execute("SELECT DISTINCT language FROM other_names") if code)
    info = replace(info, count=len(kept), formats=formats, languages=languages, extras=frozenset(batch.extras))
    db.execute("INSERT INTO info VALUES (?)", (_encode(info),))
    del kept  # Sorting for the indexes can use its memory.
    db.executescript(_INDEXES)
    db.commit()
    return info


def _write_statuses(db: sqlite3.Connection, ids: dict[bytes, int], info: ListInfo) -> frozenset[str]:
    """Store the statuses, the tournament ones first, and return the formats in which some card is legal."""
    others = dict.fromkeys(name for json in ids for name in decode_statuses(json) if name not in TOURNAMENT_FORMATS)
    formats, legal = (*TOURNAMENT_FORMATS, *list(others)[:MAX_FORMATS]), set()
    for json, number in ids.items():
        stated = decode_statuses(json)
        if stated and info.source == "MTGJSON":  # It leaves out a format in which a card is not legal.
            stated = dict.fromkeys(formats, Status.NOT_LEGAL) | stated
        statuses = {name: stated[name] for name in formats if name in stated}
        legal |= {name for name, status in statuses.items() if status is Status.LEGAL}
        db.execute("INSERT INTO statuses VALUES (?, ?)", (number, _encode(statuses)))
    return frozenset(legal)


class _Batch:
    """Rows wait here, as SQLite takes many at once far quicker than one by one."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self.status_ids: dict[bytes, int] = {}  # Many cards agree in every format, and share one row.
        self.outlines = _Outlines()
        self.extras: set[str] = set()
        self._other_names: list[OtherName] = []
        self._cards: list[tuple[object, ...]] = []
        self._names: list[tuple[object, ...]] = []
        self._faces: list[tuple[object, ...]] = []

    def add(self, number: int, card: Card, rank: int) -> None:
        # SQLite's module binds a bytearray or a number at once, but asks its adapters about bytes and None.
        json = bytearray(_encode(replace(card, statuses={}, other_names=(), is_renamed=False)))
        self._cards.append((number, json, self.status_ids.setdefault(_encode(card.statuses), len(self.status_ids))))
        play_rank = card.rank or 0
        if play_rank:
            self.extras.add(RANKS)
        outline = self.outlines.number(card)
        several = len(card.faces) > 1
        if several:
            self._names.append((fold(card.name), rank, number, WHOLE_CARD))
            self._names.append((fold(card.name.replace("//", "&")), rank + _JOINED, number, WHOLE_CARD))
        for index, face in enumerate(card.faces):
            if face.picture:
                self.extras.add(PICTURES)
            key = fold(face.name)
            face_rank = rank + _OTHER_FACE + _NOT_FROM_HAND * (not card.plays_from_hand(face)) if several else rank
            self._names.append((key, face_rank, number, index))
            type_line, text = _fold_type(face.type_line), fold_text(face.text)
            self._faces.append((number, index, key, face.cost.key, type_line, text, play_rank, outline + index))
        if len(self._cards) >= _BATCH_CARDS:
            self.write()

    def add_other_names(self, names: Iterable[OtherName]) -> None:
        self._other_names += names
        if len(self._other_names) >= _BATCH_CARDS:
            self.write()

    def add_token(self, token: Card) -> None:
        """Of printings that read alike, the first is kept."""
        self.extras.add(TOKENS)
        kind = repr([(face.name, face.type_line, face.size, face.colours, face.text) for face in token.faces])
        json = _encode(replace(token, statuses={}, other_names=(), is_renamed=False))
        names = [token.name, *(face.name for face in token.faces)]
        self._db.executemany("INSERT OR IGNORE INTO tokens VALUES (?, ?, ?)", [(fold(n), kind, json) for n in names])

    def write(self) -> None:
        self._db.executemany("INSERT INTO cards VALUES (?, ?, ?)", self._cards)
        self._db.executemany("INSERT INTO names VALUES (?, ?, ?, ?)", self._names)
        self._db.executemany("INSERT INTO faces VALUES (?, ?, ?, ?, ?, ?, ?, ?)", self._faces)
        _write_names(self._db, self._other_names)
        self._cards, self._names, self._faces, self._other_names = [], [], [], []


def _write_names(db: sqlite3.Connection, names: Iterable[OtherName]) -> None:
    rows = ((key, other.language, other.english, other.name) for other in names if (key := fold(other.name)))
    db.executemany("INSERT OR IGNORE INTO other_names VALUES (?, ?, ?, ?)", rows)


def stored_names(db: sqlite3.Connection) -> Iterator[OtherName]:
    return (OtherName(*row) for row in db.execute("SELECT name, language, english FROM other_names"))


class _Outlines:
    """A card's outline is its layout, rarity, tournament statuses, types and traits, and whether it has a cost.

    Many cards share one, so a question that it settles is asked once for them all. Each of its faces has a number.
    """

    def __init__(self) -> None:
        self._numbers: dict[object, int] = {}
        self.faces: list[tuple[Card, int]] = []  # Each is an outline and a place on it.

    def number(self, card: Card) -> int:
        """Return the number of its first face. The other faces have the next ones."""
        key: tuple[object, ...] = (card.layout, card.rarity, card.is_preview, card.tournament_statuses)
        for face in card.faces:
            key += (face.type_line.partition("—")[0], face.traits, face.mana_cost == "")
        if (number := self._numbers.get(key)) is None:
            number = self._numbers[key] = len(self.faces)
            outline = _outline(card)
            self.faces += [(outline, place) for place in range(len(card.faces))]
        return number


def _outline(card: Card) -> Card:
    faces = tuple(
        Face(
            name=str(place),  # Which keeps its faces apart.
            type_line=face.type_line.partition("—")[0],
            traits=face.traits,
            mana_cost="" if face.mana_cost == "" else None,
        )
        for place, face in enumerate(card.faces)
    )
    statuses = {name: card.statuses[name] for name in TOURNAMENT_FORMATS if name in card.statuses}
    return Card(
        name="", faces=faces, layout=card.layout, rarity=card.rarity, is_preview=card.is_preview, statuses=statuses
    )
