"""Call of Cthulhu: the 7th edition, and the 5th and 6th as "classic"."""

from collections.abc import Iterable

from sheetforge.catalogue import Catalogue
from sheetforge.catalogue.eras import BUILT_IN_ERAS
from sheetforge.games.percentile import (
    advancement,
    balance,
    creation,
    form_edits,
    listings,
    points,
    reference,
    rule_warnings,
    scenarios,
    sheet,
)
from sheetforge.games.percentile.edition import Edition
from sheetforge.games.percentile.means import means_of, means_within, standing
from sheetforge.games.percentile.model import PercentileInvestigator
from sheetforge.games.percentile.tables import (
    CREDIT,
    OCCUPATIONS,
    TRAINED,
    occupation_or_generalist,
)
from sheetforge.games.wishes import APPEARANCES, BUILDS, STRENGTHS, Bearing, graded


class Percentile(Edition):
    """What both editions do alike. Each of these functions takes the edition as its `self`."""

    credit = "Call of Cthulhu, by Sandy Petersen and others, a trademark of Chaosium Inc"
    occupations = OCCUPATIONS
    house_rules: tuple[str, ...] = ("fate", "insanity-deck")
    # For someone whose scores are all written: no age here changes a score or needs more EDU.
    ages = (27, 39)

    fill_table = balance.fill_table
    derived = creation.derived
    advice = rule_warnings.advice
    rule_warnings = rule_warnings.rule_warnings
    skill_points = points.skill_points
    spend_the_rest = points.spend_the_rest
    summary = sheet.summary
    sheet = sheet.sheet
    advance = advancement.advance
    read_edits = form_edits.read_edits
    reference = reference.reference
    listings = listings.listings
    adapt_occupation = scenarios.adapt_occupation
    stat_block = scenarios.stat_block

    def usual_ages(self, person: PercentileInvestigator) -> tuple[int, int]:
        return self.rolled_ages if person.lacks_scores else self.ages

    def possible_means(self, person: PercentileInvestigator, catalogue: Catalogue) -> set[str]:
        if person.skills is not None:
            return super().possible_means(person, catalogue)
        job = occupation_or_generalist(person.occupation, catalogue)
        asked = self.good_at(person, catalogue.eras[person.era]).get(CREDIT, 0)
        return means_within(job, max(asked, self.skills.base(CREDIT, {}) or 0))

    def bearing(self, person: PercentileInvestigator, catalogue: Catalogue) -> Bearing:
        job = occupation_or_generalist(person.occupation, catalogue)
        dice = {name: score / self.scale for name, score in (person.characteristics or {}).items()}
        return Bearing(
            means_of(standing(self, person, job)),
            graded(BUILDS, dice.get("SIZ"), 10, 16),
            graded(APPEARANCES, dice.get("APP"), 7, 14),
            graded(STRENGTHS, dice.get("STR"), 8, 14),
        )

    def has_skills(self, person: PercentileInvestigator, skills: Iterable[str]) -> bool:
        era, own = BUILT_IN_ERAS[person.era], person.skills or {}
        meant = (self.skills_for(name, era) for name in skills)
        return all(any(own.get(name, 0) >= TRAINED for name in names) for names in meant)
