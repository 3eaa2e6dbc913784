"""An event's file, opened with all its faults: its tables as forms, and changes to them."""

from collections.abc import Iterable, Mapping
from itertools import count
from secrets import token_hex
from typing import Any, NamedTuple

from sheetforge.core.errors import Place, Problem
from sheetforge.core.fields import FORMAT, is_blank, key_of, look_up
from sheetforge.core.long_text import dotted
from sheetforge.core.report import Report
from sheetforge.core.source import Source
from sheetforge.event.files import Entry, EventFile, holds_event, read_event
from sheetforge.event.model import Event, Table
from sheetforge.event.schedules import read_schedule
from sheetforge.event.signups.reading import read_signups
from sheetforge.event.sources import suits_its_game
from sheetforge.formats.reading import File
from sheetforge.formats.shapes import shape_of
from sheetforge.formats.tables.spreadsheet import is_spreadsheet
from sheetforge.formats.yaml.document import Change
from sheetforge.formats.yaml.writing import yaml_file
from sheetforge.games import DEFAULT_SYSTEM
from sheetforge.scenario.files import holds_scenario
from sheetforge.web_backend.forms import FormField, Offers, form_of, is_ticked
from sheetforge.web_backend.opened import OpenFile
from sheetforge.workspace.job import Job
from sheetforge.workspace.workspace import Workspace

_NUMBERS = ("players", "spares", "level")


class SignUp(NamedTuple):
    """A `player`, and what they `chose`, in a few words."""

    player: str
    chose: str


class Seats(NamedTuple):
    """An event's sign-ups: those who are `seated` and `waiting`, by their table's index."""

    seated: dict[int, list[SignUp]]
    waiting: dict[int, list[str]]
    faults: list[Problem]
    warnings: list[Problem]


def new_event(typed: dict[str, str]) -> bytes:
    """A file with one table, from the event's name and that table's keys."""
    table = {"name": 1} | {key: value for key, value in typed.items() if key != "event" and value}
    # Left unsaid, it gives way to the game of a scenario that is chosen later.
    if table.get("system") == DEFAULT_SYSTEM:
        del table["system"]
    title = typed.get("event", "").strip() or "My convention"
    data = {"format": FORMAT, "event": title, "tables": [table]}
    Source(None, data).load(Event)
    return yaml_file(data)


