"""Updating or importing the card list in the background, while games go on."""

import threading
from collections.abc import Callable

from msgspec import Struct

from kitgen.cards.progress import Progress
from kitgen.cards.query import ListInfo
from kitgen.errors import BadInput
from kitgen.variants.table import NotNow


class JobStatus(Struct, frozen=True):
    running: bool = False
    message: str = ""
    done: int = 0
    total: int = 0
    failed: bool = False


class CardJob:
    def __init__(self, on_new_list: Callable[[], None]) -> None:
        self.status = JobStatus()
        self._on_new_list = on_new_list
        self._lock = threading.Lock()

    def start(self, work: Callable[[Progress], ListInfo]) -> None:
        with self._lock:
            if self.status.running:
                raise NotNow("The card list is being replaced already. Wait until that ends.")
            self.status = JobStatus(running=True, message="Starting")
        threading.Thread(target=self._run, args=[work], daemon=True).start()

    def _run(self, work: Callable[[Progress], ListInfo]) -> None:
        outcome = JobStatus(message="That went wrong. The list in use is unchanged.", failed=True)
        try:
            outcome = JobStatus(message=f"Now using: {work(self._report).label}.")
            self._on_new_list()
        except BadInput as error:
            outcome = JobStatus(message=str(error), failed=True)
        except OSError as error:
            outcome = JobStatus(message=f"The list cannot be saved: {error.strerror}.", failed=True)
        finally:
            self.status = outcome

    def _report(self, stage: str, done: int, total: int) -> None:
        self.status = JobStatus(running=True, message=stage, done=done, total=total)
