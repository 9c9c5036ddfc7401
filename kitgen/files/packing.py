"""zlib and gzip from ISA-L, which is over twice as quick as Python's own but not built for every processor."""

from importlib import import_module
from importlib.util import find_spec

_HAS_ISAL = find_spec("isal") is not None
_zlib = import_module("isal.isal_zlib" if _HAS_ISAL else "zlib")

GZIP_MODULE = "isal.igzip" if _HAS_ISAL else "gzip"


def crc32(data: bytes, so_far: int = 0) -> int:
    return int(_zlib.crc32(data, so_far))
