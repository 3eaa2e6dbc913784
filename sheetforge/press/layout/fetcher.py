"""WeasyPrint's only way to files: no network, and nothing outside a layout's folders."""

import mimetypes
import os
import sys
from functools import cache
from io import BytesIO
from pathlib import Path
from urllib.parse import SplitResult, urlsplit
from urllib.request import url2pathname

from PIL import Image
from weasyprint.urls import URLFetcher, URLFetcherResponse

from sheetforge.core import limits
from sheetforge.core.errors import SheetforgeError
from sheetforge.core.resources import is_inside, is_on_another_share
from sheetforge.core.seeds import digest
from sheetforge.formats.images import FORMATS, why_unprintable
from sheetforge.formats.reading import File
from sheetforge.press.layout.plate import Layout
from sheetforge.press.pdf.pictures import as_png_or_jpeg

# Python's own table: the machine's may call a stylesheet plain text.
_KINDS = mimetypes.MimeTypes()
_TRUETYPE = b"\0\1\0\0"


class Fetcher(URLFetcher):  # type: ignore[misc]
    """Keeps its own lists of what it read and refused, since WeasyPrint only logs a failure."""

    def __init__(self, layout: Layout) -> None:
        super().__init__(allowed_protocols=("data",))
        self._folders = [folder.resolve() for folder in layout.folders]
        self._fonts = {face.path.resolve() for face in layout.faces}
        self._known = [*layout.folders, *self._folders, *(face.path for face in layout.faces)]
        self.sources: dict[Path, str] = {}
        self.refusals: list[str] = []
        # A stylesheet that imports itself is asked for hundreds of times.
        self._content_of = cache(self._read)

    def fetch(self, url: str, headers: object = None) -> URLFetcherResponse:
        address = urlsplit(url)
        if address.scheme == "data":
            response = super().fetch(url)
            content = self._checked(f"{url[:40]}…", response.read())
            return URLFetcherResponse(url, content, response.headers)
        path = self._path_of(address) if address.scheme == "file" else None
        if path is None:
            raise self._refuse(url, "sheetforge never uses the network")
        stored = self._content_of(path)
        # A font is no image, and Pillow would load every decoder that it has to learn that.
        is_font = path in self._fonts and stored.startswith(_TRUETYPE)
        content = stored if is_font else self._checked(path, stored)
        if content is not stored:
            # Given a file's URL, WeasyPrint would read the file again.
            return URLFetcherResponse("data:,", content)
        kind = _KINDS.guess_type(path.name)[0] or "application/octet-stream"
        # WeasyPrint opens an image again by this URL, so it must be the very one that was checked.
        return URLFetcherResponse(path.absolute().as_uri(), content, {"Content-Type": kind})

    def _path_of(self, address: SplitResult) -> Path | None:
        """None for another machine's file, but for the Windows share that the layout is on."""
        written = f"//{address.netloc}{address.path}" if address.netloc else address.path
        if written.startswith("//") and sys.platform != "win32":
            return None
        path = Path(url2pathname(written).replace("\0", ""))
        return None if is_on_another_share(path, self._known) else path

    def _read(self, path: Path) -> bytes:
        real = Path(os.path.realpath(path))
        if real not in self._fonts and not any(is_inside(real, each) for each in self._folders):
            raise self._refuse(path, "it is outside the folder of the file that names it")
        # Listed even if it cannot be read, so that --watch sees it arrive.
        self.sources[path] = ""
        if not os.path.isfile(real):  # noqa: PTH113
            raise self._refuse(path, "there is no such file")
        try:
            content = File(real).content
        except SheetforgeError as error:
            raise self._refuse(path, f"it {error.problems[0].message.rstrip('.')}") from error
        self.sources[path] = digest(content)
        return content

    def _checked(self, what: object, content: bytes) -> bytes:
        """WeasyPrint would decode any image at all, and hand PostScript to Ghostscript."""
        too_large = f"it is over the limit of {limits.IMAGE_PIXELS:,} pixels"
        try:
            image = Image.open(BytesIO(content))
        except Image.DecompressionBombError as error:
            raise self._refuse(what, too_large) from error
        except (OSError, ValueError, SyntaxError, RuntimeError):
            if reason := why_unprintable(content):
                raise self._refuse(what, f"it {reason}".removesuffix(".")) from None
            return content
        # A phone's JPEG with a second picture inside is an MPO.
        if image.format not in (*FORMATS, "MPO"):
            raise self._refuse(what, f"it is not an image of SVG, {', '.join(FORMATS)} kind")
        if image.width * image.height > limits.IMAGE_PIXELS:
            raise self._refuse(what, too_large)
        try:
            return as_png_or_jpeg(content)
        except SheetforgeError as error:
            raise self._refuse(what, f"it {error}".removesuffix(".")) from error

    def _refuse(self, what: object, reason: str) -> ValueError:
        self.refusals.append(f"{what} was left out: {reason}.")
        return ValueError(reason)
