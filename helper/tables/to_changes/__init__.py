"""The migration to schema 5, in which each event becomes a list of changes.

All of this folder is frozen. It works on plain JSON, and imports nothing that a later kitgen may change.
"""

import sqlite3
from contextlib import suppress

import msgspec

from helper.tables.to_changes.mental import MentalReplay
from helper.tables.to_changes.real import RealReplay
from helper.tables.to_changes.trippin import TrippinReplay


def rewrite_events(db: sqlite3.Connection) -> None:
    """An event's public part stays as it was sent. A damaged table stays whole as it is."""
    for code, variant in db.execute("SELECT code, variant FROM tables").fetchall():
        replay = {"real": RealReplay, "trippin": TrippinReplay}.get(variant, MentalReplay)()
        rows = db.execute("SELECT version, json, private FROM events WHERE code = ? ORDER BY version", [code])
        with suppress(AttributeError, LookupError, TypeError, ValueError, msgspec.MsgspecError):
            new = []
            for version, public, private in rows.fetchall():
                event = replay.rewritten(version, msgspec.json.decode(public), msgspec.json.decode(private or "{}"))
                new.append((msgspec.json.encode(event).decode(), replay.state["over"], code, version))
            db.executemany("UPDATE events SET private = ?, is_over = ? WHERE code = ? AND version = ?", new)
