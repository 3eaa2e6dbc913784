"""A layout in, a plate out. Only a worker imports this, so WeasyPrint's logger is ours alone."""

import logging
import os
import re
from collections.abc import Iterator
from functools import lru_cache
from logging.handlers import BufferingHandler

from weasyprint import CSS, HTML

from sheetforge.core.seeds import digest
from sheetforge.press.font_files import Face, font_face_css
from sheetforge.press.layout import weasy_internals as internals
from sheetforge.press.layout.fetcher import Fetcher
from sheetforge.press.layout.plate import Layout, Plate, check_slots
from sheetforge.press.layout.weasy_shortcuts import forget_document, take_shortcuts
from sheetforge.press.layout.xobjects import pages_as_forms

_PRINT_DPI = 300
_MISSING_GLYPH = re.compile(r"\.notdef glyph.*U\+([0-9A-F]+)", re.DOTALL)


class Renderer:
    libraries = staticmethod(internals.libraries)

    def __init__(self) -> None:
        # Embedded fonts carry a date, which would make equal plates differ.
        os.environ["SOURCE_DATE_EPOCH"] = "0"
        take_shortcuts()
        self._log = BufferingHandler(capacity=2**31)
        logging.getLogger("weasyprint").addHandler(self._log)
        # Loading fonts costs as much as a small page.
        self._fonts = lru_cache(maxsize=2)(self._load_fonts)
        # The first look at a machine's fonts can take a minute, which no page's limit should count.
        internals.Fonts()

    def plate(self, layout: Layout) -> Plate:
        fetcher = Fetcher(layout)
        digests = {face.path: digest(face.path.read_bytes()) for face in layout.faces}
        fonts = self._fonts(layout.faces, tuple(digests.values()))
        self._log.flush()
        forget_document()
        base = layout.folders[0].as_uri() + "/"
        html = HTML(string=layout.html, base_url=base, url_fetcher=fetcher)
        document = html.render(font_config=fonts, dpi=_PRINT_DPI)
        with internals.taken_apart(document) as parts:
            objects, font_places = pages_as_forms(document, parts.contents)
        pages = internals.read_pages(document, layout.faces, parts)
        check_slots(layout.html, pages)
        return Plate(
            pages,
            objects,
            sources=digests | fetcher.sources,
            warnings=tuple(dict.fromkeys([*fetcher.refusals, *self._warnings()])),
            used_system_font=not fonts.cover(document),
            pictures=internals.picture_dpi(document),
            fonts=font_places,
        )

    def ignored_css(self, layout: Layout) -> list[str]:
        """What WeasyPrint will ignore in the stylesheet whose URL is the layout's `html`."""
        self._log.flush()
        CSS(url=layout.html, url_fetcher=Fetcher(layout))
        return [each.getMessage() for each in self._log.buffer if each.levelno == logging.WARNING]

    def _load_fonts(self, faces: tuple[Face, ...], digests: tuple[str, ...]) -> internals.Fonts:
        """`digests` makes an edited font load afresh."""
        fonts, fetcher = internals.Fonts(), Fetcher(Layout("", faces, ()))
        CSS(string=font_face_css(faces), font_config=fonts, url_fetcher=fetcher)
        # A document that brings fonts of its own must not leave them behind for the next.
        fonts.on_addition = self._fonts.cache_clear
        return fonts

    def _warnings(self) -> Iterator[str]:
        for record in self._log.buffer:
            message = record.getMessage()
            if missing := _MISSING_GLYPH.match(message):
                code = int(missing[1], 16)
                yield f"No font has the character {chr(code)!r} (U+{code:04X}); it prints as a box."
            elif message.startswith("Font-face") and record.levelno == logging.WARNING:
                yield f"{message}."
            # The fetcher has reported its own refusals, in plainer words.
            elif record.levelno >= logging.ERROR and "ValueError" not in message:
                yield message[:300]
