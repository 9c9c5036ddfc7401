"""The newest previews, kept for their downloads, and pictures of their pages."""

import secrets
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from typing import Any

from cachetools import FIFOCache

from helper.limits import MAX_PREVIEW_BYTES, MAX_PREVIEWS
from helper.printing.job import Preview

# PDFium is not thread-safe, even across documents. One thread serves as its lock, and also keeps each
# of the server's threads from holding on to a bitmap's worth of memory. Each part of a document is
# closed there, or the garbage collector would close it on some other thread.
_PDFIUM = ThreadPoolExecutor(1, "pdfium")


class Previews:
    """The oldest go first. The newest stays, whatever its size."""

    def __init__(self, most: int = MAX_PREVIEWS, max_bytes: int = MAX_PREVIEW_BYTES) -> None:
        self._lock = threading.Lock()
        # Each counts for at least its share of the room, and for no more than all of it.
        self._kept = FIFOCache[str, Preview](
            max_bytes, lambda each: min(max(len(each.pdf), max_bytes // most), max_bytes)
        )

    def keep(self, preview: Preview) -> str:
        id = secrets.token_urlsafe(8)
        with self._lock:
            self._kept[id] = preview
        return id

    def find(self, id: str) -> Preview | None:
        with self._lock:
            return self._kept.get(id)


def measure(pdf: bytes) -> tuple[int, float]:
    """Return the number of pages, and the first one's height over its width."""
    return _PDFIUM.submit(_measure, pdf).result()


def page_picture(pdf: bytes, number: int, width: int) -> bytes | None:
    """Return a PNG, or None where there is no such page. The first is 1."""
    return _PDFIUM.submit(_page_picture, pdf, number, width).result()


def _opened(pdf: bytes) -> Any:
    from pypdfium2 import PdfDocument  # Imported late, which saves a helper that prints nothing some memory.

    return PdfDocument(pdf)


def _measure(pdf: bytes) -> tuple[int, float]:
    with closing(_opened(pdf)) as document:
        width, height = document.get_page_size(0)
        return len(document), height / width


def _page_picture(pdf: bytes, number: int, width: int) -> bytes | None:
    with closing(_opened(pdf)) as document:
        if not 1 <= number <= len(document):
            return None
        png = BytesIO()
        with closing(document[number - 1]) as page, closing(page.render(scale=width / page.get_width())) as bitmap:
            bitmap.to_pil().save(png, "PNG", compress_level=2)
        return png.getvalue()
