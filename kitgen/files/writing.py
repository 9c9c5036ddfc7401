"""Writing a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give the path of a draft, which replaces the file if it has been written and nothing has failed."""
    with scratch_file(path.parent) as draft:
        yield draft
        if draft.exists():
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.replace(path)


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    """Give an unused path in the folder, and delete whatever is left there afterwards."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f".{os.urandom(8).hex()}.part"
    try:
        yield path
    finally:
        with suppress(OSError):
            path.unlink()
