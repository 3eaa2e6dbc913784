"""What calamine does not tell of a workbook: how far its cells reach, its errors and hidden rows.

Each sheet goes through a streaming parser before calamine sees it, so that one past a limit is
refused before it fills memory.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from xml.parsers import expat
from zipfile import ZipFile

from sheetforge.formats.tables.rows import UNCALCULATED, Spot

_ODS_CONTENT = "content.xml"
_REFERENCE = re.compile(r"\$?([A-Za-z]{1,3})\$?(\d{1,9})")
_UNNAMED_ERROR = "an error"

Attributes = dict[str, str]


@dataclass
class Marks:
    """What one sheet's XML says beyond its values.

    `errors` has what each cell in error shows, and `merged` the corners of each merged range.
    `filtered` are the rows that a filter hides, and `hidden` those hidden in any other way.
    """

    errors: dict[Spot, str] = field(default_factory=dict)
    merged: list[tuple[Spot, Spot]] = field(default_factory=list)
    filtered: set[int] = field(default_factory=set)
    hidden: set[int] = field(default_factory=set)
    rows: int = 0
    columns: int = 0
    filled_rows: int = 0


# Called whenever a sheet is found to reach further. It may raise, to stop the reading.
SizeCheck = Callable[[Marks], None]


def read_marks(archive: ZipFile, check: SizeCheck) -> dict[str, Marks]:
    """Each sheet's marks, by its name. Damage raises a ValueError or a KeyError."""
    if _ODS_CONTENT in archive.namelist():
        book = _OdsBook(check)
        book.parse(archive, _ODS_CONTENT)
        return book.sheets
    index = _XlsxIndex()
    index.parse(archive, "xl/_rels/workbook.xml.rels")
    index.parse(archive, "xl/workbook.xml")
    parts = {name.casefold(): name for name in archive.namelist()}
    sheets = {}
    for name, target in index.sheets.items():
        path = "xl/" + target.removeprefix("/").removeprefix("xl/")
        if part := parts.pop(path.casefold(), None):
            sheet = _XlsxSheet(check)
            sheet.parse(archive, part)
            sheets[name] = sheet.marks
    return sheets


@lru_cache(maxsize=256)
def _local(name: str) -> str:
    """A name without its prefix, which each program chooses for itself."""
    return name.rpartition(":")[2]


class _Part:
    """Reads one XML file of a workbook. While `_shown` is a list, it gathers the text met."""

    _shown: list[str] | None = None

    def parse(self, archive: ZipFile, name: str) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = _refuse_entity
        try:
            with archive.open(name) as xml:
                parser.ParseFile(xml)
        except expat.ExpatError as error:
            raise ValueError(error) from error

    def _start(self, name: str, attributes: Attributes) -> None:
        raise NotImplementedError

    def _end(self, name: str) -> None:
        pass

    def _text(self, text: str) -> None:
        if self._shown is not None:
            self._shown.append(text)


def _refuse_entity(*_: object) -> None:
    raise ValueError("No spreadsheet program declares entities, which can unpack without limit.")


class _XlsxIndex(_Part):
    """Finds the file of each of the `sheets`. Parse the links first, and then the workbook."""

    def __init__(self) -> None:
        self._targets: dict[str, str] = {}
        self.sheets: dict[str, str] = {}

    def _start(self, name: str, attributes: Attributes) -> None:
        found = {_local(key): value for key, value in attributes.items()}
        if _local(name) == "Relationship":
            self._targets[found["Id"]] = found["Target"]
        elif _local(name) == "sheet":
            self.sheets[found["name"]] = self._targets.get(found.get("id", ""), "")


