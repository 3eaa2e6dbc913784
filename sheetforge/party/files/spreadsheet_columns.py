"""A party's spreadsheet or a form's responses in; its rows out, under our own keys."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from sheetforge.catalogue import Catalogue
from sheetforge.core import limits
from sheetforge.core.errors import Problem, SheetforgeError, quoted
from sheetforge.core.fields import key_of
from sheetforge.core.report import Report
from sheetforge.formats.reading import File
from sheetforge.formats.shapes import shape_of
from sheetforge.formats.tables.cells import unguarded, unpack
from sheetforge.formats.tables.columns import place_of
from sheetforge.formats.tables.matching import Columns
from sheetforge.formats.tables.rows import Row, Tab
from sheetforge.formats.tables.spreadsheet import read_tabs
from sheetforge.formats.tables.vocabulary import Vocabulary, is_no_choice, is_private
from sheetforge.games import DEFAULT_SYSTEM, game_named
from sheetforge.games.investigator import Investigator
from sheetforge.games.titles import known_system
from sheetforge.party.files.fitting_games import games_that_fit
from sheetforge.party.model import Party

PARTY = "party"
# Keys of both a party and an investigator. Their plain headers are the investigator's.
_SHARED_KEYS = [key for key in Party.known_keys() if key in Investigator.known_keys()]
_PARTY_KEYS = [key for key in Party.known_keys() if key != "investigators"]
# A list's own column of this name would say where each player lives, or what they like to play.
_ONLY_IN_FULL = ("place", "stories")
PARTY_COLUMNS = {
    **{key: key for key in _PARTY_KEYS if key not in (*_SHARED_KEYS, *_ONLY_IN_FULL)},
    **{f"{PARTY}{joint}{key}": key for key in _PARTY_KEYS for joint in "._"},
}

Extra = Mapping[str, Sequence[str]]

_NOT_A_PERSON = re.compile(r"(?i:(grand )?totals?:?)|[-`=_*]{3,}")
_YES_OR_NO = re.compile(r"(?i)(yes|no)\b")
_SCORE = re.compile(r"\d")
_CELLS_TRIED = 20
_ANY_WORK = re.compile(r"(?i)(anything|whatever)\b")
# On a form these hold a player's choice, though the header be our own.
_CHOSEN = ("name", "occupation", "class", "large_print")
_BETWEEN_CHOICES = re.compile(r"(?i)[,;/]| or ")
_AROUND_A_CHOICE = re.compile(r"(?i)^\s*(?:maybe |perhaps )?(?:an? |the )?|,? please\b|[\s.!?]+$")


def party_vocabulary(systems: Iterable[str], extra: Extra | None = None) -> Vocabulary:
    shapes = list(map(shape_of, _models(systems)))

    def own(header: str) -> str | None:
        if key_of(header) in PARTY_COLUMNS:
            return key_of(header)
        place = next(filter(None, (place_of(header, shape) for shape in shapes)), ())
        # "Background (Keeper only)" is no part of the background.
        if len(place) > 1 and is_private(header) and not header.startswith(f"{place[0]}."):
            return None
        return ".".join(map(str, place)) or None

    keys = [key for shape in shapes for key in shape.fields]
    plain = [key for key in _PARTY_KEYS if key in PARTY_COLUMNS]
    return Vocabulary("party", ("player", "name", *keys, "surname", *plain), own, extra)


def party_rows(
    file: File,
    system: str,
    report: Report,
    extra: Extra | None = None,
    others: Sequence[str] = (),
    *,
    rematch: Callable[[Columns], None] = lambda columns: None,
    faults: list[Problem] | None = None,
) -> list[Row]:
    """Read a spreadsheet's rows as investigators' keys.

    `system` is the game of rows that name none, since it settles what their columns mean.

    The rest are for sign-ups, of which there may be none yet. `extra` are further keys, with their
    words, which the caller will take out of the cells, and `others` are further games whose columns
    the file may have. `rematch` may change how columns are read. Given a list of `faults`, a row
    that cannot be read is left out and noted there.
    """
    rows, catalogue = [], Catalogue()
    vocabulary, keep_faults = party_vocabulary([system], extra), faults is not None
    for tab in read_tabs(file, vocabulary, report, limits.INVESTIGATORS, keep_faults=keep_faults):
        columns = _columns(file, tab, [system, *others], extra or {})
        game = system if extra else _game_of(columns, system, catalogue, report)
        if game != system:
            columns = _columns(file, tab, [game], {})
        # Whatever its headers, a list of sign-ups is about real people.
        columns.is_form |= bool(extra)
        _leave_out_attendees_age(columns)
        rematch(columns)
        people = [row for row in tab.rows if not _is_footer(row, report)]
        if faults is not None:
            faults += [*tab.faults, *(fault for row in people for fault in columns.faults(row))]
            people = [row for row in people if not columns.faults(row)]
        columns.tell(report)
        if columns.is_form and not columns.of("player") and not extra:
            for header in (each for each in columns.of("name") if columns.why(each) == "own"):
                message = f"{quoted(header)} is read as the investigator's name, not the player's."
                report.advise(
                    Problem(message, tab.top.home, remedy=("recolumn", f"{header}=player"))
                )
        for typed, row in zip(people, columns.used(people, report), strict=True):
            cells = _under_our_keys(row, columns, extra or {})
            if not cells:
                report.warn(row.problem("this row was left out: it has nothing in a known column."))
                continue
            if extra and typed.cells != row.cells and _is_about_nobody(cells, extra):
                report.warn(row.problem("gives no seat, as no player's name was read in it."))
            rows.append(replace(row, cells=cells if game == system else cells | {"system": game}))
            _name_the_chosen_work(rows[-1], columns, system, catalogue, report)
    if not rows and not extra:
        message = "has nobody under its header row. Give each investigator a row."
        raise file.error(message, tab.top.number)
    return rows


def _is_about_nobody(cells: Mapping[str, str], extra: Extra) -> bool:
    return all(key.partition(".")[0] in (*extra, "table", "system") for key in cells)


def _columns(file: File, tab: Tab, games: list[str], extra: Extra) -> Columns:
    """The keys on offer are those of the games that the rows name."""
    first = party_vocabulary(games)
    given = {key_of(header): key for header, key in file.columns.items()}
    meant = {header: first.key_for(given.get(key_of(header), header)) for header in tab.headers}
    named = (c for h in tab.headers if (meant[h] or "").endswith("system") for c in tab.cells(h))
    systems = list(dict.fromkeys((*games, *filter(None, map(known_system, named)))))
    vocabulary = party_vocabulary(systems, extra)
    fits = {key: partial(_fits, key, systems) for key in vocabulary.keys if key not in extra}
    columns = Columns(file, tab, vocabulary, fits)
    for header in tab.headers:
        # A form's "Language" or "Appearance" holds words, and is not the score of that name.
        key, meaning = columns.key(header) or "", vocabulary.meaning(header)
        word = meaning.key if meaning and "." in key and not columns.of(meaning.key) else None
        is_skill = key.startswith("skills.") and "skill" not in key_of(header)
        is_doubtful = columns.why(header) == "own" and (is_skill or word == "look")
        if is_doubtful and not any(_SCORE.search(cell) for cell in tab.cells(header)):
            columns.change(header, word)
    return columns


def _game_of(columns: Columns, system: str, catalogue: Catalogue, report: Report) -> str:
    """The game of the rows that name none: `system`, unless only another fits the scores."""
    tab = columns.tab
    if any((columns.key(header) or "").endswith("system") for header in tab.headers):
        return system
    read = [h for h in tab.headers if columns.why(h) in ("own", "unknown") and tab.cells(h)]
    games = games_that_fit({header: tab.cells(header) for header in read}, system, catalogue)
    if games == [system]:
        return system
    if system != DEFAULT_SYSTEM:
        message = f"has the scores of another game. Is `system` meant to be {' or '.join(games)}?"
        report.warn(tab.top.problem(message))
        return system
    if len(games) > 1:
        problem = tab.top.problem(f"names no game, and its scores fit {' or '.join(games)}.")
        raise SheetforgeError(replace(problem, remedy=("system", games[0])))
    title = game_named(games[0]).title
    report.note(f"{tab.top.home}: names no game, and only {title} fits its scores.")
    return games[0]


def _leave_out_attendees_age(columns: Columns) -> None:
    """Leave out a plain Age column beside contact details, where it is the attendee's age."""
    if any(columns.why(header) == "contact" for header in columns.tab.headers):
        for header in columns.of("age"):
            if columns.why(header) == "own":
                columns.change(header, None, "unused")


