"""What a written investigator has that the rules could not have given."""

from collections.abc import Iterator

from sheetforge.catalogue import Catalogue
from sheetforge.core.errors import did_you_mean, quoted
from sheetforge.games.base import (
    RuleWarning,
    falls_short,
    not_among,
    not_in_tables,
    out_of_its_time,
    points_unspent,
)
from sheetforge.games.investigator import SUMS
from sheetforge.games.percentile.edition import Edition
from sheetforge.games.percentile.means import rating_with
from sheetforge.games.percentile.model import Current, PercentileInvestigator
from sheetforge.games.percentile.points import costs
from sheetforge.games.percentile.pulp import ARCHETYPES, PULP
from sheetforge.games.percentile.skills import specialty
from sheetforge.games.percentile.tables import (
    CAP,
    CREDIT,
    MYTHOS,
    OCCUPATIONS,
    TOP_SCORE,
    occupation_or_generalist,
)
from sheetforge.games.skill_names import as_percent

# Improvement rolls can pass 100, but hardly this.
_TOP_SKILL = 150


def rule_warnings(
    edition: Edition, person: PercentileInvestigator, catalogue: Catalogue
) -> Iterator[RuleWarning]:
    edition, scores = edition.for_person(person), person.characteristics or {}
    off_scale = [
        name for name, score in scores.items() if edition.suits_other_scale(name, score, person.age)
    ]
    if off_scale:
        # Everything derived would draw a warning too, and hide the real cause.
        listed = ", ".join(f"{name} {scores[name]}" for name in off_scale)
        verb = "look" if len(off_scale) > 1 else "looks"
        yield ("characteristics", off_scale[0]), f"{listed} {verb} like {edition.other_scale}."
    else:
        yield from _number_warnings(edition, person)
        yield from _derived_warnings(edition, person, catalogue)
    if not person.as_written:
        yield from _name_warnings(edition, person, catalogue)
    yield from _good_at_warnings(edition, person, catalogue)
    for key in ("ticked", "occupation_skills"):
        for index, name in enumerate(getattr(person, key) or ()):
            if not edition.skills.find(name, person.skills or {}):
                known = [*edition.skills.known, *(person.skills or ())]
                # An occupation may have a skill of the Keeper's own, with no points in it.
                if key == "ticked" or did_you_mean(name, known, likeness=0.8):
                    yield not_among((key, index), name, known, "skills")


def _unspent_points(
    edition: Edition, person: PercentileInvestigator, catalogue: Catalogue
) -> Iterator[RuleWarning]:
    if not person.skills or person.lacks_scores or not person.is_new:
        return
    scores = person.characteristics or {}
    job = occupation_or_generalist(person.occupation, catalogue)
    points = sum(edition.for_person(person).skill_budget(job, scores).values())
    spent = sum(costs(edition, person).values())
    if spent < points / 2:
        yield points_unspent(person, spent, points, can_spend=True)


def _good_at_warnings(
    edition: Edition, person: PercentileInvestigator, catalogue: Catalogue
) -> Iterator[RuleWarning]:
    job = occupation_or_generalist(person.occupation, catalogue)
    for typed, least in (person.good_at or {}).items():
        name, least = edition.skill_meant(typed, catalogue.eras[person.era]), as_percent(least)
        value = edition.skill_of(person, name) or 0
        if person.skills is None or value >= least:
            continue
        if name == MYTHOS:
            why = "it takes no points"
        elif least > CAP:
            why = f"points buy no skill above {CAP}"
        elif name == CREDIT and least > job.credit[1]:
            why = f"this occupation allows {job.credit[1]} at most"
        else:
            yield falls_short(typed, f"{name} is {value}, not {least}")
            continue
        remedy = "To set it regardless, save the party and write it under `skills`."
        yield ("good_at", typed), f"{name} is {value}, not {least}: {why}. {remedy}"


def _own_skills(
    edition: Edition, person: PercentileInvestigator, catalogue: Catalogue
) -> Iterator[tuple[tuple[str, str], str]]:
    """The place and name of each skill that the game lacks, under `good_at` or `skills`."""
    era = catalogue.eras[person.era]
    places = {name: ("skills", name) for name in person.skills or ()}
    places |= {edition.skill_meant(name, era): ("good_at", name) for name in person.good_at or ()}
    for name, place in places.items():
        if not edition.skills.entry(name) and specialty(name) == name:
            yield place, name


