"""Every table's party, merged from its sources and its kit, with no name or story used twice."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from sheetforge.catalogue import Catalogue
from sheetforge.core import limits
from sheetforge.core.errors import Problem, SheetforgeError
from sheetforge.core.report import Report
from sheetforge.core.seeds import digest
from sheetforge.core.source import Source
from sheetforge.event.files import Entry, EventFile
from sheetforge.event.folders import KitFolder, assign_folders, traits_of
from sheetforge.event.kits import heading_for
from sheetforge.event.merge.base import Base, SeatRecord, Values, value_fingerprint
from sheetforge.event.merge.earlier_releases import inferred_base
from sheetforge.event.merge.findings import losses, tell_findings
from sheetforge.event.merge.seating import PLAYERS_KEYS
from sheetforge.event.merge.table import TableMerge
from sheetforge.event.merge.values import header_values
from sheetforge.event.party_file import (
    AS_PRINTED,
    PARTY,
    PartyFile,
    new_party_files,
    place_to_set_aside,
)
from sheetforge.event.signups.reading import read_signups
from sheetforge.event.sources import Sources, sources_of
from sheetforge.event.stories_told import StoriesTold
from sheetforge.formats.reading import File
from sheetforge.games.investigator import SETTINGS
from sheetforge.party.model import Party
from sheetforge.party.plan.roles import role_of
from sheetforge.party.rolling.dealer import avoiding


@dataclass(frozen=True)
class Orders:
    """What the Keeper asks of this build alone, for some of the tables.

    `afresh` tables get other people, and those in `bring_back` a party that was set aside.
    With `keep_mine`, every conflict is settled for the Keeper's edit. If only some `tables` are
    wanted, a fault in the sign-ups of another does not stop the build.
    """

    afresh: Collection[Entry] = ()
    bring_back: Mapping[Entry, Path] = field(default_factory=dict)
    keep_mine: bool = False
    tables: Collection[Entry] = ()


@dataclass
class PartyWrites:
    """What a build does to one table's party files. `set_aside` says why each new one is kept."""

    files: dict[Path, bytes]
    outdated: list[Path]
    set_aside: dict[Path, str]


@dataclass(eq=False)
class Seated:
    """One table's party, which belongs at `path`.

    It was merged with the file `ours`, if any. The `others` in its folder are to be set aside.
    """

    folder: KitFolder
    path: Path
    merge: TableMerge
    ours: PartyFile | None
    others: list[PartyFile]
    keep_mine: bool

    @property
    def party(self) -> Party:
        return self.merge.party

    @property
    def waiting(self) -> Sequence[str]:
        return self.merge.sources.waiting

    @property
    def source(self) -> Source:
        return self.ours.source if self.ours else Source(self.path, None)

    def writes(self, built: Sequence[TableMerge]) -> PartyWrites:
        """`built` are the merges of all the tables that are written with this one."""
        traits = traits_of(self.merge.sources.table, self.folder.identity)
        empty = Base(table=traits, folder=self.folder.name)
        base, ours = self.merge.new_base(empty, settle=self.keep_mine), self.ours
        reasons = {other.file: "the earlier party" for other in self.others}
        if ours:
            files, loses_comments = ours.edited_into(self.party, base, self.path)
            if lost := losses(self.merge, built) + ["your comments"] * loses_comments:
                reasons[ours.file] = "; ".join(lost)
        else:
            files = new_party_files(self.party, base, self.path)
        kept: dict[Path, File] = {}
        for file in reasons:
            kept[place_to_set_aside(file, list(kept))] = file
        read = (each.path for each in (*filter(None, [ours]), *self.others))
        return PartyWrites(
            # What is set aside is in place before the file that held it is replaced.
            {path: file.content for path, file in kept.items()} | files,
            [path for path in read if path != self.path and path not in kept],
            {path: reasons[file] for path, file in kept.items()},
        )


def seat_event(
    event: EventFile,
    report: Report,
    catalogue: Catalogue,
    root: Path = Path(),
    folders: Mapping[Entry, KitFolder] | None = None,
    orders: Orders = Orders(),
    only: Sequence[Entry] = (),
) -> Iterator[tuple[Entry, Seated]]:
    """Each table that has no fault, as soon as it is seated; or `only` some, as if alone.

    `folders` are their kits so far, in `root`. Names that are in use are gathered before any is
    rolled, so that a new table changes no other.
    """
    signups, seated = read_signups(event, report, orders.tables), {}
    folders = folders or assign_folders(event.entries, [])
    for entry in only or event.entries:
        try:
            if sources := sources_of(event, entry, signups.rows.get(entry), catalogue, report):
                sources.waiting = signups.waiting.get(entry, [])
                seated[entry] = _begin(sources, root, folders[entry], orders)
        except SheetforgeError as error:
            entry.fault(("party",) if entry.table.party else (), error)
    if not event.source.problems:
        event.companions.warn_of_unfound(report)
    _warn_of_namesakes(seated.values(), report)
    names, told = set[str](), StoriesTold(catalogue)
    brought: dict[str, Values] = {}
    for entry, each in seated.items():
        brought |= {row: notes for row, notes in each.merge.left_behind().items() if notes}
        for party in (each.merge.ours, each.merge.sources.party):
            names.update(person.name or "" for person in party.investigators)
            told.add(entry.table, party)
    people = 0
    for entry, each in seated.items():
        merge, earlier = each.merge, list(_readable_parties(each.others))
        fresh = avoiding(told.catalogue_for(entry.table, merge.sources.fill), earlier)
        heading = partial(heading_for, event.title, entry.table)
        try:
            merge.complete(_seed(event, each), fresh, names, brought, heading)
            tell_findings(merge, each.source, catalogue, report, settle=each.keep_mine)
        except SheetforgeError as error:
            entry.fault((), error)
            continue
        _warn_of_other_seed(event, each, report)
        names.update(person.name or "" for person in merge.party.investigators)
        new = [one.person for one in merge.people if "backstory" in one.stale]
        told.add(entry.table, merge.party.model_copy(update={"investigators": new}))
        people += len(merge.party.investigators)
        yield entry, each
    if people > limits.INVESTIGATORS:
        event.source.fault((), f"is over the limit of {limits.INVESTIGATORS:,} investigators.")


