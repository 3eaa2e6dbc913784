"""A party file in; a checked party, with what it left out rolled, out."""

from collections import Counter
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from sheetforge.catalogue import Catalogue
from sheetforge.catalogue.stories import NAME_MARK
from sheetforge.core import limits
from sheetforge.core.errors import Place, SheetforgeError, not_one_of, quoted
from sheetforge.core.fields import is_blank, key_of
from sheetforge.core.long_text import abridged
from sheetforge.core.report import Report, WarningsReport
from sheetforge.core.source import Source
from sheetforge.formats.naming import Ids
from sheetforge.formats.reading import File, file_beside
from sheetforge.formats.tables.spreadsheet import is_spreadsheet
from sheetforge.games import DEFAULT_SYSTEM, SYSTEMS, game_named
from sheetforge.games.house_rules import misfits, takes
from sheetforge.games.investigator import SETTINGS, Investigator
from sheetforge.games.stat_blocks import STAT_BLOCK
from sheetforge.games.titles import system_of, with_titled_rules
from sheetforge.party.derived import work_out
from sheetforge.party.files.kinds import read_party_source
from sheetforge.party.files.pasted import read_pasted_party, system_pasted
from sheetforge.party.model import Party
from sheetforge.party.plan.checking import check_kept_plan
from sheetforge.party.plan.tables import catalogue_for
from sheetforge.party.rolling.apart import roll_players_independently, shared_secrets
from sheetforge.party.rolling.filling import FILLS, fill_names, fill_numbers, fill_stories
from sheetforge.party.rolling.seating import TABLE_SIZE, split_into_tables
from sheetforge.party.rolling.stories import with_stale_reasons
from sheetforge.workspace.workspace import Workspace, catalogue_of

# A file that names no seed is filled the same way each time.
DEFAULT_SEED = "sheetforge"
# Under this key, a kit's party file holds its event's record of it. That is no part of the party.
LAST_BUILD = "last_build"
_MOST_SUGGESTIONS = 20


def load_party(
    path: str | PathLike[str],
    *,
    fill: str = "numbers",
    seed: str | None = None,
    system: str = DEFAULT_SYSTEM,
    table_size: int = TABLE_SIZE,
    report: Report | None = None,
    workspace: Workspace | None = None,
) -> Party:
    """Read a party file, and roll what it leaves out.

    `fill` is "numbers" (names, scores and starting gear), "all" (stories and ties too) or "none".
    `seed` replaces the file's; `system` is the game of a file that names none. With "all", people
    who have neither tables nor ties are seated `table_size` at most to a table.
    """
    report, system = report or WarningsReport(), game_named(system).name
    file = File.of(path)
    source = read_pasted_party(file, report) or read_party_source(file, report, system)
    return load_and_fill(source, fill, seed, system, table_size, report, catalogue_of(workspace))


def fill_party(
    party: Party,
    *,
    fill: str = "numbers",
    seed: str | None = None,
    table_size: int = TABLE_SIZE,
    report: Report | None = None,
    workspace: Workspace | None = None,
) -> Party:
    """A party made in code, checked and filled as `load_party` would its file. It is a copy."""
    people = [
        person.model_dump(exclude_defaults=True, exclude=person.derived_keys)
        | person.model_dump(include=person.model_fields_set.intersection(SETTINGS))
        for person in party.investigators
    ]
    source = Source(None, party.model_dump(exclude={"investigators"}) | {"investigators": people})
    report, catalogue = report or WarningsReport(), catalogue_of(workspace)
    return load_and_fill(source, fill, seed, party.system, table_size, report, catalogue)


def load_and_fill(
    source: Source,
    fill: str,
    seed: str | None,
    system: str,
    table_size: int,
    report: Report,
    catalogue: Catalogue,
) -> Party:
    """Read a party, roll what `fill` asks for, and warn of what the rules could not produce."""
    if fill not in FILLS:
        raise SheetforgeError(not_one_of(fill, FILLS, "a way to fill"))
    party = party_from(source, system, report)
    seed = seed or party.seed or DEFAULT_SEED
    # In a spreadsheet, whoever has a player is rolled without regard to the others.
    apart = bool(source.path and is_spreadsheet(File(source.path)))
    catalogue = catalogue_for(party, catalogue)
    if fill != "none":
        before = party.model_dump(include={"premise", "investigators"})
        people = party.investigators
        if fill == "all" and not any(person.table or person.ties for person in people):
            split_into_tables(people, table_size)
        if apart:
            roll_players_independently(party, seed, catalogue, with_stories=fill == "all")
        teller = fill_numbers(party, seed, catalogue)
        fill_names(party, seed, catalogue, ())
        if fill == "all":
            fill_stories(teller, seed)
        _note_rolls(party, before, seed, source, report, apart=apart)
    _warn_of_rules(party, source, report, catalogue)
    return party


