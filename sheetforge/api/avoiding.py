"""Earlier parties, read so that new people can be kept unlike them."""

from collections.abc import Iterable
from pathlib import Path

from sheetforge.core.errors import Problem, SheetforgeError, gather
from sheetforge.core.report import Report
from sheetforge.event.party_file import AS_PRINTED, PARTY
from sheetforge.party.files.reader import load_party
from sheetforge.party.model import Party


def parties_to_avoid(paths: Iterable[Path]) -> list[Party]:
    """Load these party files and events' kits, with whatever they would roll filled in."""
    files = [file for found in gather(paths, _party_files) for file in found]
    return gather(files, lambda file: load_party(file, fill="all", report=Report()))


def _party_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    patterns = (f"{folder}{name}" for folder in ("", "*/") for name in (PARTY, AS_PRINTED))
    if files := sorted(file for pattern in patterns for file in path.glob(pattern)):
        return files
    raise SheetforgeError(Problem(f"holds no kit with a {PARTY}. Name a party file.", str(path)))
