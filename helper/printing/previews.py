"""The newest previews, kept for their downloads, and pictures of their pages."""

import secrets
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from typing import Any

from helper.limits import MAX_PREVIEW_BYTES, MAX_PREVIEWS
from helper.printing.job import Preview

# PDFium is not thread-safe, even across documents. One thread serves as its lock, and also keeps each
# of the server's threads from holding on to a bitmap's worth of memory.
_PDFIUM = ThreadPoolExecutor(1, "pdfium")


class Previews:
    """The oldest go first. The newest stays, whatever its size."""

    def __init__(self, most: int = MAX_PREVIEWS, max_bytes: int = MAX_PREVIEW_BYTES) -> None:
        self._most, self._most_bytes = most, max_bytes
        self._lock = threading.Lock()
        self._kept: dict[str, Preview] = {}

    def keep(self, preview: Preview) -> str:
        id = secrets.token_urlsafe(8)
        with self._lock:
            self._kept[id] = preview
            while len(self._kept) > 1 and (len(self._kept) > self._most or self._bytes() > self._most_bytes):
                del self._kept[next(iter(self._kept))]
        return id

    def find(self, id: str) -> Preview | None:
        return self._kept.get(id)

    def _bytes(self) -> int:
        return sum(len(preview.pdf) for preview in self._kept.values())


def measure(pdf: bytes) -> tuple[int, float]:
    """The number of pages, and the first one's height over its width."""
    return _PDFIUM.submit(_measure, pdf).result()


def page_picture(pdf: bytes, number: int, width: int) -> bytes | None:
    """As PNG, or None where there is no such page. The first is 1."""
    return _PDFIUM.submit(_page_picture, pdf, number, width).result()


def _measure(pdf: bytes) -> tuple[int, float]:
    with _opened(pdf) as document:
        width, height = document.get_page_size(0)
        return len(document), height / width


def _page_picture(pdf: bytes, number: int, width: int) -> bytes | None:
    with _opened(pdf) as document:
        if not 1 <= number <= len(document):
            return None
        png = BytesIO()
        with closing(document[number - 1]) as page, closing(page.render(scale=width / page.get_width())) as bitmap:
            bitmap.to_pil().save(png, "PNG", compress_level=2)
        return png.getvalue()


def _opened(pdf: bytes) -> "closing[Any]":
    """Close each part of it too, or the garbage collector does so on some other thread."""
    import pypdfium2  # Imported late, as most nights nobody prints.

    return closing(pypdfium2.PdfDocument(pdf))
