"""A card list in SQLite: writing one, and finding cards in it."""

import re
import sqlite3
import threading
import weakref
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any

import msgspec
from msgspec.structs import replace

from kitgen.cards.card import Card, Face, Named, Status
from kitgen.cards.cost import ManaCost
from kitgen.cards.names import Speller, fold, fold_text
from kitgen.cards.query import ANY_LANGUAGE, PICTURES, RANKS, TOKENS, ListInfo, Query
from kitgen.cards.status_codes import StatusWriter, other_statuses
from kitgen.cards.tokens import tokens_made

_SCHEMA = """
CREATE TABLE info (json BLOB NOT NULL);
CREATE TABLE cards (id INTEGER PRIMARY KEY, json BLOB NOT NULL, status_code TEXT NOT NULL);
CREATE TABLE names (key TEXT, rank INTEGER, card INTEGER, face INTEGER);
CREATE TABLE faces (card INTEGER, face INTEGER, name TEXT, cost TEXT, type TEXT, text TEXT);
CREATE TABLE tokens (key TEXT, kind TEXT, json BLOB, PRIMARY KEY (key, kind));
CREATE TABLE other_names (key TEXT, language TEXT, english TEXT, PRIMARY KEY (key, language, english)) WITHOUT ROWID;
"""
_INDEXES = """
CREATE INDEX names_by_key ON names (key, rank, card, face);
CREATE INDEX faces_by_cost ON faces (cost);
"""
_WHOLE_CARD = -1
# Where cards share a name, the lowest rank wins.
_OUTSIDER, _OTHER_FACE, _NOT_FROM_HAND = 4, 2, 1
_JOINED = 8  # "Wear & Tear" for Wear // Tear. Trial and Error is a card of its own.
_TITLE = re.compile(r",| the | of ")  # What follows a legend's own name.
_BATCH_CARDS = 500
_MAX_WORDS = 100  # Of each part of a search, as SQLite bounds the depth of a condition.

_decode_card = msgspec.json.Decoder(Card).decode
_fold_type = lru_cache(maxsize=4096)(fold_text)  # Many cards share a type line.


def write_list(db: sqlite3.Connection, cards: Iterable[Card], info: ListInfo) -> ListInfo:
    """Fill an empty database. Of cards with one name the first is kept, unless a later one is better."""
    db.executescript(_SCHEMA)
    kept: dict[str, int] = {}  # This and a byte a card are all that grows with the list.
    flaws = bytearray()
    formats: set[str] = set()
    replaced = []
    batch = _Batch(db)
    extras: set[str] = set()
    for card in cards:
        if card.is_token:
            extras.add(TOKENS)
            kind = repr([(face.name, face.type_line, face.size, face.colours, face.text) for face in card.faces])
            for key in {fold(card.name), *(fold(face.name) for face in card.faces)}:
                db.execute("INSERT OR IGNORE INTO tokens VALUES (?, ?, ?)", (key, kind, msgspec.json.encode(card)))
            continue
        if card.other_names:
            rows = [(fold(other.name), other.language, other.english) for other in card.other_names]
            db.executemany("INSERT OR IGNORE INTO other_names VALUES (?, ?, ?)", rows)
        if card.rank is not None:
            extras.add(RANKS)
        if card.front.picture:
            extras.add(PICTURES)
        number = len(flaws)
        is_outsider = card.is_outsider
        flaws.append(4 * is_outsider + 2 * (card.layout == "reversible_card") + (not card.statuses))  # Worst first.
        if (earlier := kept.get(card.name)) is not None:
            if flaws[earlier] <= flaws[number]:
                continue
            replaced.append(earlier)
        kept[card.name] = number
        if not formats.issuperset(card.statuses):
            formats.update(name for name, status in card.statuses.items() if status is Status.LEGAL)
        batch.add(number, card, _OUTSIDER * is_outsider)
    batch.write()
    for table, column in (("cards", "id"), ("names", "card"), ("faces", "card")):
        db.execute(f"DELETE FROM {table} WHERE {column} IN (SELECT value FROM json_each(?))", (str(replaced),))
    formats |= batch.statuses.with_legal_cards()
    info = replace(info, count=len(kept), formats=frozenset(formats), code_order=batch.statuses.order)
    languages = frozenset(code for (code,) in db.execute("SELECT DISTINCT language FROM other_names") if code)
    info = replace(info, extras=frozenset(extras), languages=languages)
    db.execute("INSERT INTO info VALUES (?)", (msgspec.json.encode(info),))
    del kept  # Sorting for the indexes can use its memory.
    db.executescript(_INDEXES)
    db.commit()
    return info


