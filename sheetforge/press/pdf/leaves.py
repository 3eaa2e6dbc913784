"""Tells whether two PDFs or two leaves print alike, and gathers leaves into a new PDF."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import closing
from io import BytesIO
from typing import NamedTuple

from sheetforge.core.seeds import digest
from sheetforge.formats.pdfium_lock import PDFIUM
from sheetforge.press.pdf.document import Document

# At 72 dots an inch, with smoothing, a changed full stop changes a pixel.
_SCALE = 1


class Leaf(NamedTuple):
    """One sheet of paper: its `pages` in the PDF `content`, counted from 0."""

    content: bytes
    pages: range
    titles: list[str]


def pdf_fingerprint(content: bytes) -> str:
    return digest(content)[:16]


def leaf_names(document: Document, *, is_duplex: bool) -> list[str]:
    """A name for each leaf, made from how it is drawn. Leaves with one name look alike."""
    leaves = _paired(document.pages, is_duplex=is_duplex)
    return [_of_leaf(document.page_names[page] for page in leaf) for leaf in leaves]


def leaf_looks(content: bytes, skipped: Collection[int], *, is_duplex: bool) -> dict[int, str]:
    """By its number, a fingerprint of each leaf's pixels. A file that is no PDF has no leaves."""
    import pypdfium2

    def look(page: pypdfium2.PdfPage) -> str:
        with closing(page), closing(page.render(scale=_SCALE, may_draw_forms=False)) as bitmap:
            pixels = bytes(bitmap.buffer)
        # A blank back prints as no back does.
        return "" if pixels == b"\xff" * len(pixels) else digest(pixels)

    try:
        with PDFIUM, closing(pypdfium2.PdfDocument(content)) as document:
            return {
                number: _of_leaf(look(document[page]) for page in leaf)
                for number, leaf in enumerate(_paired(len(document), is_duplex=is_duplex))
                if number not in skipped
            }
    except pypdfium2.PdfiumError:
        return {}


def _of_leaf(pages: Iterable[str]) -> str:
    return digest("".join(pages).encode())[:16]


def leaves_of(content: bytes, *, is_duplex: bool) -> list[Leaf]:
    """Split a PDF into leaves.

    Each is titled by the bookmarks that start on it, or else by the last one before.
    """
    import pypdfium2

    with PDFIUM, closing(pypdfium2.PdfDocument(content)) as document:
        count = len(document)
        marks = [(b.get_dest().get_index(), b.get_title()) for b in document.get_toc() if b.level]
    return [
        Leaf(content, pages, own or [title for page, title in marks if page < pages[0]][-1:])
        for pages in _paired(count, is_duplex=is_duplex)
        for own in [[title for page, title in marks if page in pages]]
    ]


def gathered(title: str, leaves: Iterable[tuple[str, Leaf]], flip: str | None) -> Document:
    """A PDF of these leaves, each under its bookmark. With a `flip`, every one has two pages."""
    from pypdf import PdfReader, PdfWriter
    from pypdf.generic import NameObject

    writer, readers = PdfWriter(), {}
    for bookmark, leaf in leaves:
        if leaf.content not in readers:
            readers[leaf.content] = PdfReader(BytesIO(leaf.content))
        first = len(writer.pages)
        for number in leaf.pages:
            writer.add_page(readers[leaf.content].pages[number])
        if flip and len(leaf.pages) == 1:
            writer.add_blank_page()
        writer.add_outline_item(title=bookmark, page_number=first)
    preferences = writer.create_viewer_preferences()
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    sides = f"/DuplexFlip{flip.title()}Edge" if flip else "/Simplex"
    preferences[NameObject("/Duplex")] = NameObject(sides)
    writer.pdf_header = "%PDF-1.7"
    writer.add_metadata({"/Title": title, "/Creator": "sheetforge"})
    writer.write(packed := BytesIO())
    return Document(packed.getvalue(), len(writer.pages))


def _paired(pages: int, *, is_duplex: bool) -> Iterator[range]:
    step = 1 + is_duplex
    return (range(first, min(first + step, pages)) for first in range(0, pages, step))
