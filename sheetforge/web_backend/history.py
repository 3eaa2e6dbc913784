"""Files as they were before each change. They are kept on disk, to outlast a restart."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from sheetforge.core.resources import is_inside
from sheetforge.core.seeds import digest
from sheetforge.core.writing import folders_made_for, write_file

_STEPS_KEPT = 50


class Step(NamedTuple):
    """A change to the file `name`, in the words `says`, which left it at `version`."""

    name: str
    says: str
    version: str
    run: str = ""


class History:
    """The undo store: a folder for each file, and a record of JSON and bytes for each step."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @contextmanager
    def recording(self, step: Step, before: bytes, version_before: str) -> Iterator[None]:
        """Record the step that the block makes. The record is written first, so nothing is lost."""
        records, last = self._records(self._folder_of(step.name)), self.last(step.name)
        number = int(records[-1].stem) + 1 if records else 0
        dropped = records[: 1 - _STEPS_KEPT]
        if step.run and last and (last.run, last.version) == (step.run, version_before):
            before, dropped = _content(records[-1]), records[-1:]
        record = self._folder_of(step.name) / f"{number:09}.step"
        with folders_made_for([record]):
            write_file(record, json.dumps(step).encode() + b"\n" + before)
        try:
            yield
        except BaseException:
            record.unlink()
            raise
        for each in dropped:
            each.unlink()

    @contextmanager
    def taking_back(self, name: str) -> Iterator[bytes]:
        record = self._records(self._folder_of(name))[-1]
        yield _content(record)
        record.unlink()

    def last(self, name: str) -> Step | None:
        return next(map(_step, self._records(self._folder_of(name))[-1:]), None)

    def last_of_each(self) -> list[Step]:
        folders = sorted(self._folder.glob("*/"), key=lambda each: -each.stat().st_mtime_ns)
        lasts = (record for folder in folders for record in self._records(folder)[-1:])
        return [step for step in map(_step, lasts) if step]

    def _folder_of(self, name: str) -> Path:
        return self._folder / digest(name.encode())[:16]

    def _records(self, folder: Path) -> list[Path]:
        records = sorted(folder.glob("[0-9]" * 9 + ".step"))
        return [record for record in records if is_inside(record, self._folder)]


def _step(record: Path) -> Step | None:
    with suppress(OSError, ValueError, TypeError), record.open("rb") as file:
        return Step(*json.loads(file.readline()))
    return None


def _content(record: Path) -> bytes:
    return record.read_bytes().partition(b"\n")[2]
