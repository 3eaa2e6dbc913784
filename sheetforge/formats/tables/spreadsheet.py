"""A CSV, TSV, xlsx or ods file in; its table out, or one for each sheet that was asked for.

Every filled row becomes the header or a `Row`, or is named in the report with the reason why not.
"""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice
from operator import eq
from typing import TYPE_CHECKING

from sheetforge.core import limits
from sheetforge.core.errors import Problem, SheetforgeError, counted, not_one_of, quoted
from sheetforge.core.fields import key_of
from sheetforge.core.report import Column, Reading, Report
from sheetforge.formats.reading import NO_HEADER, File
from sheetforge.formats.tables.contacts import without_contact_details
from sheetforge.formats.tables.header import HEADER_WITHIN, Header, HeaderFinder
from sheetforge.formats.tables.matching import check_given, listed
from sheetforge.formats.tables.rows import UNCALCULATED, Line, Row, Spot, Tab, rows_named
from sheetforge.formats.tables.text_rows import delimiters, split
from sheetforge.formats.tables.vocabulary import Vocabulary

if TYPE_CHECKING:
    from sheetforge.formats.tables.workbook import Grid

_TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods")
# These come along when a table is copied from a chat or a wiki.
_CODE_FENCE = re.compile(r"```\w*")
_RULE = re.compile(r":?-{3,}:?")
# And these when text is copied from a PDF, a web page or a terminal.
_INVISIBLE = re.compile(r"(?:\x1b\[[\d;]*m|[\x01-\x08\x0e-\x1f\x7f-\x84\x86-\x9f])")
# In text whose encoding was assumed, one that follows a letter shows that the guess was wrong.
_INVISIBLE_ALONE = re.compile(rf"(?<![^\W\d_]){_INVISIBLE.pattern}")
_ERRORS = {"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!", "#SPILL!"}
_MOST_HEADERS_NAMED = 8
_EVERY_SHEET = "all"


def is_spreadsheet(file: File) -> bool:
    return file.suffix in _TEXT_SUFFIXES + _WORKBOOK_SUFFIXES


def is_workbook(file: File) -> bool:
    return file.suffix in _WORKBOOK_SUFFIXES


def read_tabs(
    file: File,
    vocabulary: Vocabulary,
    report: Report,
    most_rows: int = limits.CARDS,
    *,
    keep_faults: bool = False,
) -> list[Tab]:
    """Read a spreadsheet's rows under their headers, a tab at a time.

    With `keep_faults`, a row whose cells have slipped is left in `Tab.faults` for the caller.
    """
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
    if not keep_faults and (faults := [fault for tab in tabs for fault in tab.faults]):
        raise SheetforgeError(*faults)
    check_given(file, tabs, report)
    return tabs


def tell_of_text(file: File, report: Report, *, has_columns: bool = False) -> None:
    """Report a text file's guessed encoding, and any option that suits only a workbook."""
    file.tell_encoding(report)
    if file.sheet:
        report.warn(Problem("is not a workbook, so it has no sheet to choose.", str(file)))
    if file.columns and not has_columns:
        report.warn(Problem("is not a spreadsheet, so it has no columns to name.", str(file)))
    if file.header_row and not is_spreadsheet(file):
        report.warn(Problem("is not a spreadsheet, so it has no header row.", str(file)))


def first_rows(file: File, vocabulary: Vocabulary) -> list[Line]:
    """The first filled rows of the likeliest sheet, among which a user may point at the header."""
    reader = _Reader(file, vocabulary, Report(), limits.SCHEDULE_ROWS)
    if file.suffix in _TEXT_SUFFIXES:
        return reader.text_top()[1]
    tops = filter(None, (reader.top(_filled(g.rows)) for g in reader.offered_grids().values()))
    return max(tops, key=lambda top: vocabulary.likeness(reader.headers(top)), default=[])


def likely_headers(file: File, vocabulary: Vocabulary) -> list[str]:
    """The headers of the likeliest sheet, as the user named them, whatever faults the file has."""
    top = first_rows(file, vocabulary)
    headers = _Reader(file, vocabulary, Report(), 0).headers(top) if top else []
    given = {key_of(header): key for header, key in file.columns.items()}
    return [given.get(key_of(h), given.get(str(n), h)) for n, h in enumerate(headers, 1)]