class OpenEvent(OpenFile):
    """An open event. A schedule is opened as the YAML `file` that its known columns would make."""

    model = Event

    def __init__(self, file: File, workspace: Workspace) -> None:
        self.report, self.is_schedule = Report(), is_spreadsheet(file)
        super().__init__(_as_yaml(file, self.report) if self.is_schedule else file, workspace)
        self.data = self.document.data
        if not holds_event(self.data) or holds_scenario(self.data):
            raise file.error("is not an event.")
        shape = shape_of(Event).inner("tables")
        typed = shape.opened(look_up(self.data, "tables"))
        self.tables: list[dict[str, Any]] = [shape.item.opened(each) for each in typed]
        self.event = _read(self.file, self.report)
        self.faults = list(self.event.source.problems)
        # A form does not count the list's empty items, where a place in the file does.
        written = look_up(self.document.source.data, "tables")
        listed = enumerate(written if isinstance(written, list) else ())
        filled = (place for place, table in listed if not is_blank(table))
        self._indexes: dict[Place, int] = {
            ("tables", place): index for index, place in enumerate(filled)
        }
        self.entries = {self._index(each): each for each in self.event.entries}

    def label(self, index: int) -> str:
        if entry := self.entries.get(index):
            return entry.table.label
        typed = (str(look_up(self.tables[index], key) or "") for key in ("slot", "name"))
        return dotted(*typed) or f"Row {index + 1}"

    def title_at(self, place: Place) -> str | None:
        return self.label(self._indexes[place]) if place in self._indexes else None

    def header_form(self, *, hide_secrets: bool) -> FormField:
        header = {key: value for key, value in self.data.items() if key_of(key) != "tables"}
        own = [each for each in self.faults if not each.is_within(("tables",))]
        form = form_of(Event, header, problems=own, hide_secrets=hide_secrets)
        form.children = form.without("tables", "signups")
        return form

    def table_form(self, index: int, choices: Offers, *, hide_secrets: bool) -> FormField:
        """The form for one table. An empty field shows what the table's scenario says."""
        at = "tables", index
        form = form_of(
            Table,
            self.tables[index],
            at,
            choices=choices,
            problems=self.faults,
            hide_secrets=hide_secrets,
        )
        for each in form.only("name"):
            each.label = "Table"
        for each in form.only("scenario_file", "party"):
            each.default = "None"
        form.children = form.without("identity")
        if (entry := self.entries.get(index)) and (scenario := entry.scenario):
            said = scenario.model_dump(include={"scenario", "system", "era", *_NUMBERS})
            said["players"] = scenario.seats
            for each in form.only(*said):
                each.default = str(said[str(each.key)] or each.default)
            for game in form.only("system") if scenario.system else ():
                if entry.table.system != scenario.system:
                    game.hint = f"The scenario is written for {game.choices[game.default]}."
        return form

    def namesakes(self, scenarios: Mapping[str, str]) -> dict[int, str]:
        """For each table with no scenario file, the name of any of these that has its title."""
        by_title = {key_of(title): name for name, title in scenarios.items()}
        return {
            index: name
            for index, entry in self.entries.items()
            if not entry.scenario and (name := by_title.get(key_of(entry.table.scenario or "")))
        }

    def signups(self) -> Seats:
        report = Report()
        event = read_event(self.file, Report())
        if event.source.problems:
            return Seats({}, {}, [], [])
        found = read_signups(event, report)
        seated = {
            self._index(entry): list(map(_sign_up, source.data["investigators"]))
            for entry, source in found.rows.items()
        }
        waiting = {self._index(entry): names for entry, names in found.waiting.items()}
        return Seats(seated, waiting, event.source.problems, report.warnings)

    def another_table(self, former: Iterable[str] = ()) -> Change:
        """The change that adds a table in the last one's slot and game, under an unused number."""
        last = self.tables[-1] if self.tables else {}
        table = {key: value for key in ("slot", "system", "era") if (value := look_up(last, key))}
        taken = {word for each in self.event.entries for word in (each.table.key, each.table.label)}
        slot = str(table.get("slot", ""))
        number = next(n for n in count(1) if dotted(slot, f"Table {n}") not in {*taken, *former})
        new = {"slot": slot, "name": str(number)} | table | {"identity": token_hex(4)}
        return Change(("tables",), new, "add")

    def _check(self, file: File, change: Change, job: Job) -> None:
        _read(file, Report()).source.raise_faults()

    def _index(self, entry: Entry) -> int:
        return self._indexes[entry.at]


def _read(file: File, report: Report) -> EventFile:
    event = read_event(file, report)
    for entry in event.entries:
        if not entry.table.party:
            suits_its_game(entry)
    return event


def _as_yaml(file: File, report: Report) -> File:
    """Turn a schedule into an event's file. A table's faults stay, to be mended in its form."""
    schedule = read_schedule(file, report)
    schedule.source.raise_faults()
    tables = [
        {
            key: int(cell) if key in _NUMBERS and cell.isdecimal() and len(cell) < 9 else cell
            for key in Table.known_keys()
            if (cell := table.get(key))
        }
        for table in schedule.tables.values()
    ]
    header = {"format": FORMAT, "event": file.path.stem} | schedule.header
    return File(file.path.with_suffix(".yaml"), yaml_file(header | {"tables": tables}))


def _sign_up(row: dict[str, Any]) -> SignUp:
    chose = [str(row[key]) for key in ("name", "class", "occupation") if row.get(key)]
    is_large = is_ticked(row.get("large_print"))
    return SignUp(str(row.get("player") or "No name"), dotted(*chose, "large print" * is_large))
