"""A party's file, opened: its people as they print, and changes to them."""

from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from typing import Any, Self

from sheetforge.api.editing import Edit, edit_party_file
from sheetforge.core.errors import Place, Problem, SheetforgeError
from sheetforge.core.fields import key_of, look_up
from sheetforge.core.report import Report
from sheetforge.core.source import Source
from sheetforge.formats.reading import File
from sheetforge.formats.shapes import shape_of
from sheetforge.formats.tables.spreadsheet import is_spreadsheet
from sheetforge.formats.yaml.document import Change
from sheetforge.formats.yaml.reading import read_yaml
from sheetforge.games.investigator import Investigator
from sheetforge.party.files.readable import check_content
from sheetforge.party.files.reader import load_and_fill, load_party
from sheetforge.party.files.writer import investigator_data, stored_data
from sheetforge.party.model import Party
from sheetforge.party.rolling.seating import TABLE_SIZE
from sheetforge.portraits.likeness import read_likeness
from sheetforge.web_backend.opened import OpenFile
from sheetforge.web_backend.party.excerpts import excerpt_around
from sheetforge.workspace.job import Job
from sheetforge.workspace.workspace import Workspace

_PEOPLE = "investigators"
_SEAT = attrgetter("id", "table")


class OpenParty(OpenFile):
    """An open party. A photograph that cannot be read is left out, and listed in `lost_photos`."""

    model = Party
    may_be_kept = True

    def __init__(self, file: File, workspace: Workspace) -> None:
        super().__init__(file, workspace)
        self.lost_photos: list[Problem] = []
        try:
            self.party = load_party(file, report=(report := Report()), workspace=workspace)
        except SheetforgeError as error:
            if not all(each.place[::2] == (_PEOPLE, "portrait") for each in error.problems):
                raise
            self.lost_photos = error.problems
            self.party = load_party(
                self._without_lost_photos(), report=(report := Report()), workspace=workspace
            )
        self.warnings = [*self.lost_photos, *report.warnings]
        self._is_all_written = not (report.notes or self.lost_photos)
        self._shown: dict[int, dict[str, Any]] = {}
        self._latest_edit: tuple[bytes, range, OpenParty] | None = None

    @property
    def is_current(self) -> bool:
        photos = (person.portrait for person in self.party.investigators)
        return not self.lost_photos and all(p.is_file() for p in photos if isinstance(p, Path))

    @cached_property
    def is_editable(self) -> bool:
        if self.file.suffix == ".json":
            return bool(look_up(dict(read_yaml(self.file).data), _PEOPLE))
        return not (is_spreadsheet(self.file) or self.file.suffix in (".pdf", ".txt"))

    def place_of(self, person: Investigator) -> tuple[str, int]:
        return _PEOPLE, [each.id for each in self.party.investigators].index(person.id)

    def warnings_about(self, person: Investigator | None) -> list[Problem]:
        """The warnings about one person or, given None, those about the party as a whole."""
        if person is None:
            return [each for each in self.warnings if not each.is_within((_PEOPLE,))]
        own = self.place_of(person)
        return [replace(each, line=None) for each in self.warnings if each.is_within(own)]

    def header(self) -> dict[str, Any]:
        return self.party.model_dump(mode="json", exclude={_PEOPLE}, exclude_defaults=True)

    def value_at(self, place: Place) -> Any:
        people = self.party.investigators
        match place:
            case ("investigators",):
                return [{"identity": person.id} for person in people]
            case ("investigators", int(index), *within) if index < len(people):
                return shape_of(type(people[index])).value_at(self._entry(index), tuple(within))
        return shape_of(Party).value_at(self.header(), place)

    def title_at(self, place: Place) -> str | None:
        match place:
            case ("investigators", int(index)) if index < len(self.party.investigators):
                return self.party.investigators[index].title
        return None

    def changed(self, job: Job, change: Change, *also: Change) -> bytes:
        """The file's new content. A change to one person leaves the others' rolled values alone."""
        match change.place:
            case ("investigators", int(), "name") if not str(change.value or "").strip():
                if not self.party.blank_names:
                    raise SheetforgeError("They need a name. For a new one, use Reroll.")
            case ("investigators", int(), _, *_):
                pass
            case ("investigators", *_):
                raise SheetforgeError("That investigator is no longer there.")
        if change.place[0] != _PEOPLE or self.lost_photos:
            return super().changed(job, *self._as_typed(change), *also)
        return self._changed_in_excerpt(job, change) or self._changed_person(job, change)

    def after_edit(self, file: File) -> Self | None:
        """The party after its latest edit, without reading the untouched tables again."""
        if not (edit := self._latest_edit) or edit[0] != file.content:
            return None
        _, seats, table = edit
        opened, people = copy(self), list(self.party.investigators)
        vars(opened).pop("document", None)
        people[seats.start : seats.stop] = table.party.investigators
        opened.file, opened.party = file, self.party.model_copy(update={_PEOPLE: people})
        opened.warnings = [
            each for each in self.warnings if not any(each.is_within((_PEOPLE, n)) for n in seats)
        ] + [
            replace(each, place=(_PEOPLE, seat, *each.place[2:]))
            for seat, person in zip(seats, table.party.investigators, strict=True)
            for each in table.warnings_about(person)
        ]
        vars(opened).update(_shown={}, _latest_edit=None)
        return opened

    def _changed_in_excerpt(self, job: Job, change: Change) -> bytes | None:
        """Edit the person's table alone, if it reads by itself as it does in the whole file."""
        index = int(change.place[1])
        may_try = self._is_all_written and index < len(self.party.investigators)
        if not (may_try and (excerpt := excerpt_around(index, self.party, self.file))):
            return None
        seats, path = excerpt.people, self.file.path
        people = self.party.investigators[seats.start : seats.stop]
        place = _PEOPLE, index - seats.start, *change.place[2:]
        # A refusal is left to the whole file, which places it rightly.
        with suppress(SheetforgeError):
            table = OpenParty(File(path, excerpt.content), self.workspace)
            if table.party.investigators != people:
                return None
            edited = table._changed_person(job, change._replace(place=place))
            table = OpenParty(File(path, edited), self.workspace)
            is_alike = [*map(_SEAT, table.party.investigators)] == [*map(_SEAT, people)]
            if is_alike and table._is_all_written and (content := excerpt.put_back(edited)):
                check_content(File(path, content))
                self._latest_edit = content, seats, table
                return content
        return None

    def _changed_person(self, job: Job, change: Change) -> bytes:
        return edit_party_file(
            self.file,
            lambda party: Edit(self._with_change(party, change), []),
            save=False,
            report=job.report,
            workspace=self.workspace,
        ).content

    def _check(self, file: File, change: Change, job: Job) -> None:
        load_party(file, report=Report(), workspace=self.workspace)

    def _entry(self, index: int) -> dict[str, Any]:
        """One person's data, less derived values, which their fields show as defaults."""
        if index not in self._shown:
            person = self.party.investigators[index]
            data = investigator_data(person, self.party, self.file.path.parent)
            data |= {"house_rules": person.house_rules}
            if any(each.is_within((_PEOPLE, index)) for each in self.lost_photos):
                data["portrait"] = super().value_at((_PEOPLE, index, "portrait"))
            self._shown[index] = {k: v for k, v in data.items() if k not in person.derived_keys}
        return self._shown[index]

    def _changed_entry(self, change: Change) -> dict[str, Any]:
        index = int(change.place[1])
        if index >= len(self.party.investigators):
            raise SheetforgeError("That investigator is no longer there.")
        person, entry = self.party.investigators[index], dict(self._entry(index))
        if change.place[3:] and change.place[2] == "likeness":
            entry["likeness"] = read_likeness(person.likeness).words()
        changed: dict[str, Any] = change._replace(place=change.place[2:]).made_in(
            entry, type(person)
        )
        if change.place[2] == "occupation":
            changed.pop("occupation_skills", None)
        # With no skills written, all would be rolled.
        if change.place[2] == "skills" and change.place[3:]:
            changed.setdefault("skills", {})
        return changed

    def _as_typed(self, change: Change) -> list[Change]:
        """The change to one person's key as a whole, since the file may leave that to be rolled."""
        if change.place[0] != _PEOPLE:
            return [change]
        return [Change(change.place[:3], self._changed_entry(change).get(key_of(change.place[2])))]

    def _with_change(self, party: Party, change: Change) -> Party:
        data = stored_data(party, self.file.path.parent)
        data[_PEOPLE][change.place[1]] = self._changed_entry(change)
        source, catalogue = Source(self.file.path, data), self.workspace.catalogue
        return load_and_fill(source, "numbers", None, party.system, TABLE_SIZE, Report(), catalogue)

    def _without_lost_photos(self) -> File:
        removals = (Change(each.place) for each in self.lost_photos)
        return self.document.apply(*removals, model=Party).file