class _Reader:
    def __init__(self, file: File, vocabulary: Vocabulary, report: Report, most_rows: int) -> None:
        self._file, self._vocabulary, self._report = file, vocabulary, report
        self._most_rows, self._rows_read = most_rows, 0
        named = {key_of(header) for header in file.columns if not header.isdecimal()}
        self._is_numbered = bool(file.columns) and not named
        self._finder = HeaderFinder(vocabulary, named)
        self._stated = file.header_row if isinstance(file.header_row, int) else None

    def top(self, lines: Iterator[Line]) -> list[Line]:
        """The rows among which the header is."""
        top = list(islice(lines, HEADER_WITHIN))
        while top and top[-1].number < (self._stated or 0) and (line := next(lines, None)):
            top.append(line)
        return top

    def headers(self, top: list[Line]) -> list[str]:
        """The likeliest headers, even where the user would have to choose."""
        header = self._header(top)
        if self._runs_down(top, header):
            return [line.cells[0] for line in top]
        return top[header.rival or header.place].cells

    def _header(self, top: list[Line]) -> Header:
        for place, line in enumerate(top):
            if line.number == self._stated:
                return Header(place, self._finder.look(line.cells))
        return self._finder.find(top)

    def _runs_down(self, top: list[Line], header: Header) -> bool:
        is_open = not (self._file.header_row or self._is_numbered)
        return is_open and self._finder.runs_down(top, header)

    def tab(self, lines: Iterator[Line], start: Row, grid: "Grid | None" = None) -> Tab:
        top = self.top(lines)
        if not top:
            raise SheetforgeError(Problem("is empty.", start.home))
        header = self._header(top)
        if self._stated not in (None, top[header.place].number):
            message = f"has nothing in row {self._stated:,}, so that cannot be its header."
            raise SheetforgeError(Problem(message, start.home))
        if self._runs_down(top, header):
            return self._turned(top, lines, start, grid)
        if self._is_headless(header):
            if not self._file.columns:
                raise self._no_header(None, top, start)
            head = Line(top[0].number, [""] * max(len(line.cells) for line in top))
            self._tell_headless(top[0], start)
        elif header.rival:
            raise _two_headers(top[header.place], top[header.rival], start)
        elif not (header.look.likeness or self._is_numbered):
            raise self._no_header(top[header.place], top, start)
        else:
            self._tell_above(top[: header.place], top[header.place], start)
            head, *top = top[header.place :]
        start.number = head.number
        rows = chain(top, lines)
        return self._gather(start, head.cells, self._shown(rows, start, grid), grid)

    def _is_headless(self, header: Header) -> bool:
        if self._file.header_row:
            return self._file.header_row == NO_HEADER
        # One familiar word among the data does not make a header, if the user has numbered them.
        return self._is_numbered and header.look.likeness < 2 and not header.rival

    def _tell_headless(self, first: Line, start: Row) -> None:
        if not self._file.header_row:
            message = f"has no header that is understood, so row {first.number} is read as data."
            remedy = ("header row", str(first.number))
            self._report.advise(Problem(message, start.home, remedy=remedy))

    def _tell_above(self, above: Sequence[Line], head: Line, start: Row) -> None:
        """Report the rows above the header: a note for a title, a warning for a wide row."""
        if not above:
            return
        message = (
            f"the header is row {head.number}; left out {counted(len(above), 'row')} "
            f"above it, from {_quoted_row(above[0])}."
        )
        wide = [line for line in above if line.width > 1 and 4 * line.width >= 3 * head.width]
        if wide and not self._stated:
            remedy = ("header row", str(wide[0].number))
            self._report.warn(Problem(message, start.home, remedy=remedy))
        else:
            self._report.note(f"{start.home}: {message}")

    def _no_header(self, head: Line | None, top: list[Line], start: Row) -> SheetforgeError:
        keys = self._vocabulary.keys
        typed = head.cells if head else map(_unheaded, range(len(top[0].cells)))
        columns = tuple(Column(header, None, "unknown") for header in typed if header)
        self._report.readings.append(Reading(str(self._file), start.sheet, columns, keys))
        found = f": row {head.number} has {_quoted_row(head)}" if head else ""
        message = (
            f"has no header row that is understood{found}. Name the columns in the first row, "
            f"such as: {', '.join(keys[:_MOST_HEADERS_NAMED])}."
        )
        return SheetforgeError(Problem(message, start.home, remedy=("unheaded", keys[0])))

    def _turned(
        self, top: list[Line], rest: Iterator[Line], start: Row, grid: "Grid | None"
    ) -> Tab:
        """Read a sheet that has its headers down the first column, and an item in each other."""
        first = self._finder.table_start(top)
        self._tell_above(top[:first], top[first], start)
        lines = list(self._shown(chain(top[first:], rest), start, grid))
        width = max((len(line.cells) for line in lines), default=0)
        if width * len(lines) > limits.CELLS:
            raise self._file.error(f"is over the limit of {limits.CELLS:,} cells.")
        headers, *columns = (
            [line.cells[column] if column < len(line.cells) else "" for line in lines]
            for column in range(max(width, 1))
        )
        # The corner is often empty, with the names beside it.
        keys = list(map(self._vocabulary.key_for, headers))
        if headers and not keys[0] and self._vocabulary.key_for("Name") not in keys:
            headers[0] = "Name"
        message = "has its headers down the side, so each column is read, and numbered, as a row."
        remedy = ("header row", str(top[first].number))
        self._report.advise(Problem(message, start.home, remedy=remedy))
        start.number = 1
        numbers = [line.number for line in lines]
        return self._gather(start, headers, _filled([[], *columns]), grid, numbers)

    def _shown(self, lines: Iterable[Line], start: Row, grid: "Grid | None") -> Iterator[Line]:
        """All but the rows that a filter hides."""
        filtered, hidden = [], []
        for line in lines:
            if grid and line.number - 1 in grid.filtered:
                filtered.append(line.number)
                continue
            if grid and line.number - 1 in grid.hidden:
                hidden.append(line.number)
            yield line
        if filtered:
            count, them = counted(len(filtered), "row"), rows_named(filtered)
            message = f"left out {count} hidden by a filter ({them}). Clear the filter to read all."
            self._report.warn(Problem(message, start.home))
        if hidden:
            count, them = counted(len(hidden), "hidden row"), rows_named(hidden)
            self._report.note(f"{start.home}: read {count} with the rest ({them}).")

    def _gather(
        self,
        top: Row,
        typed: list[str],
        lines: Iterable[Line],
        grid: "Grid | None",
        turned: Sequence[int] = (),
    ) -> Tab:
        """Set the lines under their headers.

        If the headers ran down the side, `turned` has the row in which each stood.
        """
        tab, levelled = _headed(top, typed), [key_of(header) for header in typed]
        repeats, rules, last = [], [], top.number
        for number, cells in lines:
            is_set_off, last = number > last + 1, number
            # A header may come again at the top of each printed page.
            if len(cells) == len(typed) and all(map(eq, map(key_of, cells), levelled)):
                repeats.append(number)
                continue
            if len(cells) > 1 and all(map(_RULE.fullmatch, filter(None, cells))):
                rules.append(number)
                continue
            self._rows_read += 1
            if self._rows_read > self._most_rows:
                raise self._file.error(f"is over the limit of {self._most_rows:,} rows.", number)
            row = Row(top.home, number, {}, top.sheet)
            if is_set_off and self._is_header_like(cells):
                message = "looks like the header of another table, but is read as a row of this."
                self._report.warn(row.problem(f"{message} Give each table a sheet of its own."))
            # In a text file, a cell past the last header shows that others have slipped too.
            if not grid and len(cells) > len(typed):
                tab.faults.append(_slipped(row, cells, len(typed)))
                continue
            tab.headers += map(_unheaded, range(len(tab.headers), len(cells)))
            _fill(row, tab.headers, cells, grid, turned)
            is_merged = grid and not turned and (number - 1, len(cells) - 1) in grid.wide
            if is_merged and len(row.cells) == 1:
                message = f"{quoted(cells[-1])} is merged across, as a heading is, and is left out."
                self._report.warn(row.problem(message))
            else:
                tab.rows.append(row)
        for numbers, what in ((repeats, "the header again"), (rules, "a ruled line")):
            if numbers:
                self._report.note(f"{top.home}: passed over {what} in {rows_named(numbers)}.")
        return tab

    def _is_header_like(self, cells: list[str]) -> bool:
        look = self._finder.look(cells)
        return look.is_plain and look.keys > 1 and not look.has_number

    def text_top(self) -> tuple[str, list[Line]]:
        """The separator that reveals the header, whatever the cells hold, and the first rows."""
        tops: dict[str, list[Line]] = {}
        for delimiter in delimiters(self._file.text, self._file.suffix):
            lines: list[Line] = []
            with suppress(csv.Error):
                lines.extend(
                    islice(self._split(delimiter, False), HEADER_WITHIN + (self._stated or 0))
                )
            tops[delimiter] = lines

        def likelihood(delimiter: str) -> tuple[int, ...]:
            if not (top := tops[delimiter]):
                return ()
            header = self._header(top)
            look = self._finder.look(top[header.rival].cells) if header.rival else header.look
            if look.named or look.keys > 1:
                return look.likeness, look.filled, -header.place
            # One familiar word may be a title, or be set apart by a comma in a card's text.
            split_rows = sum(len(line.cells) > 1 for line in top)
            is_table = split_rows > 1 and 2 * split_rows >= len(top)
            return 0, is_table, look.likeness * (not header.place), split_rows

        best = max(tops, key=likelihood)
        return best, tops[best]

    def text_lines(self) -> Iterator[Line]:
        number = 0
        try:
            for line in self._split(self.text_top()[0], True):
                number = line.number
                yield line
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
        invisible = _INVISIBLE if self._file.is_unicode else _INVISIBLE_ALONE
        return _filled(split(self._file.text, delimiter, strict=strict), invisible)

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
        tops = {name: top for name, grid in grids.items() if (top := self.top(_filled(grid.rows)))}
        if not tops:
            raise self._file.error("is empty.")
        looks = {name: self._finder.look(self.headers(top)) for name, top in tops.items()}
        known = [name for name in tops if looks[name].likeness or self._is_numbered]
        # One familiar word on a sheet of notes does not make it a rival.
        rivals = (
            [name for name in known if looks[name].own > 1 and not self._file.sheet]
            or [name for name in known if looks[name].likeness > 1 or self._file.sheet]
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


def _quoted_row(line: Line) -> str:
    return quoted(without_contact_details(", ".join(filter(None, line.cells))))


def _two_headers(first: Line, later: Line, start: Row) -> SheetforgeError:
    message = (
        f"its header could be row {first.number} ({_quoted_row(first)}) "
        f"or row {later.number} ({_quoted_row(later)})."
    )
    remedy = ("which header", str(first.number), str(later.number))
    return SheetforgeError(Problem(message, start.home, remedy=remedy))


def _slipped(row: Row, cells: list[str], headed: int) -> Problem:
    column = next(n for n in range(headed, len(cells)) if cells[n])
    return row.problem(
        f"{quoted(cells[column])} is in column {column + 1}, which has no header. "
        "Name the column, or put quotes round text that holds the separator."
    )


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


def _fill(
    row: Row, headers: list[str], cells: list[str], grid: "Grid | None", turned: Sequence[int]
) -> None:
    row.cells = {header: cell for header, cell in zip(headers, cells, strict=False) if cell}
    if not (grid.errors or grid.wide) if grid else _ERRORS.isdisjoint(cells):
        return
    for column, (header, cell) in enumerate(zip(headers, cells, strict=False)):
        if not cell:
            continue
        spot = (turned[column] - 1, row.number - 1) if turned else (row.number - 1, column)
        if grid and spot in grid.errors:
            advice = "Open the file and save it" if cell == UNCALCULATED else "Correct or clear it"
            row.errors[header] = f"the cell {_reference(spot)} holds {cell}. {advice}."
        elif grid and spot in grid.wide:
            row.warnings[header] = (
                f"the cell {_reference(spot)} is merged across, and counts only here."
            )
        elif not grid and cell in _ERRORS:
            row.warnings[header] = f"the cell {_reference(spot)} holds {cell}, a formula's error."


def _reference(spot: Spot) -> str:
    from xlsxwriter.utility import xl_rowcol_to_cell

    return str(xl_rowcol_to_cell(*spot))


def _filled(
    rows: Iterable[Iterable[str]], invisible: re.Pattern[str] = _INVISIBLE
) -> Iterator[Line]:
    """The rows that hold anything, numbered as a spreadsheet shows them."""
    for number, row in enumerate(rows, 1):
        cells = [(cell if cell.isprintable() else invisible.sub("", cell)).strip() for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells and not (len(cells) == 1 and _CODE_FENCE.fullmatch(cells[0])):
            yield Line(number, cells)
