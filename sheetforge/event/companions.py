"""Shares one encoding, sheet and set of columns among an event's file and those that it names."""

from dataclasses import dataclass, field
from pathlib import Path

from sheetforge.core.errors import Problem, quoted
from sheetforge.core.fields import key_of
from sheetforge.core.report import Report
from sheetforge.event.schedules import event_vocabulary
from sheetforge.formats.reading import File, file_beside
from sheetforge.formats.tables.spreadsheet import is_spreadsheet, is_workbook, likely_headers
from sheetforge.formats.yaml.reading import read_yaml


@dataclass
class Companions:
    """Opens the sign-ups and the tables' own parties, each with the options that suit its kind."""

    owner: Path
    encoding: str | None = None
    sheet: str | None = None
    columns: dict[str, str] = field(default_factory=dict)
    header_row: int | str | None = None
    _found: set[str] = field(default_factory=set)

    def file(self, name: str, *, takes_sheet: bool = True) -> File:
        """A table's own party. Its path is resolved, so that it can be told from a kit's files."""
        return self._opened(file_beside(self.owner, name), takes_sheet)

    def signups(self, name: str) -> File:
        """The sign-up sheet, which messages name from the event's path as that was typed."""
        path = file_beside(self.owner, name)
        if not self.owner.is_symlink():
            path = self.owner.parent / path.relative_to(self.owner.resolve().parent)
        return self._opened(path, takes_sheet=True)

    def _opened(self, path: Path, takes_sheet: bool) -> File:
        file = File(path, encoding=self.encoding)
        sheet = self.sheet if takes_sheet and is_workbook(file) else None
        columns, row = (self.columns, self.header_row) if is_spreadsheet(file) else ({}, None)
        file = _with_options(file, sheet, columns, row)
        file.columns_found = self._found
        return file

    def warn_of_unfound(self, report: Report) -> None:
        for header in (header for header in self.columns if header not in self._found):
            message = f"{quoted(header)} is not a column of this file, or of any that it names."
            report.warn(Problem(message, str(self.owner)))


def with_companions(file: File) -> tuple[File, Companions]:
    """The event's file with the options that are meant for it, and the rest for those it names."""
    if not (file.encoding or file.sheet or file.columns or file.header_row):
        return file, Companions(file.path)
    sheet = file.sheet if is_spreadsheet(file) else None
    row = file.header_row if is_spreadsheet(file) else None
    plain = _with_options(file, sheet, {}, row)
    if is_spreadsheet(file):
        headers = likely_headers(plain, event_vocabulary())
        keys = {*map(event_vocabulary().key_for, headers), *file.columns.values()}
    else:
        headers, keys = [], _keys_in(read_yaml(plain).data)
    if keys.isdisjoint(("signups", "party")):
        return file, Companions(file.path)
    named = set(map(key_of, headers))
    own = {header: key for header, key in file.columns.items() if key_of(header) in named}
    rest = {header: key for header, key in file.columns.items() if header not in own}
    others = Companions(
        file.path,
        file.encoding,
        None if sheet else file.sheet,
        rest,
        None if row else file.header_row,
    )
    return _with_options(file, sheet, own, row), others


def _with_options(
    file: File, sheet: str | None, columns: dict[str, str], row: int | str | None
) -> File:
    """The file with these options. It keeps the shared encoding only if it is not Unicode."""
    content = file.content if file.is_in_memory else None
    bare = File(file.path, content, sheet=sheet, columns=columns, header_row=row)
    if not file.encoding or is_workbook(file) or bare.is_unicode:
        return bare
    return File(
        file.path, content, encoding=file.encoding, sheet=sheet, columns=columns, header_row=row
    )


def _keys_in(data: object) -> set[str | None]:
    """The keys of an event in YAML, and of its tables."""
    header = {key_of(key): value for key, value in data.items()} if isinstance(data, dict) else {}
    tables = header["tables"] if isinstance(header.get("tables"), list) else []
    return {*header, *(key_of(key) for each in tables if isinstance(each, dict) for key in each)}
