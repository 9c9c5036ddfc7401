"""What passes between practice and the tables: calls one way, and a note in the log the other."""

import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import product, takewhile

from helper.practice.store import Learner, PracticeStore
from helper.tables.live_table import Table
from helper.tables.registry import Tables
from helper.tables.schema import StorageFault
from helper.tables.store import PRACTICE_NOTE
from kitgen.game.event import log_only
from kitgen.messages.errors import BadInput
from kitgen.variants.mental.practice.game_calls import recalled_in

TABLES_A_PAGE = 10  # Counting a table's calls takes as long as opening it.
_NOTED_FOR = 10 * 60
_ABANDONED_AFTER = 6 * 3600  # Few tables are ended when their players go home.

_counting_all = threading.Lock()  # So that a page which is reloaded does not start the same long work again.


def count_newest_calls(store: PracticeStore, tables: Tables, learner: Learner) -> int:
    """Counts as many tables as a page can wait for, and says how many older ones are left."""
    codes = _changed_tables(store, tables, learner)
    for code in codes[:TABLES_A_PAGE]:
        count_table(store, tables, code, [learner])
    return len(codes[TABLES_A_PAGE:])


def count_all_calls(store: PracticeStore, tables: Tables, learner: Learner) -> None:
    with _counting_all:
        for code in _changed_tables(store, tables, learner):
            count_table(store, tables, code, [learner])


def _changed_tables(store: PracticeStore, tables: Tables, learner: Learner) -> list[str]:
    """Only these are read. So an undo or a strike takes a call back, and no call waits for practice."""
    counted, is_called = store.counted_tables(learner), cache(learner.is_called)
    own = (each for each in tables.listing() if any(map(is_called, each.players)))
    return [each.code for each in own if counted.get(each.code, 0) != each.version]


def count_table(store: PracticeStore, tables: Tables, code: str, learners: Sequence[Learner]) -> None:
    """The calls of those of the learners who sit at it."""
    with suppress(StorageFault):  # A damaged table, or a full disk.
        if not learners or not (table := tables.borrow(code)):
            return
        for learner, player in product(learners, table.game.state.names):
            if learner.is_called(player):
                with table.lock:
                    version, times = table.game.version, tables.store.times(table.code)
                    entries = list(recalled_in(table.game, player))
                if times:
                    calls = [(entry.number, entry.name, times[entry.number]) for entry in entries]
                    store.count_table(learner, table.code, version, calls)


def note_practice(tables: Tables, table: Table, player: str) -> None:
    """In a fair game that is being played, and at most once in ten minutes. A courtesy, so it never refuses."""
    with table.lock, suppress(BadInput):
        game, now = table.game, time.time()
        if game.state.lookup_is_open:
            return
        times = tables.store.times(table.code, since=game.began)
        if now - times[game.undoable or game.began] > _ABANDONED_AFTER:
            return
        lately = takewhile(lambda line: now - times[line.version] < _NOTED_FOR, table.lines())
        if not any((line.event.type, line.event.player) == (PRACTICE_NOTE, player) for line in lately):
            table.note(log_only(PRACTICE_NOTE, player, f"{player} opens practice."))
