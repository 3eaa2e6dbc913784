"""An event's file in; every table's kit, the merged files and the print order out."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from sheetforge.core.errors import Problem, SheetforgeError, counted, gather, not_one_of, quoted
from sheetforge.core.fields import one_or_more, slug
from sheetforge.core.report import Report
from sheetforge.core.writing import (
    folders_made_for,
    locked,
    protect_inputs,
    refuse_file_as_folder,
    write_files,
)
from sheetforge.event.changes import TableChanges, changes_between, people_of
from sheetforge.event.extras import Cards, Extras
from sheetforge.event.files import Entry, EventFile, read_event
from sheetforge.event.folders import KitFolder, assign_folders, read_folders, traits_of
from sheetforge.event.kits import STOCKS, Item, Printer, kit_items, lay_out
from sheetforge.event.model import Table
from sheetforge.event.parties import Orders, Seated, seat_event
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
    load_readers,
)
from sheetforge.event.times import in_order_of_time
from sheetforge.formats.naming import portable
from sheetforge.formats.reading import File
from sheetforge.keeper.handouts.model import Handouts
from sheetforge.party.editing.retying import mentions_of
from sheetforge.party.model import Party
from sheetforge.party.pages.table import frame_for
from sheetforge.party.rolling.dealer import avoiding
from sheetforge.press.pdf.document import Document
from sheetforge.press.pdf.imposition import Imposition
from sheetforge.scenario.files import load_scenario
from sheetforge.workspace.crew import Crew
from sheetforge.workspace.job import Job
from sheetforge.workspace.sections import is_duplex

EVENT_LAYOUTS = ("duplex", "fold", "fronts")
PRINT_ORDER = "print-order.pdf"

# A guess at the pages to draw for a new table, and at those for one that has been built.
_NEW_PAGES, _CHANGED_PAGES = 18, 6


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
        files = {path: new for path, new in self.files.items() if _content_of(path) != new}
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


def _content_of(path: Path) -> bytes:
    """Empty if there is no such file, or it cannot be read."""
    with suppress(OSError):
        return path.read_bytes() if path.is_file() else b""
    return b""


class _Kit(NamedTuple):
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


def render_event(
    path: str | PathLike[str],
    folder: str | PathLike[str],
    *,
    tables: Iterable[str] = (),
    afresh: Iterable[str] = (),
    bring_back: Iterable[str | PathLike[str]] = (),
    keep_mine: bool = False,
    since: int | None = None,
    seed: str | None = None,
    avoid: Iterable[Party] = (),
    sides: str = "two",
    imposition: Imposition | None = None,
    job: Job | None = None,
) -> EventFiles:
    """Make the kits of an event file's tables, to be saved in `folder`.

    Kits that are there already keep their people and the Keeper's edits, and take whatever the
    event, its scenarios and its sign-ups have changed. Where both changed one value, the edit
    prints with a warning, which `keep_mine` ends for good. The tables named in `afresh` get other
    people, and `bring_back` names parties that were set aside. The leaves to reprint are those
    that differ from the last build's, or from those of the build whose number is `since`.

    With `tables`, only those are made, and the merged files and the print order are not. Nobody
    who is rolled has the name or the story of anyone in the parties to `avoid`.
    """
    job, root, imposition = job or Job(), Path(folder), imposition or Imposition()
    if imposition.layout not in EVENT_LAYOUTS:
        raise SheetforgeError(not_one_of(imposition.layout, EVENT_LAYOUTS, "a layout for an event"))
    two_sided = is_duplex(sides)
    refuse_file_as_folder(root)
    event = read_event(File.of(path), job.report)
    event.seed = (seed or "").strip() or event.seed
    shelf = Shelf(root, event.entries)
    named, fresh = (_tables_named(event, shelf, one_or_more(each)) for each in (tables, afresh))
    files = [bring_back] if isinstance(bring_back, str | PathLike) else bring_back
    brought = dict(_to_bring_back(Path(file), shelf) for file in files)
    chosen = {*named, *fresh, *brought} if named else event.entries
    with Crew(job, sum(_pages_expected(shelf.folders[entry]) for entry in chosen)) as crew:
        if shelf.record.builds:
            crew.add(load_readers)
        printer, every_kit = Printer(crew, imposition, two_sided=two_sided), []
        for kit in _plan(event, shelf, job, avoid, Orders(fresh, brought, keep_mine, chosen)):
            every_kit.append(kit)
            printer.start(filter(printer.is_laid_out, kit.items if kit.entry in chosen else ()))
        in_order = in_order_of_time([kit.entry.table.slot or "" for kit in every_kit])
        kits = [every_kit[index] for index in in_order if every_kit[index].entry in chosen]
        made = _print_kits(event, shelf, kits, printer, since, is_whole=not named)
    protect_inputs([*made.files, *made._outdated], _inputs(event, every_kit))
    return made


def _print_kits(
    event: EventFile,
    shelf: Shelf,
    kits: Sequence[_Kit],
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
    _set_cards(event, kits, printer)
    lay_out(items, [order.blank()] if is_whole else [], job)
    printer.start(items)
    made, documents = EventFiles(_report=job.report), {}

    def add(file: str, table: str | None, holds: str, held: Sequence[Item]) -> PrintRun:
        pdf = printer.draw(f"{table or event.title}: {holds}", held)
        documents[file] = document = pdf.finish_unless(_content_of(root / file))
        made.files[root / file] = document.content
        return PrintRun(file, table, holds, held[0].stock, document.pages, printer.flip(held))

    changes = _add_parties(made, kits, shelf)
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


def _pages_expected(folder: KitFolder) -> int:
    return _CHANGED_PAGES if folder.files else _NEW_PAGES


class Seating(NamedTuple):
    """One table's `party` and the `items` of its kit. `made` has the party's file, and no page."""

    table: Table
    party: Party
    items: list[Item]
    made: EventFiles


def seat_table(
    file: File,
    root: Path,
    index: int,
    job: Job,
    *,
    alone: bool = False,
    afresh: bool = False,
    bring_back: Path | None = None,
    keep_mine: bool = False,
) -> Seating:
    """The table at that index of the file, as a build in `root` would seat it.

    Seating it `alone` is quick, but may roll names and stories that other tables have.
    """
    event = read_event(file, job.report)
    event.source.raise_faults()
    if not 0 <= index < len(event.entries):
        raise file.error("no longer has that table.")
    shelf, only = Shelf(root, event.entries), [event.entries[index]]
    brought = dict([_to_bring_back(bring_back, shelf)] if bring_back else [])
    orders = Orders(only * afresh, brought, keep_mine, only)
    (kit,) = _plan(event, shelf, job, (), orders, only=only, alone=alone)
    made = EventFiles(_report=job.report)
    _add_parties(made, [kit], shelf)
    protect_inputs([*made.files, *made._outdated], _inputs(event, [kit]))
    return Seating(kit.entry.table, kit.seated.party, kit.items, made)


def check_event(file: File, job: Job) -> str:
    """Find every fault that does not lie in an output folder, and say what the event holds."""
    event = read_event(file, job.report)
    kits = list(_plan(event, None, job))
    items, printer = (
        [item for kit in kits for item in kit.items],
        Printer(Crew(job, 0), Imposition()),
    )
    _set_cards(event, kits, printer)
    lay_out(items, [], job)
    for stock in STOCKS:
        printer.draw(event.title, [item for item in items if item.stock == stock]).finish()
    people = sum(len(kit.seated.party.investigators) for kit in kits)
    return f"{counted(len(kits), 'table')} and {counted(people, 'investigator')}"


def check_scenario(file: File, job: Job) -> str:
    """Find every fault that its kit would meet, and say what the scenario holds."""
    scenario = load_scenario(file, report=job.report)
    event = read_event(file, job.report)
    (kit,) = _plan(event, None, job)
    printer = Printer(Crew(job, 0), Imposition())
    _set_cards(event, [kit], printer)
    printer.draw(event.title, kit.items[:1]).finish()
    held: tuple[str, ...]
    held = counted(len(scenario.roles), "role"), counted(len(scenario.npcs), "NPC")
    held += (counted(len(scenario.creatures), "creature"),) if scenario.creatures else ()
    return f"{', '.join(held)} and {counted(len(scenario.handouts), 'handout')}"


def _plan(
    event: EventFile,
    shelf: Shelf | None,
    job: Job,
    avoid: Iterable[Party] = (),
    orders: Orders = Orders(),  # noqa: B008
    *,
    only: Sequence[Entry] = (),
    alone: bool = False,
) -> Iterator[_Kit]:
    """Each table's party and extras as they are ready, or `only` some tables'.

    Every fault in any of them is raised at the end.
    """
    catalogue = avoiding(job.workspace.catalogue, avoid)
    root, folders = (shelf.root, shelf.folders) if shelf else (Path(), None)
    finder, waiting = Extras(event.path, job), dict.fromkeys(only or event.entries)
    among = only if alone else ()
    for entry, each in seat_event(event, job.report, catalogue, root, folders, orders, among):
        if entry in waiting:
            del waiting[entry]
            held = finder.for_table(entry, each.party)
            if not event.source.problems:
                items = kit_items(event.title, entry.table, each.party, held, each.waiting)
                yield _Kit(entry, each, items)
    for entry in waiting:
        finder.for_table(entry, None)
    event.source.raise_faults()


def _add_parties(made: EventFiles, kits: Sequence[_Kit], shelf: Shelf) -> dict[str, TableChanges]:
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
    kits: Sequence[_Kit],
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


def _note_old_names(kit: _Kit, names: Mapping[str, str], report: Report) -> None:
    party = kit.seated.party
    for name in names.values():
        for place in mentions_of(name, party):
            report.note(f"{kit.entry.table.label}. {place}")


def _note_swapped_folders(kits: Sequence[_Kit], report: Report) -> None:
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


def _set_cards(event: EventFile, kits: Sequence[_Kit], printer: Printer) -> None:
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


def _tables_named(event: EventFile, shelf: Shelf, names: Sequence[str]) -> list[Entry]:
    if names:
        event.source.raise_faults()
    return gather(names, lambda name: _find(name, shelf.folders))


def _find(name: str, folders: Mapping[Entry, KitFolder]) -> Entry:
    """By id, name, folder or scenario as written; failing that, in any case and punctuation."""
    spellings = {
        entry: (
            entry.table.key,
            entry.table.label,
            entry.table.name,
            kit.name,
            entry.table.scenario,
        )
        for entry, kit in folders.items()
    }
    for levelled, most in ((str, 3), (str, 4), (slug, 4), (slug, 5)):
        found = [
            entry
            for entry, known in spellings.items()
            if levelled(name) and levelled(name) in map(levelled, filter(None, known[:most]))
        ]
        if len(found) == 1:
            return found[0]
        if found:
            names = " or ".join(folders[entry].name for entry in found)
            raise SheetforgeError(f"{quoted(name)} could be more than one table. Give {names}.")
    keys = (entry.table.key for entry in folders)
    raise SheetforgeError(not_one_of(name, keys, "a table of this event"))


def _to_bring_back(path: Path, shelf: Shelf) -> tuple[Entry, Path]:
    for entry, folder in shelf.folders.items():
        for known in set_aside_files(shelf.root / folder.name):
            if known.resolve() == path.resolve():
                return entry, known
    raise File(path).error("is not a party that is set aside in the folder of one of these tables.")


def _inputs(event: EventFile, kits: Sequence[_Kit]) -> list[Path]:
    """What the Keeper wrote, apart from the kits' own party files."""
    sources = [kit.seated.merge.sources.rows for kit in kits]
    sources += [kit.entry.scenario.source() for kit in kits if kit.entry.scenario]
    return [event.path, *(source.path for source in sources if source and source.path)]
