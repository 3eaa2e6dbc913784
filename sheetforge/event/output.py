"""What a build of an event writes: each kit's files, the merged ones, and the record of builds."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from sheetforge.core.errors import Problem, SheetforgeError, quoted
from sheetforge.core.report import Report
from sheetforge.core.writing import (
    folders_made_for,
    locked,
    write_files,
)
from sheetforge.event.changes import TableChanges, changes_between, people_of
from sheetforge.event.extras import Cards
from sheetforge.event.files import Entry, EventFile
from sheetforge.event.folders import KitFolder, assign_folders, read_folders, traits_of
from sheetforge.event.kits import STOCKS, Item, Printer, lay_out
from sheetforge.event.parties import Seated
from sheetforge.event.party_file import set_aside_files
from sheetforge.event.print_order import PrintOrder, PrintRun, merged_in_words
from sheetforge.event.record import RECORD, BuildRecord, TableRecord, read_record
from sheetforge.event.reprint import (
    REPRINT,
    Reprint,
    compare_pdf,
    finish_build,
    first_record,
    leaves_to_reprint,
    pdf_at,
)
from sheetforge.formats.naming import portable
from sheetforge.formats.reading import File
from sheetforge.keeper.handouts.model import Handouts
from sheetforge.party.editing.retying import mentions_of
from sheetforge.party.pages.table import frame_for
from sheetforge.press.pdf.document import Document
from sheetforge.workspace.crew import Crew

PRINT_ORDER = "print-order.pdf"


@dataclass
class EventFiles:
    """All that an event prints, not yet written. `order` lists the PDFs, the merged ones first.

    `parties` are the party files in the kits, whether written now or kept. `changes` says what
    this build does to each table, and `reprint` which leaves differ from an earlier build's.
    """

    files: dict[Path, bytes] = field(default_factory=dict)
    order: list[PrintRun] = field(default_factory=list)
    parties: list[Path] = field(default_factory=list)
    changes: list[TableChanges] = field(default_factory=list)
    reprint: Reprint | None = None
    _outdated: list[Path] = field(default_factory=list)
    # Each party file as it was read, or nothing where there was none.
    _read: dict[Path, bytes | None] = field(default_factory=dict)
    # The record of builds as it must stand until every other file is in place.
    _record_meanwhile: dict[Path, bytes] = field(default_factory=dict)
    _report: Report = field(default_factory=Report)

    def save(self) -> None:
        """Write every file that differs, or none, and remove those that a table no longer has."""
        files = {path: new for path, new in self.files.items() if not _holds(path, new)}
        last = {path: files.pop(path) for path in self._record_meanwhile if path in files}
        first = {path: self._record_meanwhile[path] for path in last}
        with folders_made_for(self.files), ExitStack() as stack:
            for path in (path for path in self._read if path in files or path in self._outdated):
                stack.enter_context(locked(path))
                if path.exists() and File(path).content != self._read[path]:
                    message = "was changed while the kits were made. Build them again."
                    raise SheetforgeError(Problem(message, str(path)))
            write_files(first | files, self._outdated, last)
        for line in (line for table in self.changes for line in table.lines()):
            self._report.note(line)


def _holds(path: Path, content: bytes) -> bool:
    try:
        return path.stat().st_size == len(content) and path.read_bytes() == content
    except OSError:
        return False


class Kit(NamedTuple):
    """One table, its party, and the files that it is to have."""

    entry: Entry
    seated: Seated
    items: list[Item]


class Shelf:
    """An event's folder of kits: its `record` of builds, and each table's folder in it."""

    def __init__(self, root: Path, entries: Sequence[Entry]) -> None:
        record = read_record(root)
        found = read_folders(root, record or BuildRecord())
        self.root, self.record = root, record or first_record(root, found)
        self.folders = assign_folders(entries, found)
        self.left_over = [folder for folder in found if folder not in self.folders.values()]


def print_kits(
    event: EventFile,
    shelf: Shelf,
    kits: Sequence[Kit],
    printer: Printer,
    since: int | None,
    *,
    is_whole: bool,
) -> EventFiles:
    """Every file of these kits and, if they are the whole event, the merged files too."""
    job, root = printer.job, shelf.root
    items = [item for kit in kits for item in kit.items]
    everyone = [person for kit in kits for person in kit.seated.party.investigators]
    scenarios = {kit.seated.folder.name: kit.entry.table.scenario for kit in kits}
    order = PrintOrder(event.title, frame_for(everyone)["era"], items, scenarios, job)
    set_cards(event, kits, printer)
    lay_out(items, [order.blank()] if is_whole else [], job)
    printer.start(items)
    made, documents = EventFiles(_report=job.report), {}

    def add(file: str, table: str | None, holds: str, held: Sequence[Item]) -> PrintRun:
        pdf = printer.draw(f"{table or event.title}: {holds}", held)
        documents[file] = document = pdf.finish_or_reuse(pdf_at(root / file))
        made.files[root / file] = document.content
        return PrintRun(file, table, holds, held[0].stock, document.pages, printer.flip(held))

    changes = add_parties(made, kits, shelf)
    of_kits = [
        add(f"{kit.seated.folder.name}/{item.name}.pdf", item.table, item.holds, [item])
        for kit in job.report.track(kits, len(kits), "Packing kits")
        for item in kit.items
    ]
    runs = {run.file: (run, documents[run.file]) for run in of_kits}
    reprint = _add_record(made, event, kits, shelf, runs, since, printer.crew)
    gathering = reprint.leaves and printer.crew.add(leaves_to_reprint, event.title, reprint)
    for stock in STOCKS if is_whole else ():
        held = [item for item in items if item.stock == stock]
        made.order.append(add(f"all-{stock}.pdf", None, merged_in_words(held), held))
    made.order += of_kits
    if is_whole:
        made.files[root / PRINT_ORDER] = order.document(made.order).content
    job.workspace.cache.trim()
    if gathering:
        made.files[root / REPRINT] = gathering().content
    elif (root / REPRINT).exists():
        made._outdated.append(root / REPRINT)
    for leaf in reprint.leaves if reprint.is_new else ():
        if table := changes.get(leaf.folder):
            table.reprint += [name for name in leaf.holds if name not in table.reprint]
    return made


def add_parties(made: EventFiles, kits: Sequence[Kit], shelf: Shelf) -> dict[str, TableChanges]:
    """Add each table's party files, and give its changes by its folder's name."""
    changes, merges = {}, [kit.seated.merge for kit in kits]
    # A table that gives up notes on a player goes after the one that gets them.
    for kit in sorted(kits, key=lambda kit: any(kit.seated.merge.left_behind().values())):
        seated, writes = kit.seated, kit.seated.writes(merges)
        made.files |= writes.files
        made._outdated += writes.outdated
        made._read[seated.path] = None
        made._read |= {each.path: each.file.content for each in seated.folder.files}
        last = shelf.record.kits.get(seated.folder.name)
        before = last if last and last.names else people_of(seated.merge.ours)
        table = changes_between(kit.entry.table.label, before, people_of(seated.party))
        earlier = set_aside_files(seated.path.parent)
        table.set_aside = {p: "" for p in earlier if p not in writes.outdated} | writes.set_aside
        changes[seated.folder.name] = table
    made.parties = [kit.seated.path for kit in kits]
    made.changes = [changes[kit.seated.folder.name] for kit in kits]
    return changes


def _add_record(
    made: EventFiles,
    event: EventFile,
    kits: Sequence[Kit],
    shelf: Shelf,
    runs: Mapping[str, tuple[PrintRun, Document]],
    since: int | None,
    crew: Crew,
) -> Reprint:
    """Compare each kit's PDFs with the last build's, and find the leaves that differ."""
    root, last, report = shelf.root, shelf.record, crew.job.report
    tables, build = {}, len(last.builds) + 1
    for kit in kits:
        folder, table = kit.seated.folder, people_of(kit.seated.party)
        old = last.kits.get(folder.name) or TableRecord()
        table.traits = traits_of(kit.entry.table, folder.identity)
        for item in kit.items:
            run, document = runs[f"{folder.name}/{item.name}.pdf"]
            path, before = root / run.file, old.pdfs.get(item.name)
            table.pdfs[item.name] = compare_pdf(path, document, run, before, build, crew)
        made._outdated += [root / folder.name / f"{n}.pdf" for n in old.pdfs if n not in table.pdfs]
        tables[folder.name] = table
        _note_old_names(kit, old.names or {}, report)
    _note_swapped_folders(kits, report)
    for folder in shelf.left_over:
        _note_left_over(folder, root, event, report)
        old = last.kits.get(folder.name) or TableRecord()
        tables[folder.name] = old.model_copy(update={"is_removed": True, "traits": folder.traits})
    record = last.model_copy(update={"builds": [*last.builds], "kits": last.kits | tables})
    made.reprint = reprint = finish_build(root, record, made.files, since)
    made.files[root / RECORD] = record.content()
    made._record_meanwhile[root / RECORD] = last.content()
    return reprint


def _note_old_names(kit: Kit, names: Mapping[str, str], report: Report) -> None:
    party = kit.seated.party
    for name in names.values():
        for place in mentions_of(name, party):
            report.note(f"{kit.entry.table.label}. {place}")


def _note_swapped_folders(kits: Sequence[Kit], report: Report) -> None:
    """A kit keeps its folder when its table is renamed, even to the name of another's folder."""
    names = {portable(kit.entry.table.key) for kit in kits}
    for kit in kits:
        table, folder = kit.entry.table, kit.seated.folder.name
        if folder != portable(table.key) and folder in names:
            report.note(f"The kit of {table.label} is still in the folder {folder}.")


def _note_left_over(folder: KitFolder, root: Path, event: EventFile, report: Report) -> None:
    if (root / folder.name).exists():
        gone = f"{quoted(folder.title)}, which is no longer in {event.path.name}"
        report.note(f"{root / folder.name} is left as it was. It belongs to {gone}.")


def set_cards(event: EventFile, kits: Sequence[Kit], printer: Printer) -> None:
    """Only laying a card out shows whether it fits."""
    for kit in kits:
        for item in kit.items:
            try:
                if isinstance(item.content, Cards):
                    printer.faces(item.content)
                elif isinstance(item.content, Handouts):
                    from sheetforge.keeper.handouts.props import make_props

                    make_props(item.content, printer.job)
            except SheetforgeError as error:
                kit.entry.fault(("extras",), error)
    event.source.raise_faults()
