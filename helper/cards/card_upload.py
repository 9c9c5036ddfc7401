"""A card file on its way from the host's browser, in parts that each fit one request."""

import secrets
import shutil
import tempfile
import threading
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import IO

from helper.limits import MAX_CARD_FILE_BYTES
from helper.tables.schema import StorageFault
from kitgen.cards.sources.importing import import_either
from kitgen.cards.sources.progress import Progress
from kitgen.cards.sources.unpack import Unreadable
from kitgen.cards.store.data_status import Outcome
from kitgen.cards.store.replacing import Consent
from kitgen.game.refusals import NotNow
from kitgen.messages.errors import BadInput

_PATIENCE_SECONDS = 120
_WAY_OUT = "The list in use is unchanged. Choose a whole copy of Scryfall's Oracle Cards or MTGJSON's AtomicCards."


@dataclass(frozen=True)
class Upload:
    id: str
    name: str
    size: int
    written: date
    file: IO[bytes]  # It has no name on disk, so not even a crash leaves it behind.

    def import_into(self, folder: Path, progress: Progress, consent: Consent) -> Outcome:
        try:
            with self.file:
                return import_either(self.file, self.name, self.written, folder, progress, consent)
        except Unreadable as error:
            raise BadInput(f"“{self.name}” {error}. {_WAY_OUT}") from error


class CardUploads:
    """It holds one upload, until it is whole, another begins, or its parts stop coming."""

    def __init__(self, folder: Path, patience: float = _PATIENCE_SECONDS) -> None:
        self._folder, self._patience = folder, patience
        self._lock = threading.RLock()
        self._upload: Upload | None = None
        self._timer: threading.Timer | None = None

    def begin(self, name: str, size: int, written: date) -> Upload:
        if size > MAX_CARD_FILE_BYTES:
            raise BadInput(f"“{name}” is larger than {MAX_CARD_FILE_BYTES // 1_000_000} MB. {_WAY_OUT}")
        with self._lock:
            self.drop()
            try:
                # Not in the system's temporary folder, which may be held in memory.
                file = tempfile.TemporaryFile(dir=self._folder)  # noqa: SIM115 (`drop` or the import closes it.)
            except OSError as error:
                raise self._no_room(error) from None
            self._upload = Upload(secrets.token_urlsafe(8), name, size, written, file)
            self._wait_afresh()
            return self._upload

    def add(self, id: str, at: int | None, size: int, part: IO[bytes]) -> Upload | None:
        """Return the upload once it is whole. The caller then has to close its file."""
        with self._lock:
            upload = self._upload
            if upload is None or upload.id != id:
                raise NotNow("That upload stalled, or another took its place. Choose the file again.")
            if at != upload.file.tell() or at + size > upload.size:
                self.drop()
                raise BadInput(f"The parts of “{upload.name}” do not fit together. Choose the file again.")
            try:
                shutil.copyfileobj(part, upload.file)  # Read whole, each part would stay in some thread's heap.
                upload.file.flush()
            except OSError as error:
                self.drop()
                raise self._no_room(error) from None
            if upload.file.tell() < upload.size:
                self._wait_afresh()
                return None
            self._upload = None
            self.drop()
            return upload

    def drop(self) -> None:
        with self._lock:
            if self._timer:
                self._timer.cancel()
            if self._upload:
                with suppress(OSError):  # On a full disk, closing fails to write what is left.
                    self._upload.file.close()
            self._upload = self._timer = None

    def _wait_afresh(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = threading.Timer(self._patience, self._give_up)
        self._timer.daemon = True
        self._timer.start()

    def _give_up(self) -> None:
        with self._lock:
            if self._timer is threading.current_thread():  # Else a part came in the last moment.
                self.drop()

    def _no_room(self, error: OSError) -> StorageFault:
        return StorageFault(f"The file cannot be kept in {self._folder}: {error.strerror}. Make room there.")
