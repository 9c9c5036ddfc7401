"""The pictures on disk. Past its size, those that were shown longest ago make room."""

import os
import threading
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from kitgen.cards.pictures.picture import NoPicture, Picture, Side, read_picture
from kitgen.files.writing import write_whole

MAX_BYTES = 300_000_000


class PictureCache:
    """A file's name says whose picture it is, then where it came from. So it outlasts a list's addresses."""

    def __init__(self, folder: Path, max_bytes: int = MAX_BYTES) -> None:
        self._folder, self.max_bytes = folder, max_bytes
        self._lock = threading.Lock()

    def has(self, side: Side) -> bool:
        return bool(self._files_of(side))

    def is_current(self, side: Side) -> bool:
        """Tell whether it has the picture from this very address."""
        return self._file(side).is_file()

    def read(self, side: Side) -> Picture | None:
        for file in self._files_of(side):
            with suppress(OSError):
                try:
                    picture = read_picture(file.read_bytes())
                except NoPicture:
                    file.unlink()
                    continue
                with suppress(OSError):
                    os.utime(file)
                return picture
        return None

    def keep(self, side: Side, picture: Picture) -> None:
        """Save the picture, or raise OSError where the disk does not take it."""
        with self._lock:
            self._make_room(len(picture.data))
            older = self._files_of(side)
            write_whole(self._file(side), picture.data)
            for file in set(older) - {self._file(side)}:
                file.unlink(missing_ok=True)

    def sizes(self) -> list[int]:
        """Return each picture's size in bytes."""
        return [size for _, size, _ in self._oldest_first()]

    def _make_room(self, needed: int) -> None:
        files = self._oldest_first()
        excess = sum(size for _, size, _ in files) + needed - self.max_bytes
        for _, size, file in files:
            if excess <= 0:
                return
            file.unlink(missing_ok=True)
            excess -= size

    def _oldest_first(self) -> list[tuple[float, int, Path]]:
        found = []
        for file in self._folder.glob("*.picture"):
            with suppress(OSError):
                status = file.stat()
                found.append((status.st_mtime, status.st_size, file))
        return sorted(found)

    def _file(self, side: Side) -> Path:
        return self._folder / f"{_whose(side)}-{_digest(side.address)}.picture"

    def _files_of(self, side: Side) -> list[Path]:
        return [self._file(side)] if self.is_current(side) else list(self._folder.glob(f"{_whose(side)}*.picture"))


def _whose(side: Side) -> str:
    return _digest(f"{side.number} {side.card}")


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:20]
