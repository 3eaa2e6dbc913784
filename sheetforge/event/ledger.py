"""The record, in an event's output folder, of which folder is whose and what was printed there.

Without it, adding `TABLE A` above `Table A` would hand one the other's party file.
"""

import os
import re
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from sheetforge.core.errors import Problem, SheetforgeError, quoted
from sheetforge.core.fields import FORMAT, Flag, Format, Model, Text
from sheetforge.core.seeds import digest
from sheetforge.event.files import Entry
from sheetforge.event.model import ONLY_TABLE, Table
from sheetforge.formats.naming import FileNames, is_safe, portable
from sheetforge.formats.reading import File
from sheetforge.formats.yaml.reading import read_yaml
from sheetforge.formats.yaml.writing import to_yaml
from sheetforge.games.investigator import Investigator
from sheetforge.party.model import Party

LEDGER = ".sheetforge.yaml"
PARTY = "party.yaml"
AS_PRINTED = "party-as-printed.yaml"

_MARKED_SEED = re.compile(rb"^seed: .*/([0-9a-f]{8})\b", re.MULTILINE)


def _safe(name: str) -> str:
    if not is_safe(name):
        raise ValueError(f"{quoted(name)} is not a name that sheetforge gives.")
    return name


_Name = Annotated[Text, AfterValidator(_safe)]


class Seat(Model):
    """One investigator of a sign-up table, and the keys that their row or their table `chose`.

    The values stand in the party file. A key that has left the row since is to be rolled.
    `last` is a digest of whoever last had the seat, who gets it again if their row comes back.
    """

    id: Text
    signed_up: Flag = False
    chose: list[Text] = Field(default_factory=list)
    last: Text | None = None


class Record(Model):
    """`source` names the file that a table's party follows, and `seats` are set by its rows."""

    table: Text
    folder: _Name
    pdfs: list[_Name] = Field(default_factory=list)
    source: Text | None = None
    fill: Text | None = None
    seats: list[Seat] = Field(default_factory=list)


class Ledger(Model):
    format: Format = FORMAT
    tables: list[Record] = Field(default_factory=list)

    def assign(self, entries: list[Entry], folder: Path | None) -> list[Record]:
        """Each table's record: the one that it had, or else a new one."""
        tables = [entry.table for entry in entries]
        unclaimed = {record.table: record for record in self.tables}
        found = [unclaimed.pop(table.key, None) for table in tables]
        # A table that has just been given an id keeps the folder that it had under its name.
        found = [old or unclaimed.pop(t.label, None) for old, t in zip(found, tables, strict=True)]
        # So does one whose name has gained from columns that are now read.
        formers = (entry.former_key or "" for entry in entries)
        found = [old or unclaimed.pop(key, None) for old, key in zip(found, formers, strict=True)]
        # And one whose whole name has changed only in case or punctuation.
        alike = {portable(name): name for name in reversed(unclaimed) if portable(name)}
        names = FileNames(record.folder for record in self.tables)
        records = []
        for table, record in zip(tables, found, strict=True):
            record = record or unclaimed.pop(alike.pop(portable(table.key), ""), None)
            record = record or Record(table=table.key, folder=_free_folder(table, names, folder))
            record.table = table.key
            records.append(record)
        self.tables = [*records, *unclaimed.values()]
        return records

    def content(self) -> bytes:
        comment = "# Which folder is which table's. sheetforge keeps this; leave it as it is.\n"
        data = {"format": self.format} | self.model_dump(exclude_defaults=True)
        return (comment + to_yaml(data)).encode()


def mark_of(table: Table) -> str:
    """The end of a table's seed, by which its party is known even if the ledger is lost."""
    return digest(table.key.encode())[:8]


def _free_folder(table: Table, names: FileNames, folder: Path | None) -> str:
    """A name that was cut short or numbered may be another table's, in a folder with no ledger."""
    title = table.label if table.id == ONLY_TABLE else table.key
    while True:
        name = names.claim(title, "table")
        if not folder or name == portable(title):
            return name
        files = (path for file in (PARTY, AS_PRINTED) if (path := folder / name / file).is_file())
        marks = {
            mark.decode() for path in files for mark in _MARKED_SEED.findall(File(path).content)
        }
        if not marks or mark_of(table) in marks:
            return name


def read_ledger(folder: Path) -> Ledger:
    path = folder / LEDGER
    try:
        return read_yaml(File(path)).load(Ledger) if path.is_file() else Ledger()
    except SheetforgeError as error:
        advice = Problem("is damaged. Delete it, and folders are matched by name.", str(path))
        raise SheetforgeError(*error.problems, advice) from error


def refuse_passing_edit(file: File, before: Party, after: Party) -> None:
    """Raise if `file` is in a kit, and the event's next run would undo this edit of it."""
    path = Path(os.path.realpath(file))
    if path.name not in (PARTY, AS_PRINTED):
        return
    records = read_ledger(path.parent.parent).tables
    record = next((each for each in records if each.folder == path.parent.name), None)
    if record is None or (path.name == PARTY and not record.seats):
        return
    source = record.source or "the file that its table names"
    if not record.seats:
        raise file.error(f"is written anew on each run, which would undo this. Edit {source}.")
    old, new = before.by_id(), after.by_id()
    if old.keys() != new.keys():
        raise file.error(
            f"seats those who are in {source}, so the next run would undo this. Add or remove "
            "a row there, or change the table’s `players` or `spares`."
        )
    for seat in record.seats:
        if seat.id in old:
            was, now = choices_of(old[seat.id]), choices_of(new[seat.id])
            if undone := [key for key in seat.chose if was.get(key) != now.get(key)]:
                keys = ", ".join(dict.fromkeys(key.partition(".")[0] for key in undone))
                raise file.error(
                    f"{old[seat.id].title} has {keys} from {source} or the event, so the next run "
                    "would undo this. Make the change there, or leave that as it is."
                )


def choices_of(person: Investigator) -> dict[str, object]:
    """Values by the keys of `Seat.chose`. Scores and ties count one by one, as `saves.INT`."""
    found: dict[str, object] = {}
    for key, value in person.model_dump(exclude={"id"}).items():
        if key == "ties" and value:
            value = {number: (tie["kind"], tie["text"]) for number, tie in enumerate(value, 1)}
        if key == "portrait" and isinstance(value, Path):
            value = File(value).content  # A kit has its own copy.
        if isinstance(value, dict) and value:
            found |= {f"{key}.{part}": each for part, each in value.items()}
        else:
            found[key] = value
    return found
