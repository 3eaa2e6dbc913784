"""A spreadsheet with a table a row in, ours or a convention's; an event's keys and tables out."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, NamedTuple

from pydantic import ValidationError

from sheetforge.core import limits
from sheetforge.core.errors import Place, Problem, SheetforgeError, counted, quoted
from sheetforge.core.fields import key_of
from sheetforge.core.report import Report
from sheetforge.core.source import Source
from sheetforge.event.model import NUMBER, Event, Table, table_name
from sheetforge.formats.reading import File
from sheetforge.formats.tables.cells import unguarded
from sheetforge.formats.tables.matching import Columns, Fits, listed
from sheetforge.formats.tables.rows import Row, RowSource
from sheetforge.formats.tables.spreadsheet import read_tabs
from sheetforge.formats.tables.vocabulary import Vocabulary, is_called_off, is_no_choice, is_unused
from sheetforge.games import DEFAULT_SYSTEM, game_named
from sheetforge.games.investigator import Investigator
from sheetforge.games.titles import is_misspelt, known_system, rules_in_title

# Columns that hold for the whole event, and need filling in one row only.
_SHARED = tuple(key for key in Event.known_keys() if key != "tables")
# Columns that are a part of another key.
_PARTS = ("date", "location", "room", "edition", "status")
# The headers by which format 1 names a table, and those under which it lets the game be left out.
_NAMING = {"id": "id", "slot": "slot", "time": "slot"} | dict.fromkeys(
    ("name", "table", "table_name"), "name"
)
_OF_GAME = ("system", "game")
_RANGE = re.compile(r"(?i)(?:\d+\s*(?:[-–]|to)\s*|up to\s*)?(\d+)(?:\s*(?:players|seats|max))?")
_MAY_BE_ERA = re.compile(r"(?i)\b(?:(?:cthulhu )?by )?([\w’]{4,})(?: (?:day|era))?\b")
_FITS: Fits = {
    "players": lambda cells: any(cell[0].isdecimal() or _RANGE.fullmatch(cell) for cell in cells)
}
_MOST_ROWS_NAMED = 20
# More columns of it than a Keeper's own list would have.
_MUCH_BOOKKEEPING = 4
# About what a sheet holds. A programme's longer descriptions are not meant for the players' hands.
_LONGEST_BLURB = 300


class Skipped(NamedTuple):
    """A row that is left out, which a sign-up may still name. Its `system` is as written."""

    table: Table
    reason: str


class Schedule(NamedTuple):
    """A spreadsheet of tables, as read.

    `former` has each table as its format 1 columns alone name it, where that differs.
    """

    source: Source
    header: dict[str, Any]
    tables: dict[Place, Any]
    former: dict[Place, str]
    skipped: Sequence[Skipped] = ()
    # The sheets that are a convention's programme.
    exported: Collection[str | None] = ()


def event_vocabulary() -> Vocabulary:
    return Vocabulary("event", (*Table.known_keys(), *_SHARED, *_PARTS))


def read_schedule(file: File, report: Report) -> Schedule:
    tabs = read_tabs(file, event_vocabulary(), report, limits.SCHEDULE_ROWS, keep_faults=True)
    source = RowSource(file.path, [], {(): tabs[0].top.number})
    skipped: list[Skipped] = []
    exported: set[str | None] = set()
    schedule = Schedule(source, {}, {}, {}, skipped, exported)
    rows: list[tuple[Row, dict[str, str]]] = []
    for tab in tabs:
        for row in tab.rows:
            row.cells = {header: unguarded(cell) for header, cell in row.cells.items()}
        columns = Columns(file, tab, event_vocabulary(), _FITS)
        _correct_by_cells(columns, source)
        columns.tell(report)
        _carry_dates_down(columns, report)
        playable = _playable(columns, skipped, report)
        if _is_export(columns):
            exported.add(tab.top.sheet)
            playable = _sound(playable, columns, skipped, report)
        elif tab.faults:
            raise SheetforgeError(*tab.faults)
        for row in columns.used(playable, report):
            _drop_unusable_cells(row, columns, report)
            rows.append((row, _by_key(row, columns)))
    for index, (row, cells) in enumerate(rows):
        source.put((index,), row)
        for key in _SHARED:
            if key in cells and schedule.header.setdefault(key, cells[key]) != cells[key]:
                above = quoted(schedule.header[key])
                source.fault(
                    (index, key), f"found {quoted(cells[key])}, but {above} above. Keep one."
                )
        if table := _table(row, cells, report):
            schedule.tables[index,] = table
        elif not cells:
            report.warn(row.problem("this row was left out: it has nothing in a known column."))
    if not schedule.tables:
        source.fault((), "has no tables of our games. Put one in each row under the header.")
    elif len(schedule.tables) > limits.LIST_ITEMS:
        raise file.error(f"is over the limit of {limits.LIST_ITEMS:,} tables.")
    _tell_apart(schedule.tables, source.rows, exported)
    for at, table in schedule.tables.items():
        cells = source.rows[at].cells
        named = {_NAMING[key_of(h)]: cell for h, cell in cells.items() if key_of(h) in _NAMING}
        if named and _key(named) != _key(table):
            schedule.former[at] = _key(named)
    return schedule


def _correct_by_cells(columns: Columns, source: RowSource) -> None:
    """Change how a column is read, where its cells show that its header misleads."""
    tab = columns.tab
    for key in {columns.key(header) for header in tab.headers} - {None}:
        if len(headers := columns.of(str(key))) > 1:
            both = " and ".join(map(quoted, headers))
            source.problems.append(tab.top.problem(f"the columns {both} mean the same. Keep one."))
    for header in columns.of("event"):
        if columns.why(header) == "own" and len(set(tab.cells(header))) > 1:
            columns.change(header, None if columns.of("scenario") else "scenario")
    for header in columns.of("format"):
        if not all(map(NUMBER.fullmatch, tab.cells(header))):
            columns.change(header, None)
    for header in columns.of("status"):
        if not any(map(is_called_off, tab.cells(header))):
            columns.change(header, None, "unused")
    for header in () if columns.of("system") else columns.of("edition"):
        columns.change(header, "system" if any(map(known_system, tab.cells(header))) else None)
    # Under any header, a column that names our games in words is the game's.
    for header in tab.headers:
        if columns.why(header) == "unknown" and not columns.of("system"):
            titles = (cell for cell in set(tab.cells(header)) if " " in cell and cell[0].isalpha())
            if any(map(known_system, titles)):
                columns.change(header, "system")
    # In our own layout the slot and the name are whole, unless two tables would have one label.
    labelling = [header for key in ("id", "slot", "name") for header in columns.of(key)]
    typed = set(map(key_of, labelling))
    spare = ["date"] if "slot" in typed else []
    spare += ["location", "room"] if "name" in typed or {"slot", "table"} <= typed else []
    if len({tuple(map(row.cells.get, labelling)) for row in tab.rows}) == len(tab.rows):
        for header in (header for part in spare for header in columns.of(part)):
            if columns.why(header) != "given":
                columns.change(header, None)


def _carry_dates_down(columns: Columns, report: Report) -> None:
    """Fill each empty date from the row above, as a programme often gives each day once."""
    for header in columns.of("date"):
        date, carried = "", 0
        for row in columns.tab.rows:
            if header in row.cells:
                date = "" if header in row.errors else row.cells[header]
            elif date and any(slot in row.cells for slot in columns.of("slot")):
                row.cells[header], carried = date, carried + 1
        if carried:
            where = f"{quoted(header)} is empty in {counted(carried, 'row')}"
            report.note(f"{columns.tab.top.home}: {where}, and is read as the one above.")


def _drop_unusable_cells(row: Row, columns: Columns, report: Report) -> None:
    """Under other people's headers, drop answers such as TBD, and overlong descriptions."""
    has_own_premise = any(columns.key(each) in ("scenario_file", "party") for each in row.cells)
    for header, cell in list(row.cells.items()):
        key = columns.key(header) if columns.why(header) in ("word", "question") else None
        is_unsettled = key in ("players", "keeper", "premise") and is_no_choice(cell)
        if is_unsettled or (key == "premise" and has_own_premise):
            del row.cells[header]
        elif key == "premise" and len(cell) > _LONGEST_BLURB:
            del row.cells[header]
            message = f"is over {_LONGEST_BLURB} characters, so a premise is rolled in its place."
            remedy = ("recolumn", f"{header}=premise")
            report.advise(replace(row.problem(message, header), remedy=remedy))