class _XlsxSheet(_Part):
    """Gathers an xlsx sheet's marks. A row or a cell with no `r` follows the one before it."""

    def __init__(self, check: SizeCheck) -> None:
        self.marks, self._check = Marks(), check
        self._row = self._column = -1
        self._type, self._has_formula, self._is_filled = "", False, False
        self._value: list[str] = []

    def _start(self, name: str, attributes: Attributes) -> None:
        match _local(name):
            case "c":
                self._column += 1
                if "r" in attributes:
                    self._row, self._column = _spot(attributes["r"])
                self._type, self._value = attributes.get("t", ""), []
                self._has_formula = self._is_filled = False
            case "v":
                self._is_filled, self._shown = True, self._value
            case "is":
                self._is_filled = True
            case "f":
                self._is_filled = self._has_formula = True
            case "row":
                self._row, self._column = int(attributes.get("r", self._row + 2)) - 1, -1
                if attributes.get("hidden") in ("1", "true"):
                    self.marks.hidden.add(self._row)
            case "mergeCell":
                first, _, last = attributes["ref"].partition(":")
                self.marks.merged.append((_spot(first), _spot(last or first)))
            # Both follow the rows. The file does not say which of its hidden rows the filter hid.
            case "autoFilter" | "tablePart":
                self.marks.filtered |= self.marks.hidden
                self.marks.hidden = set()

    def _end(self, name: str) -> None:
        self._shown = None
        if _local(name) != "c" or not (self._is_filled or self._type == "e"):
            return
        spot = self._row, self._column
        _reach(self.marks, spot, self._check)
        if self._type == "e":
            self.marks.errors[spot] = "".join(self._value) or _UNNAMED_ERROR
        elif self._has_formula and not self._value and self._type not in ("str", "inlineStr"):
            self.marks.errors[spot] = UNCALCULATED


class _OdsBook(_Part):
    """Gathers every ods sheet's marks. One element may stand for a run of equal rows or cells."""

    def __init__(self, check: SizeCheck) -> None:
        self.sheets: dict[str, Marks] = {}
        self._marks, self._check = Marks(), check
        self._rows = self._columns = range(0)
        self._visibility = ""

    def _start(self, name: str, attributes: Attributes) -> None:
        found = {_local(key): value for key, value in attributes.items()}
        match _local(name):
            case "table":
                self._marks = self.sheets[found.get("name", "")] = Marks()
                self._rows = range(0)
            case "table-row":
                self._rows = _following(self._rows, found.get("number-rows-repeated"))
                self._columns, self._visibility = range(0), found.get("visibility", "")
            case "table-cell" | "covered-table-cell":
                self._columns = _following(self._columns, found.get("number-columns-repeated"))
                if "value-type" in found:
                    self._filled_cell(found)
                # LibreOffice gives an error two types, under two prefixes.
                if any(_local(k) == "value-type" and v == "error" for k, v in attributes.items()):
                    self._shown = []

    def _filled_cell(self, found: Attributes) -> None:
        marks, top, left = self._marks, self._rows.start, self._columns.start
        _reach(marks, (self._rows.stop - 1, self._columns.stop - 1), self._check)
        if self._visibility in ("filter", "collapse"):
            (marks.filtered if self._visibility == "filter" else marks.hidden).update(self._rows)
        down, across = (int(found.get(f"number-{n}-spanned", 1)) for n in ("rows", "columns"))
        if down > 1 or across > 1:
            marks.merged.append(((top, left), (top + down - 1, left + across - 1)))

    def _end(self, name: str) -> None:
        if self._shown is not None and _local(name).endswith("table-cell"):
            spots = ((row, column) for row in self._rows for column in self._columns)
            shown = "".join(self._shown).strip() or _UNNAMED_ERROR
            self._marks.errors |= dict.fromkeys(spots, shown)
            self._shown = None


def _following(run: range, repeats: str | None) -> range:
    return range(run.stop, run.stop + max(1, int(repeats or 1)))


def _reach(marks: Marks, spot: Spot, check: SizeCheck) -> None:
    row, column = spot
    if row >= marks.rows or column >= marks.columns:
        marks.filled_rows += row >= marks.rows
        marks.rows, marks.columns = max(marks.rows, row + 1), max(marks.columns, column + 1)
        check(marks)


def _spot(reference: str) -> Spot:
    if not (found := _REFERENCE.fullmatch(reference)):
        raise ValueError(f"{reference} is not a cell.")
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]) - 1, column - 1
