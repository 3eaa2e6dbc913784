"""Changes a YAML party file in place, so that it loads as the party that was meant.

What a file leaves out is rolled at each load, and those rolls depend on who else is at the table.
So the new text is read back, and any value that would now roll differently is written down.
"""

import codecs
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sheetforge.core.errors import Problem, SheetforgeError
from sheetforge.core.fields import key_of
from sheetforge.core.investigator import Investigator, Party
from sheetforge.core.report import Report
from sheetforge.core.writing import write_file
from sheetforge.files.party_reader import filled_party
from sheetforge.files.party_writer import investigator_data
from sheetforge.files.reading import read_bytes, read_text
from sheetforge.files.spreadsheet import is_spreadsheet
from sheetforge.files.yaml_file import parse_yaml
from sheetforge.files.yaml_spans import Span
from sheetforge.files.yaml_splicing import Splicer, spliced
from sheetforge.games import game_named
from sheetforge.party.seating import TABLE_SIZE
from sheetforge.party.ties import tie_lines

Entry = dict[str, Any]

_ENCODINGS = (
    (b"", "utf-8"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (b"", "cp1252"),
)
# Writing one value down can move another's roll. After this many rounds, all are written down.
_GENTLE_ROUNDS = 6


@dataclass
class Outcome:
    """`reprint` are those whose sheets differ; `also_with_stories` differ under `--fill all`."""

    party: Party
    content: bytes
    reprint: list[Investigator]
    also_with_stories: list[Investigator]


class PartyFile:
    """`party` is the file as it prints with `fill`. Change a copy of it, and ask for the `edit`."""

    def __init__(self, path: Path, fill: str, system: str, report: Report) -> None:
        self.path, self._fill, self._system, self._report = path, fill, system, report
        self._content = read_bytes(path)
        if is_spreadsheet(path) or self._content.startswith(b"%PDF"):
            raise self._not_editable()
        self._text = read_text(path)
        data = parse_yaml(path, self._text).data
        if path.suffix.lower() == ".json" and "investigators" not in map(key_of, data):
            raise self._not_editable()
        self._written = self._load(self._text, "none")
        self.party = self._load(self._text, fill)

    def edit(self, meant: Party) -> Outcome:
        """The file's new content, checked by loading it. Nothing is written."""
        before, after = self._entries(self.party), self._entries(meant)
        written = self._entries(self._written, with_ids=False)
        entries = {
            key: _changed(written[key], before[key], entry) if key in before else entry
            for key, entry in after.items()
        }
        text, loaded = self._settle(meant, entries)
        changed = _differing(self.party, loaded)
        self._warn_of_doubts(changed)
        also: list[Investigator] = []
        if self._fill != "all" and not all(map(_has_story, self._written.investigators)):
            told = _differing(self._load(self._text, "all"), self._load(text, "all"))
            listed = {person.id for person in changed}
            also = [loaded.by_id()[person.id] for person in told if person.id not in listed]
        return Outcome(loaded, self._encoded(text), changed, also)

    def save(self, outcome: Outcome) -> None:
        if read_bytes(self.path) != self._content:
            raise SheetforgeError(Problem("was changed meanwhile. Try again.", str(self.path)))
        if outcome.content != self._content:
            write_file(self.path, outcome.content)

    def _settle(self, meant: Party, entries: dict[str, Entry]) -> tuple[str, Party]:
        wanted, asked = self._entries(meant), {key: set(entry) for key, entry in entries.items()}
        header: Entry = {}
        for round_ in range(_GENTLE_ROUNDS + 1):
            try:
                text = spliced(self._text, self._change(entries, header))
                loaded = self._load(text, self._fill)
            except SheetforgeError as error:
                raise self._not_verified() from error
            got = list(self._entries(loaded).values())
            if got == list(wanted.values()) and loaded.premise == meant.premise:
                self._note_written_down(meant, entries, asked, header)
                return text, loaded
            if len(got) != len(wanted):
                break
            if loaded.premise != meant.premise:
                header["premise"] = meant.premise
            pairs = list(zip(wanted.values(), got, strict=True))
            # Every roll hangs on the id, so the right id may put the rest right too.
            moved = any(want["id"] != have["id"] for want, have in pairs)
            for want, have in pairs:
                keys = [key for key in (["id"] if moved else want) if want[key] != have.get(key)]
                is_last = round_ == _GENTLE_ROUNDS - 1
                entries[want["id"]] |= want if is_last else {key: want[key] for key in keys}
        raise self._not_verified()

    def _change(self, entries: Mapping[str, Entry], header: Entry) -> Callable[[Splicer], None]:
        written = self._entries(self._written, with_ids=False)
        renamed = {
            key
            for key, old in written.items()
            if entries.get(key, {}).get("name") != old.get("name")
        }

        def change(splicer: Splicer) -> None:
            people = _under(splicer.root, "investigators")
            if people is None or people.kind != "list":
                raise self._not_verified()
            items = [item for item in people.items if not item.is_blank]
            for item, (key, old) in zip(items, written.items(), strict=True):
                if key not in entries:
                    splicer.drop_entry(people, item)
                    continue
                new = entries[key]
                if (typed := _typed_id(item)) and (item.kind != "map" or "id" in new):
                    old, new = {"id": typed} | old, {"id": key} | new
                elif "id" in new:
                    new = {"id": key} | new
                splicer.update(item, _with_names_typed(old, item, renamed), new, people)
            for key, entry in entries.items():
                if key not in written:
                    splicer.append_entry(people, entry)
            splicer.update_map(splicer.root, {}, header)

        return change

    def _load(self, text: str, fill: str) -> Party:
        source = parse_yaml(self.path, text)
        return filled_party(source, fill, None, self._system, TABLE_SIZE, Report())

    def _entries(self, party: Party, *, with_ids: bool = True) -> dict[str, Entry]:
        folder = self.path.resolve().parent
        entries = {p.id: investigator_data(p, party, folder) for p in party.investigators}
        if not with_ids:
            for entry in entries.values():
                del entry["id"]
        return entries

    def _encoded(self, text: str) -> bytes:
        """In the encoding that the file had, if that has the letters."""
        for mark, encoding in _ENCODINGS:
            with suppress(UnicodeError):
                if mark + self._text.encode(encoding) == self._content:
                    return mark + text.encode(encoding)
        self._report.note(f"{self.path}: saved as UTF-8, which has every letter.")
        return text.encode()

    def _note_written_down(
        self,
        meant: Party,
        entries: Mapping[str, Entry],
        asked: Mapping[str, set[str]],
        header: Entry,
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

    def _warn_of_doubts(self, changed: list[Investigator]) -> None:
        formerly = self.party.by_id()
        for person in changed:
            old = formerly.get(person.id)
            known = set(game_named(old.system).doubts(old)) if old else set()
            for doubt in game_named(person.system).doubts(person):
                if doubt not in known:
                    field = f"{person.id}.{doubt.place[0]}"
                    self._report.warn(Problem(doubt.message, str(self.path), None, field))

    def _not_editable(self) -> SheetforgeError:
        message = (
            "only a YAML party file can be edited in place. Make one, and edit that: "
            f'sheetforge render "{self.path}" --save "{self.path.with_suffix(".yaml")}" '
            "(with any --fill, --system or --seed that you printed it with)."
        )
        return SheetforgeError(Problem(message, str(self.path)))

    def _not_verified(self) -> SheetforgeError:
        message = (
            "would not read back as meant after this edit, so it was left as it is. Make a plain "
            f'copy, and edit that: sheetforge render "{self.path}" --save copy.yaml'
        )
        return SheetforgeError(Problem(message, str(self.path)))


def _changed(written: Entry, before: Entry, after: Entry) -> Entry:
    """What is written, with the values that the edit changed."""
    kept = {key: value for key, value in written.items() if key in after}
    return kept | {key: value for key, value in after.items() if value != before.get(key)}


def _under(span: Span, key: str) -> Span | None:
    return next((item for item in span.items if item.key and key_of(item.key.value) == key), None)


def _typed_id(item: Span) -> str | None:
    typed = _under(item, "id")
    return typed.value if typed and not typed.is_blank else None


def _with_names_typed(entry: Entry, item: Span, renamed: set[str]) -> Entry:
    """A tie may point at a name. Where that name is going, the tie must come to hold the id."""
    typed = _under(item, "ties")
    if not (typed and entry.get("ties")):
        return entry
    listed = data if isinstance(data := typed.data(), list) else [data]
    ties = []
    for tie, as_typed in zip(entry["ties"], filter(None, listed), strict=False):
        if tie.get("to") in renamed and isinstance(as_typed, dict):
            to = next((value for key, value in as_typed.items() if key_of(key) == "to"), None)
            tie = tie if key_of(to) == key_of(tie["to"]) else tie | {"to": to}
        ties.append(tie)
    return entry | {"ties": ties}


def _has_story(person: Investigator) -> bool:
    story = person.backstory, person.look, person.drive, person.secret, person.ties, person.age
    return person.as_written or None not in story


def _differing(before: Party, after: Party) -> list[Investigator]:
    """Those whose sheets print differently."""
    old = _printed(before)
    new = _printed(after)
    return [person for person in after.investigators if new[person.id] != old.get(person.id)]


def _apart_from_ties(person: Investigator) -> Entry:
    return person.model_dump(exclude={"ties"})


def _printed(party: Party) -> dict[str, object]:
    everyone = party.by_id()
    return {
        key: (_apart_from_ties(person), tie_lines(person, everyone), party.premise)
        for key, person in everyone.items()
    }
