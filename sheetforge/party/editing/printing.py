"""How each party file was last printed, so that a sheet reprinted after an edit matches the rest.

Printing never changes a party file, so this is kept in the cache folder. It may be lost.
"""

import os
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from sheetforge.core.cache import cache_folder
from sheetforge.core.errors import SheetforgeError
from sheetforge.core.seeds import digest
from sheetforge.core.writing import write_file
from sheetforge.games import DEFAULT_SYSTEM
from sheetforge.party.rolling.seating import TABLE_SIZE
from sheetforge.themes.files import built_in_theme


class Printing(BaseModel):
    """What a party file was loaded and printed with. `None` leaves it to the stored settings."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    fill: str = "numbers"
    system: str = DEFAULT_SYSTEM
    seed: str | None = None
    table_size: int = TABLE_SIZE
    paper: str | None = None
    theme: str | None = None
    sides: str = "two"
    fillable: bool = False
    parts: tuple[str, ...] = ("sheets", "backs", "roster")


def last_printing(path: Path) -> Printing | None:
    try:
        return Printing.model_validate_json(_record_of(path).read_bytes())
    except (OSError, ValidationError):
        return None


def remember_printing(path: Path, printing: Printing | None) -> None:
    """Store the options that a party file was printed with.

    `None` forgets them, for a file that has been replaced by one that was never printed.
    """
    if printing and printing.theme and not built_in_theme(printing.theme):
        # The edit may be made from another folder.
        printing = printing.model_copy(update={"theme": os.path.realpath(printing.theme)})
    if printing == last_printing(path):
        return
    record = _record_of(path)
    with suppress(OSError, SheetforgeError, ValueError):
        if printing:
            record.parent.mkdir(parents=True, exist_ok=True)
            write_file(record, printing.model_dump_json(exclude_defaults=True).encode())
        else:
            record.unlink()


def _record_of(path: Path) -> Path:
    return cache_folder() / "printed" / f"{digest(os.fsencode(os.path.realpath(path)))}.json"
