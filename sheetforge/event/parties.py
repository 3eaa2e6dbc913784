"""Each table's party: from the file that it names, as an earlier run left it, or newly rolled."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from sheetforge.catalogue import Catalogue
from sheetforge.core import limits
from sheetforge.core.errors import Problem, SheetforgeError
from sheetforge.core.fields import key_of
from sheetforge.core.report import Report
from sheetforge.core.seeds import digest
from sheetforge.core.source import Source
from sheetforge.event.files import Entry, EventFile
from sheetforge.event.ledger import PARTY, Record, mark_of
from sheetforge.event.model import Table
from sheetforge.event.signups.party import SignedUp
from sheetforge.event.signups.reading import read_signups
from sheetforge.event.stories_told import StoriesTold
from sheetforge.formats.reading import File
from sheetforge.formats.tables.spreadsheet import is_spreadsheet
from sheetforge.formats.yaml.reading import read_yaml
from sheetforge.games import DEFAULT_SYSTEM, game_named
from sheetforge.games.house_rules import misfits, rules_in_play
from sheetforge.games.investigator import SETTINGS, Investigator
from sheetforge.party.files.kinds import read_party_source
from sheetforge.party.files.reader import DEFAULT_SEED, complete_party, party_from
from sheetforge.party.model import Party
from sheetforge.party.plan.following import follow
from sheetforge.party.plan.roles import role_of
from sheetforge.party.rolling.new_party import new_investigator, roll_seats

_OTHER_SEED = "was not rolled from the seed {}. Delete it to roll anew."


@dataclass
class Seated:
    """`source` is the file that the party was read from, if it was not rolled just now."""

    party: Party
    source: Source | None = None
    signed_up: SignedUp | None = None


class Earlier(NamedTuple):
    """What an earlier run left of a table: its party's file, and its record in the ledger."""

    path: Path
    record: Record


def seat_event(
    event: EventFile,
    earlier: Mapping[Entry, Earlier],
    report: Report,
    catalogue: Catalogue,
    only: Sequence[Entry] = (),
) -> dict[Entry, Seated]:
    """The parties of the tables that have no fault, or of `only` some, as if there were no others.

    Written names are gathered before any is rolled, so that a new table changes no other.
    """
    signups = read_signups(event, report)
    patterns, seated = {}, {}
    for entry in only or event.entries:
        table, last = entry.table, earlier.get(entry)
        if table.party:
            with _faults_at(entry, "party"):
                file = event.companions.file(table.party, takes_sheet=not event.signups)
                seated[entry] = _read(read_party_source(file, report, table.system), table)
                if is_spreadsheet(file):
                    _follow_rows(table, seated[entry], last)
            continue
        if suits_its_game(entry):
            with _faults_at(entry):
                patterns[entry] = _empty_seat(event, entry, report, catalogue)
        with _faults_at(entry):
            if entry in patterns and entry in signups:
                seated[entry] = _read(signups[entry], table)
                _follow_rows(table, seated[entry], last)
            elif event.signups and entry in patterns and last and last.record.seats:
                # Everyone has left.
                settings = patterns[entry].model_dump(include=set(SETTINGS))
                party = Party(**settings, premise=table.premise)
                seated[entry] = Seated(party, Source(last.path, None))
                _follow_rows(table, seated[entry], last)
            elif last and last.path.name == PARTY:
                seated[entry] = _read(read_yaml(File(last.path)), None)
    if not event.source.problems:
        event.companions.warn_of_unfound(report)
    _warn_of_namesakes(seated, report)
    names = {person.name or "" for each in seated.values() for person in each.party.investigators}
    told = StoriesTold(catalogue)
    for entry, each in seated.items():
        told.add(entry.table, each.party)
    for entry in dict.fromkeys((*seated, *patterns)):
        seed = _table_seed(event, entry.table)
        fresh = told.catalogue_for(entry.table, _fill_of(entry.table, seated.get(entry)))
        if entry in seated:
            _complete(event, entry, seated[entry], seed, fresh, names, report)
            _warn_of_mismatches(event, entry, seated[entry], report)
        else:
            with _faults_at(entry):
                seated[entry] = Seated(_roll(entry, patterns[entry], seed, fresh, names, report))
        if entry in seated:
            names.update(person.name or "" for person in seated[entry].party.investigators)
            told.add(entry.table, seated[entry].party)
    if sum(len(each.party.investigators) for each in seated.values()) > limits.INVESTIGATORS:
        event.source.fault((), f"is over the limit of {limits.INVESTIGATORS:,} investigators.")
    return seated


def _fill_of(table: Table, seated: Seated | None) -> str:
    if not seated:
        return "all"
    return seated.signed_up.fill if seated.signed_up else table.fill


@contextmanager
def _faults_at(entry: Entry, *place: str) -> Iterator[None]:
    try:
        yield
    except SheetforgeError as error:
        entry.fault(place, error)


def _table_seed(event: EventFile, table: Table) -> str:
    """Short, since the roster prints it."""
    return f"{event.seed or digest(event.title.encode())[:6]}/{mark_of(table)}"


def _follow_rows(table: Table, seated: Seated, last: Earlier | None) -> None:
    path, record = last or (None, None)
    seated.signed_up = SignedUp(table, seated.party, path, record)


def _read(source: Source, table: Table | None) -> Seated:
    system = table.system if table else DEFAULT_SYSTEM
    # A saved party has a `format`, and its silence means the usual era and no house rules.
    if table and isinstance(source.data, dict) and "format" not in map(key_of, source.data):
        stated = table.model_dump(include=table.model_fields_set.intersection(SETTINGS))
        source.data = stated | source.data
    party = party_from(source, system)
    if table:
        party.premise = party.premise or table.premise
    return Seated(party, source)


