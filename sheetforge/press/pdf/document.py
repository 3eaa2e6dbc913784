"""The PDF being drawn: plates placed, text typed, bookmarks set."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from sheetforge.core.cache import Cache
from sheetforge.core.resources import code_stamp
from sheetforge.core.seeds import by_value, digest
from sheetforge.core.writing import refuse_other_kind, write_file
from sheetforge.press.geometry import Box, Size
from sheetforge.press.layout.plate import FONT_MARK, Colour, Plate, PlatePage, Words
from sheetforge.press.pdf.fonts import Letter, add_fonts, letters_in, text_operators
from sheetforge.press.pdf.objects import (
    Bookmark,
    Objects,
    Page,
    Parts,
    PdfFile,
    compressed_stream,
    name_of,
)
from sheetforge.press.text.typeface import Typeface

# The name of the one list of fonts, which every page and drawing shares.
FONTS = "fonts"

# In characters. Shorter runs of operators cost less to repeat than to refer to.
_WORTH_STORING = 300
_ANYWHERE = b"/Type/XObject/Subtype/Form/BBox[-15000 -15000 15000 15000]/Resources<</Font"


@dataclass(frozen=True)
class Document:
    """A finished PDF."""

    content: bytes
    pages: int
    # Pages with one name look alike.
    page_names: Sequence[str] = field(default=(), repr=False, compare=False)

    def save(self, path: str | PathLike[str], *, force: bool = False) -> None:
        """Write the PDF whole, or not at all. Without `force`, it replaces only another PDF."""
        if not force:
            refuse_other_kind(Path(path), ".pdf")
        write_file(Path(path), self.content)


class Booklet(NamedTuple):
    """Finished, compressed pages, which any PDF can take without drawing them again.

    `plates` has the objects of each plate that they show, and `objects` all their others. `fonts`
    names the plates' fonts. `letters` are those that were typed.
    """

    pages: Sequence[Page]
    objects: dict[str, Parts]
    plates: dict[str, dict[str, Parts]]
    fonts: dict[str, str]
    letters: Sequence[Letter]


class Pdf:
    """Draw a page and `end_page`, as often as needed. Then `finish`, or take a `booklet`.

    `size`, `trim` and `annotations` are those of the page being drawn.
    """

    def __init__(self, title: str, size: Size) -> None:
        self.size = size
        self.trim: Box | None = None
        self.annotations: str | None = None
        self.objects = Objects()
        self.fonts: dict[str, str] = {}
        self.letters: set[Letter] = set()
        self.file = PdfFile(self.objects)
        self._title = title
        self._duplex = b""
        self._pages: list[Page] = []
        self._plates: dict[str, dict[str, Parts]] = {}
        self._met_once: set[str] = set()
        self._operators: list[str] = []
        self.write = self._operators.append
        self._forms: dict[str, int] = {}
        self._bookmarks: list[Bookmark] = []
        self._starts_leaf = False

    @property
    def pages(self) -> int:
        return len(self._pages)

    def place(self, plate: Plate, page: PlatePage, x: float = 0, y: float = 0) -> None:
        """Draw a plate's page with its bottom left at x, y. It is stored once, however often."""
        self.write(f"q 1 0 0 1 {x:.3f} {y:.3f} cm")
        self.draw_art(plate, page)
        if page.words:
            self.draw(word_operators(plate, page.words))
        self.write("Q")

    def draw_art(self, plate: Plate, page: PlatePage, *, with_content: bool = True) -> None:
        """All of a plate's page but its lifted words."""
        self.draw_stored(self.form_of(plate, page.form))
        if with_content and page.content is not None:
            self.draw_stored(self.form_of(plate, page.content))

    @contextmanager
    def under(self, operators: str) -> Iterator[None]:
        """Draw with a transformation or a clip, which then ends."""
        self.write(f"q {operators}")
        yield
        self.write("Q")

    def form_of(self, plate: Plate, place: int) -> str:
        """The name of one of a plate's objects."""
        if plate.name not in self._plates:
            self._plates[plate.name] = plate.named_objects
            self.fonts |= {plate.name + font: plate.name_at(n) for font, n in plate.fonts.items()}
        return plate.name_at(place)

    def text(self, face: Typeface, size: float, lines: Iterable[tuple[float, float, str]]) -> str:
        """The operators for lines at their baselines; `draw` puts them on a page."""
        lines = list(lines)
        self.letters.update(letters_in(face, "".join(line for _, _, line in lines)))
        return text_operators(face, size, lines)

    def draw(self, operators: str) -> None:
        self.write(f"q {operators} Q")

    def draw_stored(self, name: str, placing: str = "") -> None:
        """Draw the form or image that has this name, under a transformation or a clip, if any."""
        number = self._forms.setdefault(name, len(self._forms))
        self.write(f"q {placing} /X{number} Do Q" if placing else f"/X{number} Do")

    def draw_recurring(self, operators: str, rise: float = 0, *, is_sure: bool = False) -> None:
        """`draw`, for what many pages may have. It is stored when it recurs, or `is_sure` to."""
        up = f"1 0 0 1 0 {rise} cm " if rise else ""
        if len(operators) >= _WORTH_STORING:
            if is_sure or operators in self._met_once:
                name, form = _as_form(operators)
                self.objects[name] = form
                self.draw_stored(name, up)
                return
            self._met_once.add(operators)
        self.write(f"q {up}{operators} Q")

    def bookmark(self, title: str, level: int = 0) -> None:
        """Bookmark the page being drawn."""
        self._bookmarks.append(Bookmark(title, level))

    def prefer_flip(self, edge: str | None) -> None:
        """Ask the print dialog for two sides that turn on this edge, or for one side."""
        self._duplex = f"/Duplex/{f'DuplexFlip{edge.title()}Edge' if edge else 'Simplex'}".encode()

    def start_leaf(self, *, is_duplex: bool) -> None:
        """The next page is a front, so in a two-sided PDF the one before may need a blank back."""
        if is_duplex and self.pages % 2:
            self._pages.append(Page((self._boxes(), b"/Resources<<>>")))
        self._starts_leaf = True

    def end_page(self) -> None:
        content = self.objects.add_stream("\n".join(self._operators).encode("latin-1"))
        forms = (part for name, n in self._forms.items() for part in (b"/X%d" % n, name))
        entries = self._boxes(), b"/Contents", content, b"/Resources<</Font", FONTS
        annotations = (b"/Annots", self.annotations) if self.annotations else ()
        self._add_page(Page((*entries, b"/XObject<<", *forms, b">>>>", *annotations)))
        self._operators.clear()
        self._forms, self.annotations = {}, None

    def add(self, booklet: Booklet, *, is_duplex: bool) -> None:
        """Take a booklet's pages."""
        self.objects.update(booklet.objects)
        self._plates |= booklet.plates
        self.fonts |= booklet.fonts
        self.letters.update(booklet.letters)
        for page in booklet.pages:
            if page.starts_leaf:
                self.start_leaf(is_duplex=is_duplex)
            self._add_page(page)

    def booklet(self) -> Booklet:
        return Booklet(self._pages, self.objects, self._plates, self.fonts, sorted(self.letters))

    def finish(self, *, is_packed: bool = True) -> Document:
        for objects in self._plates.values():
            self.objects.update(objects)
        fonts = sorted((self.fonts | dict(add_fonts(self.objects, self.letters))).items())
        listed = (part for font, name in fonts for part in (f"/{font}".encode(), name))
        self.objects[FONTS] = (b"<<", *listed, b">>")
        preferences = b"<</PrintScaling/None/DisplayDocTitle true%s>>"
        self.file.catalog["ViewerPreferences"] = (preferences % self._duplex,)
        content = self.file.written(self._title, self._pages, is_packed=is_packed)
        return self._as_document(content)

    def finish_or_reuse(self, earlier: bytes) -> Document:
        """Finish the PDF, or reuse an `earlier` file if it was written from these very pages."""
        written = Cache(".written")
        key = by_value(code_stamp(), self._title, self._duplex, self._pages, sorted(self.letters))
        if earlier and written.load(key) == digest(earlier).encode():
            return self._as_document(earlier)
        document = self.finish()
        written.store(key, digest(document.content).encode())
        return document

    def _as_document(self, content: bytes) -> Document:
        return Document(content, self.pages, [name_of(page.entries) for page in self._pages])

    def _add_page(self, page: Page) -> None:
        self._pages.append(
            Page(page.entries, (*self._bookmarks, *page.bookmarks), self._starts_leaf)
        )
        self._bookmarks, self._starts_leaf = [], False

    def _boxes(self) -> bytes:
        whole = "[0 0 {:.4f} {:.4f}]".format(*self.size)
        if not (trim := self.trim):
            return f"/MediaBox{whole}".encode()
        cut = f"[{trim.x:.4f} {trim.y:.4f} {trim.right:.4f} {trim.top:.4f}]"
        return f"/MediaBox{whole}/BleedBox{whole}/TrimBox{cut}".encode()


def word_operators(plate: Plate, words: Iterable[Words]) -> str:
    """The operators for words of a plate. They serve in any PDF that has the plate's art."""
    runs = (
        f"q {matrix} cm {' '.join(each.operators for each in run)} Q"
        for matrix, run in groupby(words, lambda each: each.matrix)
    )
    return " ".join(runs).replace(FONT_MARK, f"/{plate.name}")


@lru_cache(maxsize=512)
def _as_form(operators: str) -> tuple[str, Parts]:
    content = operators.encode("latin-1")
    form = compressed_stream(content, _ANYWHERE, FONTS, b">>")
    return digest(content)[:16], form


@lru_cache(maxsize=64)
def fill_colour(colour: Colour) -> str:
    return "{:g} {:g} {:g} rg".format(*colour)


@lru_cache(maxsize=64)
def stroke_colour(colour: Colour) -> str:
    return "{:g} {:g} {:g} RG".format(*colour)
