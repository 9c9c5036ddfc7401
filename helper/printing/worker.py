"""Making each preview in a process of its own.

In a thread, a long job would take the interpreter from the tables' threads, and could not be stopped.
"""

import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import msgspec

from helper.printing.form import PrintForm
from helper.printing.job import Preview, make_preview
from helper.web.button_names import for_page
from kitgen.cards.store.cache import CardCache
from kitgen.game.refusals import NotNow
from kitgen.messages.errors import BadInput
from kitgen.rule_files.house_file import load_variants

_PATIENCE_SECONDS = 180


class _Task(msgspec.Struct):
    form: PrintForm
    folder: bytes
    house_rules: bytes | None


class PrintWorker:
    """Makes one preview at a time. A newer one stops the older, as the host has changed their mind."""

    def __init__(self, folder: Path, house_rules: Path | None, patience: float = _PATIENCE_SECONDS) -> None:
        self._paths = os.fsencode(folder), os.fsencode(house_rules) if house_rules else None
        self._patience = patience
        self._lock = threading.RLock()
        self._running: subprocess.Popen[bytes] | None = None

    @property
    def is_busy(self) -> bool:
        return self._running is not None

    def make(self, form: PrintForm) -> Preview:
        with self._lock:
            self.stop()
            process = self._running = _start()
        try:
            answer, errors = _exchange(process, msgspec.msgpack.encode(_Task(form, *self._paths)), self._patience)
        except subprocess.TimeoutExpired:
            raise BadInput("That takes too long to print. Split the deck, and print it in parts.") from None
        finally:
            with self._lock:
                stopped = self._running is not process
                self._running = self._running if stopped else None
        if stopped:
            raise NotNow("A newer print job took this one's place. Try again when that is done.")
        if process.returncode:
            raise RuntimeError(f"The print job ended with {process.returncode}:\n{errors.decode(errors='replace')}")
        made: Preview | str = msgspec.msgpack.decode(answer, type=Preview | str)
        if isinstance(made, str):
            raise BadInput(made)
        return made

    def stop(self) -> None:
        with self._lock:
            if self._running:
                self._running.kill()
            self._running = None


def _start() -> "subprocess.Popen[bytes]":
    """It finds its modules where the helper does, and not in whatever folder that was started from."""
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "helper.printing.worker"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )


def _exchange(process: "subprocess.Popen[bytes]", task: bytes, seconds: float) -> tuple[bytes, bytes]:
    with process:
        try:
            return process.communicate(task, seconds)
        finally:
            process.kill()


def _work() -> None:
    """Reads a task from standard input. Writes its preview, or the sentence that refuses it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The helper hears Ctrl-C too, and stops this process.
    task = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=_Task)
    made: Preview | str
    try:
        variants = load_variants(Path(os.fsdecode(task.house_rules)) if task.house_rules else None)
        made = make_preview(task.form, variants, CardCache(Path(os.fsdecode(task.folder))).current())
    except BadInput as error:
        made = for_page(error)
    sys.stdout.buffer.write(msgspec.msgpack.encode(made))


if __name__ == "__main__":
    _work()
