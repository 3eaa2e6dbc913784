"""Opens users' images, within the limits, with a message for each way that it can fail."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from sheetforge.core import limits
from sheetforge.core.errors import Problem, SheetforgeError
from sheetforge.core.inputs import note_input

FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")


@contextmanager
def opened_image(path: Path) -> Iterator[Image.Image]:
    too_large = f"is over the limit of {limits.IMAGE_PIXELS:,} pixels."
    note_input(path)
    try:
        if not path.is_file():
            raise _refusal(path, "there is no such image.")
        if path.stat().st_size > limits.FILE_BYTES:
            raise _refusal(path, f"is over the limit of {limits.FILE_BYTES:,} bytes.")
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as image:
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise _refusal(path, too_large)
            yield image
    except Image.DecompressionBombError as error:
        raise _refusal(path, too_large) from error
    except (OSError, ValueError, SyntaxError) as error:
        raise _refusal(path, f"is not a whole image of {', '.join(FORMATS)} kind.") from error


def _refusal(path: Path, message: str) -> SheetforgeError:
    return SheetforgeError(Problem(message, str(path)))
