"""Plates in the cache, as JSON."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from pydantic import ConfigDict, TypeAdapter

from sheetforge.core.cache import Cache
from sheetforge.core.resources import library_stamp
from sheetforge.core.seeds import digest
from sheetforge.press.layout.plate import Layout, Plate


class PlateCache:
    def __init__(self) -> None:
        self._entries = Cache(".plate")
        self.is_empty, self.trim = self._entries.is_empty, self._entries.trim

    def load(self, layout: Layout, digest_of: Callable[[Path], str]) -> Plate | None:
        if body := self._entries.load(_key(layout)):
            (plate,) = _codec().validate_json(body)
            with suppress(OSError):
                if all(digest_of(file) == known for file, known in plate.sources.items()):
                    return plate
        return None

    def store(self, layout: Layout, plate: Plate) -> None:
        # Installing a font, or supplying a missing image, would change such a plate.
        if not (plate.used_system_font or plate.warnings):
            self._entries.store(_key(layout), _codec().dump_json((plate,)))


def _key(layout: Layout) -> bytes:
    return repr((_code_version(), layout)).encode()


@cache
def _codec() -> TypeAdapter[tuple[Plate]]:
    # Pydantic takes no config for a bare dataclass, hence the tuple of one.
    config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", strict=True)
    return TypeAdapter(tuple[Plate], config=config)


@cache
def _code_version() -> str:
    """Stands for all the code that shapes a plate."""
    ours = ["weasy", "fetcher", "plate", "weasy_internals", "weasy_shortcuts", "xobjects"]
    ours += ["../font_files", "../pdf/pictures", "../pdf/objects"]
    code = b"".join((Path(__file__).parent / f"{module}.py").read_bytes() for module in ours)
    return digest(code) + library_stamp("weasyprint", "pydyf", "fontTools", "PIL")