def _warn_of_rules(party: Party, source: Source, report: Report, catalogue: Catalogue) -> None:
    for index, person in enumerate(party.investigators):
        for place, message in game_named(person.system).rule_warnings(person, catalogue):
            report.warn(source.problem(("investigators", index, *place), message))
    if stale := with_stale_reasons(party):
        at = "investigators", party.investigators.index(stale[0]), "reason"
        whose = abridged(", ".join(person.known_as for person in stale))
        message = f"was rolled for another premise. Rewrite or delete the reason of {whose}."
        report.warn(source.problem(at, message))
    # Once for each key or skill is enough for a whole file.
    advised: dict[Place, list[tuple[int, str]]] = {}
    # A file of stat blocks has a book's skills, and no place for the keys that advice names.
    is_pasted = source.path and source.path.suffix.lower() == ".txt" and not source.lines
    for index, person in enumerate(party.investigators):
        for place, message in game_named(person.system).advice(person, catalogue):
            if not (is_pasted and place == ("skills",)):
                advised.setdefault(place, []).append((index, message))
    for place, ((index, message), *others) in advised.items():
        if others:
            names = abridged(", ".join(party.investigators[n].known_as for n, _ in others))
            message += f" The same goes for {names}."
        report.advise(source.problem(("investigators", index, *place), message))


def party_from(source: Source, system: str = DEFAULT_SYSTEM, report: Report | None = None) -> Party:
    """The party exactly as written, with ids given out; or all of its faults at once."""
    entries, header = _entries_and_header(source)
    header = {"system": system_pasted(entries) or system} | with_titled_rules(header)
    party = source.validate(Party, header) or _valid_part(header)
    party.system = _system(source, ("system",), party.system) or system
    people = {}
    for index, entry in enumerate(entries):
        if person := _investigator(source, ("investigators", index), entry, party, report):
            people[index] = person
    party.investigators = list(people.values())
    _give_ids(source, people)
    _resolve_ties(source, people, entries)
    if people:
        _check_settings_are_used(source, party)
    if party.from_scenario:
        check_kept_plan(party.from_scenario, party, source)
    source.raise_faults()
    work_out(party)
    return party


def _entries_and_header(source: Source) -> tuple[list[Any], dict[str, Any]]:
    header = _levelled(source.data) if isinstance(source.data, dict) else {}
    entries = header.pop("investigators", None)
    header.pop(LAST_BUILD, None)
    if not isinstance(entries, list) or all(map(is_blank, entries)):
        if header:
            source.validate(Party, header)
        source.fault(("investigators",), "expected a list of one or more, such as: - name: Ada")
    elif len(entries) > limits.INVESTIGATORS:
        source.fault(("investigators",), f"is over the limit of {limits.INVESTIGATORS:,}.")
    else:
        return entries, header
    raise SheetforgeError(*source.problems)


def _levelled(written: dict[str, Any]) -> dict[str, Any]:
    return {key_of(key): value for key, value in written.items() if not is_blank(value)}


def _valid_part(header: dict[str, Any]) -> Party:
    """What can be used of a faulty header, so that the investigators' faults are found too."""
    valid = {k: v for k, v in header.items() if Source(None, None).validate(Party, {k: v})}
    return Party.model_validate(valid)


def _system(source: Source, at: Place, written: object) -> str | None:
    try:
        return system_of(written)
    except ValueError as error:
        source.fault(at, str(error))
        return None


def _investigator(
    source: Source, at: Place, entry: object, party: Party, report: Report | None
) -> Investigator | None:
    if is_blank(entry):
        return None
    written = _levelled(entry if isinstance(entry, dict) else {"name": entry})
    system = _system(source, (*at, "system"), written.get("system", party.system))
    if system is None:
        return None
    game = game_named(system)
    if STAT_BLOCK in written:
        from sheetforge.games.pasting import as_investigator

        written = as_investigator(written, system, at, source, report or Report())
    # In a file of several games, the party's settings reach those that can take them.
    inherited = {
        "era": party.era,
        "currency": party.currency,
        "house_rules": [rule for rule in party.house_rules if takes(game, rule)],
    }
    model: type[Investigator] = game.model
    person = source.validate(model, with_titled_rules(inherited | written) | {"system": system}, at)
    if person is None:
        _suggest_game(source, at, written.keys() - set(model.known_keys()))
        return None
    for key, reason in misfits(game, person.house_rules):
        problem = source.problem((*at, key) if key in written else (key,), reason)
        if problem not in source.problems[-2:]:
            source.problems.append(problem)
    if person.portrait:
        _locate_portrait(source, at, person)
    return person


