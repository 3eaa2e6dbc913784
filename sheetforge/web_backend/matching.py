"""Finds how a spreadsheet's columns are read, and makes a copy that needs no matching."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from sheetforge.cards.card_lists import card_vocabulary
from sheetforge.cards.files import read_deck
from sheetforge.cards.model import Deck
from sheetforge.core import limits
from sheetforge.core.errors import Problem, SheetforgeError
from sheetforge.core.fields import choose_or_refuse
from sheetforge.core.long_text import abridged
from sheetforge.core.report import Column, Report
from sheetforge.event.dates import DAYS
from sheetforge.event.files import read_event
from sheetforge.event.schedules import event_vocabulary
from sheetforge.event.signups.answers import SIGNUP_COLUMNS
from sheetforge.event.signups.table_names import words_of
from sheetforge.formats.reading import NO_HEADER, File
from sheetforge.formats.tables.cells import as_csv, unguarded
from sheetforge.formats.tables.contacts import without_contact_details
from sheetforge.formats.tables.matching import Columns
from sheetforge.formats.tables.rows import Line, Tab
from sheetforge.formats.tables.spreadsheet import first_rows, is_spreadsheet, is_workbook, read_tabs
from sheetforge.formats.tables.vocabulary import Vocabulary
from sheetforge.games import DEFAULT_SYSTEM
from sheetforge.party.files.reader import load_party
from sheetforge.party.files.spreadsheet_columns import party_rows, party_vocabulary
from sheetforge.web_backend.cards.copies import deck_yaml
from sheetforge.web_backend.forms import PICTURE_KEYS
from sheetforge.web_backend.uploads import PICTURES
from sheetforge.workspace.job import Job

_KINDS = ("deck", "tokens", "party", "event", "signups")
_SAMPLES = 3
# These say what the columns themselves show.
_OF_COLUMNS = ("column", "recolumn")


class Match(NamedTuple):
    """A column, the `key` that it is read as and `why` (as in `Column`), and its first cells."""

    header: str
    key: str | None
    why: str
    samples: list[str]


@dataclass
class Matching:
    """How the columns of a `file` are read, as this `kind`. `deck` is set if it is a deck."""

    file: File
    kind: str
    columns: list[Match] = field(default_factory=list)
    keys: tuple[str, ...] = ()
    sheets: list[str] = field(default_factory=list)
    tabs: list[Tab] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    deck: Deck | None = None
    # The first rows of the file, among which the Keeper may point at the header.
    top: list[Line] = field(default_factory=list)

    @property
    def header_row(self) -> int | None:
        return self.tabs[0].top.number if self.tabs and not self.is_headless else None

    @staticmethod
    def glimpse(cells: list[str], letters: int = 50) -> str:
        return abridged(without_contact_details(", ".join(filter(None, cells))), letters)

    def missing_pictures(self) -> list[str]:
        """The pictures that the cells name and that are not beside the file."""
        headers = [each.header for each in self.columns if each.key in PICTURE_KEYS]
        cells = (row.cells.get(h, "") for tab in self.tabs for row in tab.rows for h in headers)
        names = dict.fromkeys(
            cell.replace("\\", "/") for cell in cells if cell.lower().endswith(PICTURES)
        )
        local = (name for name in names if ":" not in name and not name.startswith(("/", "../")))
        return [name for name in local if not (self.file.path.parent / name).exists()]

    @property
    def rows(self) -> int:
        return sum(len(tab.rows) for tab in self.tabs)

    @property
    def first_row(self) -> dict[str, str]:
        return next((row.cells for tab in self.tabs for row in tab.rows), {})

    @property
    def is_headless(self) -> bool:
        """Whether the first row is data, and the columns go by number."""
        if self.file.header_row:
            return self.file.header_row == NO_HEADER
        return bool(self.file.columns) and all(map(str.isdecimal, self.file.columns))

    def chosen(self, changes: Mapping[str, str]) -> dict[str, str]:
        """The file's `columns` after some are given new keys, which others must give up."""
        numbers = {each.header: str(n) for n, each in enumerate(self.columns, 1)}
        taken = set(changes.values()).difference(_vocabulary(self.kind).joined)
        kept = {name: "" if key in taken else key for name, key in self.file.columns.items()}
        return kept | {
            numbers.get(header, header) if self.is_headless else header: key
            for header, key in changes.items()
        }

    def copy(self, job: Job) -> tuple[str, bytes] | None:
        """The suffix and content of a file that needs no matching, unless this one needs none."""
        if self.deck:
            return ".yaml", deck_yaml(self.deck, job)
        if self.kind in ("deck", "tokens") or not any(each.key for each in self.columns):
            raise SheetforgeError(*self.problems or [Problem("Say what one column holds.")])
        if not (self.file.columns or self.file.sheet or self.file.encoding or self.file.header_row):
            return None
        given = {each.key for each in self.columns if each.why == "given" and each.key}
        own = _vocabulary(self.kind).own
        gathered: dict[str, list[str]] = {}
        for header, key, why, _ in self.columns:
            is_displaced = own(header) in given
            if key and key != "choice" and (key in given or is_displaced):
                gathered.setdefault(key, []).append(header)
            elif key or not (why == "given" or is_displaced):
                gathered[header] = [header]
        rows = [
            [
                "\n".join(unguarded(row.cells[h]) for h in headers if h in row.cells)
                for headers in gathered.values()
            ]
            for tab in self.tabs
            for row in tab.rows
        ]
        return ".csv", as_csv([gathered, *rows])


