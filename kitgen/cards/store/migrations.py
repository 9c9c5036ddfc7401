"""Reading a list that an earlier release stored, so that it can be written again in today's shape."""

import sqlite3
from collections.abc import Iterator

import msgspec

from kitgen.cards.card import Card
from kitgen.cards.query import ListInfo
from kitgen.cards.rules_text import traits_of
from kitgen.cards.store.status_codes import other_statuses

# By the version that each leads to. They change only what came from the card file: the rest is derived afresh, so a
# version that only derives differently needs no entry. Never edit one that was released.
MIGRATIONS = {
    # Every format, tokens and other names. MTGJSON's blank legalities mean "legal nowhere", unless there are many.
    2: """
    ALTER TABLE cards ADD COLUMN status_code TEXT NOT NULL DEFAULT '';
    CREATE TABLE tokens (json BLOB);
    CREATE TABLE other_names (language TEXT, english TEXT, name TEXT);
    CREATE TEMP TABLE blank AS SELECT id FROM cards WHERE json_type(CAST(json AS TEXT), '$.statuses') IS NULL;
    UPDATE cards SET json = json_set(
        CAST(json AS TEXT), '$.statuses', json('{"legacy":"not_legal","vintage":"not_legal","standard":"not_legal"}')
    )
    WHERE id IN blank
        AND (SELECT json_extract(CAST(json AS TEXT), '$.source') FROM info) = 'MTGJSON'
        AND 4 * (SELECT count(*) FROM blank) <= (SELECT count(*) FROM cards);
    """,
    # Scryfall's large pictures are retired. The address of the normal one differs only in that word.
    3: """
    UPDATE cards SET json = replace(json, 'https://cards.scryfall.io/large/', 'https://cards.scryfall.io/normal/');
    UPDATE tokens SET json = replace(json, 'https://cards.scryfall.io/large/', 'https://cards.scryfall.io/normal/');
    """,
}


def migrated(old: sqlite3.Connection, version: int) -> sqlite3.Connection:
    """A copy in memory, with every later migration applied."""
    db = sqlite3.connect(":memory:")
    old.backup(db)
    db.executescript("".join(script for number, script in MIGRATIONS.items() if number > version))
    return db


def cards_in(db: sqlite3.Connection, info: ListInfo) -> Iterator[Card]:
    """The cards and then the tokens of a migrated list, with the traits that an import would find today."""
    for json, code in db.execute("SELECT json, status_code FROM cards ORDER BY id"):
        card = _with_fresh_traits(json)
        yield msgspec.structs.replace(card, other_statuses=other_statuses(code, card, info))
    for (json,) in db.execute("SELECT json FROM tokens ORDER BY rowid"):
        yield _with_fresh_traits(json)


def _with_fresh_traits(json: bytes | str) -> Card:
    card = msgspec.json.decode(json)  # Untyped, as it may hold a trait that no longer exists.
    for face in card["faces"]:
        face["traits"] = traits_of(face["name"], face.get("type_line", ""), face.get("text", ""))
    return msgspec.convert(card, Card)
