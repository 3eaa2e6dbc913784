"""Parties in; pick lists, sheets, backs, tents and rosters out."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from sheetforge.catalogue import DEFAULT_ERA
from sheetforge.core import limits
from sheetforge.core.errors import SheetforgeError, not_one_of
from sheetforge.core.fields import one_or_more
from sheetforge.games import DEFAULT_SYSTEM, game_named
from sheetforge.games.investigator import SETTINGS, Investigator
from sheetforge.party.derived import work_out
from sheetforge.party.model import Party
from sheetforge.party.pages.picklist import picklist_section
from sheetforge.party.pages.roster import roster_section
from sheetforge.party.pages.sheets import investigator_section
from sheetforge.party.pages.table import game_titles
from sheetforge.party.pages.tents import tent_sections
from sheetforge.party.rolling.new_party import new_investigator, roll_party
from sheetforge.press.pdf.document import Document
from sheetforge.workspace.booklets import PrintingRun, print_sections
from sheetforge.workspace.crew import Crew
from sheetforge.workspace.job import Job
from sheetforge.workspace.sections import Section

PARTS = ("picklist", "sheets", "backs", "tents", "roster")


def print_packet(
    parties: Sequence[Party],
    parts: Collection[str],
    only: Sequence[Investigator] | None,
    sides: str,
    fillable: bool,
    job: Job,
) -> Document:
    parts = _checked_parts(parts, PARTS)
    if fillable and len(parties) == 1:
        parties, only = _without_keepers_part(parties[0], only, parts, job)
    everyone = [person for party in parties for person in party.investigators]
    people = everyone if only is None else only
    if set(map(id, everyone)).isdisjoint(map(id, people)):
        raise SheetforgeError("There is nobody to print.")
    sections = (section for each in parties for section in party_sections(each, parts, only))
    title, sides = _title(parties[0], people), _sides_for(parts, sides)
    if not fillable:
        return print_sections(title, sections, job, sides, _pages_for(len(people), parts))
    if len(parties) > 1:
        raise SheetforgeError("A fillable PDF holds one party. Print each file by itself.")
    return _print_fillable(title, list(sections), parties[0], job, sides)


def roll_and_print(
    choices: Mapping[str, Any], parts: Collection[str], sides: str, job: Job
) -> tuple[Party, Document]:
    """`roll_party` and then `render_party`, but workers draw tables while later ones are rolled."""
    parts = _checked_parts(parts, PARTS)
    count = min(choices.get("count", 0), limits.INVESTIGATORS)
    with Crew(job, _pages_for(count, parts)) as crew:
        run = PrintingRun(crew, _sides_for(parts, sides))

        def add(table: Party) -> None:
            work_out(table)
            run.add(party_sections(table, parts))

        party = roll_party(**choices, report=job.report, workspace=job.workspace, on_table=add)
        return party, run.document(_title(party, party.investigators))


def render_blank(
    count: int = 1,
    *,
    system: str = DEFAULT_SYSTEM,
    era: str = DEFAULT_ERA,
    house_rules: Iterable[str] = (),
    class_: str | None = None,
    parts: Collection[str] = ("sheets", "backs"),
    sides: str = "two",
    fillable: bool = False,
    job: Job | None = None,
) -> Document:
    """Empty sheets to fill in by hand; with `class_`, that class's features are printed."""
    if not 1 <= count <= limits.INVESTIGATORS:
        raise SheetforgeError(f"Print from 1 to the limit of {limits.INVESTIGATORS:,} blanks.")
    parts = _checked_parts(parts, ("sheets", "backs"))
    nobody = new_investigator(system, era, house_rules, {"class": class_})
    party = Party(**nobody.model_dump(include=set(SETTINGS)))
    party.investigators = [nobody.model_copy() for _ in range(count)]
    sections = list(party_sections(party, parts))
    title = f"Blank sheets for {game_named(nobody.system).title}"
    if fillable:
        return _print_fillable(title, sections, party, job or Job(), sides)
    return print_sections(title, sections, job or Job(), sides, count * len(parts))


def _print_fillable(
    title: str, sections: Sequence[Section], party: Party, job: Job, sides: str
) -> Document:
    # This loads every reader of parties, which plain pages do not need.
    from sheetforge.party.pages.fillable import print_fillable

    return print_fillable(title, sections, party, job, sides)


def _without_keepers_part(
    party: Party, only: Sequence[Investigator] | None, parts: Collection[str], job: Job
) -> tuple[list[Party], list[Investigator] | None]:
    """A fillable PDF gets passed round, and holds its party as data."""
    from sheetforge.party.pages.fillable import for_players

    public = for_players(party)
    notes = (party.keeper_notes, *(person.keeper_notes for person in party.investigators))
    if "roster" in parts and any(notes):
        job.report.note("The Keeper’s notes are left out, as of every fillable PDF.")
    copies = dict(zip(map(id, party.investigators), public.investigators, strict=True))
    return [public], None if only is None else [copies[id(p)] for p in only if id(p) in copies]


def _checked_parts(parts: Collection[str], known: Sequence[str]) -> list[str]:
    parts = one_or_more(parts)
    if unknown := [part for part in parts or [""] if part not in known]:
        raise SheetforgeError(*(not_one_of(part, known, "a part") for part in unknown))
    return parts


def party_sections(
    party: Party, parts: Collection[str], only: Sequence[Investigator] | None = None
) -> Iterator[Section]:
    everyone = party.by_id()
    # By identity, since two party files may hold the same ids.
    wanted = set(map(id, party.investigators if only is None else only))
    for table in party.tables().values():
        people = [person for person in table if id(person) in wanted]
        if not people:
            continue
        if "picklist" in parts:
            yield picklist_section(table, party)
        if "sheets" in parts or "backs" in parts:
            yield from (investigator_section(person, party, everyone, parts) for person in people)
        if "tents" in parts:
            yield from tent_sections(people, table, party, everyone)
        if "roster" in parts:
            yield roster_section(table, party, everyone)


def _title(party: Party, people: Sequence[Investigator]) -> str:
    who = people[0].title if len(people) == 1 else f"{len(people)} investigators"
    return party.heading or f"{who} for {game_titles(people)}"


def _sides_for(parts: Collection[str], sides: str) -> str:
    """Tents have no backs to keep in step."""
    return "one" if set(parts) == {"tents"} and sides == "two" else sides


def _pages_for(people: int, parts: Collection[str]) -> int:
    return people * len({"sheets", "backs"}.intersection(parts))
