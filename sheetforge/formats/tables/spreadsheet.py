"""A CSV, TSV, xlsx or ods file in; its table out, or one for each sheet that was asked for."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from io import StringIO
from itertools import chain, islice
from operator import eq
from typing import TYPE_CHECKING, NamedTuple

from sheetforge.core import limits
from sheetforge.core.errors import Problem, SheetforgeError, not_one_of, quoted
from sheetforge.core.fields import key_of
from sheetforge.core.report import Column, Reading, Report
from sheetforge.formats.reading import File
from sheetforge.formats.tables.matching import check_given, listed
from sheetforge.formats.tables.rows import UNCALCULATED, Row, Tab
from sheetforge.formats.tables.vocabulary import Vocabulary

if TYPE_CHECKING:
    from sheetforge.formats.tables.workbook import Grid

_TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods")
_DELIMITERS = ",;\t|"
_DECLARED_DELIMITER = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
# Comes along when a table is copied from a chat or a wiki.
_CODE_FENCE = re.compile(r"```\w*")
_ERRORS = {"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!", "#SPILL!"}
_HEADER_WITHIN = 30
_MOST_HEADERS_NAMED = 8
_EVERY_SHEET = "all"

Line = tuple[int, list[str]]


class _Header(NamedTuple):
    """Of two candidates the greater is the likelier."""

    likeness: int
    columns: int
    rows_above: int  # negative, so that the first of equals wins


def is_spreadsheet(file: File) -> bool:
    return file.suffix in _TEXT_SUFFIXES + _WORKBOOK_SUFFIXES


def is_workbook(file: File) -> bool:
    return file.suffix in _WORKBOOK_SUFFIXES


def read_tabs(
    file: File, vocabulary: Vocabulary, report: Report, most_rows: int = limits.CARDS
) -> list[Tab]:
    """The header is the row near the top that looks most like the vocabulary's."""
    reader = _Reader(file, vocabulary, report, most_rows)
    if file.suffix in _TEXT_SUFFIXES:
        tell_of_text(file, report, has_columns=True)
        tabs = [reader.tab(reader.text_lines(), Row(str(file), 0, {}))]
    else:
        grids = reader.chosen_grids()
        tabs = []
        for name, grid in grids.items():
            home = f"{file}[{name}]" if len(grids) > 1 else str(file)
            tabs.append(reader.tab(_filled(grid.rows), Row(home, 0, {}, name), grid))
    check_given(file, tabs, report)
    return tabs


def tell_of_text(file: File, report: Report, *, has_columns: bool = False) -> None:
    """For a file that is no workbook: what was assumed of it, and what was asked in vain."""
    file.tell_encoding(report)
    if file.sheet:
        report.warn(Problem("is not a workbook, so it has no sheet to choose.", str(file)))
    if file.columns and not has_columns:
        report.warn(Problem("is not a spreadsheet, so it has no columns to name.", str(file)))


def likely_headers(file: File, vocabulary: Vocabulary) -> list[str]:
    """The row most like the vocabulary's headers, on any sheet, whatever faults the file has."""
    reader = _Reader(file, vocabulary, Report(), limits.SCHEDULE_ROWS)
    if file.suffix in _TEXT_SUFFIXES:
        tops = [reader.text_top()[1]]
    else:
        tops = [_top(_filled(grid.rows)) for grid in reader.offered_grids().values()]
    rows = [top[-reader.find_header(top).rows_above][1] for top in tops if top]
    given = {key_of(header): key for header, key in file.columns.items()}
    headers = max(rows, key=vocabulary.likeness, default=[])
    return [given.get(key_of(h), given.get(str(n), h)) for n, h in enumerate(headers, 1)]


