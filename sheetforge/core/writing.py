"""Files are written whole or not at all."""

import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from sheetforge.core.errors import Problem, SheetforgeError


def refuse_existing(path: Path) -> None:
    if path.exists():
        raise SheetforgeError(Problem("already exists. Add --force to replace it.", str(path)))


def write_file(path: Path, content: bytes) -> None:
    write_files({path: content})


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Draft every file beside its place, and move them in only when all are complete."""
    # Resolved, so that a link's target is replaced and not the link.
    targets = {path: Path(os.path.realpath(path)) for path in contents}
    drafts = {
        path: target.with_name(f".sheetforge-{os.urandom(6).hex()}.part")
        for path, target in targets.items()
    }
    try:
        for path, content in contents.items():
            with explained(path):
                _draft(drafts[path], targets[path], content)
        for path, draft in drafts.items():
            with explained(path):
                draft.replace(targets[path])
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


@contextmanager
def folders_made_for(paths: Iterable[Path]) -> Iterator[None]:
    """Make the folders that `paths` need, and remove them again if the block fails."""
    made = []
    try:
        for folder in sorted({folder for path in paths for folder in path.parents}):
            with explained(folder):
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
    with draft.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    if target.exists():
        shutil.copymode(target, draft)


@contextmanager
def explained(path: Path) -> Iterator[None]:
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
