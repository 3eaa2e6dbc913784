"""An event's kits, in a folder beside its file: building them, and what is there now."""

import json
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cached_property
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from sheetforge.core.errors import Problem, SheetforgeError
from sheetforge.core.inputs import noting_inputs
from sheetforge.core.long_text import dotted
from sheetforge.core.resources import is_inside
from sheetforge.core.writing import folders_made_for, reporting_write_errors, write_file
from sheetforge.event.building import (
    EVENT_LAYOUTS,
    render_event,
    seat_table,
)
from sheetforge.event.folders import KitFolder
from sheetforge.event.kits import kit_items
from sheetforge.event.output import PRINT_ORDER, EventFiles, Shelf
from sheetforge.event.party_file import PartyFile, set_aside_files
from sheetforge.event.print_order import PrintRun
from sheetforge.event.record import RECORD
from sheetforge.formats.reading import File, file_beside
from sheetforge.formats.yaml.document import Change
from sheetforge.games import game_named
from sheetforge.press.pdf.document import Document
from sheetforge.press.pdf.imposition import Imposition
from sheetforge.web_backend.event.opened import OpenEvent
from sheetforge.web_backend.folder import ChangedElsewhereError, KeepersFolder, version_of
from sheetforge.web_backend.preferences import Preferences
from sheetforge.web_backend.secrets import concealed
from sheetforge.web_backend.tasks import zipped
from sheetforge.workspace.booklets import print_sections
from sheetforge.workspace.job import Job

_KITS = "-kits"
_TRAITS = ("id", "name", "slot", "scenario", "scenario_file", "keeper")
_SETTINGS = {"paper", "theme", "sides", "layout", "flip", "offset"}
# A table's people depend on the other tables', and rolling more than this delays each preview.
_MOST_ROLLED_TO_SHOW_ONE = 12


class News(NamedTuple):
    """What a build changed. Each of `tables` is a label, a summary, and the files set aside.

    `reprint` says how to print the leaves that are newer than the build `since`.
    """

    tables: list[tuple[str, str, list[str]]]
    reprint: list[str]
    since: int


class Built(NamedTuple):
    """The last build's PDFs, when it was, and what has `changed` since: names, or "settings".

    `builds` has the time of every build that changed a leaf.
    """

    order: list[PrintRun]
    when: float
    changed: list[str]
    news: News | None
    builds: list[float]


class SetAside(NamedTuple):
    """A party's file, the names of its `people`, its `game`, and `when` it was set aside."""

    name: str
    people: str
    game: str
    when: float


def kit_imposition(chosen: Preferences) -> Imposition:
    """How a kit's cards go on paper: as remembered, or duplex if a kit cannot have that layout."""
    layout = chosen.layout if chosen.layout in EVENT_LAYOUTS else EVENT_LAYOUTS[0]
    return replace(chosen.imposition(), layout=layout)


def event_of_kit(folder: KeepersFolder, name: str) -> str | None:
    """The event's file, if the one of this `name` lies in a table's kit."""
    kits = PurePosixPath(name).parent.parent.as_posix()
    if not kits.endswith(_KITS):
        return None
    events = (kits.removesuffix(_KITS) + suffix for suffix in (".yaml", ".yml", ".json"))
    return next((each for each in events if (folder.root / each).is_file()), None)