def advice(
    edition: Edition, person: PercentileInvestigator, catalogue: Catalogue
) -> Iterator[RuleWarning]:
    """Note unspent points, and each unknown skill that is too unlike any to be a slip."""
    yield from _unspent_points(edition, person, catalogue)
    for place, name in () if person.as_written else _own_skills(edition, person, catalogue):
        printed = (skill.name for skill in edition.skills.known.values() if skill.listed)
        if not did_you_mean(name, printed):
            yield not_in_tables(place, name, (), "it gets a line of its own")


def _number_warnings(edition: Edition, person: PercentileInvestigator) -> Iterator[RuleWarning]:
    scores = person.characteristics or {}
    for name, score in scores.items():
        lowest, highest = edition.score_range(name, person.age)
        if not lowest <= score <= highest:
            yield ("characteristics", name), f"{score} is outside {lowest}–{highest}."
    if person.age and (message := edition.age_warning(person.age, scores)):
        yield ("age",), message

    now = person.current or Current()
    for key in ("hp", "mp"):
        most, left = getattr(person, key), getattr(now, key)
        if most is not None and left is not None and left > most:
            yield ("current", key), "is above its maximum, so no box is ringed."
    for key, top in (("sanity", edition.top_sanity(person)), ("luck", TOP_SCORE)):
        place = (key,) if getattr(now, key) is None else ("current", key)
        value = getattr(person if len(place) == 1 else now, key)
        if value and value > top:
            yield place, f"{value} is above the maximum of {top}."

    for name, value in (person.skills or {}).items():
        base = edition.skills.base(name, scores) or 0
        if value < base:
            yield ("skills", name), f"{value} is below the base of {base}. Write the total."
        elif value > _TOP_SKILL:
            yield ("skills", name), f"{value} is far above 100."


def _derived_warnings(
    edition: Edition, person: PercentileInvestigator, catalogue: Catalogue
) -> Iterator[RuleWarning]:
    """Written values that differ from those which the rules work out."""
    differing = {
        key: value
        for key, value in edition.derived(person, catalogue).items()
        if getattr(person, key) not in (None, value)
    }
    if (person.sanity or 0) > edition.top_sanity(person):
        differing.pop("sanity", None)  # It has a warning of its own.
    for key in (key for key in differing if key not in SUMS):
        message = f"these characteristics give {differing[key]}, not {getattr(person, key)}."
        yield (key,), message + (" What is left in play goes under `current`." * (key == "sanity"))
    # Money is spent and earned, so only sums that belong to another rating are doubted.
    era = catalogue.eras[person.era]
    if "cash" in differing and (rating := rating_with(person, era)) is not None:
        message = f"this money is that of Credit Rating {rating}. Delete it, and theirs gives "
        yield ("cash",), f"{message}{person.money(differing['cash'])} in cash."


def _name_warnings(
    edition: Edition, person: PercentileInvestigator, catalogue: Catalogue
) -> Iterator[RuleWarning]:
    job = catalogue.occupation(OCCUPATIONS, person.occupation)
    if person.occupation and not job:
        result = "any skills rolled for it are a generalist’s"
        known = catalogue.occupations(OCCUPATIONS)
        # Rolling sets `occupation_skills`. Where the skills are written, only a slip matters.
        is_rolled = person.skills is None or person.occupation_skills
        if is_rolled or did_you_mean(person.occupation, known, likeness=0.8):
            yield not_in_tables(("occupation",), person.occupation, known, result)
    yield from out_of_its_time(edition, person, catalogue)
    if archetype := getattr(person, "archetype", None):
        if PULP not in person.house_rules:
            yield ("archetype",), f"counts only with the house rule {PULP}, which is not in play."
        elif archetype not in ARCHETYPES:
            result = "it has no core characteristic, and its points buy any skill"
            yield not_in_tables(("archetype",), archetype, ARCHETYPES, result)
    printed = [skill.name for skill in edition.skills.known.values() if skill.listed]
    for place, name in _own_skills(edition, person, catalogue):
        # A skill of the user's own is welcome. One that is nearly a printed skill is likely a slip.
        if did_you_mean(name, printed):
            yield not_in_tables(place, name, printed, "it gets a line of its own")
    for index, weapon in enumerate(person.weapons or ()):
        if not (edition.weapon_named(weapon.name) or weapon.damage):
            result = "it has no figures unless you give them"
            yield not_in_tables(("weapons", index), weapon.name, edition.weapons, result)
        skill = weapon.skill if weapon.chance is None else None
        if skill and not edition.skills.find(skill, person.skills or {}):
            message = f"{quoted(skill)} is not among the skills, so it gives no chance."
            yield ("weapons", index, "skill"), message
