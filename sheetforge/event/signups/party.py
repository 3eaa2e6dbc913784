"""The party of a table that follows a sign-up sheet, from its rows and from its kit's last run."""

import re
from contextlib import suppress
from pathlib import Path

from sheetforge.catalogue import Catalogue
from sheetforge.core.errors import Problem, SheetforgeError
from sheetforge.core.report import Report
from sheetforge.core.source import Source
from sheetforge.event.ledger import AS_PRINTED, PARTY, Record, Seat
from sheetforge.event.model import Table
from sheetforge.event.signups.seats import GONE, asking, place, remembered
from sheetforge.formats.reading import File
from sheetforge.formats.yaml.reading import read_yaml
from sheetforge.games.base import Roller
from sheetforge.games.investigator import SETTINGS, Investigator
from sheetforge.party.editing.in_place import PartyFile, differing
from sheetforge.party.editing.retying import tie_in
from sheetforge.party.files.reader import complete_party, party_from
from sheetforge.party.files.writer import party_files
from sheetforge.party.model import Party
from sheetforge.party.plan.following import cast_everyone, finish
from sheetforge.party.plan.roles import write_ties
from sheetforge.party.plan.tables import catalogue_for
from sheetforge.party.rolling.new_party import new_investigator
from sheetforge.party.rolling.stories import STORY, Storyteller


class SignedUp:
    """`party` starts as the rows, and gains what `earlier` remembers. `roll` completes it."""

    def __init__(
        self, table: Table, party: Party, earlier: Path | None, record: Record | None
    ) -> None:
        self._table, self.party = table, party
        # An event's own tables have stories, whether or not anyone signs up.
        self.fill = table.fill if table.party or "fill" in table.model_fields_set else "all"
        self.file = File(earlier) if earlier else None
        self.before = _read(self.file) if self.file else None
        is_ours = bool(earlier and earlier.name == AS_PRINTED)
        before = (self.before or Party()).model_copy(deep=True)
        if is_ours and record and self.fill != (record.fill or self.fill):
            _forget_unwanted(before, self.fill)

        rows = [asking(self._with_level(row), signed_up=True) for row in party.investigators]
        olds = remembered(before.investigators, record.seats if record else (), ours=is_ours)
        self._placings = place(rows, olds, table, self._blank())
        party.investigators = [each.person for each in self._placings]
        party.premise = party.premise or before.premise
        party.heading = before.heading

    @property
    def seats(self) -> list[Seat]:
        seats = filter(None, (each.seat for each in self._placings))
        return sorted(seats, key=lambda seat: seat.id)

    def roll(
        self, source: Source, seed: str, catalogue: Catalogue, names: set[str], report: Report
    ) -> None:
        party = self.party
        party.seed = seed = (self.before and self.before.seed) or party.seed or seed
        catalogue = catalogue_for(party, catalogue)
        cast_everyone(party, seed, catalogue)
        rows = party.investigators
        for each, person in zip(self._placings, rows, strict=True):
            each.person = person
        write_ties(party, {each.person.id for each in self._placings if not each.old})
        # Those who had a tie to someone who has left.
        untied = [person for person in rows if any(tie.to == GONE for tie in person.ties or ())]
        for person in untied:
            person.ties = [tie for tie in person.ties or () if tie.to != GONE]
        changing = {person.id for person in untied}
        settled = [
            (each.person, list(each.person.ties))
            for each in self._placings
            if each.old and each.old.person.ties and each.person.ties
            if each.person.id not in changing
        ]
        if self.fill == "all" and not party.premise and self._table.players > 1:
            # The first to sign up is not to be told that they are alone.
            party.premise = Storyteller(party, catalogue).choose_premise(seed, is_solo=False)
        # The order of the rows decides nothing.
        party.investigators = sorted(rows, key=lambda person: (person.spare, person.id))
        complete_party(party, source, self.fill, seed, len(rows), Report(), catalogue, names)
        tie_in(party, untied, Roller(seed, catalogue))
        finish(party, rows, seed, catalogue)
        # Those sheets may have been sent out, so a new tie to their owners has only one end.
        for person, ties in settled:
            person.ties = ties
        party.investigators = rows
        complete_party(party, source, "none", seed, len(rows), report, catalogue)
        if self.before:
            self._tell_changes(self.before, report)
        if self.before and not self._table.party:
            order = {key: seat for seat, key in enumerate(self.before.by_id())}
            rows.sort(key=lambda person: order.get(person.id, len(order)))

    def files(self, home: Path, catalogue: Catalogue, report: Report) -> dict[Path, bytes]:
        """The table's `party.yaml`, changed in place so as to keep what the Keeper wrote there."""
        party, before, file = self.party, self.before, self.file
        if not (before and file and file.path.name == PARTY):
            return party_files(party, home / PARTY)
        if (party.investigators, party.premise) == (before.investigators, before.premise):
            return {}
        if all(getattr(party, key) == getattr(before, key) for key in SETTINGS):
            with suppress(SheetforgeError):
                editing = PartyFile(file, "none", party.system, Report(), catalogue)
                return {file.path: editing.edit(party, []).content}
        if re.search(r"(?:^|\s)#", file.text):
            report.warn(Problem("is written anew, and loses its comments.", str(file)))
        return party_files(party, file.path)

    def _with_level(self, person: Investigator) -> Investigator:
        if self._table.level and getattr(person, "level", 1) is None:
            return person.model_copy(update={"level": self._table.level})
        return person

    def _blank(self) -> Investigator:
        """An open seat, in the game of those who signed up."""
        party = self.party
        like = min(party.investigators, key=lambda p: p.system != party.system, default=party)
        fixed = {"table": getattr(like, "table", None), "currency": like.currency}
        return self._with_level(new_investigator(like.system, like.era, like.house_rules, fixed))

    def _tell_changes(self, before: Party, report: Report) -> None:
        def players(party: Party) -> dict[str, None]:
            return dict.fromkeys(person.player for person in party.investigators if person.player)

        def named(person: Investigator) -> str:
            return person.known_as + (f" ({person.player})" if person.player else "")

        old, new = players(before), players(self.party)
        kept = {each.old.person.name for each in self._placings if each.old}
        lists = {
            "Joined": [player for player in new if player not in old],
            "Left": [player for player in old if player not in new],
            "Removed": [p.known_as for p in before.investigators if p.name not in kept],
            "Reprint": list(map(named, differing(before, self.party))),
        }
        told = [f"{what}: {', '.join(who)}." for what, who in lists.items() if who]
        if told:
            report.note(" ".join([f"{self._table.label}.", *told]))


def _read(file: File) -> Party:
    try:
        return party_from(read_yaml(file))
    except SheetforgeError as error:
        advice = "holds the investigators that were printed. Mend it, or delete it to roll anew."
        raise SheetforgeError(*error.problems, Problem(advice, str(file))) from error


def _forget_unwanted(party: Party, fill: str) -> None:
    """What an earlier run rolled and this one would not."""
    if fill == "all":
        return
    party.premise = None
    party.investigators = [
        person.model_copy(update=dict.fromkeys((*STORY, "ties")))
        for person in party.investigators
        if fill != "none"
    ]
