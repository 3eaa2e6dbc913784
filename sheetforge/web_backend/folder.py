"""One folder that confines all reading and writing, where every change can be undone."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from sheetforge.core.errors import Problem, SheetforgeError, quoted
from sheetforge.core.resources import is_inside
from sheetforge.core.seeds import digest
from sheetforge.core.writing import folders_made_for, locked, reporting_write_errors, write_file
from sheetforge.formats.naming import FileNames
from sheetforge.formats.reading import File
from sheetforge.web_backend.history import History, Step

_OUR_OWN = ".sheetforge"
_MOST_REMEMBERED = 500


class ChangedElsewhereError(SheetforgeError):
    """The file is no longer the one that the Keeper was looking at."""


def version_of(content: bytes | None) -> str:
    return "" if content is None else digest(content)[:20]


def refuse_other_version(content: bytes | None, version: str | None) -> None:
    if version not in (None, version_of(content)):
        raise ChangedElsewhereError(
            "The file has changed since that was shown, so nothing was done."
        )


class KeepersFolder:
    """The folder that the page serves. Its hidden files are out of reach.

    A file's `name` is its path from `root`, with forward slashes.
    """

    def __init__(self, root: Path) -> None:
        self.root = Path(os.path.realpath(root))
        if not self.root.is_dir():
            raise SheetforgeError(Problem("there is no such folder.", str(root)))

    def path(self, name: str) -> Path:
        if name.isprintable():
            path = Path(os.path.realpath(self.root / name))
            if path != self.root and path.is_relative_to(self.root):
                steps = path.relative_to(self.root).parts
                if not any(step.startswith(".") or len(os.fsencode(step)) > 255 for step in steps):
                    return path
        raise SheetforgeError(f"{quoted(name)} is not in this folder.")

    def name(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def own_path(self, name: str) -> Path:
        """A place for what is remembered about this folder."""
        path = self.root / _OUR_OWN / name
        if not is_inside(path, self.root):
            raise SheetforgeError(Problem("leads out of the folder. Delete it.", _OUR_OWN))
        return path

    def recall(self, name: str) -> dict[str, Any]:
        """What was remembered under this name. It is a convenience, so a damaged note is empty."""
        with suppress(OSError, ValueError):
            if isinstance(found := json.loads(self.own_path(f"{name}.json").read_bytes()), dict):
                return found
        return {}

    def remember(self, name: str, key: str, value: object) -> None:
        path = self.own_path(f"{name}.json")
        with folders_made_for([path]), locked(path):
            others = [pair for pair in self.recall(name).items() if pair[0] != key]
            write_file(path, json.dumps(dict(others[-_MOST_REMEMBERED:]) | {key: value}).encode())

    def read(self, name: str) -> File:
        """Read a file into memory, so that all who use it see the same version."""
        path = self.path(name)
        return File(path, File(path).content)

    def create(self, title: str, suffix: str, content: bytes, beside: str | None = None) -> str:
        """Write a new file, under a safe name that is free, and give that name."""
        folder = self.path(beside).parent if beside else self.root
        with locked(folder / _OUR_OWN):
            stem = FileNames().claim(title, "untitled")
            paths = (folder / f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
            deleted = {step.name for step in self.deleted()}
            path = next(p for p in paths if not os.path.lexists(p) and self.name(p) not in deleted)
            write_file(path, content)
        return self.name(path)

    def change(
        self,
        name: str,
        version: str | None,
        edit: Callable[[File], bytes | None],
        says: str,
        run: str = "",
    ) -> str:
        """Replace the file with what `edit` makes of it, or delete it if that is None.

        `version` is that which the Keeper saw, or None if any will do. The new one is given back.
        `says` names the change, as in "Undo the change to Age". Changes of one `run` are undone
        together.
        """
        path = self.path(name)
        with locked(path):
            before = self._as_seen(path, version)
            if before is None:
                raise File(path).error("there is no such file.")
            version, after = version_of(before), edit(File(path, before))
            # A text editor takes no lock.
            self._as_seen(path, version)
            if after != before:
                step = Step(self.name(path), says, version_of(after), run)
                with self._history().recording(step, before, version):
                    self._put(path, after)
        return version_of(after)

    def last_step(self, name: str, version: str) -> Step | None:
        """What `undo` would take back. A change made elsewhere is not ours to take back."""
        step = self._history().last(self.name(self.path(name)))
        return step if step and step.version == version else None

    def undo(self, name: str, version: str) -> Step:
        """Take back a file's last change, if it is at `version`, which is empty once deleted."""
        path = self.path(name)
        with folders_made_for([path]), locked(path):
            self._as_seen(path, version)
            if not (step := self.last_step(name, version)):
                raise SheetforgeError("There is nothing to undo.")
            with self._history().taking_back(step.name) as content:
                self._put(path, content)
        return step

    def deleted(self) -> list[Step]:
        """The deletions that can be undone, latest first."""
        steps = self._history().last_of_each()
        return [s for s in steps if not s.version and not os.path.lexists(self.root / s.name)]

    def _history(self) -> History:
        return History(self.own_path("history"))

    def _as_seen(self, path: Path, version: str | None) -> bytes | None:
        content = File(path).content if path.exists() else None
        refuse_other_version(content, version)
        return content

    def _put(self, path: Path, content: bytes | None) -> None:
        if content is None:
            with reporting_write_errors(path):
                path.unlink()
        else:
            write_file(path, content)
