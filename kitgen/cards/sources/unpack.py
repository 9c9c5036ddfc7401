"""Getting UTF-8 text out of a file, however it is packed and encoded."""

import codecs
import json
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from pathlib import PurePosixPath
from typing import IO

from kitgen.files.packing import GZIP_MODULE

CUT_OFF = "is cut off before its end"
CHUNK_BYTES = 1 << 18
_MAX_LAYERS = 3
# Imported by name when needed, as some builds of Python lack one of them.
_PACKERS = {b"\x1f\x8b": GZIP_MODULE, b"\xfd7zXZ": "lzma", b"BZh": "bz2"}


class Unreadable(Exception):
    """A file is not taken as a card list. The text follows the file's name: "is empty"."""


def unpack(file: IO[bytes], closer: ExitStack) -> IO[bytes]:
    """Open what is inside a seekable gzip, xz, bz2 or zip file, and return any other file as it is."""
    with _naming_damage():
        for _ in range(_MAX_LAYERS):
            magic = file.read(8)
            file.seek(0)
            if packer := next((name for start, name in _PACKERS.items() if magic.startswith(start)), None):
                file = closer.enter_context(import_module(packer).open(file))
            elif magic.startswith((b"PK\x03\x04", b"PK\x05\x06")):
                file = closer.enter_context(_largest_member(file, closer))
            else:
                break
    return file


def utf8_chunks(file: IO[bytes]) -> Iterator[bytes]:
    with _naming_damage():
        chunk = file.read(CHUNK_BYTES).removeprefix(codecs.BOM_UTF8)
        encoding = json.detect_encoding(chunk)
        decoder = codecs.getincrementaldecoder(encoding)("replace") if encoding != "utf-8" else None
        while chunk:
            yield decoder.decode(chunk).encode() if decoder else chunk
            chunk = file.read(CHUNK_BYTES)


def _largest_member(file: IO[bytes], closer: ExitStack) -> IO[bytes]:
    if not zipfile.is_zipfile(file):
        raise Unreadable(CUT_OFF)  # A zip's table of contents is its last part.
    archive = closer.enter_context(zipfile.ZipFile(file))
    members = [member for member in archive.infolist() if not _is_litter(member)]
    if not members:
        raise Unreadable("is an empty zip file")
    member = max(members, key=lambda member: (".json" in member.filename.lower(), member.file_size))
    if member.flag_bits & 1:
        raise Unreadable("is a zip file with a password")
    return archive.open(member)


def _is_litter(member: zipfile.ZipInfo) -> bool:
    path = PurePosixPath(member.filename)
    return member.is_dir() or path.name.startswith(".") or "__MACOSX" in path.parts


@contextmanager
def _naming_damage() -> Iterator[None]:
    try:
        yield
    except Unreadable:
        raise
    except EOFError as error:
        raise Unreadable(CUT_OFF) from error
    except ImportError as error:
        raise Unreadable("is packed in a way that this Python cannot unpack; unpack it first") from error
    except Exception as error:  # Each unpacker has errors of its own, with no common base.
        raise Unreadable(f"is damaged and cannot be unpacked ({error})") from error
