"""Results kept on disk. They only save time: a damaged, shared or read-only cache changes nothing.

An entry is data, and nothing that is read from one may be unpickled, imported or executed.
Pages hold a scenario's secrets, so only their owner may read them.
"""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import platformdirs

from sheetforge.core import limits
from sheetforge.core.seeds import digest

_KINDS = (".plate", ".page", ".table", ".font", ".booklet", ".shape", ".written")
# What else sheetforge keeps in the cache's folder.
_FOLDERS = ("printed",)
_OF_OTHERS = 0o077


def cache_folder() -> Path:
    return Path(os.environ.get("SHEETFORGE_CACHE") or platformdirs.user_cache_dir("sheetforge"))


class Cache:
    """Entries of one kind. A `key` holds all that decides its entry.

    Each file starts with a checksum, so one that is damaged or half written is a miss.
    """

    def __init__(self, kind: str) -> None:
        self._folder, self._kind = cache_folder(), kind

    def is_empty(self) -> bool:
        with suppress(OSError), os.scandir(self._folder) as entries:
            return not any(entry.name.endswith(self._kind) for entry in entries)
        return True

    def load(self, key: bytes) -> bytes | None:
        path = self._path(key)
        try:
            checksum, _, body = path.read_bytes().partition(b"\n")
        except OSError:
            return None
        with suppress(OSError):
            os.utime(path)
        return body if checksum == _checksum(path, body) else None

    def load_or_make(self, key: bytes, make: Callable[[], bytes]) -> bytes:
        if (body := self.load(key)) is None:
            self.store(key, body := make())
        return body

    def store(self, key: bytes, body: bytes) -> None:
        path = self._path(key)
        with suppress(OSError):
            _make_private(self._folder)
            # Made anew, so that no link in a shared folder is followed.
            path.unlink(missing_ok=True)
            with open(path, "xb", opener=partial(os.open, mode=0o600)) as file:
                file.write(_checksum(path, body) + b"\n" + body)

    def trim(self) -> None:
        """Drop the entries of any kind used longest ago, until the rest are within the size cap."""
        with suppress(OSError), os.scandir(self._folder) as listed:
            entries = [(entry, entry.stat()) for entry in listed if entry.name.endswith(_KINDS)]
            total = 0
            for entry, status in sorted(entries, key=lambda each: -each[1].st_mtime):
                total += status.st_size
                if total > limits.CACHE_BYTES:
                    Path(entry).unlink()
                elif os.name == "posix" and status.st_mode & _OF_OTHERS and not entry.is_symlink():
                    Path(entry).chmod(0o600)

    def _path(self, key: bytes) -> Path:
        return self._folder / (digest(key) + self._kind)


def _make_private(folder: Path) -> None:
    """A folder that was there already is closed to others too, unless it has other uses."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    is_open = os.name == "posix" and folder.stat().st_mode & _OF_OTHERS
    if is_open and all(p.suffix in _KINDS or p.name in _FOLDERS for p in folder.iterdir()):
        with suppress(OSError):
            folder.chmod(0o700)


def _checksum(path: Path, body: bytes) -> bytes:
    return b"%08x" % zlib.crc32(body, zlib.crc32(path.name.encode()))
