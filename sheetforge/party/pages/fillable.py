"""A fillable PDF, which carries as data what its pages show, and nothing else."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sheetforge.core.values import Cell, Track, Value
from sheetforge.formats.form_record import FormRecord, Share, SheetRecord
from sheetforge.formats.naming import Ids
from sheetforge.games.house_rules import drop_unused_settings
from sheetforge.games.investigator import GOOD, SETTINGS, Investigator, Tie
from sheetforge.party.files.readable import check_data
from sheetforge.party.files.writer import party_data
from sheetforge.party.model import Party
from sheetforge.party.rolling.ties import tie_text
from sheetforge.press.geometry import INCH, Size
from sheetforge.press.pdf.document import Document
from sheetforge.press.pdf.form_fields import FormFields
from sheetforge.workspace.job import Job
from sheetforge.workspace.sections import (
    TYPED_TOGETHER,
    Section,
    draw_sections,
    is_duplex,
    lay_out_together,
)

_PORTRAIT = Size(2 * INCH, 2 * INCH)
# Who someone is, and how their sheet is printed.
_ALWAYS_CARRIED = {
    *(*SETTINGS, "id", "name", "player", "pronouns", "age", "occupation", "class"),
    *("table", "spare", "large_print", "as_written", "portrait", "likeness"),
}
# Keys that are shown in a slot of another name, or would give away what that slot holds.
_SLOTS = {"weapons": "attacks", "occupation_skills": "skills", "hook": "secret", "thread": "secret"}
_NUMBER = re.compile(rf"[+-]?d?\d+|{GOOD}")


def print_fillable(
    title: str, sections: Sequence[Section], party: Party, job: Job, sides: str
) -> Document:
    pdf = job.new_pdf(title)
    fields = FormFields(pdf, job.typeface("typed"))
    two_sided, starts = is_duplex(sides), range(0, len(sections), TYPED_TOGETHER)
    lay_out_together(sections, job)
    for start in job.report.track(starts, len(starts), "Typing"):
        batch = sections[start : start + TYPED_TOGETHER]
        dpis = draw_sections(pdf, batch, job, job.report, fields, two_sided=two_sided)
        job.platemaker.note_blurred(dpis)
    return fields.finish(*_data(party, sections, fields.written))


def for_players(party: Party) -> Party:
    """A copy with no Keeper's notes and nothing of the scenario, down to the roles' ids."""
    ids = Ids(person.id for person in party.investigators if not person.scenario_role)
    renamed = {p.id: ids.claim(p.occupation) for p in party.investigators if p.scenario_role}

    def public(person: Investigator) -> Investigator:
        ties = person.ties and [
            tie.model_copy(update={"to": renamed.get(tie.to or "", tie.to)}) for tie in person.ties
        ]
        hidden = {"keeper_notes": None, "scenario_role": None}
        return person.model_copy(
            update=hidden | {"id": renamed.get(person.id, person.id), "ties": ties}
        )

    people = list(map(public, party.investigators))
    hidden = {"keeper_notes": None, "from_scenario": None}
    return party.model_copy(update=hidden | {"investigators": people})


def _data(
    party: Party, sections: Sequence[Section], written: list[dict[str, Value]]
) -> tuple[bytes, list[str]]:
    """The record, and each sheet's share of it, as the PDF holds them."""
    record = _record(party, sections, written)
    shares = [share.packed() for share in _shares(record, sections, party.by_id())]
    return record.model_dump_json().encode(), shares


def _shares(
    record: FormRecord, sections: Sequence[Section], everyone: Mapping[str, Investigator]
) -> Iterator[Share]:
    # A page may be cut out for one player, and the seed would roll the others.
    settings = record.party.model_dump(exclude={"investigators", "seed"})
    mark = record.mark
    for sheet, section in zip(record.sheets, sections, strict=True):
        own: dict[str, Any] = {}
        if sheet.investigator is not None:
            own["owner"] = record.party.investigators[sheet.investigator]
            ties = section.people[0].ties if "ties" in own["owner"] else None
            own["ties"] = [tie_text(tie, everyone) for tie in ties or ()]
        yield Share(mark=mark, settings=settings, sheet=sheet, **own)


