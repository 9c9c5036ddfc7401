"""Games that were played with no helper, saved for one to open."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from benchmarks.players import Players
from helper.tables.live_table import event_row
from helper.tables.registry import Tables
from helper.tables.store import Store


def save_tables(home: Path, everyone: Iterable[Players]) -> dict[str, Players]:
    """Returns the players by their tables' codes."""
    saved = {}
    with closing(Tables(Store(home / "tables.sqlite"))) as tables:
        tables.store._db.execute("PRAGMA synchronous = OFF")  # Only the setting up, which is not timed.
        for players in everyone:
            code = tables.create(players.variant, players.game.events[0]).code
            for version, event in enumerate(players.game.events[1:], 1):
                tables.store.add_event(code, event_row(version, event, None, f"action-{version}", "0" * 32))
            saved[code] = players
    return saved