def match_columns(file: File, kind: str, job: Job) -> Matching:
    """Find how each column of a spreadsheet is read.

    `kind` is deck, tokens, party, event or signups. Faults in the file are kept, not raised.
    """
    if not is_spreadsheet(file):
        raise file.error("is not a spreadsheet. Save it as .csv, .xlsx or .ods.")
    matching = Matching(file, choose_or_refuse(kind, _KINDS, "a kind of spreadsheet"))
    report = Report()
    try:
        matching.sheets = _sheet_names(file)
        matching.top = first_rows(file, _vocabulary(matching.kind))
        matching.deck = _read(file, matching.kind, report, job)
    except SheetforgeError as error:
        matching.problems = error.problems
    matching.warnings = [
        each for each in report.warnings if not each.remedy or each.remedy[0] not in _OF_COLUMNS
    ]
    readings = [each for each in report.readings if each.file == str(file)]
    matching.keys = readings[0].keys if readings else _vocabulary(matching.kind).keys
    read = {each.header: each for reading in readings for each in reading.columns}
    matching.tabs = _tabs(file, matching.kind, list(read))
    for header in dict.fromkeys(header for tab in matching.tabs for header in tab.headers):
        cells = dict.fromkeys(r.cells.get(header) for tab in matching.tabs for r in tab.rows)
        samples = [abridged(cell) for cell in list(filter(None, cells))[:_SAMPLES]]
        unread = Column(header, file.columns.get(header) or None, "unknown")
        matching.columns.append(Match(*read.get(header, unread), samples))
    return matching


def _read(file: File, kind: str, report: Report, job: Job) -> Deck | None:
    match kind:
        case "party":
            load_party(file, fill="none", report=report, workspace=job.workspace)
        case "event":
            read_event(file, report).source.raise_faults()
        case "signups":
            party_rows(
                file, DEFAULT_SYSTEM, report, SIGNUP_COLUMNS, rematch=_find_choices, faults=[]
            )
        case _:
            return read_deck(file, "tokens" if kind == "tokens" else "cards", report)
    return None


def _find_choices(columns: Columns) -> None:
    """Read a header that names a day as a choice of table, since the slots are not known here."""
    for header in columns.tab.headers:
        if columns.why(header) in ("unknown", "word", "question") and words_of(header) & set(DAYS):
            columns.change(header, "choice")


def _vocabulary(kind: str) -> Vocabulary:
    if kind in ("deck", "tokens"):
        return card_vocabulary("tokens" if kind == "tokens" else "cards")
    if kind == "event":
        return event_vocabulary()
    return party_vocabulary([DEFAULT_SYSTEM], SIGNUP_COLUMNS if kind == "signups" else None)


def _tabs(file: File, kind: str, headers: list[str]) -> list[Tab]:
    """Read the file's tabs. If no header is understood, the row with these `headers` is used."""
    most = limits.SCHEDULE_ROWS if kind == "event" else limits.CARDS
    for columns in (file.columns, dict.fromkeys(headers, "")):
        named = File(
            file.path,
            file.content,
            encoding=file.encoding,
            sheet=file.sheet,
            columns=columns,
            header_row=file.header_row,
        )
        with suppress(SheetforgeError):
            return read_tabs(named, _vocabulary(kind), Report(), most)
    return []


def _sheet_names(file: File) -> list[str]:
    from sheetforge.formats.tables.workbook import read_workbook

    grids = read_workbook(file, limits.SCHEDULE_ROWS) if is_workbook(file) else {}
    return [name for name, grid in grids.items() if grid.is_visible and grid.rows]