def _fits(key: str, systems: list[str], cells: list[str]) -> bool:
    """Whether any of the cells could be this key's value."""
    if key == "system":
        return any(map(known_system, cells))
    if _is_flag(key):
        return True
    if all(map(_YES_OR_NO.match, cells)):
        return False
    answers = [cell for cell in dict.fromkeys(cells) if not is_no_choice(cell)][:_CELLS_TRIED]
    for model in (model for model in _models(systems) if key in model.known_keys()):
        for cell in answers:
            with suppress(ValueError):
                return bool(model.model_validate({key: unpack(cell, shape_of(model).fields[key])}))
    return not answers or key == "surname"


def _models(systems: Iterable[str]) -> list[type[Investigator]]:
    return [game_named(system).model for system in systems]


def _is_flag(key: str) -> bool:
    field = Investigator.model_fields.get(key)
    return field is not None and field.annotation is bool


def _name_the_chosen_work(
    row: Row, columns: Columns, system: str, catalogue: Catalogue, report: Report
) -> None:
    """An answer on a form picks one of the game's occupations. A Keeper's word prints as it is."""
    if not columns.is_form and "own" in map(columns.why, columns.of("occupation")):
        return
    game = game_named(known_system(row.cells.get("system", "")) or system)
    answer = row.cells.get("occupation", "")
    # Of "a nurse or a doctor", the first that the game has.
    choices = (_AROUND_A_CHOICE.sub("", each) for each in _BETWEEN_CHOICES.split(answer))
    jobs = (catalogue.occupation(game.occupations, each) for each in (answer, *choices))
    job = next(filter(None, jobs), None)
    if job and key_of(job.name) != key_of(answer):
        report.note(str(row.problem(f"read {quoted(answer)} as {job.name}.", "occupation")))
        row.cells["occupation"] = job.name


