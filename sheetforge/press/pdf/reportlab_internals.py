"""All that uses ReportLab's undocumented parts: objects written out by hand, and font subsets."""

import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from threading import Lock
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.ttfonts import TTFontFile, makeToUnicodeCMap
from reportlab.pdfgen.canvas import Canvas

# ReportLab keeps one read position in each font.
_FONTS = Lock()


class Raw(pdfdoc.PDFObject):
    """Literal PDF syntax, with a reference wherever a part is another object."""

    def __init__(self, *parts: "str | bytes | pdfdoc.PDFObject") -> None:
        self.parts = list(parts)

    def format(self, document: Any) -> bytes:
        return b" ".join(_written(part, document) for part in self.parts)


class _Stream(Raw):
    def format(self, document: Any) -> bytes:
        """ReportLab keeps what it is given until the file is whole, so this need not."""
        written, self.parts = super().format(document), []
        return written


def stream(content: bytes, *entries: str | pdfdoc.PDFObject) -> Raw:
    return packed_stream(zlib.compress(content), "Flate", *entries)


def jpeg_image(jpeg: bytes, pixels: tuple[int, int]) -> Raw:
    """An RGB picture, stored as it is. ReportLab would decode it, and hold it as ASCII85."""
    kind = "/Type/XObject/Subtype/Image/ColorSpace/DeviceRGB/BitsPerComponent 8"
    return packed_stream(jpeg, "DCT", kind, "/Width {}/Height {}".format(*pixels))


def packed_stream(packed: bytes, method: str, *entries: str | pdfdoc.PDFObject) -> Raw:
    rest = b"/Length %d>>\nstream\n%s\nendstream" % (len(packed), packed)
    return _Stream("<<", *entries, f"/Filter/{method}Decode", rest)


def text_string(text: str) -> str:
    """In hexadecimal, unless no character needs escaping."""
    if text.isascii() and text.isprintable() and not any(char in text for char in "()\\"):
        return f"({text})"
    return f"<feff{text.encode('utf-16-be').hex()}>"


def _written(part: str | bytes | pdfdoc.PDFObject, document: Any) -> bytes:
    if isinstance(part, pdfdoc.PDFObject):
        return bytes(document.Reference(part).format(document))
    return part.encode("latin-1") if isinstance(part, str) else part


class RawCanvas(Canvas):
    """A canvas that takes `Raw` objects too."""

    _doc: Any

    def __init__(self, size: tuple[float, float]) -> None:
        super().__init__("", size, pdfVersion=(1, 7), lang="en")
        self.annotations: Raw | None = None  # the list of them, for the page being drawn
        self._stored: dict[str, str] = {}
        self._on_page: dict[str, None] = {}
        self._resources: dict[tuple[str, ...], Raw] = {}

    def _make_preamble(self) -> None:
        """ReportLab's own would list an unembedded Helvetica."""
        self._preamble = ""

    def store(self, form: Raw, name: str) -> str:
        """Gives the name, by which operators draw it."""
        self._stored[name] = f"/{name} {self.number_of(form)} 0 R"
        return name

    def number_of(self, raw: Raw) -> int:
        """The number that an object will have in the file."""
        return int(_written(raw, self._doc).split()[0])

    def add_font(self, name: str, font: Raw) -> None:
        """List a font among those of every page and drawing."""
        self._doc.idToObject[pdfdoc.BasicFonts].dict[name] = self._doc.Reference(font)

    def draw_stored(self, name: str) -> None:
        self.addLiteral(f"/{name} Do")
        self._on_page[name] = None

    def resources(self, forms: Sequence[str]) -> Raw:
        """What a drawing outside any page needs, to use the typed fonts and these stored forms."""
        return self._resources.setdefault(tuple(forms), self._listing(forms))

    def end_page(self) -> None:
        self.showPage()
        # Packed now, and without ASCII85, a page takes a third of the memory and less time.
        page = self._doc.Pages.pages[-1]
        page.Contents = stream(page.stream.encode("latin-1"))
        page.Resources, self._on_page = self._listing(self._on_page), {}
        if self.annotations:
            page.Annots, self.annotations = self._doc.Reference(self.annotations), None
        page.stream = page.Trans = page.Rotate = None

    def _listing(self, forms: Iterable[str]) -> Raw:
        fonts = pdfdoc.PDFObjectReference(pdfdoc.BasicFonts)
        return Raw(
            "<</Font", fonts, f"/XObject<<{''.join(map(self._stored.__getitem__, forms))}>>>>"
        )


def read_font(path: Path) -> Any:
    """Its metrics and glyphs."""
    return TTFontFile(path)


def font_subset(font: Any, by_code: str) -> tuple[bytes, bytes]:
    """A font of these letters alone, and the map that tells a viewer which they are."""
    with _FONTS:
        program = font.makeSubset(list(map(ord, by_code)))
    meanings = [int.from_bytes(letter.encode("utf-16-be")) for letter in by_code]
    return program, makeToUnicodeCMap("Typed", meanings).encode()
