"""Changes a YAML party file in place, so that it loads as the party that was meant.

What a file leaves out is rolled at each load, and those rolls depend on who else is at the table.
So the new text is read back, and any value that would now roll differently is written down.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any

from sheetforge.catalogue import Catalogue
from sheetforge.core.errors import Problem, SheetforgeError
from sheetforge.core.fields import is_blank, key_of, look_up
from sheetforge.core.report import Report
from sheetforge.core.writing import write_file
from sheetforge.formats.naming import Ids
from sheetforge.formats.reading import File
from sheetforge.formats.tables.spreadsheet import is_spreadsheet
from sheetforge.formats.yaml.document import NotVerifiedError, Rewrite, YamlDocument
from sheetforge.formats.yaml.splicing import ById
from sheetforge.games import game_named
from sheetforge.games.investigator import Investigator
from sheetforge.party.derived import work_out
from sheetforge.party.files.kinds import holds_party, read_export
from sheetforge.party.files.readable import check_content
from sheetforge.party.files.reader import DEFAULT_SEED, load_and_fill
from sheetforge.party.files.writer import investigator_data
from sheetforge.party.model import Party
from sheetforge.party.plan.tables import catalogue_for
from sheetforge.party.rolling.filling import fill_stories
from sheetforge.party.rolling.seating import TABLE_SIZE
from sheetforge.party.rolling.stories import Storyteller, has_story
from sheetforge.party.rolling.ties import tie_lines

PersonData = dict[str, Any]

# Writing one value down can move another's roll. After this many rounds, all are written down.
_MOST_ROUNDS = 6


@dataclass(frozen=True)
class EditedFile:
    """A file's new `content`, the `party` that it loads as, and the edit's `lines`.

    `reprint` are those whose sheets differ, and `also_with_stories` those who differ only where
    the file's stories are rolled too.
    """

    party: Party
    lines: list[str]
    content: bytes
    is_changed: bool
    reprint: list[Investigator]
    also_with_stories: list[Investigator]


class PartyEditor:
    """Edits one file. `party` is that file as it prints: change a copy, and ask for the `edit`."""

    def __init__(
        self,
        file: File,
        fill: str,
        system: str,
        report: Report,
        catalogue: Catalogue,
        seed: str | None = None,
        table_size: int = TABLE_SIZE,
    ) -> None:
        self.path, self._fill, self._system, self._report = file.path, fill, system, report
        self._seed, self._table_size = seed, table_size
        self._file, self._catalogue = file, catalogue
        if is_spreadsheet(file) or file.content.startswith(b"%PDF"):
            raise self._not_editable()
        self._document = YamlDocument(file)
        file.tell_encoding(report)
        data = self._document.source.data
        if not holds_party(data) and (file.suffix == ".json" or read_export(file, data, Report())):
            raise self._not_editable()
        written = self._load(self._document, "none")
        self._has_stories = all(map(has_story, written.investigators))
        self._written = self._entries(written)
        typed = [each for each in _value_of(data, "investigators") if not is_blank(each)]
        for person, as_typed in zip(written.investigators, typed, strict=True):
            _restore_as_typed(self._written[person.id], as_typed, person.derived_keys)
        self.party = self._load(self._document, fill)

    def edit(self, meant: Party, lines: list[str]) -> EditedFile:
        """The file's new content, checked by loading it. Nothing is written."""
        if self._fill == "all":
            # Loading would give a story to anyone who is still without one.
            seed = self._seed or meant.seed or DEFAULT_SEED
            fill_stories(Storyteller(meant, catalogue_for(meant, self._catalogue)), seed)
        work_out(meant)
        before, after = self._entries(self.party), self._entries(meant)
        entries = {
            key: _changed(self._written[key], before[key], entry) if key in before else entry
            for key, entry in after.items()
        }
        for person in meant.investigators:
            # A derived value that has changed is taken out, so that it follows from now on.
            for key in person.derived_keys:
                if self._written.get(person.id, {}).get(key) != after[person.id][key]:
                    entries[person.id].pop(key, None)
        _point_ties_at_ids(entries, self._written)
        document, loaded = self._splice_until_right(meant, entries)
        changed = differing(self.party, loaded)
        self._warn_of_rules(changed)
        also: list[Investigator] = []
        if self._fill != "all" and not self._has_stories:
            told = differing(self._load(self._document, "all"), self._load(document, "all"))
            listed = {person.id for person in changed}
            also = [loaded.by_id()[person.id] for person in told if person.id not in listed]
        is_changed = loaded.investigators != self.party.investigators
        content = document.file.content
        check_content(document.file)
        if document.file.is_unicode and not (self._file.is_unicode or content.isascii()):
            self._report.note(f"{self.path}: saved as UTF-8, which has every letter.")
        return EditedFile(loaded, lines, content, is_changed, changed, also)

    def save(self, content: bytes) -> None:
        if File(self.path).content != self._file.content:
            raise self._file.error("was changed meanwhile. Try again.")
        if content != self._file.content:
            write_file(self.path, content)

    def _splice_until_right(
        self, meant: Party, entries: dict[str, PersonData]
    ) -> tuple[YamlDocument, Party]:
        wanted, asked = self._entries(meant), {key: set(entry) for key, entry in entries.items()}
        header: PersonData = {}
        load = cache(partial(self._load, fill=self._fill))

        def has_everyone(document: YamlDocument) -> bool:
            return len(load(document).investigators) == len(wanted)

        for round_ in range(_MOST_ROUNDS + 1):
            _pin_ids(entries)
            old, new = ({"investigators": ById(each)} for each in (self._written, entries))
            try:
                document = self._document.apply(Rewrite(old, new | header, has_everyone))
            except NotVerifiedError as error:
                raise self._not_verified() from error
            loaded = load(document)
            got = list(self._entries(loaded).values())
            if got == list(wanted.values()) and loaded.premise == meant.premise:
                self._note_written_down(meant, entries, asked, header)
                return document, loaded
            if loaded.premise != meant.premise:
                header["premise"] = meant.premise
            is_last = round_ == _MOST_ROUNDS - 1
            for want, have in zip(wanted.values(), got, strict=True):
                keys = [key for key in want if want[key] != have.get(key)]
                if is_last:
                    keys += [key for key in want if key not in entries[want["id"]]]
                entries[want["id"]] |= {key: want[key] for key in keys}
        raise self._not_verified()

    def _load(self, document: YamlDocument, fill: str) -> Party:
        source = replace(document.source, problems=list(document.source.problems))
        return load_and_fill(
            source, fill, self._seed, self._system, self._table_size, Report(), self._catalogue
        )

    def _entries(self, party: Party) -> dict[str, PersonData]:
        folder = self.path.resolve().parent
        return {p.id: investigator_data(p, party, folder) for p in party.investigators}

    def _note_written_down(
        self,
        meant: Party,
        entries: Mapping[str, PersonData],
        asked: Mapping[str, set[str]],
        header: PersonData,
    ) -> None:
        before = self.party.by_id()
        kept = [
            f"{', '.join(keys)} for {person.known_as}"
            for person in meant.investigators
            if (keys := [key for key in entries[person.id] if key not in asked[person.id]])
            and person.id in before
            and _apart_from_ties(person) == _apart_from_ties(before[person.id])
        ]
        if kept := kept + list(header):
            self._report.note(f"Wrote down what would have rolled anew: {'; '.join(kept)}.")

    def _warn_of_rules(self, changed: list[Investigator]) -> None:
        formerly = self.party.by_id()
        catalogue = catalogue_for(self.party, self._catalogue, *(p.system for p in changed))
        for person in changed:
            old = formerly.get(person.id)
            known = set(game_named(old.system).rule_warnings(old, catalogue)) if old else set()
            for place, message in game_named(person.system).rule_warnings(person, catalogue):
                if (place, message) not in known:
                    self._report.warn(Problem(message, str(self.path), None, (person.id, place[0])))

    def _not_editable(self) -> SheetforgeError:
        message = "only a YAML party file can be edited in place. Make one, and edit that."
        copy = str(self.path.with_suffix(".yaml"))
        return self._file.error(message, remedy=("copy party", str(self.path), copy))

    def _not_verified(self) -> SheetforgeError:
        message = (
            "would not read back as meant after this edit, so it was left as it is. "
            "Make a plain copy, and edit that."
        )
        return self._file.error(message, remedy=("copy party", str(self.path), "copy.yaml"))


