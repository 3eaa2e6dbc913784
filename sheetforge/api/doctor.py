"""Checks that everything needed for printing is installed."""

import tempfile
from collections.abc import Iterator

from sheetforge.core.cache import cache_folder
from sheetforge.core.errors import SheetforgeError
from sheetforge.core.resources import config_file
from sheetforge.press.font_files import bundled_faces
from sheetforge.press.text.typeface import typeface
from sheetforge.workspace.config import read_config
from sheetforge.workspace.workspace import Workspace


def _fonts() -> str:
    try:
        return ", ".join(dict.fromkeys(f.family for f in bundled_faces() if typeface(f.path)))
    except (ImportError, OSError) as error:
        raise SheetforgeError(f"{error}. Reinstall sheetforge.") from error


def _cache() -> str:
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=cache_folder()).close()
    except OSError:
        return f"{cache_folder()} cannot be written, so every run is slow. Set SHEETFORGE_CACHE."
    return str(cache_folder())


def _settings() -> str:
    config = read_config()
    return f"{config_file()} (paper {config.paper}, theme {config.theme}, offset {config.offset})"


def examine(workspace: Workspace) -> Iterator[tuple[str, bool, str]]:
    """Each part's name, whether it is sound, and what was found."""
    checks = {"Layout": workspace.layout_libraries, "Fonts": _fonts, "Cache": _cache}
    for name, check in (checks | {"Settings": _settings}).items():
        try:
            yield name, True, check()
        except SheetforgeError as error:
            yield name, False, str(error)
