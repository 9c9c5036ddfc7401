"""All of the helper's tables, by their codes."""

import secrets
import threading
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from helper.database import StorageFault
from helper.store import Store, TableRow
from helper.table import Table, event_row
from kitgen.errors import BadInput
from kitgen.variants.catalogue import variant_named
from kitgen.variants.table import NotNow
from kitgen.variants.variant import Variant

MOST_TABLES = 1000
CODE_LENGTH = 6
CODE_LETTERS = "34679ACDEFGHJKMNPQRTUVWXY"  # None that is taken for another: 0 O, 1 I L, 2 Z, 5 S, 8 B.


class Listed(msgspec.Struct, frozen=True):
    code: str
    variant: str
    players: list[str]
    version: int
    played: float  # Seconds since 1970.


class Tables:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._lock = threading.Lock()
        self._open: dict[str, Table] = {}

    def create(self, variant: Variant[Any], players: Sequence[str], options: Mapping[str, object]) -> Table:
        start = event_row(0, variant.start(players, options))
        with self._lock:
            if self.store.count() >= MOST_TABLES:
                raise NotNow(f"The helper keeps up to {MOST_TABLES:,} tables. Delete an old one first.")
            row = TableRow(self._free_code(), variant.id, _json(variant.house), secrets.token_urlsafe(12))
            self.store.add_table(row, start)
            table = self._open[row.code] = Table(self.store, row, variant, [start])
            return table

    def find(self, code: str) -> Table | None:
        code = code.upper()
        if table := self._open.get(code):
            return table
        with self._lock:
            if code not in self._open and (row := self.store.table(code)):
                self._open[code] = self._rebuilt(row)
            return self._open.get(code)

    def delete(self, code: str) -> bool:
        """False where there was no such table. A table that will not open can be deleted too."""
        code = code.upper()
        with self._lock:
            if not self.store.table(code):
                return False
            self.store.delete_table(code)
            if table := self._open.pop(code, None):
                table.close()
            return True

    def listing(self) -> list[Listed]:
        return [Listed(s.code, s.variant, _players(s.start), s.version, s.time) for s in self.store.summaries()]

    def touch_all(self) -> None:
        for table in list(self._open.values()):
            table.touch()

    def close(self) -> None:
        for table in list(self._open.values()):
            table.close()
        self.store.close()

    def _free_code(self) -> str:
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if not self.store.table(code):
                return code

    def _rebuilt(self, row: TableRow) -> Table:
        log = self.store.events(row.code)
        try:
            variant = variant_named(row.variant).with_house_rules(msgspec.json.decode(row.house_rules))
            table = Table(self.store, row, variant, log)
            table.view()  # A changed letter may fold without a fault, and show only here.
            return table
        except (BadInput, AttributeError, LookupError, TypeError, ValueError, msgspec.MsgspecError) as error:
            raise StorageFault(
                f"Table {row.code} cannot be read: a newer kitgen wrote it, or it is damaged. It is untouched."
            ) from error


def _players(start: str) -> list[str]:
    try:
        return msgspec.convert(msgspec.json.decode(start)["players"], list[str])
    except (msgspec.MsgspecError, LookupError, TypeError):
        return []  # A damaged table is listed all the same, so that the host can delete it.


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
