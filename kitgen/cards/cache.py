"""The card lists in the data folder: adding a new one, opening the newest, and bringing one back."""

import logging
import os
import re
import shutil
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

import msgspec

from kitgen.advice import Advice, Step
from kitgen.cards import list_file
from kitgen.cards.card import Card, OtherName
from kitgen.cards.other_names import LANGUAGES, stored_names
from kitgen.cards.progress import Progress, silent
from kitgen.cards.query import ListInfo
from kitgen.cards.replacing import Consent, Declined, Shrinkage, always, is_far_smaller, is_full
from kitgen.cards.status_codes import other_statuses
from kitgen.cards.store import CardList, list_in_memory
from kitgen.errors import BadInput

_LIST_NAME = re.compile(r"cards-([0-9]+)\.sqlite")
_NAMES_NAME = re.compile(r"names-[a-z]+\.sqlite")
_NAMES_ONLY = ListInfo(source="names", date="")  # A list of no cards, which holds one language's names.
_KEPT_NAME = "cards-kept.sqlite"
_ABANDONED_AFTER_SECONDS = 24 * 3600

_log = logging.getLogger(__name__)


class CardCache:
    """Threads may share one. Ask it again for each piece of work, to see a new import."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = threading.Lock()
        self._seen: tuple[dict[int, int], dict[Path, int]] = {}, {}
        self._list: CardList | None = None
        self._looks = 0

    def current(self) -> CardList:
        """The newest whole list, else the starter list."""
        looks = self._looks
        with self._lock:
            if self._list is not None and self._looks != looks:  # Another thread has looked since this one asked.
                return self._list
            self._looks += 1
            while (stamps := _stamps(self.folder)) != self._seen or self._list is None:
                newest = self._open_newest(list(stamps[0]))
                added = [names for path in stamps[1] if (names := _open_names(path))]
                self._list, self._seen = newest.with_names(added) if added else newest, stamps
            return self._list

    def last(self) -> CardList:
        """What `current` last gave, with no look at the disk."""
        return self.current() if self._list is None else self._list

    def _open_newest(self, numbers: list[int]) -> CardList:
        for number in numbers:
            path = _path(self.folder, number)
            try:
                cards = _open(self.folder, number)
            except list_file.DAMAGE:
                if path.exists():  # Else a newer import has just deleted it.
                    _log.warning("The card list %s is damaged. Run `kitgen cards update` to replace it.", path)
            else:
                _tidy(self.folder, number)
                return cards
        from kitgen.cards.starter import starter_list  # Imported late, as start-up time counts.

        return starter_list()


def import_file(path: Path, folder: Path, progress: Progress | None = None, consent: Consent = always) -> ListInfo:
    """Make the file, or standard input for `-`, the list in use. A refused file changes nothing."""
    from kitgen.cards.sources.card_file import open_card_file  # Imported late, as start-up time counts.

    with open_card_file(path, progress or silent) as file:
        return add_list(folder, file.cards, file.info, consent)


def add_list(folder: Path, cards: Iterable[Card], info: ListInfo, consent: Consent = always) -> ListInfo:
    """Make these cards the list in use, once they have all arrived."""
    with scratch_file(folder) as draft:
        info = list_file.write(draft, cards, info)
        _put_in_use(folder, draft, info, consent)
    return info


def add_names(folder: Path, cards: Iterable[Card], language: str) -> int:
    """Keep these cards' names in one language, for this list and later ones. Returns how many names they had."""
    if language not in LANGUAGES:
        raise BadInput(f"“{language}” is not a language's code. Use one of {', '.join(LANGUAGES)}.")
    names = {other for card in cards if not card.is_token for other in card.other_names if other.language == language}
    if not names:
        raise BadInput(f"That file has no card names in {LANGUAGES[language]}. The names in use are unchanged.")
    count, path = len(names), folder / f"names-{language}.sqlite"
    with suppress(*list_file.DAMAGE), closing(list_file.connect(path)) as old:
        list_file.verify(old, path)
        names.update(stored_names(old))
    with scratch_file(folder) as draft:
        list_file.write(draft, (), _NAMES_ONLY, names)
        draft.replace(path)
    return count


def kept_list(folder: Path) -> ListInfo | None:
    """The last full list that was replaced."""
    return list_file.sound_info(folder / _KEPT_NAME)


def restore(folder: Path) -> ListInfo:
    """Make the kept list the one in use. If that one is full too, the two change places."""
    kept = folder / _KEPT_NAME
    if not (info := kept_list(folder)):
        cause = "The card list that was kept is damaged" if kept.exists() else "No earlier card list is kept"
        raise BadInput(Advice(f"{cause}. Use ", Step.UPDATE_CARDS, " to get the full list."))
    with scratch_file(folder) as draft:
        shutil.copyfile(kept, draft)
        if not _put_in_use(folder, draft, info, always):
            kept.unlink(missing_ok=True)
    return info


def _put_in_use(folder: Path, draft: Path, info: ListInfo, consent: Consent) -> bool:
    """Returns whether the list that it replaces is kept."""
    old = _in_use(folder)
    if old and is_far_smaller(info, old[1]):
        if not consent(Shrinkage(old[1], info)):
            raise Declined("The list in use is unchanged.")
        old = _in_use(folder)  # An answer takes time, in which another import may have ended.
    is_kept = False
    if old and is_full(old[1], info, kept_list(folder)):
        # A list that has just vanished was replaced, and so kept, by another import.
        with scratch_file(folder) as copy, suppress(FileNotFoundError):
            _duplicate(old[0], copy)
            copy.replace(folder / _KEPT_NAME)
            is_kept = True
    first = max(_numbers(folder), default=0) + 1
    _tidy(folder, next(number for number in count(first) if _claim(draft, _path(folder, number))))
    return is_kept


