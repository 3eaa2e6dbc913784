"""What every kind of open file has in common: its document, its values, and checked changes."""

from collections import Counter, OrderedDict
from functools import cached_property
from threading import Lock
from typing import Any, ClassVar, Self, TypeVar

from sheetforge.core.errors import Place, Problem, SheetforgeError
from sheetforge.formats.reading import File
from sheetforge.formats.shapes import shape_of
from sheetforge.formats.tables.spreadsheet import is_spreadsheet
from sheetforge.formats.yaml.document import Change, YamlDocument
from sheetforge.workspace.job import Job
from sheetforge.workspace.workspace import Workspace

_FILES_KEPT = 4


class OpenFile:
    """One version of a file, as forms show it. Requests share it, so it is never altered."""

    model: Any = Any
    # Whether it reads the same for as long as its own bytes are the same.
    may_be_kept: ClassVar[bool] = False

    def __init__(self, file: File, workspace: Workspace) -> None:
        self.file, self.workspace = file, workspace

    @cached_property
    def document(self) -> YamlDocument:
        if is_spreadsheet(self.file) or self.file.suffix == ".pdf":
            raise self.file.error("cannot be changed here. Make a copy that can.")
        return YamlDocument(self.file)

    @property
    def is_current(self) -> bool:
        """Whether the other files that it names are still as it found them."""
        return True

    def value_at(self, place: Place) -> Any:
        """What a form shows at that place."""
        return shape_of(self.model).value_at(self.document.data, place)

    def title_at(self, place: Place) -> str | None:
        """What the Keeper calls the item at that place, such as a table's label."""
        return None

    def changed(self, job: Job, change: Change, *also: Change) -> bytes:
        """The file's new content. Nothing is written.

        A change that brings a fault is refused. Faults that the file had already are not held
        against it, so that a file with several can be mended one at a time.
        """
        document = self.document.apply(*self._with_consequences(change), *also, model=self.model)
        if document is not self.document and (found := self._faults(document.file, change, job)):
            known = Counter(each.message for each in self._faults(self.file, change, job))
            grown = Counter(each.message for each in found) - known
            if fresh := [each for each in found if each.message in grown]:
                raise SheetforgeError(*fresh)
        return document.file.content

    def after_edit(self, file: File) -> Self | None:
        """The file as the latest change left it, if that is quicker than to open it anew."""
        return None

    def _with_consequences(self, change: Change) -> list[Change]:
        """The change, and any others that must go with it."""
        return [change]

    def _check(self, file: File, change: Change, job: Job) -> None:
        """Raise the faults of a file of this kind, or at least those that the change may touch."""

    def _faults(self, file: File, change: Change, job: Job) -> list[Problem]:
        try:
            self._check(file, change, job)
        except SheetforgeError as error:
            return error.problems
        return []


Opened = TypeVar("Opened", bound=OpenFile)


class OpenFiles:
    """Opens files and keeps the last few, since a screen and its previews ask for the same one."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._lock = workspace, Lock()
        self._kept: OrderedDict[tuple[object, ...], Any] = OrderedDict()

    def open(self, kind: type[Opened], file: File) -> Opened:
        key = kind, file.path, file.content
        with self._lock:
            earlier = [each for (*same, _), each in self._kept.items() if same == [kind, file.path]]
        edited = filter(None, (each.after_edit(file) for each in earlier))
        opened: Opened | None = self._kept.get(key) or next(edited, None)
        if not (opened and opened.is_current):
            opened = kind(file, self._workspace)
        if kind.may_be_kept:
            with self._lock:
                self._kept[key] = opened
                self._kept.move_to_end(key)
                while len(self._kept) > _FILES_KEPT:
                    self._kept.popitem(last=False)
        return opened