def _suggest_game(source: Source, at: Place, unknown: set[str]) -> None:
    """Unknown keys that another game has most likely mean a missing `system`."""
    games = (name for name in SYSTEMS if unknown <= set(game_named(name).model.known_keys()))
    if unknown and (fitting := " or ".join(games)):
        source.fault(at, f"has keys of another game. Is `system` meant to be {fitting}?")


def _locate_portrait(source: Source, at: Place, person: Investigator) -> None:
    from sheetforge.formats.images import check_image

    assert person.portrait
    try:
        if isinstance(person.portrait, Path) and source.path:
            person.portrait = file_beside(source.path, person.portrait)
        check_image(person.portrait, may_be_svg=False)
    except SheetforgeError as error:
        source.fault((*at, "portrait"), str(error))


def _check_settings_are_used(source: Source, party: Party) -> None:
    games = [game_named(system) for system in {person.system for person in party.investigators}]
    unused = [rule for rule in party.house_rules if not any(takes(game, rule) for game in games)]
    first = game_named(party.investigators[0].system)
    for key, reason in misfits(first, unused):
        source.fault((key,), reason)


def _give_ids(source: Source, people: dict[int, Investigator]) -> None:
    first: dict[str, int] = {}
    for index, person in people.items():
        if person.id and first.setdefault(key_of(person.id), index) != index:
            other = first[key_of(person.id)] + 1
            message = f"{quoted(person.id)} is also the id of investigator {other}."
            source.fault(("investigators", index, "id"), message)
    ids = Ids(person.id.lower() for person in people.values())
    for person in people.values():
        person.id = person.id or ids.claim(person.name or person.player)


def _resolve_ties(source: Source, people: dict[int, Investigator], entries: Sequence[Any]) -> None:
    """`to` may be an id or a name. It is kept as the id."""
    names = Counter(key_of(person.name) for person in people.values() if person.name)
    targets = {key_of(p.name): p.id for p in people.values() if names[key_of(p.name)] == 1}
    targets |= {key_of(person.id): person.id for person in people.values()}
    # A tie to someone whose entry has a fault of its own is not a second fault.
    faulty = (
        _levelled(e) for n, e in enumerate(entries) if n not in people and isinstance(e, dict)
    )
    excused = {key_of(entry.get(key)) for entry in faulty for key in ("id", "name")}
    for index, person in people.items():
        for number, tie in enumerate(person.ties or ()):
            at = ("investigators", index, "ties", number)
            if tie.to is None:
                if NAME_MARK in tie.text:
                    source.fault(at, f"has {NAME_MARK}, but no `to` that says whose name it is.")
            elif key_of(tie.to) in targets:
                tie.to = targets[key_of(tie.to)]
            elif key_of(tie.to) not in excused:
                # Each suggestion searches every id, so only the first faults get one.
                known = targets.values() if len(source.problems) < _MOST_SUGGESTIONS else ()
                source.fault((*at, "to"), not_one_of(tie.to, known, "anyone’s id"))


def _note_rolls(
    party: Party, before: dict[str, Any], seed: str, source: Source, report: Report, *, apart: bool
) -> None:
    """Tell what differs from `before`, and keep the seed if anything does."""
    people = party.investigators
    rolled = [
        [key for key, value in now.items() if value and value != written[key]]
        for person, written in zip(people, before["investigators"], strict=True)
        for now in [person.model_dump(exclude=person.derived_keys)]
    ]
    keys = dict.fromkeys(key for changed in rolled for key in changed)
    if party.premise != before["premise"]:
        keys["premise"] = None
    if keys:
        party.seed = seed
        count = sum(map(bool, rolled))
        report.note(
            f"{source.path or 'The party'}: rolled {', '.join(keys)} "
            f"for {count} of {len(people)}, from the seed {seed}."
        )
    for alike in shared_secrets(party) if apart and "secret" in keys else ():
        names = " and ".join(person.player or person.known_as for person in alike)
        report.note(f"{names} drew the same secret. Write one in, or try another seed.")
