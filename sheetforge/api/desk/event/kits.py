"""An event's kits, in a folder beside its file: building them, and what is there now."""

import json
from contextlib import suppress
from dataclasses import asdict, replace
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from sheetforge.api.desk.event.draft import EventDraft
from sheetforge.api.desk.folder import KeepersFolder, version_of
from sheetforge.api.desk.preferences import Preferences
from sheetforge.api.desk.secrets import concealed
from sheetforge.api.desk.tasks import zipped
from sheetforge.core.errors import SheetforgeError
from sheetforge.core.inputs import noting_inputs
from sheetforge.core.resources import is_inside
from sheetforge.core.writing import explained, folders_made_for, write_file
from sheetforge.event.building import (
    EVENT_LAYOUTS,
    PRINT_ORDER,
    render_event,
    seat_table,
)
from sheetforge.event.kits import kit_items
from sheetforge.event.ledger import PARTY, read_ledger
from sheetforge.event.print_order import PrintRun
from sheetforge.formats.reading import File, file_beside
from sheetforge.press.pdf.document import Document
from sheetforge.press.pdf.imposition import Imposition
from sheetforge.workspace.job import Job
from sheetforge.workspace.sections import print_sections

_KITS = "-kits"
_SETTINGS = {"paper", "theme", "sides", "layout", "flip", "offset"}
# A table's people depend on the other tables', and rolling more than this delays each preview.
_MOST_ROLLED_TO_SHOW_ONE = 12


class Built(NamedTuple):
    """The last build's PDFs, when it was, and what has `changed` since: names, or "settings"."""

    order: list[PrintRun]
    when: float
    changed: list[str]


def kit_imposition(chosen: Preferences) -> Imposition:
    """The remembered layout may be one for single cards, which a kit cannot have."""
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
    """Those of `harbor.yaml` are in `harbor-kits`."""

    def __init__(self, folder: KeepersFolder, draft: EventDraft) -> None:
        self._folder, self._draft, self._file = folder, draft, draft.file
        own = folder.name(self._file.path)
        self.name = own.removesuffix(self._file.path.suffix) + _KITS
        self.shows_samples = len(draft.tables) > _MOST_ROLLED_TO_SHOW_ONE
        self._home = folder.path(self.name)
        self._record = folder.own_path(f"builds/{version_of(own.encode())}.json")
        for path in (*self._home.glob("*"), *self._home.glob("*/*")):
            if path.is_symlink() and not is_inside(path, folder.root):
                raise File(path).error("leads out of the folder. Delete it.")

    def parties(self) -> dict[int, str]:
        """The party file that each table has so far in its kit, by the table's index."""
        entries = self._draft.entries
        records = read_ledger(self._home).assign(list(entries.values()), self._home)
        paths = zip(entries, (self._home / each.folder / PARTY for each in records), strict=True)
        return {
            index: self._folder.name(path)
            for index, path in paths
            if path.is_file() and not entries[index].table.party
        }

    def open_party(self, index: int, job: Job) -> str:
        """The name of a table's party file, which is written if need be. No page is made."""
        if (entry := self._draft.entries.get(index)) and entry.table.party:
            return self._folder.name(file_beside(self._file.path, entry.table.party))
        seating = seat_table(self._file, self._home, index, job)
        seating.made.save()
        return self._folder.name(seating.made.parties[0])

    def pages(self, index: int, job: Job, *, hide_secrets: bool) -> Document:
        """A table's cover, pick list and roster, as a build would make them."""
        seating = seat_table(self._file, self._home, index, job, alone=self.shows_samples)
        party = concealed(seating.party) if hide_secrets else seating.party
        table, title = seating.table, self._draft.event.title
        whole, shown = (
            each[0].content for each in (seating.items, kit_items(title, table, party, []))
        )
        assert isinstance(whole, list)
        assert isinstance(shown, list)
        sections = [replace(s, level=0) for s in (whole[0], *shown[1:]) if not s.is_personal]
        return print_sections(table.label, sections, job, "one")

    def build(self, chosen: Preferences, job: Job) -> None:
        """Write every kit or, if the job's report stops it, nothing."""
        earlier = set(self._home.glob(f"*/{PARTY}"))
        with noting_inputs() as inputs:
            imposition = kit_imposition(chosen)
            made = render_event(
                self._file, self._home, sides=chosen.sides, imposition=imposition, job=job
            )
        for path in made.parties:
            is_new = path.name == PARTY and path not in earlier and path.exists()
            if is_new and File(path).content != made.files.get(path):
                raise File(path).error("was changed while the kits were made. Build them again.")
        # A file that changed during the build has no version, and so counts as changed.
        versions = {
            path: _version(path) if now == inputs.stamps[path] else ""
            for path, now in inputs.now().items()
            if path.is_file()
        }
        job.report.before_writing()
        made.save()
        written = {*versions, *made.parties} & made.files.keys()
        versions |= {path: version_of(made.files[path]) for path in written}
        versions[self._file.path] = version_of(self._file.content)
        record = {
            "settings": chosen.model_dump(include=_SETTINGS),
            "order": list(map(asdict, made.order)),
            "inputs": {
                self._folder.name(path): version
                for path, version in versions.items()
                if path.is_relative_to(self._folder.root) and not path.name.startswith(".")
            },
        }
        with folders_made_for([self._record]):
            write_file(self._record, json.dumps(record).encode())

    def built(self, chosen: Preferences) -> Built | None:
        with suppress(OSError, ValueError, LookupError, TypeError, SheetforgeError):
            record: dict[str, Any] = json.loads(self._record.read_bytes())
            order = [PrintRun(**each) for each in record["order"]]
            when = (self._home / PRINT_ORDER).stat().st_mtime
            changed = [
                name
                for name, version in record["inputs"].items()
                if _version(self._folder.path(name)) != version
            ]
            changed += ["settings"] * (record["settings"] != chosen.model_dump(include=_SETTINGS))
            return Built(order, when, changed)
        return None

    def path(self, file: str) -> Path:
        """Of one of the kits' PDFs. A merged one may be over the limit on files that are read."""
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
            with explained(path := self.path(name)):
                files[Path(name)] = path.read_bytes()
        return zipped(files)


def _version(path: Path) -> str:
    with suppress(SheetforgeError):
        return version_of(File(path).content)
    return ""
