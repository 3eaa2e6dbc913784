"""The record, in an event's folder, of what each build printed.

It serves only to say what has changed since. No party depends on it.
"""

from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from sheetforge.core.errors import SheetforgeError
from sheetforge.core.fields import FORMAT, Format
from sheetforge.event.merge.base import TableTraits
from sheetforge.event.merge.earlier_releases import SafeName
from sheetforge.formats.reading import File

RECORD = "builds.json"


class _Stored(BaseModel):
    model_config = ConfigDict(defer_build=True)


class PdfRecord(_Stored):
    """One PDF of a kit. Each of its `leaves` is a name, and the build that first had it.

    Where they are not listed, as for kits that had no record, all are from `build`.
    """

    fingerprint: str
    build: int
    stock: str = "paper"
    flip: str | None = None
    leaves: list[tuple[str, int]] | None = None


class TableRecord(_Stored):
    """What the last build printed for one table. `names` and `players` go by investigator's id."""

    traits: TableTraits | None = None
    is_removed: bool = False
    names: dict[str, str] | None = None
    players: dict[str, str] = Field(default_factory=dict)
    pdfs: dict[SafeName, PdfRecord] = Field(default_factory=dict)


class BuildRecord(_Stored):
    """The history of an event's kits.

    `builds` has the time of each build that changed a leaf. They are numbered from 1.

    The file of leaves to reprint holds those that are newer than the build `since`.
    """

    format: Format = FORMAT
    builds: list[float] = Field(default_factory=list)
    since: int = 1
    kits: dict[SafeName, TableRecord] = Field(default_factory=dict)

    def content(self) -> bytes:
        return self.model_dump_json(exclude_none=True, indent=1).encode() + b"\n"


def read_record(root: Path) -> BuildRecord | None:
    """Read the folder's record of builds, or give nothing if it is missing or damaged."""
    with suppress(SheetforgeError, ValidationError):
        return BuildRecord.model_validate_json(File(root / RECORD).content)
    return None
