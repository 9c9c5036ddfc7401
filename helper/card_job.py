"""Updating or importing the card list in the background, while games go on."""

import threading
from collections.abc import Callable

from msgspec import Struct

from helper.page_words import for_page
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

    def require_idle(self) -> None:
        if self.status.running:
            raise NotNow("The card list is being replaced already. Wait until that ends.")

    def start(self, work: Callable[[Progress], ListInfo]) -> None:
        with self._lock:
            self.require_idle()
            self.status = JobStatus(running=True, message="Starting")
        threading.Thread(target=self._run, args=[work], daemon=True).start()

    def _run(self, work: Callable[[Progress], ListInfo]) -> None:
        outcome = JobStatus(message="That went wrong. The list in use is unchanged.", failed=True)
        try:
            outcome = JobStatus(message=f"Now using: {work(self._report).label}.")
            self._on_new_list()
        except BadInput as error:
            outcome = JobStatus(message=for_page(str(error)), failed=True)
        except OSError as error:
            outcome = JobStatus(message=f"The list cannot be saved: {error.strerror}.", failed=True)
        finally:
            self.status = outcome

    def _report(self, stage: str, done: int, total: int) -> None:
        self.status = JobStatus(running=True, message=stage, done=done, total=total)