class _Reader:
    def __init__(self, file: File, vocabulary: Vocabulary, report: Report, most_rows: int) -> None:
        self._file, self._vocabulary, self._report = file, vocabulary, report
        self._most_rows, self._rows_read = most_rows, 0
        self._given = {key_of(header) for header in file.columns if not header.isdecimal()}
        self._is_numbered = bool(file.columns) and not self._given

    def tab(self, lines: Iterator[Line], start: Row, grid: "Grid | None" = None) -> Tab:
        top = _top(lines)
        if not top:
            raise SheetforgeError(Problem("is empty.", start.home))
        header = self.find_header(top)
        # One familiar word among the data does not make a header, if the user has numbered them.
        if self._is_numbered and header.likeness < 2:
            top.insert(0, (top[0][0], [""] * max(len(cells) for _, cells in top)))
        elif header.likeness:
            top = top[-header.rows_above :]
        else:
            raise self._no_header(top[0][1], start)
        start.number, typed = top[0]
        tab = _headed(start, typed)
        self._gather(tab, typed, chain(top[1:], lines), grid)
        return tab

    def find_header(self, top: list[Line]) -> _Header:
        candidates = [
            (self._likeness(cells), -above, sum(map(bool, cells)))
            for above, (_, cells) in enumerate(top)
        ]
        likeness, above, columns = max(candidates, default=(0, 0, 0))
        return _Header(likeness, columns, above)

    def _likeness(self, cells: list[str]) -> int:
        named = self._given.intersection(map(key_of, cells))
        return self._vocabulary.likeness(cells) + 2 * len(named)

    def _no_header(self, first: list[str], start: Row) -> SheetforgeError:
        keys = self._vocabulary.keys
        columns = tuple(Column(header, None, "unknown") for header in first if header)
        self._report.readings.append(Reading(str(self._file), start.sheet, columns, keys))
        message = (
            "has no header row that is understood. Name the columns in the first row, "
            f"such as: {', '.join(keys[:_MOST_HEADERS_NAMED])}."
        )
        return SheetforgeError(Problem(message, start.home, remedy=("unheaded", keys[0])))

    def _gather(
        self, tab: Tab, typed: list[str], lines: Iterable[Line], grid: "Grid | None"
    ) -> None:
        levelled, faults = [key_of(header) for header in typed], []
        for number, cells in lines:
            # A header may come again at the top of each printed page.
            if len(cells) == len(typed) and all(map(eq, map(key_of, cells), levelled)):
                continue
            self._rows_read += 1
            if self._rows_read > self._most_rows:
                raise self._file.error(f"is over the limit of {self._most_rows:,} rows.", number)
            row = Row(tab.top.home, number, {}, tab.top.sheet)
            # In a text file, a cell past the last header shows that others have slipped too.
            if not grid and len(cells) > len(typed):
                column = next(n for n in range(len(typed), len(cells)) if cells[n])
                message = (
                    f"{quoted(cells[column])} is in column {column + 1}, which has no header. "
                    "Name the column, or put quotes round text that holds the separator."
                )
                faults.append(row.problem(message))
                continue
            tab.headers += map(_unheaded, range(len(tab.headers), len(cells)))
            _fill(row, tab.headers, cells, grid)
            if grid and len(row.cells) == 1 and (number - 1, len(cells) - 1) in grid.wide:
                message = f"{quoted(cells[-1])} is merged across, as a heading is, and is left out."
                self._report.warn(row.problem(message))
            else:
                tab.rows.append(row)
        if faults:
            raise SheetforgeError(*faults)

    def text_top(self) -> tuple[str, list[Line]]:
        """The separator that reveals the header, whatever the cells hold, and the first rows."""
        declared = _DECLARED_DELIMITER.match(self._file.text)
        likeliest_first = "\t" + _DELIMITERS if self._file.suffix == ".tsv" else _DELIMITERS
        tops: dict[str, list[Line]] = {}
        for delimiter in declared[1] if declared else likeliest_first:
            tops[delimiter] = []
            with suppress(csv.Error):
                tops[delimiter].extend(islice(self._split(delimiter, False), _HEADER_WITHIN))

        def likelihood(delimiter: str) -> tuple[int, ...]:
            header = self.find_header(tops[delimiter])
            split_rows = sum(len(cells) > 1 for _, cells in tops[delimiter])
            return header if header.likeness else (0, split_rows)

        best = max(tops, key=likelihood)
        return best, tops[best]

    def text_lines(self) -> Iterator[Line]:
        number = 0
        try:
            for number, cells in self._split(self.text_top()[0], True):
                yield number, cells
        except csv.Error as error:
            message = (
                f"a cell is over the limit of {limits.TEXT_CHARACTERS:,} characters, "
                "or a quotation mark is never closed."
                if "field limit" in str(error)
                else "a cell opens with a quotation mark and does not end with one. "
                'Put the whole cell in quotes, and write each quote inside it as "".'
            )
            raise self._file.error(message, number + 1) from error

    def _split(self, delimiter: str, strict: bool) -> Iterator[Line]:
        text = self._file.text
        declared = _DECLARED_DELIMITER.match(text)
        lines = StringIO(text[declared.end() :] if declared else text, newline="")
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
        return _filled(reader, 2 if declared else 1)

    def offered_grids(self) -> Mapping[str, "Grid"]:
        """The sheet that was named, or else every visible one."""
        from sheetforge.formats.tables.workbook import read_workbook

        grids, wanted = read_workbook(self._file, self._most_rows), self._file.sheet
        alike = [name for name in grids if wanted and key_of(name) == key_of(wanted)]
        if alike:
            name = wanted if wanted in alike else alike[0]
            return {name: grids[name]}
        if wanted and key_of(wanted) != _EVERY_SHEET:
            raise self._file.error(not_one_of(wanted, grids, "one of its sheets"))
        return {name: grid for name, grid in grids.items() if grid.is_visible}

    def chosen_grids(self) -> Mapping[str, "Grid"]:
        grids = self.offered_grids()
        tops = {name: top for name, grid in grids.items() if (top := _top(_filled(grid.rows)))}
        if not tops:
            raise self._file.error("is empty.")
        found = {name: self.find_header(top) for name, top in tops.items()}
        known = [name for name in tops if found[name].likeness or self._is_numbered]
        own = {
            name: sum(bool(self._vocabulary.own(h)) for h in tops[name][-found[name].rows_above][1])
            for name in known
        }
        # One familiar word on a sheet of notes does not make it a rival.
        rivals = (
            [name for name in known if own[name] > 1 and not self._file.sheet]
            or [name for name in known if found[name].likeness > 1 or self._file.sheet]
            or known
        )
        if len(rivals) > 1 and not self._file.sheet:
            message = f"could be read from the sheets {listed(map(quoted, rivals))}."
            raise self._file.error(message, remedy=("sheet", rivals[-1]))
        chosen = rivals or list(tops)[:1]
        if rivals and (others := [name for name in tops if name not in chosen]):
            read, passed = listed(map(quoted, chosen)), listed(map(quoted, others))
            self._report.note(f"{self._file}: of its sheets, read {read}, and not {passed}.")
        return {name: grids[name] for name in chosen}


