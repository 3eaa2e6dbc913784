"""Finished faces in; PNG files out, each of one face or of a grid of them."""

from collections.abc import Mapping
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

from sheetforge.press.geometry import INCH, Size
from sheetforge.press.pdf.card_sheets import Side, draw_side
from sheetforge.press.pdf.document import Pdf
from sheetforge.press.pdf.imposition import Spot
from sheetforge.press.pdf.page_images import DrawnFiles, check_pixels, draw_page, signed_png

_SMOOTHING = 4


class Pixels(NamedTuple):
    width: int
    height: int


class View(NamedTuple):
    """The middle `area` of a face, in points, drawn to fill `pixels`."""

    area: Size
    pixels: Pixels
    is_round: bool = False

    @classmethod
    def at(cls, dpi: float, area: Size, *, is_round: bool = False) -> "View":
        pixels = Pixels(*(round(side / INCH * dpi) for side in area))
        check_pixels(pixels.width * pixels.height, dpi, "card")
        return cls(area, pixels, is_round)


class Picture(NamedTuple):
    """Sides in reading order, one to a cell. An empty side is a blank one."""

    sides: tuple[Side, ...]
    view: View
    dpi: int
    columns: int = 1
    rows: int = 1


def export_notes(path: Path) -> dict[str, str]:
    """What marks an exported image. A copy that the user renamed no longer matches it."""
    return {"Comment": f"Exported as {path.name}"}


def card_images(pictures: Mapping[Path, Picture]) -> DrawnFiles:
    return DrawnFiles({path: partial(_png, path, each) for path, each in pictures.items()})


def _png(path: Path, picture: Picture) -> bytes:
    sides, view, dpi, columns, rows = picture
    width, height = view.pixels
    image = _draw(sides[0], view) if columns == rows == 1 else _grid(picture)
    if view.is_round:
        disc = Image.new("L", (width * _SMOOTHING, height * _SMOOTHING))
        ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), fill=255)
        image.putalpha(disc.reduce(_SMOOTHING))
    return signed_png(image, dpi, export_notes(path))


def _grid(picture: Picture) -> Image.Image:
    sides, view, _, columns, rows = picture
    width, height = view.pixels
    image = Image.new("RGB", (columns * width, rows * height), "white")
    for side, copies in groupby(enumerate(sides), lambda numbered: numbered[1]):
        drawn = _draw(side, view)
        for cell, _ in copies:
            image.paste(drawn, (cell % columns * width, cell // columns * height))
    return image


def _draw(side: Side, view: View) -> Image.Image:
    # On a page that measures a point for each pixel, PDFium has no size to round.
    width, height = view.pixels
    pdf = Pdf("", Size(width, height))
    across, up = width / view.area.width, height / view.area.height
    pdf.write(f"{across:.6f} 0 0 {up:.6f} {width / 2} {height / 2} cm")
    draw_side(pdf, side, Spot(0, 0, 0))
    pdf.end_page()
    return draw_page(pdf.finish().content, 0, INCH)