def _is_footer(row: Row, report: Report) -> bool:
    header, first = next(iter(row.cells.items()))
    if key_of(header) == "id" or not _NOT_A_PERSON.fullmatch(unguarded(first)):
        return False
    message = f"this row was left out: it starts with {quoted(first)}, as a footer does."
    report.warn(row.problem(message))
    return True


def _under_our_keys(row: Row, columns: Columns, extra: Extra) -> dict[str, str]:
    cells: dict[str, str] = {}
    for header, cell in row.cells.items():
        key, is_own = str(columns.key(header)), columns.why(header) == "own"
        is_answer = not is_own or (columns.is_form and key in _CHOSEN)
        if is_answer and key not in extra and key not in ("player", "surname"):
            if _is_flag(key) and (answer := _YES_OR_NO.match(cell)):
                cell = answer[1]
            elif is_no_choice(cell) or (key in ("occupation", "class") and _ANY_WORK.match(cell)):
                continue
        if key == "keeper_notes":
            is_plain = is_own or "note" in key_of(header)
            note = unguarded(cell) if is_plain else f"{header.rstrip(':')}: {unguarded(cell)}"
            cells[key] = f"{cells[key]}\n{note}" if key in cells else note
            continue
        if key == "choice":
            cells[f"{key}.{header}"] = unguarded(cell)
            continue
        # A part of a value keeps its header, as does one of two for a key, for the fault to name.
        is_kept = (is_own and "." in key) or len(columns.of(key)) > 1
        cells[header if is_kept and is_own else key] = unguarded(cell)
    if surname := cells.pop("surname", None):
        key = "player" if columns.of("player") or not columns.of("name") else "name"
        cells[key] = f"{cells.get(key, '')} {surname}".strip()
    return cells
