"""An event's file in; every table's kit, the merged files and the print order out."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from sheetforge.core.errors import SheetforgeError, counted, gather, not_one_of, quoted
from sheetforge.core.fields import one_or_more, slug
from sheetforge.core.writing import (
    folders_made_for,
    locked,
    protect_inputs,
    refuse_file_as_folder,
    write_files,
)
from sheetforge.event.extras import Cards, Extras
from sheetforge.event.files import Entry, EventFile, read_event
from sheetforge.event.kits import STOCKS, Item, Printer, heading_for, kit_items, lay_out
from sheetforge.event.ledger import AS_PRINTED, LEDGER, PARTY, Ledger, Record, read_ledger
from sheetforge.event.model import Table
from sheetforge.event.parties import Earlier, Seated, seat_event
from sheetforge.event.print_order import PrintOrder, PrintRun, merged_in_words
from sheetforge.formats.reading import File
from sheetforge.keeper.handouts.model import Handouts
from sheetforge.keeper.handouts.props import make_props
from sheetforge.party.files.writer import party_files
from sheetforge.party.model import Party
from sheetforge.party.pages.table import frame_for
from sheetforge.party.rolling.dealer import avoiding
from sheetforge.press.pdf.imposition import Imposition
from sheetforge.scenario.files import load_scenario
from sheetforge.workspace.job import Job
from sheetforge.workspace.sections import SIDES

EVENT_LAYOUTS = ("duplex", "fold", "fronts")
PRINT_ORDER = "print-order.pdf"


@dataclass
class EventFiles:
    """All that an event prints, not yet written. `order` lists the PDFs, the merged ones first.

    `parties` are the party files in the kits, whether written now or kept.
    """

    files: dict[Path, bytes] = field(default_factory=dict)
    order: list[PrintRun] = field(default_factory=list)
    parties: list[Path] = field(default_factory=list)
    _outdated: list[Path] = field(default_factory=list)
    # Party files as they were read, of tables that follow a sign-up sheet.
    _followed: list[File] = field(default_factory=list)

    def save(self) -> None:
        """Write every file or none, and remove the PDFs that a table no longer has."""
        with ExitStack() as stack, folders_made_for(self.files):
            for file in self._followed:
                if file.path in self.files and file.path.is_file():
                    stack.enter_context(locked(file.path))
                    if File(file.path).content not in (file.content, self.files[file.path]):
                        raise file.error("was changed while the kits were made. Run this again.")
            write_files(self.files, self._outdated)


class _Kit(NamedTuple):
    entry: Entry
    record: Record
    seated: Seated
    items: list[Item]


def render_event(
    path: str | PathLike[str],
    folder: str | PathLike[str],
    *,
    tables: Iterable[str] = (),
    seed: str | None = None,
    avoid: Iterable[Party] = (),
    sides: str = "two",
    imposition: Imposition | None = None,
    job: Job | None = None,
) -> EventFiles:
    """Make the kits of an event file's tables, to be saved in `folder`.

    A party file that an earlier run left there is printed as it stands. With `tables`, only those
    are made, and the merged files and the print order are not. Nobody who is rolled has the name or
    the story of anyone in the parties to `avoid`.
    """
    job, folder, imposition = job or Job(), Path(folder), imposition or Imposition()
    if imposition.layout not in EVENT_LAYOUTS:
        raise SheetforgeError(not_one_of(imposition.layout, EVENT_LAYOUTS, "a layout for an event"))
    if sides not in SIDES:
        # No error, since programs written for an earlier release may rely on this.
        job.report.warn(f"{not_one_of(sides, SIDES, 'a number of sides')} It is taken for one.")
    refuse_file_as_folder(folder)
    event = read_event(File.of(path), job.report)
    event.seed = (seed or "").strip() or event.seed
    ledger = read_ledger(folder)
    every_kit = _plan(event, ledger, folder, job, avoid)
    named = one_or_more(tables)
    chosen = {kit.entry for kit in gather(named, lambda name: _find(name, every_kit))}
    kits = [kit for kit in every_kit if kit.entry in chosen or not named]

    items = [item for kit in kits for item in kit.items]
    everyone = [person for kit in kits for person in kit.seated.party.investigators]
    order = PrintOrder(event.title, frame_for(everyone)["era"], items, job)
    printer = Printer(job, sides, imposition)
    _set_cards(event, kits, printer)
    lay_out(items, [] if named else [order.blank()], job)

    made = EventFiles()

    def add(file: str, table: str | None, holds: str, held: Sequence[Item]) -> None:
        document = printer.document(f"{table or event.title}: {holds}", held)
        made.files[folder / file] = document.content
        flip = printer.flip(held)
        made.order.append(PrintRun(file, table, holds, held[0].stock, document.pages, flip))

    for stock in () if named else STOCKS:
        held = [item for item in items if item.stock == stock]
        add(f"all-{stock}.pdf", None, merged_in_words(held), held)
    for kit in job.report.track(kits, len(kits), "Packing kits"):
        home, names = folder / kit.record.folder, [item.name for item in kit.items]
        _add_party(made, event, kit, home, job)
        for item in kit.items:
            add(f"{kit.record.folder}/{item.name}.pdf", item.table, item.holds, [item])
        made._outdated += [home / f"{name}.pdf" for name in kit.record.pdfs if name not in names]
        kit.record.pdfs = names
    if not named:
        made.files[folder / PRINT_ORDER] = order.document(made.order).content
    _add_ledger(made, ledger, folder)
    protect_inputs([*made.files, *made._outdated], _inputs(event, every_kit))
    return made


class Seating(NamedTuple):
    """One table's `party` and the `items` of its kit. `made` has the party's file, and no page."""

    table: Table
    party: Party
    items: list[Item]
    made: EventFiles


def seat_table(file: File, folder: Path, index: int, job: Job, *, alone: bool = False) -> Seating:
    """The table at that index of the file, as a run into `folder` would seat it.

    Seating it `alone` is quick, but may roll names and stories that other tables have.
    """
    event, ledger = read_event(file, job.report), read_ledger(folder)
    event.source.raise_faults()
    if not 0 <= index < len(event.entries):
        raise file.error("no longer has that table.")
    only = [event.entries[index]]
    (kit,), made = _plan(event, ledger, folder, job, only=only, alone=alone), EventFiles()
    _add_party(made, event, kit, folder / kit.record.folder, job)
    _add_ledger(made, ledger, folder)
    protect_inputs([*made.files, *made._outdated], _inputs(event, [kit]))
    return Seating(kit.entry.table, kit.seated.party, kit.items, made)


def check_event(file: File, job: Job) -> str:
    """Find every fault that does not lie in an output folder, and say what the event holds."""
    event = read_event(file, job.report)
    kits = _plan(event, Ledger(), None, job)
    items, printer = [item for kit in kits for item in kit.items], Printer(job, "two", Imposition())
    _set_cards(event, kits, printer)
    lay_out(items, [], job)
    for stock in STOCKS:
        printer.document(event.title, [item for item in items if item.stock == stock])
    people = sum(len(kit.seated.party.investigators) for kit in kits)
    return f"{counted(len(kits), 'table')} and {counted(people, 'investigator')}"


def check_scenario(file: File, job: Job) -> str:
    """Find every fault that its kit would meet, and say what the scenario holds."""
    scenario = load_scenario(file, report=job.report)
    event = read_event(file, job.report)
    (kit,) = _plan(event, Ledger(), None, job)
    printer = Printer(job, "two", Imposition())
    _set_cards(event, [kit], printer)
    printer.document(event.title, kit.items[:1])
    held = counted(len(scenario.roles), "role"), counted(len(scenario.npcs), "NPC")
    return f"{', '.join(held)} and {counted(len(scenario.handouts), 'handout')}"


def _plan(
    event: EventFile,
    ledger: Ledger,
    folder: Path | None,
    job: Job,
    avoid: Iterable[Party] = (),
    *,
    only: Sequence[Entry] = (),
    alone: bool = False,
) -> list[_Kit]:
    """Every table's party and extras, or `only` some tables', or every fault in any of them."""
    assigned = ledger.assign(event.entries, folder)
    records = dict(zip(event.entries, assigned, strict=True))
    earlier = {
        entry: Earlier(path, record)
        for entry, record in records.items()
        if folder and (path := _earlier_file(entry, folder / record.folder))
    }
    kept = {entry: path for entry, (path, _) in earlier.items() if path.name == PARTY}
    catalogue = avoiding(job.workspace.catalogue, avoid)
    seated = seat_event(event, earlier, job.report, catalogue, only if alone else ())
    finder = Extras(event.path, job)
    extras = {
        entry: finder.for_table(entry, seated[entry].party if entry in seated else None)
        for entry in only or event.entries
    }
    event.source.raise_faults()
    if kept:
        job.report.note(f"Kept {counted(len(kept), 'party file')} from an earlier run.")
    for record in ledger.tables[len(assigned) :]:
        if folder and (folder / record.folder).exists():
            gone = f"{quoted(record.table)}, which is no longer in {event.path.name}"
            job.report.note(f"{folder / record.folder} is left as it was. It belongs to {gone}.")
    kits = []
    for entry in extras:
        party = seated[entry].party
        heading = heading_for(event.title, entry.table, party)
        if entry in kept and party.heading != heading:
            job.report.note(f"{kept[entry]} has another heading. The kit has: {heading}")
        party.heading = heading
        items = kit_items(event.title, entry.table, party, extras[entry])
        kits.append(_Kit(entry, records[entry], seated[entry], items))
    return kits


def _earlier_file(entry: Entry, home: Path) -> Path | None:
    """A table that had a sheet of its own keeps its people on moving to the event's."""
    names = (AS_PRINTED,) if entry.table.party else (PARTY, AS_PRINTED)
    return next((home / name for name in names if (home / name).exists()), None)


