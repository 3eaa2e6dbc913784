"""Parties in; sheets, backs and rosters out."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from sheetforge.core import limits
from sheetforge.core.errors import SheetforgeError, not_one_of
from sheetforge.core.investigator import Party
from sheetforge.documents.binding import Section, bind
from sheetforge.documents.job import Job
from sheetforge.documents.roster import roster_section
from sheetforge.documents.sheets import investigator_section
from sheetforge.games import game_named
from sheetforge.party.rolling import new_investigator
from sheetforge.press.pdf import Document

PARTS = ("sheets", "backs", "roster")


def render_party(
    party: Party | Sequence[Party],
    *,
    parts: Collection[str] = ("sheets", "backs", "roster"),
    sides: str = "two",
    job: Job | None = None,
) -> Document:
    """Each table's sheets, then its roster. `job` sets the paper and where warnings go.

    With `sides` "two", blank pages keep each investigator on leaves of their own; "one" omits them.
    """
    parties = [party] if isinstance(party, Party) else list(party)
    _check_parts(parts, PARTS)
    sections = [section for each in parties for section in _sections(each, parts)]
    if not sections:
        raise SheetforgeError("There is nobody to print.")
    return bind(_title(parties), sections, job or Job(), sides)


def render_blank(
    count: int = 1,
    *,
    system: str = "hack",
    era: str = "1920s",
    house_rules: Iterable[str] = (),
    class_: str | None = None,
    parts: Collection[str] = ("sheets", "backs"),
    sides: str = "two",
    job: Job | None = None,
) -> Document:
    """Empty sheets to fill in by hand; with `class_`, that class's features are printed."""
    if not 1 <= count <= limits.INVESTIGATORS:
        raise SheetforgeError(f"Print from 1 to the limit of {limits.INVESTIGATORS:,} blanks.")
    _check_parts(parts, ("sheets", "backs"))
    nobody = new_investigator(system, era, house_rules, {"class": class_})
    section = investigator_section(nobody, Party(), {}, parts)
    return bind(
        f"Blank sheets for {game_named(system).title}", [section] * count, job or Job(), sides
    )


def _check_parts(parts: Collection[str], known: Sequence[str]) -> None:
    if unknown := [part for part in parts or [""] if part not in known]:
        raise SheetforgeError(*(not_one_of(part, known, "a part") for part in unknown))


def _sections(party: Party, parts: Collection[str]) -> Iterator[Section]:
    everyone = party.by_id()
    for table in party.tables().values():
        if "sheets" in parts or "backs" in parts:
            yield from (investigator_section(person, party, everyone, parts) for person in table)
        if "roster" in parts:
            yield roster_section(table, party, everyone)


def _title(parties: Sequence[Party]) -> str:
    people = [person for party in parties for person in party.investigators]
    games = dict.fromkeys(game_named(person.system).title for person in people)
    who = people[0].title if len(people) == 1 else f"{len(people)} investigators"
    return parties[0].heading or f"{who} for {' and '.join(games)}"
