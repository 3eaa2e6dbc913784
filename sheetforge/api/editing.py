"""Changes to a party. Each gives a new party, and `edit_party_file` saves one to its file."""

from collections.abc import Callable, Iterable
from contextlib import nullcontext
from dataclasses import replace
from os import PathLike
from typing import Any, NamedTuple

from sheetforge.core.errors import SheetforgeError, gather
from sheetforge.core.fields import key_of, one_or_more
from sheetforge.core.report import Report, WarningsReport
from sheetforge.core.seeds import seed_or_new
from sheetforge.core.writing import locked
from sheetforge.formats.reading import File
from sheetforge.games import DEFAULT_SYSTEM, game_named
from sheetforge.games.base import Advancement, shown
from sheetforge.games.investigator import Investigator
from sheetforge.party.derived import work_out
from sheetforge.party.editing import changes
from sheetforge.party.editing.in_place import EditedFile, PartyEditor
from sheetforge.party.editing.lookup import find_investigator
from sheetforge.party.editing.retying import mentions_of
from sheetforge.party.files.reader import fill_party
from sheetforge.party.model import Party
from sheetforge.party.rolling.seating import TABLE_SIZE
from sheetforge.workspace.workspace import Workspace, catalogue_of


class Edit(NamedTuple):
    """The `party` after a change, and `lines` that tell the Keeper what happened."""

    party: Party
    lines: list[str]


def reroll_investigator(
    party: Party,
    name: str,
    *,
    keep: Iterable[str] = (),
    redo: Iterable[str] = (),
    seed: str | None = None,
    report: Report | None = None,
    workspace: Workspace | None = None,
) -> Edit:
    """Replace whoever has this id, name or player: all but `keep`, or only `redo`."""
    party, seed, report = start_edit(party, seed, report, workspace)
    person = find_investigator(party, name)
    was = _introduced(person)
    changes.reroll(
        party, person, one_or_more(keep), one_or_more(redo), seed, report, catalogue_of(workspace)
    )
    now = _introduced(person)
    if parts := " and ".join(key_of(part).replace("_", " ") for part in one_or_more(redo)):
        return Edit(party, [f"Rerolled the {parts} of {was}" + f", now {now}" * (was != now) + "."])
    return Edit(party, [f"Rerolled {was}." if was == now else f"{now} replaces {was}."])


def add_investigator(
    party: Party,
    *,
    system: str | None = None,
    seed: str | None = None,
    report: Report | None = None,
    workspace: Workspace | None = None,
    **fixed: Any,
) -> Edit:
    """Roll a newcomer. `fixed` are any of an investigator's keys, such as `player` or `class_`."""
    party, seed, report = start_edit(party, seed, report, workspace)
    keys = {key.removesuffix("_"): value for key, value in fixed.items()}
    system = system and game_named(system).name
    person = changes.add(party, system, keys, seed, report, catalogue_of(workspace))
    return Edit(party, [f"Added {_introduced(person)}."])


def drop_investigator(
    party: Party,
    name: str,
    *,
    seed: str | None = None,
    report: Report | None = None,
    workspace: Workspace | None = None,
) -> Edit:
    """Take out whoever has this id, name or player, and replace the ties that pointed at them."""
    party, seed, report = start_edit(party, seed, report, workspace)
    person = find_investigator(party, name)
    changes.drop(party, person, seed, report, catalogue_of(workspace))
    return Edit(party, [f"Dropped {_introduced(person)}."])


def advance_party(
    party: Party,
    names: Iterable[str] = (),
    *,
    skills: Iterable[str] = (),
    learn: Iterable[str] = (),
    sanity: str | int | None = None,
    mythos: str | int | None = None,
    luck: bool = False,
    heal: bool = False,
    seed: str | None = None,
    report: Report | None = None,
    workspace: Workspace | None = None,
) -> Edit:
    """Improve those named, or all who can: the `skills` ticked, a level, or spells to `learn`.

    In Call of Cthulhu, `sanity` and `mythos` are gains, as a number or dice such as "1D6". `luck`
    rolls to regain Luck, and `heal` restores hit points and Magic. `history` records it all.
    """
    party, seed, report = start_edit(party, seed, report, workspace)
    named = gather(one_or_more(names), lambda name: find_investigator(party, name))
    people = {person.id: person for person in named or party.investigators}
    asked = Advancement(
        tuple(one_or_more(skills)),
        tuple(one_or_more(learn)),
        shown(sanity),
        shown(mythos),
        luck,
        heal,
    )
    if asked.learn and not named and len(people) > 1:
        raise SheetforgeError("Say who learns it.")
    told, refused = changes.advance(list(people.values()), asked, seed)
    problems = [
        replace(problem, place=(people[key].title,))
        for key, error in refused.items()
        for problem in error.problems
    ]
    if not told and len(people) > 1 and len({str(error) for error in refused.values()}) == 1:
        raise next(iter(refused.values()))
    if problems and (named or not told):
        raise SheetforgeError(*problems)
    for problem in problems:
        report.warn(problem)
    return Edit(party, ["\n  ".join([people[key].title, *lines]) for key, lines in told.items()])


def edit_party_file(
    path: str | PathLike[str],
    change: Callable[[Party], Edit],
    *,
    fill: str = "numbers",
    system: str = DEFAULT_SYSTEM,
    seed: str | None = None,
    table_size: int = TABLE_SIZE,
    save: bool = True,
    report: Report | None = None,
    workspace: Workspace | None = None,
) -> EditedFile:
    """Make a `change` in a YAML party file, keeping its comments and all that is not changed.

    `fill`, `system`, `seed` and `table_size` are those that the file is loaded with. Without
    `save`, nothing is written. Edits of one file from several threads or processes take turns.
    """
    given, report, catalogue = File.of(path), report or WarningsReport(), catalogue_of(workspace)
    with locked(given.path) if save and given.path.is_file() else nullcontext():
        file = PartyEditor(
            given, fill, game_named(system).name, report, catalogue, seed, table_size
        )
        meant, lines = change(file.party.model_copy(deep=True))
        renamed = (old for old in file.party.investigators if old.id in meant.by_id())
        for mention in (each for old in renamed for each in mentions_of(old.name, meant)):
            if mention not in map(str, report.warnings):
                report.note(mention)
        edited = file.edit(meant, lines)
        report.before_writing()
        if save:
            file.save(edited.content)
    return edited


def start_edit(
    party: Party, seed: str | None, report: Report | None, workspace: Workspace | None
) -> tuple[Party, str, Report]:
    """Give a filled, up-to-date copy of the party to change, with a seed and a report."""
    if not party.is_seated:
        party = fill_party(party, report=report, workspace=workspace)
    party = party.model_copy(deep=True)
    work_out(party)
    return party, seed_or_new(seed), report or WarningsReport()


def _introduced(person: Investigator) -> str:
    role = game_named(person.system).summary(person).role
    return f"{person.known_as} ({role})" if role else person.known_as