def _record(
    party: Party, sections: Sequence[Section], written: list[dict[str, Value]]
) -> FormRecord:
    # By identity, since blank sheets have no ids.
    present = {id(person) for section in sections for person in section.people}
    people = [person for person in party.investigators if id(person) in present]
    places = {id(person): index for index, person in enumerate(people)}
    shown, everyone = {person.id for person in people}, party.by_id()
    own = {
        "investigators": [_apart(person, shown, everyone) for person in people],
        # The seed would roll everyone else again, secrets and all.
        "seed": party.seed if len(people) == len(party.investigators) else None,
    }
    sheets = [
        SheetRecord(
            number=number,
            investigator=places[id(section.people[0])] if section.is_personal else None,
            fields={name: _plain(value) for name, value in written[number].items()},
        )
        for number, section in enumerate(sections)
    ]
    data = party_data(party.model_copy(update=own), Path.cwd())
    _drop_unshown(data, people, sections, written)
    drop_unused_settings(data)
    check_data(data, "The fillable PDF")
    return FormRecord.model_validate({"party": data, "sheets": sheets})


def _drop_unshown(
    data: dict[str, Any],
    people: Sequence[Investigator],
    sections: Sequence[Section],
    written: list[dict[str, Value]],
) -> None:
    """Take out of a party's data what no page shows, such as the secrets from a form of fronts."""
    shown = {id(person): _Shown() for person in people}
    for section, slots in zip(sections, written, strict=True):
        for person in section.people:
            shown[id(person)].add(section, slots)
    for person, entry in zip(people, data["investigators"], strict=True):
        for key in [k for k, value in entry.items() if not shown[id(person)].has(k, value)]:
            del entry[key]
    names = {slot.rpartition(".")[2] for slots in written for slot in slots}
    for key in {"seed", "premise"} - names:
        data.pop(key, None)


@dataclass
class _Shown:
    """What the pages show of one investigator: the `slots`, and the `sides` of their sheet."""

    slots: set[str] = field(default_factory=set)
    sides: set[str] = field(default_factory=set)
    is_on_roster: bool = False

    def add(self, section: Section, slots: Iterable[str]) -> None:
        if section.is_personal:
            self.slots.update(slot.partition(".")[0] for slot in slots)
            self.sides.update(Path(form.template).stem for form in section.forms)
        else:
            self.is_on_roster = True
            self.slots.update("secret" for slot in slots if slot.endswith(".secret"))

    def has(self, key: str, value: object) -> bool:
        if key in _ALWAYS_CARRIED or not self.slots.isdisjoint((key, _SLOTS.get(key))):
            return True
        if _is_numbers(value):
            return "front" in self.sides or self.is_on_roster
        # A game may set its own keys in a slot of any name, on either side.
        return self.sides >= {"front", "back"} and key not in Investigator.known_keys()


def _is_numbers(value: object) -> bool:
    if isinstance(value, dict):
        return all(map(_is_numbers, value.values()))
    return value == [] or isinstance(value, int | float) or bool(_NUMBER.fullmatch(str(value)))


def _apart(
    person: Investigator, shown: set[str], everyone: Mapping[str, Investigator]
) -> Investigator:
    """With the portrait held inside, and ties to those not in the PDF as the printed text."""
    from sheetforge.press.pdf.pictures import printable

    portrait = person.portrait and printable(person.portrait, _PORTRAIT, crop=False)
    ties = person.ties and [
        tie if tie.to in shown else Tie(kind=tie.kind, text=tie_text(tie, everyone))
        for tie in person.ties
    ]
    return person.model_copy(update={"ties": ties, "portrait": portrait})


def _plain(value: Value) -> str | list[Cell]:
    return list(value.cells) if isinstance(value, Track) else str(value)
