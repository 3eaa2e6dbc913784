"""An event's one sign-up sheet in; each table's rows and waiting list out."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

from sheetforge.core.errors import Problem, SheetforgeError, counted, quoted
from sheetforge.core.report import Report
from sheetforge.core.source import Source
from sheetforge.event.files import Entry, EventFile
from sheetforge.event.model import Table
from sheetforge.event.signups.answers import SIGNUP_COLUMNS, meaning
from sheetforge.event.signups.requests import Decisions, Request
from sheetforge.event.signups.table_names import SeveralTablesError, TableNames
from sheetforge.formats.tables.matching import Columns
from sheetforge.formats.tables.rows import Row, rows_named
from sheetforge.formats.tables.spreadsheet import is_spreadsheet
from sheetforge.games.titles import known_system
from sheetforge.party.files.spreadsheet_columns import party_rows
from sheetforge.party.files.spreadsheet_reader import party_source

_NAMING = ("day", "slot", "table", "scenario", "game", "system")
# Starts the key of each cell in a column that is headed by a slot or a table.
_CHOICE = "choice."
_MOST_NAMED = 20


@dataclass
class SignUps:
    """Sign-ups by table: the seated players' `rows`, as party data, and who is `waiting`."""

    rows: dict[Entry, Source] = field(default_factory=dict)
    waiting: dict[Entry, list[str]] = field(default_factory=dict)


def read_signups(event: EventFile, report: Report, wanted: Collection[Entry] = ()) -> SignUps:
    """Read the event's sign-up sheet, and decide who is seated at each table.

    Faults are added to the event's. One that concerns no `wanted` table is only a warning.
    """
    found = SignUps()
    # A row cannot be judged while its table has a fault.
    if not event.signups or event.source.problems:
        return found
    sheet = _Sheet(event, report, wanted or event.entries)
    try:
        file = event.companions.signups(event.signups)
        if not is_spreadsheet(file):
            raise file.error("is not a spreadsheet. Save the sign-ups as .csv, .xlsx or .ods.")
        system, *others = dict.fromkeys(entry.table.system for entry in event.entries)
        unreadable: list[Problem] = []
        rows = party_rows(
            file, system, report, SIGNUP_COLUMNS, others, rematch=sheet.rematch, faults=unreadable
        )
        decisions = Decisions(sheet.requests(rows, unreadable), report)
    except SheetforgeError as error:
        sheet.fault(error.problems, event.entries)
        return found
    for problem, entries in decisions.clashes:
        sheet.fault([problem], entries)
    seated = defaultdict(list)
    for each in decisions.seated:
        seated[each.entry].append(each.row)
    for entry in (entry for entry in event.entries if entry in seated):
        try:
            found.rows[entry] = party_source(file.path, seated[entry], entry.table.system, report)
        except SheetforgeError as error:
            sheet.fault(error.problems, [entry])
    for each in decisions.waiting:
        if each.entry and each.player:
            found.waiting.setdefault(each.entry, []).append(each.player)
    return found