def suits_its_game(entry: Entry) -> bool:
    table, game = entry.table, game_named(entry.table.system)
    faults = list(misfits(game, table.house_rules))
    if table.level and "level" not in game.model.known_keys():
        faults.append(("level", f"{game.title} has no levels. Leave it empty."))
    entry.source.problems += (entry.problem((key,), reason) for key, reason in faults)
    return not faults


def _empty_seat(
    event: EventFile, entry: Entry, report: Report, catalogue: Catalogue
) -> Investigator:
    table = entry.table
    if "fill" in table.model_fields_set and not event.signups:
        report.warn(entry.problem(("fill",), "changes nothing, as the table names no party file."))
    person = new_investigator(table.system, table.era, table.house_rules, {"level": table.level})
    for warning in game_named(table.system).rule_warnings(person, catalogue):
        report.warn(entry.problem(*warning))
    return person


def _roll(
    entry: Entry,
    pattern: Investigator,
    seed: str,
    catalogue: Catalogue,
    names: set[str],
    report: Report,
) -> Party:
    table = entry.table
    party = Party(**pattern.model_dump(include=set(SETTINGS)), seed=seed, premise=table.premise)
    party.investigators = [
        pattern.model_copy(update={"id": str(seat), "spare": seat >= table.players}, deep=True)
        for seat in range(table.players + table.spares)
    ]
    if entry.scenario:
        follow(party, entry.scenario, catalogue, report)
    roll_seats(party, catalogue, names)
    return party


def _update_from_scenario(entry: Entry, seated: Seated, report: Report) -> None:
    """A party that is already written takes only its scenario's place and notes."""
    party, scenario = seated.party, entry.scenario
    if not (scenario and seated.source):
        return
    party.place = scenario.place or party.place
    party.keeper_notes = scenario.keeper_notes or party.keeper_notes
    party.premise = party.premise or scenario.premise
    if not entry.table.party and party.from_scenario != scenario.kept().forget_portraits():
        message = (
            f"was rolled before {scenario.scenario} last changed, and is what prints. "
            "Delete it to roll anew."
        )
        report.warn(Problem(message, str(seated.source.path)))


def _complete(
    event: EventFile,
    entry: Entry,
    seated: Seated,
    seed: str,
    catalogue: Catalogue,
    names: set[str],
    report: Report,
) -> None:
    """Roll what a party's file, or its sign-ups, leave out."""
    table, party, source = entry.table, seated.party, seated.source
    assert source
    if signed_up := seated.signed_up:
        before, wanted = signed_up.before, party.seed or event.seed
        if before and wanted and not f"{before.seed}/".startswith(f"{wanted}/"):
            report.warn(Problem(_OTHER_SEED.format(wanted), str(signed_up.file)))
        if entry.scenario:
            with _faults_at(entry):
                follow(party, entry.scenario, catalogue, report)
        signed_up.roll(source, seed, catalogue, names, report)
        return
    _update_from_scenario(entry, seated, report)
    fill = table.fill if table.party else "numbers"
    seed = party.seed or (seed if table.party else DEFAULT_SEED)
    complete_party(party, source, fill, seed, len(party.investigators), report, catalogue, names)


def _warn_of_namesakes(seated: Mapping[Entry, Seated], report: Report) -> None:
    """One file played at two tables is meant to repeat; any other repeat was typed by mistake."""
    homes: dict[str, Path | None] = {}
    for each in seated.values():
        assert each.source
        for index, person in enumerate(each.party.investigators):
            home = homes.setdefault((person.name or "").casefold(), each.source.path)
            is_a_role = "name" in role_of(person, each.party.from_scenario)
            if person.name and home != each.source.path and not is_a_role:
                message = f"{person.name} is also in {home}."
                report.warn(each.source.problem(("investigators", index, "name"), message))


def _warn_of_mismatches(event: EventFile, entry: Entry, seated: Seated, report: Report) -> None:
    table, party = entry.table, seated.party
    assert seated.source
    is_kept = not (table.party or seated.signed_up)
    advice = "Change one to match" + (", or delete the file to roll anew" if is_kept else "")
    differences = {
        key: f"the table has {wanted}, but {seated.source.path} has {' and '.join(sorted(found))}"
        for key, (wanted, found) in _settings(table, party).items()
        # A table that names a file need not repeat what the file says.
        if found != {wanted} and (key in table.model_fields_set or is_kept)
    }
    if seated.signed_up and any(hasattr(person, "level") for person in party.investigators):
        differences.pop("level", None)  # A row may have its own.
    if table.premise and table.premise != party.premise:
        differences["premise"] = f"is not the one in {seated.source.path}"
    if event.seed and is_kept and not (party.seed or "").startswith(f"{event.seed}/"):
        report.warn(Problem(_OTHER_SEED.format(event.seed), str(seated.source.path)))
    for key, difference in differences.items():
        report.warn(entry.problem((key,), f"{difference}, which is what prints. {advice}."))


def _settings(table: Table, party: Party) -> dict[str, tuple[str, set[str]]]:
    """What the table asks for, beside what its people have."""
    people = party.investigators
    spares = sum(person.spare for person in people)

    def rules(system: str, chosen: list[str]) -> str:
        return ", ".join(rules_in_play(game_named(system), chosen)) or "none"

    settings = {
        "system": (table.system, {person.system for person in people}),
        "era": (table.era, {person.era for person in people}),
        "players": (str(table.players), {str(len(people) - spares)}),
        "spares": (str(table.spares), {str(spares)}),
        "house_rules": (
            rules(people[0].system, table.house_rules),
            {rules(person.system, person.house_rules) for person in people},
        ),
    }
    if table.level:
        levels = {str(getattr(person, "level", None) or "none") for person in people}
        settings["level"] = str(table.level), levels
    return settings
