"""Counts the points that a written investigator's skills cost, and spends those that are left."""

from collections.abc import Iterator, Mapping
from random import Random

from sheetforge.catalogue import BUILT_IN, Catalogue, Era
from sheetforge.core.errors import SheetforgeError
from sheetforge.games.base import Pool, RuleWarning, SkillPoints
from sheetforge.games.percentile.edition import ARCHETYPE, INTEREST, OCCUPATION, Edition
from sheetforge.games.percentile.model import PercentileInvestigator
from sheetforge.games.percentile.planning import (
    CAREER_SKILLS,
    Plan,
    career_skills,
    plan_for,
    written_career,
)
from sheetforge.games.percentile.spending import spend_points
from sheetforge.games.percentile.tables import (
    CREDIT,
    MYTHOS,
    OCCUPATIONS,
    Occupation,
    occupation_or_generalist,
)
from sheetforge.games.wishes import NO_WISHES

_IF_PLAYED = "If they have been in play, give them a `history`, or `as_written: yes`."


def costs(edition: Edition, person: PercentileInvestigator) -> dict[str, int]:
    """The points in each skill that has any, most first. Cthulhu Mythos is never bought."""
    scores = person.characteristics or {}
    found = {
        name: value - (edition.skills.base(name, scores) or 0)
        for name, value in (person.skills or {}).items()
    }
    names = (name for name in found if found[name] > 0 and name != MYTHOS)
    return {name: found[name] for name in sorted(names, key=lambda name: -found[name])}


def occupation_skills(
    edition: Edition, person: PercentileInvestigator, job: Occupation, era: Era
) -> list[str]:
    """The skills that someone's occupation points may buy.

    They are those written, or else the occupation's, whose choices go to the costliest skills.
    """
    return written_career(edition, person) or career_skills(
        edition, job, era, list(costs(edition, person)), Random(0)
    )


def marked_skills(edition: Edition, person: PercentileInvestigator) -> list[str]:
    """The occupation skills that a sheet or an export marks. None is guessed for `as_written`."""
    if person.occupation_skills:
        return [*written_career(edition, person), CREDIT]
    job = None if person.as_written else BUILT_IN.occupation(OCCUPATIONS, person.occupation)
    return (
        [*occupation_skills(edition, person, job, BUILT_IN.eras[person.era]), CREDIT] if job else []
    )


def skill_points(
    edition: Edition, person: PercentileInvestigator, catalogue: Catalogue
) -> SkillPoints | None:
    if person.lacks_scores:
        return None
    plan = _plan(edition, person, catalogue, Random(0))
    pools = _pools(plan, person)
    faults = list(_faults(plan, person, pools)) if person.is_new else []
    return SkillPoints(pools, [*plan.career, CREDIT], faults)


def spend_the_rest(
    edition: Edition, person: PercentileInvestigator, catalogue: Catalogue, rng: Random
) -> list[str]:
    if not person.is_new:
        why = "is `as_written`" if person.as_written else "has a `history`"
        raise SheetforgeError(f"{person.title} {why}, and only a new investigator has points.")
    if person.lacks_scores:
        raise SheetforgeError(f"{person.title} needs all eight characteristics first.")
    written = person.skills or {}
    plan = _plan(edition, person, catalogue, rng)
    plan.stay_alert(rng)
    asked = edition.good_at(person, catalogue.eras[person.era])
    plan.needs = {name: n for name, n in plan.needs.items() if name in asked or name not in written}
    left = {name: max(0, pool.allowed - pool.spent) for name, pool in _pools(plan, person).items()}
    if not any(left.values()):
        return []
    era, before = catalogue.eras[person.era], person.model_copy()
    person.skills = spend_points(plan, person.characteristics or {}, era, rng, written, left)
    person.occupation_skills = person.occupation_skills or plan.career
    was = {name: edition.skill_of(before, name) or 0 for name in person.skills}
    return [f"{name} {was[name]}: now {n}" for name, n in person.skills.items() if n > was[name]]


def _plan(
    edition: Edition, person: PercentileInvestigator, catalogue: Catalogue, rng: Random
) -> Plan:
    job, era = occupation_or_generalist(person.occupation, catalogue), catalogue.eras[person.era]
    career = occupation_skills(edition, person, job, era)
    settled = person.model_copy(update={"occupation_skills": career})
    return plan_for(edition.for_person(person), settled, job, era, NO_WISHES, rng)


def _pools(plan: Plan, person: PercentileInvestigator) -> dict[str, Pool]:
    """Each pool pays for all that it can, and interest points pay for the rest."""
    owed = costs(plan.edition, person)
    budget = plan.edition.skill_budget(plan.job, person.characteristics or {})

    def cost(*pools: str) -> int:
        return sum(n for name, n in owed.items() if any(plan.may_buy(pool, name) for pool in pools))

    spent = {OCCUPATION: min(cost(OCCUPATION), budget[OCCUPATION])}
    if ARCHETYPE in budget:
        # Occupation points go first to the skills that archetype points cannot buy.
        unpaid = cost(OCCUPATION, ARCHETYPE) - spent[OCCUPATION]
        spent[ARCHETYPE] = min(unpaid, cost(ARCHETYPE), budget[ARCHETYPE])
    spent[INTEREST] = sum(owed.values()) - sum(spent.values())
    return {name: Pool(spent[name], allowed) for name, allowed in budget.items()}


def _faults(
    plan: Plan, person: PercentileInvestigator, pools: Mapping[str, Pool]
) -> Iterator[RuleWarning]:
    spent, allowed = map(sum, zip(*pools.values(), strict=True))
    interest = pools[INTEREST]
    if spent > allowed:
        parts = " and ".join(f"{pool.allowed} {name}" for name, pool in pools.items())
        yield (
            ("skills",),
            f"these cost {spent} points, of {allowed} allowed ({parts}). {_IF_PLAYED}",
        )
    elif interest.spent > interest.allowed:
        unpaid = [name for name in costs(plan.edition, person) if not _is_covered(plan, name)]
        message = (
            f"these cost {interest.spent} interest points, of {interest.allowed} allowed. "
            f"No other points buy {', '.join(unpaid)}. If one of those belongs to the occupation, "
            "list its eight skills under `occupation_skills`."
        )
        yield ("skills",), message
    if len(plan.career) > max(CAREER_SKILLS, len(plan.job.skills)):
        message = f"names {len(plan.career)} skills, and an occupation has {CAREER_SKILLS}."
        yield ("occupation_skills",), message
    credit, (least, most) = (person.skills or {}).get(CREDIT), plan.job.credit
    # The classic base is above a drifter's whole range.
    highest = max(most, plan.edition.skills.base(CREDIT, {}) or 0)
    if plan.job.name and credit is not None and not least <= credit <= highest:
        yield (
            ("skills", CREDIT),
            f"{credit} is outside {least}–{most}, the range for {plan.job.name}.",
        )


def _is_covered(plan: Plan, name: str) -> bool:
    return plan.may_buy(OCCUPATION, name) or plan.may_buy(ARCHETYPE, name)
