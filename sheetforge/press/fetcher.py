"""WeasyPrint's only way to files: no network, and nothing outside a layout's folders."""

import mimetypes
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from weasyprint.urls import URLFetcher, URLFetcherResponse

from sheetforge.core import limits
from sheetforge.press.cache import digest
from sheetforge.press.plate import Layout


class Fetcher(URLFetcher):  # type: ignore[misc]
    """Keeps its own lists of what it read and refused, since WeasyPrint only logs a failure."""

    def __init__(self, layout: Layout) -> None:
        super().__init__(allowed_protocols=("data",))
        self._folders = [folder.resolve() for folder in layout.folders]
        self._fonts = {face.path.resolve() for face in layout.faces}
        self.sources: dict[Path, str] = {}
        self.refusals: list[str] = []

    def fetch(self, url: str, headers: object = None) -> URLFetcherResponse:
        address = urlsplit(url)
        if address.scheme == "data":
            return super().fetch(url)
        if address.scheme != "file" or address.netloc:
            raise self._refuse(url, "sheetforge never uses the network")
        path = Path(url2pathname(address.path))
        real = path.resolve()
        if real not in self._fonts and not any(map(real.is_relative_to, self._folders)):
            raise self._refuse(path, "it is outside the folder of the file that names it")
        if not real.is_file():
            raise self._refuse(path, "there is no such file")
        if real.stat().st_size > limits.FILE_BYTES:
            raise self._refuse(path, f"it is over the limit of {limits.FILE_BYTES:,} bytes")
        content = real.read_bytes()
        self.sources[path] = digest(content)
        kind = mimetypes.guess_type(path.name)[0] or "application/octet-stream"
        return URLFetcherResponse(url, content, {"Content-Type": kind})

    def _refuse(self, what: object, reason: str) -> ValueError:
        self.refusals.append(f"{what} was left out: {reason}.")
        return ValueError(reason)