def _skipped(row: Row, columns: Columns, reason: str) -> Skipped:
    return Skipped(_empty_table().model_copy(update=_table_keys(_by_key(row, columns))), reason)


def _by_key(row: Row, columns: Columns) -> dict[str, str]:
    return {key: cell for header, cell in row.cells.items() if (key := columns.key(header))}


def _is_export(columns: Columns) -> bool:
    """Whether this is a convention's programme, whose rows were typed by many people.

    Such a sheet has a registration site's bookkeeping, or games that we lack, and no column that
    only a Keeper's own event file would have.
    """
    tab = columns.tab
    if any(columns.of(key) for key in ("party", "scenario_file")):
        return False
    games = {game for header in columns.of("system") for game in tab.cells(header)}
    return any(map(is_unused, tab.headers)) or any(map(_is_lacked, games))


def _sound(rows: list[Row], columns: Columns, skipped: list[Skipped], report: Report) -> list[Row]:
    """The rows of a convention's programme that have no fault. The others join `skipped`."""
    for slip in columns.tab.faults:
        report.warn(replace(slip, message=f"this row is left out: {slip.message}"))
    sound = []
    for row in rows:
        if fault := _fault_in(row, columns):
            skipped.append(_skipped(row, columns, f"row {row.number} of its schedule has a fault"))
            report.warn(row.problem(f"{_title(row, columns)} is left out: {fault}"))
        else:
            sound.append(row)
    return sound