def _headed(top: Row, typed: list[str]) -> Tab:
    """Each column gets a header of its own, though the file leave it empty or repeat another."""
    tab, first = Tab(top, [], []), dict[str, str]()
    for column, header in enumerate(typed):
        if header and key_of(header) in first:
            tab.repeated.add(first[key_of(header)])
            header = f"{header} ({_unheaded(column)})"
        first[key_of(header)] = header
        tab.headers.append(header or _unheaded(column))
    return tab


def _unheaded(column: int) -> str:
    return f"column {column + 1}"


def _fill(row: Row, headers: list[str], cells: list[str], grid: "Grid | None") -> None:
    row.cells = {header: cell for header, cell in zip(headers, cells, strict=False) if cell}
    if not (grid.errors or grid.wide) if grid else _ERRORS.isdisjoint(cells):
        return
    for column, (header, cell) in enumerate(zip(headers, cells, strict=False)):
        if not cell:
            continue
        spot = row.number - 1, column
        if grid and spot in grid.errors:
            advice = "Open the file and save it" if cell == UNCALCULATED else "Correct or clear it"
            row.errors[header] = f"the cell {_reference(*spot)} holds {cell}. {advice}."
        elif grid and spot in grid.wide:
            row.warnings[header] = (
                f"the cell {_reference(*spot)} is merged across, and counts only here."
            )
        elif not grid and cell in _ERRORS:
            row.warnings[header] = f"the cell {_reference(*spot)} holds {cell}, a formula's error."


def _reference(row: int, column: int) -> str:
    from xlsxwriter.utility import xl_rowcol_to_cell

    return str(xl_rowcol_to_cell(row, column))


def _top(lines: Iterable[Line]) -> list[Line]:
    return list(islice(lines, _HEADER_WITHIN))


def _filled(rows: Iterable[Iterable[str]], first: int = 1) -> Iterator[Line]:
    """The rows that hold anything, numbered as a spreadsheet shows them."""
    for number, row in enumerate(rows, first):
        cells = [cell.strip() for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells and not (len(cells) == 1 and _CODE_FENCE.fullmatch(cells[0])):
            yield number, cells
