"""Settles what one investigator's skills must be, before any points are spent."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import Random

from sheetforge.catalogue import Era
from sheetforge.games.percentile.edition import ARCHETYPE, INTEREST, OCCUPATION, Edition, Scores
from sheetforge.games.percentile.means import credit_range
from sheetforge.games.percentile.model import PercentileInvestigator
from sheetforge.games.percentile.pulp import Archetype, known_talents
from sheetforge.games.percentile.tables import CAP, CAREERS, CREDIT, MYTHOS, Occupation
from sheetforge.games.skill_names import family_and_specialty
from sheetforge.games.wishes import Wishes

# A skill this high covers a duty.
CAPABLE = 50
USEFUL = 45
CAREER_SKILLS = 8

# For the skills that define an occupation, which it lists first.
_DEFINING = (60, CAPABLE, CAPABLE)
# For a skill of their trade that their story turns on.
_STORY_AT_WORK = 60
# Training shows only if it adds this much to the base.
_LEAST_TRAINING = 10
_ALERTNESS = ("Spot Hidden", "Listen")


@dataclass
class Plan:
    """What one investigator's skill points are to buy.

    `career` takes occupation points. `needs` are least values, the most pressing first.
    """

    edition: Edition
    job: Occupation
    career: list[str]
    credit: tuple[int, int]
    needs: dict[str, int] = field(default_factory=dict)
    archetype: Archetype | None = None

    def may_buy(self, pool: str, name: str) -> bool:
        if pool == ARCHETYPE:
            return self.archetype is not None and self.archetype.buys(name)
        return pool == INTEREST or name == CREDIT or name in self.career

    def need(self, name: str, least: int) -> None:
        self.needs[name] = min(CAP, max(least, self.needs.get(name, 0)))

    def train(self, name: str, least: int) -> None:
        self.need(name, max(least, (self.edition.skills.base(name, {}) or 0) + _LEAST_TRAINING))

    def train_one_of(self, options: Sequence[str], least: int) -> None:
        """Train the cheapest option: one already needed, or of the career, or else the first."""
        known = (name for name in (*self.needs, *self.career) if name in options)
        self.train(next(known, options[0]), least)

    def stay_alert(self, rng: Random) -> None:
        self.train_one_of(rng.sample(_ALERTNESS, len(_ALERTNESS)), USEFUL)

    def points_short(self, scores: Scores) -> int:
        """How many more points these scores would need to give, to meet every need."""
        at_work = elsewhere = 0
        for name, least in (self.needs | {CREDIT: self.credit[0]}).items():
            cost = max(0, least - (self.edition.skills.base(name, scores) or 0))
            if self.may_buy(OCCUPATION, name):
                at_work += cost
            else:
                elsewhere += cost
        budget = self.edition.skill_budget(self.job, scores)
        return max(0, elsewhere + max(0, at_work - budget[OCCUPATION]) - budget[INTEREST])


def plan_for(
    edition: Edition,
    person: PercentileInvestigator,
    job: Occupation,
    era: Era,
    wishes: Wishes,
    rng: Random,
) -> Plan:
    asked = edition.good_at(person, era)
    asked.pop(MYTHOS, None)
    credit = credit_range(job, wishes.means, asked.pop(CREDIT, 0))
    wished = [edition.skill_meant(name, era) for name in wishes.skills]
    career = written_career(edition, person) or career_skills(
        edition, job, era, [*asked, *wished], rng
    )
    plan = Plan(edition, job, career, credit, archetype=edition.archetype_of(person))
    for name, least in asked.items():
        plan.need(name, least)
    for name, least in zip(plan.career, _DEFINING, strict=False):
        plan.train(name, least)
    for name in wished:
        plan.train(name, _STORY_AT_WORK if name in plan.career else USEFUL)
    if plan.archetype:
        for talent in known_talents(person.talents or [plan.archetype.needs]):
            if talent.learn:
                plan.train_one_of(rng.sample(talent.learn, len(talent.learn)), USEFUL)
    return plan


def written_career(edition: Edition, person: PercentileInvestigator) -> list[str]:
    """Their `occupation_skills`, each by its full name. Credit Rating goes without saying."""
    own = person.skills or {}
    names = (edition.skills.find(name, own) or name for name in person.occupation_skills or ())
    return [name for name in dict.fromkeys(names) if name not in (CREDIT, MYTHOS)]


def career_skills(
    edition: Edition, job: Occupation, era: Era, wanted: Sequence[str], rng: Random
) -> list[str]:
    """An occupation's eight skills. Its choices, and any places left, go to what is `wanted`."""
    career: list[str] = []

    def add(names: Iterable[str]) -> None:
        career.extend([name for name in names if name not in (*career, CREDIT, MYTHOS)][:1])

    for choice in job.skills:
        if isinstance(choice, str):
            add(edition.skills_for(era.own(choice, job.trade), era))
            continue
        options = [edition.skill_meant(era.own(name, job.trade), era) for name in choice]
        families = {family for family, kind in map(family_and_specialty, options) if kind}
        liked = (n for n in wanted if n in options or family_and_specialty(n)[0] in families)
        add([*liked, *rng.sample(options, len(options))])
    for name in (*wanted, *CAREERS["generalist_skills"]):
        if len(career) < CAREER_SKILLS:
            add([edition.skill_meant(name, era)])
    return career