def _set_cards(event: EventFile, kits: Sequence[_Kit], printer: Printer) -> None:
    """Only laying a card out shows whether it fits."""
    for kit in kits:
        for item in kit.items:
            try:
                if isinstance(item.content, Cards):
                    printer.faces(item.content)
                elif isinstance(item.content, Handouts):
                    make_props(item.content, printer.job)
            except SheetforgeError as error:
                kit.entry.fault(("extras",), error)
    event.source.raise_faults()


def _find(name: str, kits: Sequence[_Kit]) -> _Kit:
    """By id, name or folder as written; failing that, in any case and punctuation."""
    spellings = [(kit.entry.table.key, kit.entry.table.label, kit.entry.table.name) for kit in kits]
    for levelled, with_folder in ((str, False), (str, True), (slug, True)):
        found = [
            kit
            for kit, known in zip(kits, spellings, strict=True)
            for words in [[*filter(None, known), *[kit.record.folder] * with_folder]]
            if levelled(name) and levelled(name) in map(levelled, words)
        ]
        if len(found) == 1:
            return found[0]
        if found:
            folders = " or ".join(kit.record.folder for kit in found)
            raise SheetforgeError(f"{quoted(name)} could be more than one table. Give {folders}.")
    raise SheetforgeError(not_one_of(name, (key for key, *_ in spellings), "a table of this event"))


