"""Makes a print of a user's picture, in the tones of its era."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image, ImageOps

from sheetforge.press.geometry import INCH, Size
from sheetforge.press.pdf.pictures import printable

# Shadows, highlights and middle tones. Later eras have colour film.
_TONES = {
    "1890s": ("#2e1c10", "#fffaf0", "#9c7f60"),
    "1920s": ("#241c16", "#fffdf8", "#93806b"),
    "1930s": ("#191919", "#ffffff", "#858585"),
    # An engraving, on the paper of an old book.
    "book": ("#221812", "#f5eddf", "#8c8074"),
}
_PALE_GREY = ("#3c3c3c", "#ffffff", "#b0b0b0")


def photograph(path: Path, within: Size, tones_of: str | None, *, is_pale: bool) -> dict[str, Any]:
    """The print's `url`, `width`, `height` and `dpi`. It is never cropped.

    `tones_of` is an era or "book". With none, the picture keeps its colours.
    """
    content = printable(path, within, crop=False)
    image = Image.open(BytesIO(content))
    if tones := _PALE_GREY if is_pale else _TONES.get(tones_of or ""):
        packed = BytesIO()
        ImageOps.colorize(image.convert("L"), *tones).save(packed, "JPEG", quality=85)
        content = packed.getvalue()
    scale = min(within.width / image.width, within.height / image.height)
    width, height = (round(pixels * scale, 2) for pixels in image.size)
    url = f"data:image/jpeg;base64,{b64encode(content).decode()}"
    return {"url": url, "width": width, "height": height, "dpi": INCH / scale}