class _Sheet:
    """Finds the table that each row asks for."""

    def __init__(self, event: EventFile, report: Report, wanted: Collection[Entry]) -> None:
        self._event, self._report, self._wanted = event, report, set(wanted)
        tables = [_as_shown(each.table) for each in event.entries]
        self._names = TableNames(tables, [each.table for each in event.skipped])
        # Rows for other people's games, by what is said of them.
        self._elsewhere: dict[str, list[Row]] = defaultdict(list)

    def fault(self, problems: Collection[Problem], entries: Collection[Entry]) -> None:
        if self._wanted.isdisjoint(entries):
            for problem in problems:
                self._report.warn(problem)
        elif problems:
            whole = Entry(self._event.entries[0].table, self._event.source, ())
            whole.fault(("signups",), SheetforgeError(*problems))

    def rematch(self, columns: Columns) -> None:
        """Settle the columns whose meaning depends on the event, or on their cells."""
        for header in columns.tab.headers:
            is_open = columns.why(header) in ("unknown", "word", "question")
            if is_open and self._names.heads_a_choice(header):
                columns.change(header, "choice")
        # A Role of "Doctor" says nothing of who plays and who runs the game.
        for header in (each for each in columns.of("role") if columns.why(each) != "given"):
            if not any(meaning("role", cell) for cell in columns.tab.cells(header)):
                columns.change(header, None)

    def requests(self, rows: list[Row], unreadable: list[Problem]) -> list[Request]:
        has_choices = any(key.startswith(_CHOICE) for row in rows for key in row.cells)
        naming = self._naming_columns(rows, has_choices)
        if rows and not (naming or has_choices) and len(self._event.entries) > 1:
            message = "has no column that says who sits where. Head one Table."
            raise SheetforgeError(replace(rows[0].problem(message), line=None))
        # On a list of sign-ups, a lone Name is that of whoever signed.
        renamed = {} if any("player" in row.cells for row in rows) else {"name": "player"}
        requests: list[Request] = []
        staff = []
        for row in rows:
            cells = {
                renamed.get(key, key): cell
                for key, cell in row.cells.items()
                if key.partition(".")[0] not in (*SIGNUP_COLUMNS, *_NAMING)
            }
            if not cells:
                continue  # A seat that is ruled out on the sheet, and not yet taken.
            said = {key: row.cells.get(key, "") for key in ("status", "timestamp")}
            blank = Request(replace(row, cells=cells), None, **said)
            role = meaning("role", row.cells.get("role", "player"))
            if role == "staff":
                staff.append(row)
            elif not role:
                message = f"{blank.who} gets no seat, as {quoted(row.cells['role'])} is no player."
                self._report.warn(row.problem(message, "role"))
            elif (naming or has_choices) and not any(_says_where(k, naming) for k in row.cells):
                self._report.warn(row.problem("this row was left out: it names no table."))
            else:
                requests += self._asked_in(row, blank, naming)
        if staff:
            numbers = rows_named([row.number for row in staff])
            self._report.note(f"{staff[0].home}: gave no seat to the GMs and staff in {numbers}.")
        # In a whole convention's export, a row that cannot be read is likely a stranger's.
        is_export = self._elsewhere or self._event.skipped
        self.fault(unreadable, [] if is_export else self._event.entries)
        self._warn_of_passed_over()
        return requests

    def _asked_in(self, row: Row, blank: Request, naming: list[str]) -> Iterator[Request]:
        said = [row.cells[key] for key in naming if key in row.cells]
        choices = {k: cell for k, cell in row.cells.items() if k.startswith(_CHOICE)}
        if said or not choices:
            yield from self._at_tables(said, blank)
        for key, cell in choices.items():
            request, answer = replace(blank, column=key), meaning("choice", cell)
            header = key.removeprefix(_CHOICE)
            if answer == "no":
                yield request
            elif answer:
                yield from self._at_tables([self._names.chosen_by(header, alone=True)], request)
            else:
                for each in self._names.ticked(cell):
                    yield from self._at_tables([self._names.chosen_by(header), each], request)

    def _at_tables(self, said: list[str], blank: Request) -> Iterator[Request]:
        event, row = self._event, blank.row
        games = {cell: system for cell in said if (system := known_system(cell))}
        games = {cell: system for cell, system in games.items() if not self._names.has(cell)}
        text = ", ".join(cell for cell in said if cell not in games)
        try:
            places = self._names.find(text, next(iter(games.values()), None), not blank.column)
        except SeveralTablesError as error:
            self.fault([row.problem(str(error), "table")], [event.entries[n] for n in error.places])
            return
        except ValueError as error:
            self._elsewhere[str(error)].append(row)
            return
        for place in places:
            if place >= len(event.entries):
                table, reason = event.skipped[place - len(event.entries)]
                game = quoted(table.scenario or table.label)
                self._report.warn(row.problem(f"{blank.who} is left out with {game}: {reason}."))
            elif (entry := event.entries[place]).table.party:
                own = f"{quoted(entry.table.label)} has its own party, {entry.table.party}"
                self._report.warn(row.problem(f"has no seat, as {own}."))
            else:
                yield replace(blank, entry=entry)

    def _naming_columns(self, rows: list[Row], has_choices: bool) -> list[str]:
        """The keys of the columns that name a table.

        A Date may be that of signing up, so beside a Table it counts only if it fits one.
        """
        cells = {
            key: found
            for key in _NAMING
            if (found := {row.cells[key] for row in rows if key in row.cells})
        }
        fitting = [
            key
            for key, found in cells.items()
            if key == "table" or any(known_system(c) or self._names.knows(c) for c in found)
        ]
        if not (fitting or has_choices):
            return list(cells)
        for key in (key for key in cells if key not in fitting):
            self._report.note(f"{rows[0].home}: left out the {key}, which fits no table.")
        return fitting

    def _warn_of_passed_over(self) -> None:
        for reason, rows in islice(self._elsewhere.items(), _MOST_NAMED):
            passed = f"Passed over {counted(len(rows), 'row')}."
            self._report.warn(rows[0].problem(f"{reason} {passed}", "table"))
        others = islice(self._elsewhere.values(), _MOST_NAMED, None)
        if rest := [row for rows in others for row in rows]:
            message = (
                f"passed over {counted(len(rest), 'more row')} for tables that this event lacks."
            )
            self._report.warn(replace(rest[0].problem(message), line=None))


def _says_where(key: str, naming: Collection[str]) -> bool:
    return key in naming or key.startswith(_CHOICE)


def _as_shown(table: Table) -> Table:
    """The table as players know it, without an id that is only a former label, as `Table 3` is."""
    is_old_label = re.search(r"(?:^| · )Table \d+$", table.id or "") and table.name
    return table.model_copy(update={"id": None}) if is_old_label else table
