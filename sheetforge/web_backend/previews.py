"""Holds finished PDFs, and draws any of their pages on request."""

from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from sheetforge.core.seeds import digest
from sheetforge.formats.pdfium_lock import PDFIUM
from sheetforge.press.font_files import bundled_faces, default_roles, match_faces
from sheetforge.press.geometry import INCH

# More than any one screen shows.
_MOST_HELD = 16
_MOST_BYTES = 60_000_000
_WIDEST = 2400


class Page(NamedTuple):
    """One page of a preview.

    `number` counts from 0 in the PDF that is held under `key`. Lengths are in points.
    """

    key: str
    number: int
    width: float
    height: float


class Previews:
    """Holds the latest PDFs, so that memory stays level however many are made."""

    def __init__(self) -> None:
        self._held: OrderedDict[str, tuple[bytes, list[Page]]] = OrderedDict()
        self._lock = Lock()
        # The allocator keeps a page's worth of memory for each thread that has ever drawn one.
        self._drawing = ThreadPoolExecutor(1)

    def hold(self, pdf: bytes) -> list[Page]:
        import pypdfium2

        key = digest(pdf)[:24]
        with PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
            pages = [Page(key, n, *document.get_page_size(n)) for n in range(len(document))]
        with self._lock:
            held = self._held
            held[key] = pdf, pages
            held.move_to_end(key)
            while len(held) > _MOST_HELD or (
                len(held) > 1 and sum(len(each) for each, _ in held.values()) > _MOST_BYTES
            ):
                held.popitem(last=False)
        return pages

    def png(self, key: str, number: int, pixels: int) -> bytes | None:
        """A page that many pixels wide, or None if its PDF is no longer held."""
        pdf, pages = self._held.get(key, (b"", []))
        if not 0 <= number < len(pages):
            return None
        dpi = min(max(pixels, 50), _WIDEST) / pages[number].width * INCH
        return self._drawing.submit(_png, pdf, number, dpi).result()


def _png(pdf: bytes, number: int, dpi: float) -> bytes:
    from sheetforge.press.pdf.page_images import draw_page

    packed = BytesIO()
    draw_page(pdf, number, dpi).save(packed, "PNG", compress_level=1)
    return packed.getvalue()


def typeface_files() -> dict[str, Path]:
    """The sheets' typefaces, by role and style, such as `text-italic`."""
    styles = {"": (400, False), "-bold": (700, False), "-italic": (400, True)}
    return {
        role + style: match_faces(bundled_faces(), [family], *how)[0]
        for role, family in default_roles().items()
        for style, how in styles.items()
    }
