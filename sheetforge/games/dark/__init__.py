"""Cthulhu Dark: a name, an occupation, a description and Insight."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from sheetforge.catalogue import BUILT_IN, Catalogue, Era
from sheetforge.catalogue.eras import BUILT_IN_ERAS
from sheetforge.core.values import Cell, Track, Values
from sheetforge.games.base import (
    Game,
    Gauge,
    Roller,
    RuleWarning,
    Sheet,
    Summary,
    WarnOfKey,
    no_skills,
    out_of_its_time,
    shown,
)
from sheetforge.games.dark.model import DarkInvestigator
from sheetforge.games.dark.tables import OCCUPATIONS, RULES, insights
from sheetforge.games.form_edits import FormEdits
from sheetforge.games.listing import Listing, listing
from sheetforge.games.stat_blocks import StatBlock


class Dark(Game[DarkInvestigator]):
    name = "dark"
    title = "Cthulhu Dark"
    credit = "Cthulhu Dark, by Graham Walmsley"
    model = DarkInvestigator
    occupations = OCCUPATIONS

    def fill_table(
        self, table: Sequence[DarkInvestigator], at_table: Counter[str], roller: Roller
    ) -> None:
        for person in table:
            if person.as_written:
                continue
            if person.occupation is None:
                rng = roller.dice(person, "job")
                niches = roller.catalogue.niches(OCCUPATIONS, person.era, person.sex)
                niche = roller.least_used(niches, at_table, rng)
                self.appoint(person, roller.least_used(niches[niche], at_table, rng), roller)
            self.ask_wishes_and_age(person, roller)
            person.insight = person.insight or insights()[0]
            job = roller.catalogue.occupation(OCCUPATIONS, person.occupation)
            if job and job != OCCUPATIONS.get(job.name):
                # The sheet can look up only a built-in occupation's.
                era = roller.catalogue.eras[person.era]
                person.expertise = person.expertise or job.expertise_in(era)

    def rule_warnings(
        self, person: DarkInvestigator, catalogue: Catalogue
    ) -> Iterator[RuleWarning]:
        yield from out_of_its_time(self, person, catalogue)
        yield from no_skills(self, person, "Write what they know under `expertise`.")

    def sheet(self, person: DarkInvestigator) -> Sheet:
        values: Values = {
            "insight": _track(person),
            "expertise": _expertise(person),
            "discoveries": shown(person.discoveries),
        }
        return Sheet(dict(RULES), {"advice": RULES["advice"]}, values)

    def read_edits(self, edits: FormEdits) -> None:
        """A player rings each Insight on reaching it, so the highest ring counts."""
        track = edits.changed.get("insight")
        if isinstance(track, Track):
            highest = max((int(cell.label) for cell in track.cells if cell.state), default=None)
            if highest in (None, edits.data.get("insight")):
                edits.reasons["insight"] = "the highest ring counts"
            else:
                del edits.changed["insight"]
                edits.put(["insight"], highest)

    def summary(self, person: DarkInvestigator) -> Summary:
        knows = _expertise(person)
        return Summary(
            role=shown(person.occupation),
            scores={},
            pools={"Insight": shown(person.insight)},
            gauges=[Gauge("Insight", _track(person))],
            strengths=[knows] if knows else [],
        )

    def adapt_occupation(self, given: dict[str, Any], warn: WarnOfKey) -> None:
        """Skills are what it knows about: `Science (Geology)` is geology."""
        if "skills" in given and "expertise" not in given:
            topics = (re.sub(r"Science \((.+)\)", r"\1", skill) for skill in given.pop("skills"))
            given["expertise"] = ", ".join(topics)

    def stat_block(self, npc: DarkInvestigator, roller: Roller) -> StatBlock:
        """The Keeper rolls nothing for an NPC but a Failure Die."""
        if npc.as_written and not (npc.insight or npc.expertise):
            return StatBlock()
        job = roller.catalogue.occupation(OCCUPATIONS, npc.occupation)
        usual = job.expertise_in(roller.catalogue.eras[npc.era]) if job else ""
        knows = npc.expertise or ", ".join(npc.good_at or ()) or usual
        scores = {"Insight": str(npc.insight or insights()[0]), "Failure Die": "d6"}
        return StatBlock(scores, lines={"Expertise": knows})

    def reference(self, era: Era) -> dict[str, Any]:
        return dict(RULES)

    def listings(self, era: str, catalogue: Catalogue) -> dict[str, Listing]:
        jobs = catalogue.occupations_in(OCCUPATIONS, era)
        knows = ("Knows about", lambda job: job.expertise_in(catalogue.eras[era]))
        return {"occupations": listing(jobs, "Occupation", "Niche", knows)}


def _expertise(person: DarkInvestigator) -> str:
    job = BUILT_IN.occupation(OCCUPATIONS, person.occupation)
    return person.expertise or (job.expertise_in(BUILT_IN_ERAS[person.era]) if job else "")


def _track(person: DarkInvestigator) -> Track:
    now = person.insight
    return Track(tuple(Cell(str(n), "circle", "ringed" if n == now else "") for n in insights()))


GAME = Dark()