class EventKits:
    """The kits of an event in the folder. Those of `harbor.yaml` are in `harbor-kits`."""

    def __init__(self, folder: KeepersFolder, opened: OpenEvent) -> None:
        self._folder, self._opened, self._file = folder, opened, opened.file
        own = folder.name(self._file.path)
        self.name = own.removesuffix(self._file.path.suffix) + _KITS
        self.shows_samples = len(opened.tables) > _MOST_ROLLED_TO_SHOW_ONE
        self._home = folder.path(self.name)
        self._record = folder.own_path(f"builds/{version_of(own.encode())}.json")
        for path in (*self._home.glob("*"), *self._home.glob("*/*")):
            if path.is_symlink() and not is_inside(path, folder.root):
                raise File(path).error("leads out of the folder. Delete it.")

    @cached_property
    def _shelf(self) -> Shelf:
        return Shelf(self._home, list(self._opened.entries.values()))

    def _folders(self) -> dict[int, KitFolder]:
        """The folder of each table that has a party so far, by the table's index."""
        found = {index: self._shelf.folders[entry] for index, entry in self._opened.entries.items()}
        return {index: kit for index, kit in found.items() if kit.files and not kit.is_displaced}

    def changed_event(self, job: Job, change: Change) -> bytes:
        """The event's new content. A table whose traits change is given its kit's identity."""
        also = []
        match change.place:
            case ("tables", int(index), key) if key in _TRAITS and index in self._folders():
                also.append(Change(("tables", index, "identity"), self._folders()[index].identity))
        return self._opened.changed(job, change, *also)

    def former_tables(self) -> list[str]:
        """The labels of the tables that have a kit but are no longer in the event."""
        return [kit.title for kit in self._shelf.left_over]

    def party(self, index: int) -> str | None:
        """The name of the party file in a table's kit, if it has one so far."""
        kit = self._folders().get(index)
        return self._folder.name(kit.files[0].path) if kit else None

    def set_aside(self, index: int) -> list[SetAside]:
        """The parties that are set aside in a table's folder, the latest first."""
        entry = self._opened.entries.get(index)
        paths = set_aside_files(self._home / self._shelf.folders[entry].name) if entry else []
        found = []
        for path in reversed(paths):
            names, game = "It cannot be read.", ""
            with suppress(SheetforgeError):
                party = PartyFile(path).party
                names = ", ".join(person.title for person in party.investigators)
                game = dotted(game_named(party.system).title, party.era)
            found.append(SetAside(self._folder.name(path), names, game, path.stat().st_mtime))
        return found

    def reseat(
        self,
        index: int,
        version: str,
        job: Job,
        *,
        afresh: bool = False,
        bring_back: str | None = None,
        keep_mine: bool = False,
    ) -> None:
        """Change a table's party as `render_event` would, unless it is no longer at `version`."""
        party = self.party(index)
        if version != version_of(self._folder.read(party).content if party else None):
            raise ChangedElsewhereError("That table’s party has changed, so nothing was done.")
        path = self._folder.path(bring_back) if bring_back else None
        seating = seat_table(
            self._file, self._home, index, job, afresh=afresh, bring_back=path, keep_mine=keep_mine
        )
        seating.made.save()

    def open_party(self, index: int, job: Job) -> str:
        """The name of a table's party file, which is written if need be. No page is made."""
        if (entry := self._opened.entries.get(index)) and entry.table.party:
            return self._folder.name(file_beside(self._file.path, entry.table.party))
        seating = seat_table(self._file, self._home, index, job)
        seating.made.save()
        return self._folder.name(seating.made.parties[0])

    def pages(self, index: int, job: Job, *, hide_secrets: bool) -> tuple[Document, list[str]]:
        """A table's cover, pick list and roster, as a build would make them, and page captions."""
        seating = seat_table(self._file, self._home, index, job, alone=self.shows_samples)
        party = concealed(seating.party) if hide_secrets else seating.party
        table, title = seating.table, self._opened.event.title
        whole, shown = (
            each[0].content for each in (seating.items, kit_items(title, table, party, []))
        )
        assert isinstance(whole, list)
        assert isinstance(shown, list)
        sections = [replace(s, level=0) for s in (whole[0], *shown[1:]) if not s.is_personal]
        sections[0] = replace(sections[0], title="Cover")
        document = print_sections(table.label, sections, job, "one")
        return document, [each.removesuffix(f", {table.label}") for each in _page_titles(document)]

    def build(self, chosen: Preferences, job: Job, since: int | None = None) -> EventFiles:
        """Write every kit or, if the job's report stops it, nothing."""
        with noting_inputs() as inputs:
            imposition = kit_imposition(chosen)
            made = render_event(
                self._file,
                self._home,
                since=since,
                sides=chosen.sides,
                imposition=imposition,
                job=job,
            )
        # A file that changed during the build has no version, and so counts as changed.
        versions = {
            path: _version(path) if now == inputs.stamps[path] else ""
            for path, now in inputs.now().items()
            if path.is_file() and path != self._home / RECORD and path.suffix != ".pdf"
        }
        job.report.before_writing()
        made.save()
        job.report.warnings[:] = self._with_titles(job.report.warnings)
        written = {*versions, *made.parties} & made.files.keys()
        versions |= {path: version_of(made.files[path]) for path in written}
        versions[self._file.path] = version_of(self._file.content)
        record = {
            "settings": chosen.model_dump(include=_SETTINGS),
            "order": list(map(asdict, made.order)),
            "news": self._news(made),
            "inputs": {
                self._folder.name(path): version
                for path, version in versions.items()
                if path.is_relative_to(self._folder.root) and not path.name.startswith(".")
            },
        }
        with folders_made_for([self._record]):
            write_file(self._record, json.dumps(record).encode())
        return made

    def _with_titles(self, warnings: list[Problem]) -> list[Problem]:
        """Put tables' labels and people's names in the warnings' places, instead of indexes."""
        shelf = Shelf(self._home, list(self._opened.entries.values()))
        parties = {
            str(kit.files[0].path): (entry.table.label, kit.files[0])
            for entry, kit in shelf.folders.items()
            if warnings and kit.files
        }
        titled = []
        for each in warnings:
            place = each.place
            if each.file == str(self._file.path) and (label := self._opened.title_at(place[:2])):
                place = (label, *place[2:])
            elif each.file in parties:
                label, file = parties[each.file]
                match place:
                    case ("investigators", int(n), *within) if n < len(file.party.investigators):
                        place = (file.party.investigators[n].title, *within)
                place = (label, *place)
            titled.append(replace(each, place=place))
        return titled

    def _news(self, made: EventFiles) -> News:
        """What a build changed. One that changed nothing keeps the last build's summaries."""
        assert made.reprint
        tables = [
            (each.table, each.summary(), [self._folder.name(path) for path in each.set_aside])
            for each in made.changes
        ]
        if not made.reprint.is_new and (last := self._last_news()):
            summaries = {table: summary for table, summary, _ in last.tables}
            tables = [(table, own or summaries.get(table, ""), a) for table, own, a in tables]
        told = [each for each in tables if any(each[1:])]
        return News(told, made.reprint.runs(), made.reprint.since)

    def _last_news(self) -> News | None:
        with suppress(OSError, ValueError, LookupError, TypeError):
            return News(*json.loads(self._record.read_bytes())["news"])
        return None

    def built(self, chosen: Preferences) -> Built | None:
        with suppress(OSError, ValueError, LookupError, TypeError, SheetforgeError):
            record: dict[str, Any] = json.loads(self._record.read_bytes())
            order = [PrintRun(**each) for each in record["order"]]
            (self._home / PRINT_ORDER).stat()
            when = self._record.stat().st_mtime
            changed = [
                name
                for name, version in record["inputs"].items()
                if _version(self._folder.path(name)) != version
            ]
            changed += ["settings"] * (record["settings"] != chosen.model_dump(include=_SETTINGS))
            return Built(order, when, changed, self._last_news(), self._shelf.record.builds)
        return None

    def path(self, file: str) -> Path:
        """The path of a kit's PDF. It is not read, as a merged one may be over the size limit."""
        path = self._folder.path(f"{self.name}/{file}")
        if not (path.suffix == ".pdf" and path.is_file()):
            raise SheetforgeError("That is no longer among the kits. Build them again.")
        return path

    def print_order(self) -> Document:
        from pypdf import PdfReader

        content = File(self.path(PRINT_ORDER)).content
        return Document(content, len(PdfReader(BytesIO(content)).pages))

    def zipped(self, order: list[PrintRun], job: Job) -> bytes:
        """The print order, and these PDFs."""
        names, files = [PRINT_ORDER, *(each.file for each in order)], {}
        for name in job.report.track(names, len(names), "Packing"):
            with reporting_write_errors(path := self.path(name)):
                files[Path(name)] = path.read_bytes()
        return zipped(files)


def _page_titles(document: Document) -> list[str]:
    """For each page, the last bookmark at or before it."""
    from pypdf import PdfReader

    reader = PdfReader(BytesIO(document.content))
    marks = (each for each in reader.outline if not isinstance(each, list))
    starts = {reader.get_destination_page_number(each) or 0: str(each.title) for each in marks}
    return [starts[max(n for n in starts if n <= page)] for page in range(document.pages)]


def _version(path: Path) -> str:
    with suppress(SheetforgeError):
        return version_of(File(path).content)
    return ""
