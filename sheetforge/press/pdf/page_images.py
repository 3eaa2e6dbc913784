"""A finished PDF in; a PNG of each page out."""

from collections import UserDict
from collections.abc import Mapping
from contextlib import closing, suppress
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from sheetforge.core import limits
from sheetforge.core.errors import SheetforgeError
from sheetforge.core.writing import Folder
from sheetforge.formats.pdfium_lock import PDFIUM
from sheetforge.press.geometry import INCH

_STEM = "page"
_SIGNATURE = {"Software": "sheetforge"}


def signed_png(picture: Image.Image, dpi: int, notes: Mapping[str, str] | None = None) -> bytes:
    info, packed = PngInfo(), BytesIO()
    for key, note in {**_SIGNATURE, **(notes or {})}.items():
        info.add_text(key, note)
    picture.save(packed, "PNG", dpi=(dpi, dpi), pnginfo=info, compress_level=3)
    return packed.getvalue()


def is_signed(path: Path, notes: Mapping[str, str] | None = None) -> bool:
    """Whether `signed_png` made this file, with these notes."""
    with suppress(OSError, Image.DecompressionBombError):
        if path.is_file():
            with Image.open(path, formats=["PNG"]) as image:
                return {**_SIGNATURE, **(notes or {})}.items() <= image.info.items()
    return False


class DrawnFiles(UserDict[Path, Any]):
    """Holds a function for each file, and calls it when the file is read, to save memory."""

    def __getitem__(self, path: Path) -> Any:
        return self.data[path]()


def draw_page(pdf: bytes, number: int, dpi: float, *, is_clear: bool = False) -> Image.Image:
    """Draw one page as an image. With `is_clear`, whatever it leaves unpainted is transparent."""
    paper, mode = ((255, 255, 255, 0), "RGBA") if is_clear else ((255, 255, 255, 255), "RGB")
    with PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        document.init_forms()
        page, scale = document[number], dpi / INCH
        check_pixels(page.get_width() * page.get_height() * scale**2, dpi, "page")
        # PDFium's size is rounded up, which would make 11 inches at 150 dpi 1651 pixels.
        with closing(page.render(scale=scale * (1 - 1e-7), fill_color=paper)) as bitmap:
            image: Image.Image = bitmap.to_pil()
            # One that is read-only still lies in PDFium's memory.
            return image.convert(mode) if image.readonly or image.mode != mode else image


def check_pixels(pixels: float, dpi: float, what: str) -> None:
    if pixels > limits.IMAGE_PIXELS:
        limit = f"the limit of {limits.IMAGE_PIXELS:,} pixels"
        raise SheetforgeError(f"At {dpi:g} dpi a {what} is over {limit}.")


def page_images(pdf: bytes, folder: Path, dpi: int) -> Folder:
    """An image of each page, named `page-01.png` and so on."""

    def png(number: int) -> bytes:
        return signed_png(draw_page(pdf, number, dpi), dpi)

    with PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        count = len(document)
    digits = max(2, len(str(count)))
    pages = {folder / f"{_STEM}-{n + 1:0{digits}}.png": partial(png, n) for n in range(count)}
    return Folder(folder, DrawnFiles(pages), _is_page)


def _is_page(path: Path) -> bool:
    stem, _, number = path.stem.rpartition("-")
    return stem == _STEM and number.isdigit() and is_signed(path)
