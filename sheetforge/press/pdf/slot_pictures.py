"""Photographs and cut-paper profiles, drawn in slots. Each is stored once, however often shown."""

from pathlib import Path

from sheetforge.core.seeds import digest
from sheetforge.core.values import Picture, Profile
from sheetforge.portraits.drawing import HEIGHT, WIDTH, Style, pdf_parts
from sheetforge.portraits.likeness import read_likeness
from sheetforge.press.geometry import Size
from sheetforge.press.layout.plate import Slot
from sheetforge.press.layout.platemaker import Platemaker
from sheetforge.press.pdf.reportlab_internals import Raw, RawCanvas, jpeg_image, stream

_UNNAMED = "A portrait that came inside the file"
# 15 mm. In a profile no higher than this, the fine cuts would clog.
_SMALL = 42.6
# A part is cut about the head, and may reach past the portrait's box until it is placed.
_FORM = f"/Type/XObject/Subtype/Form/BBox[-{WIDTH} -{HEIGHT} {2 * WIDTH} {2 * HEIGHT}]"


class SlotPictures:
    """The pictures of one PDF. With `outline`, profiles are drawn in line to save ink."""

    def __init__(self, canvas: RawCanvas, outline: bool) -> None:
        self._canvas = canvas
        self._outline = outline
        self._parts: dict[str, Raw] = {}
        self._profiles: dict[tuple[Profile, Style], str] = {}
        self._photographs: dict[tuple[Path | bytes, Size], str] = {}
        self._jpegs: dict[str, str] = {}

    def draw(self, slot: Slot, picture: Picture, platemaker: Platemaker) -> None:
        """Either kind hides whatever the plate has in the slot."""
        if isinstance(picture, Profile):
            self._draw_profile(slot, picture)
            return
        x, y, width, height = slot.box
        size = Size(round(width, 2), round(height, 2))
        if (picture, size) not in self._photographs:
            self._photographs[picture, size] = self._stored_photograph(picture, size, platemaker)
        self._canvas.addLiteral(f"q {width:.4f} 0 0 {height:.4f} {x:.4f} {y:.4f} cm")
        self._canvas.draw_stored(self._photographs[picture, size])
        self._canvas.addLiteral("Q")

    def _stored_photograph(self, picture: Path | bytes, size: Size, platemaker: Platemaker) -> str:
        from sheetforge.press.pdf.pictures import dpi_filling, pixels_for, printable

        name = picture.name if isinstance(picture, Path) else _UNNAMED
        platemaker.note_if_blurred(name, dpi_filling(picture, size))
        jpeg = printable(picture, size, crop=True)
        # Two files may hold the same picture.
        if (key := digest(jpeg)) not in self._jpegs:
            image = jpeg_image(jpeg, pixels_for(size))
            self._jpegs[key] = self._canvas.store(image, f"I{len(self._jpegs)}")
        return self._jpegs[key]

    def _draw_profile(self, slot: Slot, profile: Profile) -> None:
        x, y, width, height = slot.box
        scale = min(width / WIDTH, height / HEIGHT)
        style = Style(self._outline, HEIGHT * scale <= _SMALL, slot.style.colour)
        left, foot = x + (width - WIDTH * scale) / 2, y + (height - HEIGHT * scale) / 2
        self._canvas.addLiteral(
            f"q 1 g {x:.2f} {y:.2f} {width:.2f} {height:.2f} re f "
            f"{scale:.4f} 0 0 {scale:.4f} {left:.2f} {foot:.2f} cm"
        )
        self._canvas.draw_stored(self._stored(profile, style))
        self._canvas.addLiteral("Q")

    def _stored(self, profile: Profile, style: Style) -> str:
        if (profile, style) not in self._profiles:
            steps = []
            named: list[str | Raw] = []
            for number, part in enumerate(pdf_parts(read_likeness(profile.likeness), style)):
                operators = part.operators.encode()
                if (key := digest(operators)) not in self._parts:
                    self._parts[key] = stream(operators, _FORM)
                steps.append(f"q {part.placing} /S{number} Do Q")
                named += f"/S{number}", self._parts[key]
            form = stream(
                "\n".join(steps).encode(), _FORM, "/Resources<</XObject<<", *named, ">>>>"
            )
            self._profiles[profile, style] = self._canvas.store(form, f"L{len(self._profiles)}")
        return self._profiles[profile, style]