def _fault_in(row: Row, columns: Columns) -> str | None:
    if faults := columns.faults(row):
        return faults[0].message
    trial, source = replace(row, cells=dict(row.cells)), Source(None, None)
    _drop_unusable_cells(trial, columns, Report())
    if table := _table(trial, _by_key(trial, columns), Report()):
        source.validate(Table, table)
    return next(map(str, source.problems), None)


def _is_lacked(game: str) -> bool:
    return not (_game_in(game) or is_misspelt(game))


@cache
def _empty_table() -> Table:
    """A table to copy for each skipped row, which is many times quicker than making a new one."""
    return Table.model_construct(system="")


def _playable(columns: Columns, skipped: list[Skipped], report: Report) -> list[Row]:
    """All but the rows of totals, of games called off, and of games that we lack."""
    rows = []
    for row in columns.tab.rows:
        status = next((row.cells.get(header, "") for header in columns.of("status")), "")
        if key_of(next(iter(row.cells.values()))).rstrip(":") in ("total", "totals"):
            report.warn(row.problem("is a row of totals, and is left out."))
        elif is_called_off(status):
            skipped.append(_skipped(row, columns, f"its status is {quoted(status)}"))
            report.warn(row.problem(f"{_title(row, columns)} is left out: {skipped[-1].reason}."))
        else:
            rows.append(row)
    if not columns.of("system"):
        if not columns.of("party") and any(columns.why(h) != "own" for h in columns.tab.headers):
            title = game_named(DEFAULT_SYSTEM).title
            report.note(f"{columns.tab.top.home}: no column names a game, so all play {title}.")
        return rows
    header = columns.of("system")[0]
    games = {row.cells.get(header, "") for row in rows if header not in row.errors}
    lacked = {game for game in games if game and _is_lacked(game)}
    # In a schedule of many games, a row with none is a talk or a meal.
    is_theirs = key_of(header) not in _OF_GAME or any(
        key_of(each) == "event" for each in columns.of("scenario")
    )
    is_programme = sum(map(is_unused, columns.tab.headers)) >= _MUCH_BOOKKEEPING
    if lacked or is_programme or (is_theirs and len(games) > 1):
        lacked.add("")

    def is_lacked(row: Row) -> bool:
        is_table = any(columns.key(h) not in (None, *_SHARED) for h in row.cells)
        return is_table and row.cells.get(header, "") in lacked

    left_out = list(filter(is_lacked, rows))
    skipped += (_skipped(row, columns, _why_left_out(row, header)) for row in left_out)
    _name_skipped(left_out, header, columns, report)
    return [row for row in rows if not is_lacked(row)]


def _title(row: Row, columns: Columns) -> str:
    titling = [each for key in ("scenario", "name", "slot") for each in columns.of(key)]
    return next((quoted(row.cells[h]) for h in titling if h in row.cells), "this row")


def _why_left_out(row: Row, header: str) -> str:
    game = row.cells.get(header)
    return f"{quoted(game)} is not one of our games" if game else "it names no game"


