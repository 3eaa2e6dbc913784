"""Photographs and cut-paper profiles, drawn in slots. Each is stored once, however often shown."""

from functools import lru_cache
from pathlib import Path

from sheetforge.core.values import Picture, Profile
from sheetforge.portraits.drawing import HEIGHT, WIDTH, Style, pdf_parts
from sheetforge.portraits.likeness import read_likeness
from sheetforge.press.geometry import Size
from sheetforge.press.layout.plate import Slot
from sheetforge.press.pdf.document import Pdf
from sheetforge.press.pdf.objects import Objects, packed_stream

_UNNAMED = "A portrait that came inside the file"
# 15 mm. In a profile no higher than this, the fine cuts would clog.
_SMALL = 42.6
# A part is cut about the head, and may reach past the portrait's box until it is placed.
_FORM = f"/Subtype/Form/BBox[-{WIDTH} -{HEIGHT} {2 * WIDTH} {2 * HEIGHT}]".encode()
_IMAGE = b"/Type/XObject/Subtype/Image/ColorSpace/DeviceRGB/BitsPerComponent 8/Width %d/Height %d"


class SlotPictures:
    """Draws pictures in one PDF. With `outline`, profiles are drawn in line to save ink."""

    def __init__(self, pdf: Pdf, *, outline: bool) -> None:
        self._pdf = pdf
        # Each photograph's name, and how sharply it prints in a slot.
        self.dpis: list[tuple[str, float]] = []
        self._outline = outline
        self._stored: dict[tuple[Picture, Size | Style], str] = {}

    def draw(self, slot: Slot, picture: Picture) -> None:
        """Either kind hides whatever the plate has in the slot."""
        if isinstance(picture, Profile):
            name, placing = self._profile(slot, picture)
        else:
            name, placing = self._photograph(slot, picture)
        self._pdf.draw_stored(name, f"{placing} cm")

    def _photograph(self, slot: Slot, picture: Path | bytes) -> tuple[str, str]:
        from sheetforge.press.pdf.pictures import dpi_filling, pixels_for, printable

        x, y, width, height = slot.box
        size = Size(round(width, 2), round(height, 2))
        if (picture, size) not in self._stored:
            name = picture.name if isinstance(picture, Path) else _UNNAMED
            self.dpis.append((name, dpi_filling(picture, size)))
            jpeg = printable(picture, size, crop=True)
            image = packed_stream(jpeg, b"DCT", _IMAGE % pixels_for(size))
            self._stored[picture, size] = self._pdf.objects.add(*image)
        return self._stored[picture, size], f"{width:.4f} 0 0 {height:.4f} {x:.4f} {y:.4f}"

    def _profile(self, slot: Slot, profile: Profile) -> tuple[str, str]:
        x, y, width, height = slot.box
        scale = min(width / WIDTH, height / HEIGHT)
        style = Style(self._outline, HEIGHT * scale <= _SMALL, slot.style.colour)
        if (profile, style) not in self._stored:
            self._stored[profile, style] = self._add_profile(profile, style)
        left, foot = x + (width - WIDTH * scale) / 2, y + (height - HEIGHT * scale) / 2
        ground = f"1 g {x:.2f} {y:.2f} {width:.2f} {height:.2f} re f"
        placing = f"{ground} {scale:.4f} 0 0 {scale:.4f} {left:.2f} {foot:.2f}"
        return self._stored[profile, style], placing

    def _add_profile(self, profile: Profile, style: Style) -> str:
        framing, parts = pdf_parts(read_likeness(profile.likeness), style)
        objects, steps = self._pdf.objects, [framing]
        named: list[bytes | str] = []
        for number, part in enumerate(parts):
            objects.update(form := _as_form(part.operators))
            steps.append(f"q {part.placing} /S{number} Do Q")
            named += b"/S%d" % number, *form
        resources = objects.add(b"<</XObject<<", *named, b">>>>")
        return objects.add_stream("\n".join(steps).encode(), _FORM, b"/Resources", resources)


@lru_cache(maxsize=512)
def _as_form(operators: str) -> Objects:
    """One part of a profile, by its name."""
    form = Objects()
    form.add_stream(operators.encode(), _FORM)
    return form