def _add_ledger(made: EventFiles, ledger: Ledger, folder: Path) -> None:
    """It goes first, so that no party file is ever in place without the record of whose it is."""
    made.files = {folder / LEDGER: ledger.content()} | made.files


def _add_party(made: EventFiles, event: EventFile, kit: _Kit, home: Path, job: Job) -> None:
    """A table's party file, and its seats in the ledger."""
    made.files |= _party_files(kit, home, job)
    made.parties.append(home / (AS_PRINTED if kit.entry.table.party else PARTY))
    record, signed_up = kit.record, kit.seated.signed_up
    record.source = kit.entry.table.party or (event.signups if signed_up else None)
    record.seats, record.fill = (signed_up.seats, signed_up.fill) if signed_up else ([], None)
    if signed_up and (file := signed_up.file):
        made._followed.append(file)
        if file.path.name == AS_PRINTED and not kit.entry.table.party:
            made._outdated.append(file.path)


def _party_files(kit: _Kit, home: Path, job: Job) -> dict[Path, bytes]:
    """A new party's file; a record of one from elsewhere; and nothing over one that is kept."""
    if kit.seated.signed_up and not kit.entry.table.party:
        return kit.seated.signed_up.files(home, job.workspace.catalogue, job.report)
    if not kit.entry.table.party:
        return {} if kit.seated.source else party_files(kit.seated.party, home / PARTY)
    files = party_files(kit.seated.party, home / AS_PRINTED)
    source = " ".join(kit.entry.table.party.split())
    comment = f"# Written anew on each run. To change the party, edit {source}.\n"
    if kit.seated.signed_up:
        comment += "# Keep this file: the next run takes from it all that was rolled.\n"
    return files | {home / AS_PRINTED: comment.encode() + files[home / AS_PRINTED]}


def _inputs(event: EventFile, kits: Sequence[_Kit]) -> list[Path]:
    """What the Keeper wrote, apart from the kits' own party files."""
    sources = [kit.seated.source for kit in kits if kit.entry.table.party]
    sources += [kit.entry.scenario.source() for kit in kits if kit.entry.scenario]
    return [event.path, *(source.path for source in sources if source and source.path)]