def _duplicate(path: Path, copy: Path) -> None:
    """A list never changes, so a second name will do, except that Windows would lock both while one is open."""
    if os.name != "nt":
        with suppress(OSError):  # Some disks have no hard links.
            os.link(path, copy)
            return
    shutil.copyfile(path, copy)


def _in_use(folder: Path) -> tuple[Path, ListInfo] | None:
    paths = (_path(folder, number) for number in _numbers(folder))
    return next(((path, info) for path in paths if (info := list_file.sound_info(path))), None)


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    """A path of this caller's own, on the same disk as the lists."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"cards-{os.urandom(8).hex()}.part"
    try:
        yield path
    finally:
        with suppress(OSError):
            path.unlink()


def _claim(draft: Path, path: Path) -> bool:
    """Give the draft this name, unless another import has taken it."""
    try:
        os.link(draft, path)
    except OSError:
        if path.exists():
            return False
        draft.rename(path)  # Some disks have no hard links.
    return True


def _open(folder: Path, number: int) -> CardList:
    path = _path(folder, number)
    db = list_file.connect(path)
    try:
        if list_file.is_from_this_code(db):
            list_file.verify(db, path)
            return CardList(db)
        cards = _rebuilt(db, list_file.info_of(db), folder, number + 1)
    except BaseException:
        db.close()
        raise
    db.close()
    return cards


def _open_names(path: Path) -> CardList | None:
    """Held in memory, as Windows cannot replace a file that is open."""
    try:
        with closing(list_file.connect(path)) as db:
            list_file.verify(db, path)
            if not list_file.is_from_this_code(db):
                return list_in_memory((), _NAMES_ONLY, stored_names(db))
            copy = sqlite3.connect(":memory:", check_same_thread=False)
            db.backup(copy)
            return CardList(copy)
    except list_file.DAMAGE:
        _log.warning("The names in %s are damaged. Run `kitgen cards update --language` to replace them.", path)
        return None


def _rebuilt(old: sqlite3.Connection, info: ListInfo, folder: Path, number: int) -> CardList:
    """The list as this version of the code would have imported it."""
    try:
        with scratch_file(folder) as draft:
            list_file.write(draft, _read_afresh(old, info), info, _names_in(old))
            # Only the very next number will do: a later one could hide an import that finished meanwhile.
            _claim(draft, _path(folder, number))
    except (OSError, BadInput):
        return list_in_memory(_read_afresh(old, info), info, _names_in(old))  # The folder is full or read-only.
    return _open(folder, number)


def _read_afresh(old: sqlite3.Connection, info: ListInfo) -> Iterator[Card]:
    from kitgen.cards.sources import mtgjson  # Imported late, as it is slow to load.

    cards = _with_fresh_traits(old, info)
    if info.source == "MTGJSON":
        cards = mtgjson.settle_blanks((card, not card.statuses) for card in cards)
    yield from cards
    if _has_column(old, "tokens", "json"):
        for (json,) in old.execute("SELECT json FROM tokens ORDER BY rowid"):
            yield _decoded_afresh(json)


def _names_in(old: sqlite3.Connection) -> Iterable[OtherName]:
    return stored_names(old) if _has_column(old, "other_names", "name") else ()


def _has_column(db: sqlite3.Connection, table: str, column: str) -> bool:
    return bool(db.execute("SELECT 1 FROM pragma_table_info(?) WHERE name = ?", (table, column)).fetchone())


def _with_fresh_traits(old: sqlite3.Connection, info: ListInfo) -> Iterator[Card]:
    for _, json, *code in old.execute("SELECT * FROM cards ORDER BY id"):  # A list of three formats has no code.
        fresh = _decoded_afresh(json)
        yield msgspec.structs.replace(fresh, other_statuses=other_statuses("".join(code), fresh, info))


def _decoded_afresh(json: bytes) -> Card:
    from kitgen.cards.rules_text import traits_of  # Imported late, as its patterns are slow to compile.

    card = msgspec.json.decode(json)  # Untyped, as it may hold a trait that no longer exists.
    for face in card["faces"]:
        face["traits"] = traits_of(face["name"], face.get("type_line", ""), face.get("text", ""))
    return msgspec.convert(card, Card)


def _numbers(folder: Path) -> list[int]:
    """Newest first."""
    return list(_stamps(folder)[0])


def _stamps(folder: Path) -> tuple[dict[int, int], dict[Path, int]]:
    """When each list was written, newest first, and each file of names. In an emptied folder, numbers recur."""
    lists, names = {}, {}
    with suppress(OSError):
        for name in os.listdir(folder):  # noqa: PTH208 - every request looks, and paths are slow to make.
            if match := _LIST_NAME.fullmatch(name):
                lists[int(match[1])] = _written(folder / name)
            elif _NAMES_NAME.fullmatch(name):
                names[folder / name] = _written(folder / name)
    return dict(sorted(lists.items(), reverse=True)), names


def _written(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def _path(folder: Path, number: int) -> Path:
    return folder / f"cards-{number}.sqlite"


def _tidy(folder: Path, newest: int) -> None:
    for number in _numbers(folder):
        if number < newest:
            with suppress(OSError):  # Windows keeps a file that is open; a later call gets it.
                _path(folder, number).unlink()
    for draft in folder.glob("cards-*.part"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                draft.unlink()