class _Batch:
    """Rows that wait to be written, as SQLite takes many at once far quicker than one by one."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self.statuses = StatusWriter()
        self._cards: list[tuple[object, ...]] = []
        self._names: list[tuple[object, ...]] = []
        self._faces: list[tuple[object, ...]] = []

    def add(self, number: int, card: Card, rank: int) -> None:
        json = msgspec.json.encode(replace(card, other_statuses={}, other_names=()))
        self._cards.append((number, json, self.statuses.code(card.other_statuses)))
        several = len(card.faces) > 1
        if several:
            self._names.append((fold(card.name), rank, number, _WHOLE_CARD))
            self._names.append((fold(card.name.replace("//", "&")), rank + _JOINED, number, _WHOLE_CARD))
        for index, face in enumerate(card.faces):
            key = fold(face.name)
            face_rank = rank + _OTHER_FACE + _NOT_FROM_HAND * (not card.plays_from_hand(face)) if several else rank
            self._names.append((key, face_rank, number, index))
            self._faces.append((number, index, key, face.cost.key, _fold_type(face.type_line), fold_text(face.text)))
        if len(self._cards) >= _BATCH_CARDS:
            self.write()

    def write(self) -> None:
        self._db.executemany("INSERT INTO cards VALUES (?, ?, ?)", self._cards)
        self._db.executemany("INSERT INTO names VALUES (?, ?, ?, ?)", self._names)
        self._db.executemany("INSERT INTO faces VALUES (?, ?, ?, ?, ?, ?)", self._faces)
        self._cards, self._names, self._faces = [], [], []


class CardList:
    """A finished list. Threads may share it; it closes its database when the last of them lets go."""

    def __init__(self, db: sqlite3.Connection) -> None:
        """`db` must have been opened with `check_same_thread=False`."""
        self._db = db
        self._lock = threading.Lock()
        weakref.finalize(self, db.close)
        self.info = msgspec.json.decode(self._rows("SELECT json FROM info")[0][0], type=ListInfo)

    def find(self, name: str) -> Named | None:
        """By its name or a face's, ignoring case, accents, punctuation and spacing."""
        return self._find(fold(name), name.strip().casefold())

    def find_other(self, name: str, language: str | None) -> list[Named]:
        """Each card with this flavour name, or this name in the language, which may be ANY_LANGUAGE."""
        rows = self._rows("SELECT language, english FROM other_names WHERE key = ?", [fold(name)])
        found = (self.find(english) for code, english in rows if not code or language in (code, ANY_LANGUAGE))
        return list({named.card.name: named for named in found if named}.values())

    def legends_named(self, name: str) -> list[Named]:
        """Each card with a legend of this own name: "Ragavan" for Ragavan, Nimble Pilferer."""
        if not (key := fold(name)):
            return []
        sql = "SELECT DISTINCT key FROM names WHERE key > ? AND key < ? AND rank < ?"
        found = (self._find(longer) for (longer,) in self._rows(sql, [key, key + "\U0010ffff", _OUTSIDER]))
        legends = [named for named in found if named and len(named.faces) == 1 and _own_name(named.face) == key]
        return list({named.card.name: named for named in legends}.values())

    def tokens_named(self, name: str) -> list[Card]:
        """Tokens and emblems. A list that has none borrows the starter list's."""
        if self._borrows_tokens:
            return _starter().tokens_named(name)
        rows = self._rows("SELECT json FROM tokens WHERE key = ? ORDER BY rowid", [fold(name)])
        return [_decode_card(json) for (json,) in rows]

    def tokens_of(self, card: Card) -> tuple[Card, ...]:
        """The tokens and emblems that it makes."""
        if self._borrows_tokens:
            named = _starter().find(card.name)
            return _starter().tokens_of(named.card) if named else ()
        return tokens_made(card, [(part, self.tokens_named(part.name)) for part in card.parts])

    def meld_result(self, card: Card) -> Card | None:
        """What it and its partner meld into."""
        named = self.find(card.melds_into) if card.melds_into else None
        return named.card if named else None

    @property
    def _borrows_tokens(self) -> bool:
        return TOKENS not in self.info.extras and not self.info.is_starter

    def mend(self, name: str) -> Named | None:
        """The one card that is a small typo away. Never on the starter list, which lacks most cards."""
        near = self.near(name)
        return near[0] if len({named.card.name for named in near}) == 1 else None

    def near(self, name: str) -> list[Named]:
        """Every name that is a small typo away. None on the starter list."""
        if self.info.is_starter:
            return []
        return [named for key in self._speller.nearest(fold(name)) if (named := self._find(key))]

    def search(self, query: Query) -> Iterator[Named]:
        """Matching faces, by name."""
        # Folding drops punctuation, but a name of nothing else must not match every card.
        name_words = [key for word in query.name.split() if (key := fold(word))] or fold_text(query.name).split()
        parts = (
            ("name", name_words),
            # From the start of a word, since an Orc is no Sorcery.
            ("' ' || type", [f" {word}" for word in fold_text(query.type).split() if word != "-"]),
            ("text", fold_text(query.text).split()),
        )
        tests = [
            (f"instr({column}, ?)", word) for column, words in parts for word in list(dict.fromkeys(words))[:_MAX_WORDS]
        ]
        if query.cost is not None:
            tests.append(("cost = ?", query.cost.key))
        if query.value is not None:
            costs = [key for key, value in self._values.items() if value == query.value]
            tests.append(("cost IN (SELECT value FROM json_each(?))", msgspec.json.encode(costs).decode()))
        where = " AND ".join(test for test, _ in tests) or "1"
        sql = f"SELECT card, face FROM faces WHERE {where} ORDER BY name"
        for number, face in self._rows(sql, [value for _, value in tests]):
            json, code = self._rows("SELECT json, status_code FROM cards WHERE id = ?", [number])[0]
            yield _named(self._card(json, code), face)

    def __iter__(self) -> Iterator[Card]:
        return (self._card(*row) for row in self._rows("SELECT json, status_code FROM cards ORDER BY id"))

    def _card(self, json: bytes, code: str) -> Card:
        card = _decode_card(json)
        return replace(card, other_statuses=other_statuses(code, card, self.info))

    @cached_property
    def _values(self) -> dict[str, int]:
        """The mana value of each cost that a face has."""
        keys = self._rows("SELECT DISTINCT cost FROM faces WHERE cost != ''")
        return {key: ManaCost(tuple(key.split())).value for (key,) in keys}

    @cached_property
    def _speller(self) -> Speller:
        return Speller(key for (key,) in self._rows("SELECT DISTINCT key FROM names WHERE rank < ?", [_OUTSIDER]))

    def _find(self, key: str, spelling: str = "") -> Named | None:
        rows = self._rows(
            "SELECT rank, json, status_code, face FROM names JOIN cards ON id = card WHERE key = ? ORDER BY rank, card",
            [key],
        )
        best = [_named(self._card(json, code), face) for rank, json, code, face in rows if rank == rows[0][0]]
        return min(best, key=lambda named: named.name.casefold() != spelling, default=None)

    def _rows(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        with self._lock:
            return self._db.execute(sql, values).fetchall()


def list_in_memory(cards: Iterable[Card], info: ListInfo) -> CardList:
    db = sqlite3.connect(":memory:", check_same_thread=False)
    write_list(db, cards, info)
    return CardList(db)


def _starter() -> CardList:
    from kitgen.cards.starter import starter_list  # Imported late, as it imports this module.

    return starter_list()


def _own_name(face: Face) -> str:
    """Folded. Empty for what is no legend."""
    return fold(_TITLE.split(face.name)[0]) if "Legendary" in face.type_line else ""


def _named(card: Card, face: int) -> Named:
    return Named(card, card.faces if face == _WHOLE_CARD else (card.faces[face],))