def _changed(written: PersonData, before: PersonData, after: PersonData) -> PersonData:
    """What is written, with the values that the edit changed."""
    kept = {key: value for key, value in written.items() if key in after}
    entry = kept | {key: value for key, value in after.items() if value != before.get(key)}
    if "ties" in kept:
        typed = dict(zip(map(repr, before["ties"]), written["ties"], strict=False))
        entry["ties"] = [typed.get(repr(tie), tie) for tie in entry["ties"]]
    return entry


def _value_of(typed: Any, key: str) -> Any:
    return look_up(typed, key) if isinstance(typed, dict) else None


def _restore_as_typed(entry: PersonData, typed: Any, derived: set[str]) -> None:
    """Undo what loading settled: an id, `derived` values, and ties that point at a name."""
    for key in ("id", *derived):
        if is_blank(_value_of(typed, key)):
            del entry[key]
    ties = _value_of(typed, "ties")
    listed = [tie for tie in (ties if isinstance(ties, list) else [ties]) if not is_blank(tie)]
    for tie, as_typed in zip(entry.get("ties", ()), listed, strict=True):
        if "to" in tie and key_of(to := _value_of(as_typed, "to")) != key_of(tie["to"]):
            tie["to"] = to


def _point_ties_at_ids(
    entries: Mapping[str, PersonData], written: Mapping[str, PersonData]
) -> None:
    """A tie that points at a name that is going must come to point at the id."""
    former = {key_of(entry["name"]): key for key, entry in written.items() if "name" in entry}
    going = {
        name: key
        for name, key in former.items()
        if key_of(entries.get(key, {}).get("name")) != name
    }
    for entry in entries.values():
        if "ties" in entry:
            entry["ties"] = [
                tie | {"to": going[key_of(tie["to"])]}
                if "to" in tie and tie["to"] not in entries and key_of(tie["to"]) in going
                else tie
                for tie in entry["ties"]
            ]


def _pin_ids(entries: dict[str, PersonData]) -> None:
    """An unwritten id comes from the name and the order, so write down any that would move."""
    while True:
        ids = Ids(entry["id"].lower() for entry in entries.values() if "id" in entry)
        moved = [
            key
            for key, entry in entries.items()
            if "id" not in entry and ids.claim(entry.get("name") or entry.get("player")) != key
        ]
        if not moved:
            return
        for key in moved:
            entries[key] = {"id": key} | entries[key]


def differing(before: Party, after: Party) -> list[Investigator]:
    """The investigators whose sheets print differently after an edit."""
    old, new = _printed(before), _printed(after)
    return [person for person in after.investigators if new[person.id] != old.get(person.id)]


def _apart_from_ties(person: Investigator) -> PersonData:
    return person.model_dump(exclude={"ties"})


def _printed(party: Party) -> dict[str, object]:
    everyone = party.by_id()
    return {
        key: (_apart_from_ties(person), tie_lines(person, everyone), party.premise)
        for key, person in everyone.items()
    }
