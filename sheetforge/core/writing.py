"""Files are written whole or not at all."""

import os
import shutil
import sys
from collections import ChainMap
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from sheetforge.core.errors import Problem, SheetforgeError, counted
from sheetforge.core.inputs import inputs_so_far
from sheetforge.core.open_files import refuse_open_files
from sheetforge.core.report import Report
from sheetforge.core.seeds import digest
from sheetforge.core.threads import in_threads

_LOCK_SECONDS = 60
_SIGNATURES = {".pdf": b"%PDF", ".png": b"\x89PNG"}


@dataclass(frozen=True)
class Folder:
    """A folder's `files`, by path, not yet written. They were made from `inputs`.

    `is_stale` says whether another image there is one that an earlier run left.
    """

    folder: Path
    files: Mapping[Path, bytes]
    is_stale: Callable[[Path], bool] = lambda _: False
    inputs: frozenset[Path] = frozenset()


def write_outputs(
    files: Mapping[Path, bytes],
    folders: Sequence[Folder],
    report: Report,
    saved: Mapping[Path, bytes] | None = None,
    *,
    force: bool = False,
) -> None:
    """Write PDF `files`, `folders` and what is `saved`: all of them, or none.

    Only what is saved may replace a file that the work read. Without `force`, no PDF or image
    replaces a file of another kind.
    """
    inputs = {*inputs_so_far(), *(path for each in folders for path in each.inputs)}
    # Chained, not merged, so that each image is drawn only as it is written.
    in_folders: ChainMap[Path, bytes] = ChainMap(*(each.files for each in folders))  # type: ignore[arg-type]
    for each in folders:
        refuse_file_as_folder(each.folder)
    protect_inputs([*files, *in_folders], [*inputs, *(saved or ())])
    for path in () if force else (*files, *in_folders):
        refuse_other_kind(path, ".pdf" if path in files else path.suffix)
    report.before_writing()
    contents = in_folders.new_child({**files, **(saved or {})})
    images = {path: each.is_stale for each in folders for path in each.folder.glob("*.png")}
    others = images.keys() - _among(images, [*contents, *inputs])
    stale = [path for path in others if images[path](path)]
    with folders_made_for(in_folders):
        write_files(contents, stale)
    if stale:
        report.note(f"Removed {counted(len(stale), 'image')} of an earlier run.")


def refuse_file_as_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise SheetforgeError(Problem("is a file. Name a folder.", str(folder)))


def protect_inputs(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    for path in _among(outputs, inputs):
        message = "is also read or saved in this run, and would be written over."
        raise SheetforgeError(Problem(f"{message} Use another name, or another folder.", str(path)))


def _among(paths: Iterable[Path], others: Iterable[Path]) -> list[Path]:
    """Those of `paths` that are one of `others`, by any link or spelling."""
    known = {_identity(other) for other in others}
    return [path for path in paths if _identity(path) in known]


def _identity(path: Path) -> object:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return os.path.abspath(path)  # noqa: PTH100
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path)


def refuse_existing(path: Path) -> None:
    if path.exists():
        raise SheetforgeError(Problem("already exists.", str(path), remedy=("force",)))


def refuse_other_kind(path: Path, suffix: str) -> None:
    """Refuse to replace anything but an empty file, or one of the kind that has this suffix."""
    if suffix in _SIGNATURES and path.is_file():
        with reporting_write_errors(path), path.open("rb") as file:
            start = file.read(len(_SIGNATURES[suffix]))
        if start not in (b"", _SIGNATURES[suffix]):
            message = f"is not a {suffix[1:].upper()}, and would be replaced by one."
            raise SheetforgeError(Problem(message, str(path), remedy=("force",)))


def write_file(path: Path, content: bytes) -> None:
    write_files({path: content})


def write_files(
    contents: Mapping[Path, bytes],
    outdated: Collection[Path] = (),
    last: Mapping[Path, bytes] | None = None,
) -> None:
    """Draft every file beside its place, and move them in, in order, only when all are complete.

    The `outdated` files are then removed, and the `last` ones moved in.
    """
    last = last or {}
    for path in (*contents, *last):
        if os.path.abspath(path).startswith("\\\\.\\"):  # noqa: PTH100
            message = "cannot be written: Windows keeps that name for a device. Choose another."
            raise SheetforgeError(Problem(message, str(path)))
    # Resolved, so that a link's target is replaced and not the link.
    targets = {path: Path(os.path.realpath(path)) for path in (*contents, *last)}
    drafts = [
        {path: targets[path].with_name(f".sheetforge-{os.urandom(6).hex()}.part") for path in files}
        for files in (contents, last)
    ]

    def move_in(drafted: Mapping[Path, Path]) -> None:
        for path, beside in drafted.items():
            with reporting_write_errors(path):
                beside.replace(targets[path])

    def draft(work: tuple[Mapping[Path, bytes], Path, Path]) -> None:
        files, path, beside = work
        # An image is drawn only now, as it is read.
        content = files[path]
        with reporting_write_errors(path):
            _draft(beside, targets[path], content)

    try:
        both = zip((contents, last), drafts, strict=True)
        list(in_threads(draft, [(files, *each) for files, own in both for each in own.items()]))
        refuse_open_files([*targets, *outdated])
        move_in(drafts[0])
        for path in outdated:
            with reporting_write_errors(path):
                path.unlink(missing_ok=True)
        move_in(drafts[1])
    finally:
        for beside in (each for drafted in drafts for each in drafted.values()):
            with suppress(OSError):
                beside.unlink()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other threads and processes from changing `path` between our reading and our writing.

    The lock is a file beside it, so that it binds every user of a shared folder. It goes on
    release, and one that a killed process left is taken over.
    """
    from filelock import SoftFileLock, Timeout

    target = Path(os.path.realpath(path))
    name = f".sheetforge-{digest(os.fsencode(target.name.casefold()))[:12]}.lock"
    lock = SoftFileLock(target.with_name(name), timeout=_LOCK_SECONDS)
    with reporting_write_errors(path):
        try:
            lock.acquire()
        except Timeout as error:
            message = f"is being changed elsewhere. If it is not, delete {lock.lock_file}."
            raise SheetforgeError(Problem(message, str(path))) from error
    try:
        yield
    finally:
        lock.release()


@contextmanager
def folders_made_for(paths: Iterable[Path]) -> Iterator[None]:
    """Make the folders that `paths` need, and remove them again if the block fails."""
    made = []
    try:
        for folder in sorted({folder for path in paths for folder in path.parents}):
            with reporting_write_errors(folder):
                if not folder.is_dir():
                    folder.mkdir()
                    made.append(folder)
        yield
    except BaseException:
        for folder in reversed(made):
            with suppress(OSError):
                folder.rmdir()
        raise


def _draft(draft: Path, target: Path, content: bytes) -> None:
    if target.exists() and not target.is_file():
        raise OSError(0, "it is a folder or a device, not a file")
    if sys.platform == "win32" and target.exists() and not os.access(target, os.W_OK):
        raise OSError(0, "it is marked read-only")
    with draft.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    if target.exists():
        shutil.copymode(target, draft)


@contextmanager
def reporting_write_errors(path: Path) -> Iterator[None]:
    """Turn a failed write to `path` into a message."""
    try:
        yield
    except OSError as error:
        if isinstance(error, FileNotFoundError):
            reason = f"the folder {path.parent} does not exist"
        elif isinstance(error, PermissionError):
            reason = "the folder is read-only, or the file is open in another program"
        else:
            reason = (error.strerror or str(error)).lower()
        raise SheetforgeError(Problem(f"cannot be written: {reason}.", str(path))) from error