def _begin(sources: Sources, root: Path, folder: KitFolder, orders: Orders) -> Seated:
    entry = sources.entry
    path = root / folder.name / (AS_PRINTED if entry.table.party else PARTY)
    own_file = sources.rows and sources.rows.path
    files = [file for file in folder.files if file.path.resolve() != own_file]
    files.sort(key=lambda file: file.path != path)
    ours = None
    if entry in orders.bring_back:
        ours = PartyFile(orders.bring_back[entry])
    elif files and not (folder.is_displaced or entry in orders.afresh):
        ours = files.pop(0)
    traits = traits_of(entry.table, folder.identity)
    party, base = Party(), Base(table=traits)
    if ours:
        party = ours.party
        base = ours.base or inferred_base(party, traits, folder.ledger, sources)
    if entry in orders.bring_back:
        base = _as_the_keepers(party, base, sources)
    return Seated(folder, path, TableMerge(sources, party, base), ours, files, orders.keep_mine)


def _as_the_keepers(party: Party, base: Base, sources: Sources) -> Base:
    """The base of a party that is brought back, under which no build sets it aside again.

    Its game, its seats, and each player who has left but has notes, count as the Keeper's edits.
    """
    base, shared = base.model_copy(deep=True), header_values(party)
    base.made -= {value_fingerprint(key, shared.get(key)) for key in SETTINGS}
    for is_spare, seats in ((False, base.players), (True, base.spares)):
        seats.wanted = sources.seats_wanted(spares=is_spare)
        built = sum(record.spare == is_spare for record in base.seats if not record.dropped_by_hand)
        seats.by_hand = max(0, built - (built if seats.wanted is None else seats.wanted))
    trial = TableMerge(sources, party, base)
    noted = {row for row, notes in trial.left_behind().items() if notes.keys() & PLAYERS_KEYS}
    noted -= {seat.row.key for seat in trial.seating.seats if seat.row}
    base.seats = [
        SeatRecord(id=each.id, spare=each.spare, added_by_hand=True) if each.row in noted else each
        for each in base.seats
    ]
    return base


def _seed(event: EventFile, seated: Seated) -> str:
    """Short, since the roster prints it. A party that replaces another has other dice."""
    mark = seated.folder.identity
    if seated.others:
        mark = digest(mark.encode() + seated.others[0].file.content)[:8]
    return f"{event.seed or digest(event.title.encode())[:6]}/{mark}"


def _readable_parties(files: Sequence[PartyFile]) -> Iterator[Party]:
    for file in files:
        with suppress(SheetforgeError):
            yield file.party


def _warn_of_other_seed(event: EventFile, seated: Seated, report: Report) -> None:
    wanted = seated.merge.sources.party.seed or event.seed
    if wanted and not f"{seated.party.seed}/".startswith(f"{wanted}/"):
        message = f"was not rolled from the seed {wanted}, and keeps its people."
        report.warn(Problem(message, str(seated.path), remedy=("afresh", seated.folder.name)))


def _warn_of_namesakes(seated: Collection[Seated], report: Report) -> None:
    """One file played at two tables is meant to repeat; any other repeat was typed by mistake."""
    homes: dict[str, Path | None] = {}
    for each in seated:
        sources = each.merge.sources
        written = [(sources.rows, list(enumerate(sources.party.investigators)))]
        own = (s for s in each.merge.sitters if not s.record.was_asked("name", s.person.name))
        asked = {person.name for person in sources.party.investigators}
        written += [(each.source, [(s.index, s.person) for s in own if s.person.name not in asked])]
        for source, people in written:
            for index, person in people if source else ():
                assert source
                home = homes.setdefault((person.name or "").casefold(), source.path)
                is_a_role = "name" in role_of(person, sources.party.from_scenario)
                if person.name and home != source.path and not is_a_role:
                    message = f"{person.name} is also in {home}."
                    report.warn(source.problem(("investigators", index, "name"), message))
