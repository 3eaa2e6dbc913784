"""An event's file in; every table's kit, the merged files and the print order out."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from sheetforge.core.errors import SheetforgeError, counted, gather, not_one_of, quoted
from sheetforge.core.fields import one_or_more, slug
from sheetforge.core.writing import (
    protect_inputs,
    refuse_file_as_folder,
)
from sheetforge.event.extras import Extras
from sheetforge.event.files import Entry, EventFile, read_event
from sheetforge.event.folders import KitFolder
from sheetforge.event.kits import STOCKS, Item, Printer, kit_items, lay_out
from sheetforge.event.model import Table
from sheetforge.event.output import EventFiles, Kit, Shelf, add_parties, print_kits, set_cards
from sheetforge.event.parties import Orders, seat_event
from sheetforge.event.party_file import set_aside_files
from sheetforge.event.reprint import (
    load_readers,
)
from sheetforge.event.times import in_order_of_time
from sheetforge.formats.reading import File
from sheetforge.party.model import Party
from sheetforge.party.rolling.dealer import avoiding
from sheetforge.press.pdf.imposition import Imposition
from sheetforge.scenario.files import load_scenario
from sheetforge.workspace.crew import Crew
from sheetforge.workspace.job import Job
from sheetforge.workspace.sections import is_duplex

EVENT_LAYOUTS = ("duplex", "fold", "fronts")

# A guess at the pages to draw for a new table, and at those for one that has been built.
_NEW_PAGES, _CHANGED_PAGES = 18, 6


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
        printer = Printer(crew, imposition, two_sided=two_sided)
        every_kit = []
        for kit in _plan(event, shelf, job, avoid, Orders(fresh, brought, keep_mine, chosen)):
            every_kit.append(kit)
            printer.start(filter(printer.is_laid_out, kit.items if kit.entry in chosen else ()))
        in_order = in_order_of_time([kit.entry.table.slot or "" for kit in every_kit])
        kits = [every_kit[index] for index in in_order if every_kit[index].entry in chosen]
        made = print_kits(event, shelf, kits, printer, since, is_whole=not named)
    protect_inputs([*made.files, *made._outdated], _inputs(event, every_kit))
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
    add_parties(made, [kit], shelf)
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
    set_cards(event, kits, printer)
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
    set_cards(event, [kit], printer)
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
) -> Iterator[Kit]:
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
                yield Kit(entry, each, items)
    for entry in waiting:
        finder.for_table(entry, None)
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


def _inputs(event: EventFile, kits: Sequence[Kit]) -> list[Path]:
    """What the Keeper wrote, apart from the kits' own party files."""
    sources = [kit.seated.merge.sources.rows for kit in kits]
    sources += [kit.entry.scenario.source() for kit in kits if kit.entry.scenario]
    return [event.path, *(source.path for source in sources if source and source.path)]