def _name_skipped(rows: list[Row], header: str, columns: Columns, report: Report) -> None:
    for row in rows[:_MOST_ROWS_NAMED]:
        report.warn(
            row.problem(f"{_title(row, columns)} is left out: {_why_left_out(row, header)}.")
        )
    if rest := rows[_MOST_ROWS_NAMED:]:
        games = Counter(row.cells.get(header, "no game") for row in rest).most_common()
        named = listed(f"{quoted(game)} ({count:,})" for game, count in games)
        message = f"left out {counted(len(rest), 'more row')} of other games: {named}."
        report.warn(Problem(message, rest[0].home))


def _table_keys(cells: dict[str, str]) -> dict[str, str]:
    """A table's own keys, with the date in its slot and the room in its name."""
    table = {key: cell for key, cell in cells.items() if key not in (*_SHARED, *_PARTS)}
    date, slot = cells.get("date", ""), cells.get("slot", "")
    if date not in slot:
        table["slot"] = f"{date} {slot}".strip()
    if places := [cells[key] for key in ("location", "room") if key in cells]:
        places.append(table_name(cells.get("name", "")))
        table["name"] = ", ".join(dict.fromkeys(filter(None, places)))
    if "scenario" in table and table.keys().isdisjoint(("id", "name", "slot")):
        table["name"] = table["scenario"]
    return table


def _table(row: Row, cells: dict[str, str], report: Report) -> dict[str, str]:
    table = _table_keys(cells)
    for rule in rules_in_title(f"{cells.get('system', '')} {cells.get('edition', '')}"):
        table["house_rules"] = f"{table.get('house_rules', '')}, {rule}"
    if seats := _RANGE.fullmatch(cells.get("players", "")):
        table["players"] = seats[1]
    if game := _game_in(cells.get("system", "")):
        written = f"{cells['system']} {cells.get('edition', '')}".strip()
        rules, era = _rules_and_era(written)
        exact = known_system(rules) or known_system(_rules_and_era(cells.get("edition", ""))[0])
        table["system"] = exact or game
        if era:
            table.setdefault("era", era)
        if not exact:
            report.warn(row.problem(f"{quoted(written)} is taken for {game_named(game).title}."))
    return table


def _game_in(written: str) -> str | None:
    """The game, though a scenario or a setting follow it: `Call of Cthulhu (Gaslight)`."""
    rules = _rules_and_era(written)[0]
    return known_system(rules) or known_system(re.split(r"[,(]| [-–/] ", rules)[0])


@lru_cache(maxsize=1024)
def _rules_and_era(written: str) -> tuple[str, str | None]:
    """Split the era from a game's title: `CoC 4th (Gaslight)` gives `CoC 4th ()` and `1890s`."""
    for found in _MAY_BE_ERA.finditer(written):
        with suppress(ValidationError):
            era = Investigator.model_validate({"era": found[1]}).era
            return written[: found.start()] + written[found.end() :], era
    return written, None


def _tell_apart(
    tables: dict[Place, Any], rows: dict[Place, Row], exported: set[str | None]
) -> None:
    """Games that share a slot and have no table yet are named by what else differs.

    A table that is booked twice stays an error, unless each booking is on a sheet of its own, or
    the sheet is among the `exported`, where the other booking may be a stranger's.
    """
    vocabulary = event_vocabulary()

    def is_unnamed(at: Place, key: str) -> bool:
        return key != "row" and "name" not in map(vocabulary.key_for, rows[at].cells)

    for key in ("sheet", "scenario", "keeper", "row"):
        alike: dict[str, list[Place]] = {}
        for at, table in tables.items():
            alike.setdefault(_key(table), []).append(at)
        for places in alike.values():
            marks = [_mark(key, tables[at], rows[at]) for at in places]
            for at, mark in zip(places, marks, strict=True) if len(set(marks)) > 1 else ():
                table = tables[at]
                if key == "sheet":
                    table["slot"] = f"{mark} {table.get('slot', '')}".strip()
                elif mark and (rows[at].sheet in exported or is_unnamed(at, key)):
                    table["name"] = ", ".join(filter(None, (table.get("name"), mark)))


def _mark(key: str, table: dict[str, Any], row: Row) -> str | None:
    return {"sheet": row.sheet, "row": f"row {row.number}"}.get(key, table.get(key))


def _key(table: dict[str, Any]) -> str:
    named: dict[str, Any] = {k: " ".join(table[k].split()) for k in _NAMING.values() if k in table}
    return Table.model_construct(**named).key
