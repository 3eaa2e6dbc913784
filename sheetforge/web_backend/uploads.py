"""Checks uploaded files, and stores them in the folder under safe names."""

from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from sheetforge.core.errors import Problem, SheetforgeError
from sheetforge.core.writing import folders_made_for, refuse_existing, write_file
from sheetforge.formats.reading import File
from sheetforge.web_backend.contents import DOCUMENTS
from sheetforge.web_backend.folder import KeepersFolder

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".bmp", ".tif", ".tiff", ".svg")


def store_upload(
    folder: KeepersFolder, filename: str, content: bytes, beside: str | None = None
) -> str:
    """Store an upload next to the file `beside`, and give its name. It replaces nothing."""
    given = PureWindowsPath(filename)
    file = File(given.name, content)
    if not file.content:
        raise file.error("is empty.")
    if file.suffix not in DOCUMENTS:
        _check_picture(file)
    return folder.create(given.stem, file.suffix, content, beside)


def store_picture(folder: KeepersFolder, name: str, content: bytes) -> None:
    """Store a picture under the exact `name` that a file asks for. It replaces nothing."""
    path = folder.path(name)
    _check_picture(File(path.name, content))
    refuse_existing(path)
    with folders_made_for([path]):
        write_file(path, content)


def _check_picture(file: File) -> None:
    from sheetforge.formats.images import check_image, why_unprintable

    if file.suffix not in PICTURES:
        unknown = "is not a picture, a spreadsheet, or a file that sheetforge wrote."
        raise file.error(why_unprintable(file.content) or unknown)
    with TemporaryDirectory() as scratch:
        path = Path(scratch, f"upload{file.suffix}")
        path.write_bytes(file.content)
        try:
            check_image(path)
        except SheetforgeError as error:
            problems = (Problem(each.message, str(file)) for each in error.problems)
            raise SheetforgeError(*problems) from error
