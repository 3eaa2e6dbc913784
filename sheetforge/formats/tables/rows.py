"""Rows under headers, whatever they came from, and how to point at a fault in one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sheetforge.core.errors import Place, Problem
from sheetforge.core.source import Source

UNCALCULATED = "a formula that was never calculated"

# A row and a column, both from 0.
Spot = tuple[int, int]

_MOST_RUNS_NAMED = 10


class Line(NamedTuple):
    """A row as the file has it, up to its last filled cell. The first row's `number` is 1."""

    number: int
    cells: list[str]

    @property
    def width(self) -> int:
        """How many of its cells are filled."""
        return sum(map(bool, self.cells))


def rows_named(numbers: Sequence[int]) -> str:
    """Row numbers as a message gives them, such as `row 3` or `rows 3–5, 9`."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    named = ["–".join(map(str, run)) for run in runs[:_MOST_RUNS_NAMED]]
    more = " and more" if runs[_MOST_RUNS_NAMED:] else ""
    return f"{'row' if len(numbers) == 1 else 'rows'} {', '.join(named)}{more}"


@dataclass
class Row:
    """The filled `cells`, by header. `home` is the file, with the sheet if several are read.

    `errors` and `warnings` are by header too, and are reported only if that cell is used.
    """

    home: str
    number: int
    cells: dict[str, Any]
    sheet: str | None = None
    errors: dict[str, str] = field(default_factory=dict)
    warnings: dict[str, str] = field(default_factory=dict)

    def problem(self, message: str, column: str | None = None) -> Problem:
        return Problem(message, self.home, self.number, (column,) if column else ())


@dataclass
class Tab:
    """One table. `top` is its row of headers, and `repeated` are those that came twice.

    `faults` are those of the rows that could not be set under the headers.
    """

    top: Row
    headers: list[str]
    rows: list[Row]
    repeated: set[str] = field(default_factory=set)
    faults: list[Problem] = field(default_factory=list)

    def cells(self, header: str) -> list[Any]:
        """A column's sound values."""
        rows = (row for row in self.rows if header in row.cells and header not in row.errors)
        return [row.cells[header] for row in rows]


@dataclass
class RowSource(Source):
    """A `Source` whose items are a spreadsheet's rows, so a fault names its row and column."""

    rows: dict[Place, Row] = field(default_factory=dict)

    def put(self, at: Place, row: Row) -> None:
        self.lines[at], self.rows[at] = row.number, row

    def problem(self, place: Sequence[str | int], message: str) -> Problem:
        for length in (2, 1):
            if row := self.rows.get(tuple(place[:length])):
                steps = (str(s + 1) if isinstance(s, int) else s for s in place[length:])
                return row.problem(message, ".".join(steps))
        return super().problem(place, message)
