"""Gives out occupations so that a table is balanced, and buys traits as a player would."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import product
from random import Random

from sheetforge.games.base import Game, Roller, all_least
from sheetforge.games.savage.model import SavageInvestigator, Weapon
from sheetforge.games.savage.tables import (
    ATTRIBUTES,
    DICE,
    FREE_SKILLS,
    LINKS,
    NUMBERS,
    OCCUPATIONS,
    SKILLS,
    TRAINED,
    WEAPONS,
    Occupation,
)
from sheetforge.games.savage.traits import (
    Traits,
    attribute_cost,
    good_at,
    skill_cost,
    skill_meant,
    step_cost,
)
from sheetforge.games.wishes import Wishes

# Traits with the die that each is bought up to, the most pressing first.
Aims = Sequence[tuple[str, int]]

# What an occupation's attributes and skills are bought up to, best first, before random spending.
_ATTRIBUTE_AIMS = (8, 6, 6)
_SKILL_AIMS = (8, 6, 6, 4)
# How likely a spare point is to raise a trait, by the die that it has: low ones come first.
_RAISE_WEIGHT = {0: 8.0, 4: 8.0, 6: 2.0, 8: 0.5, 10: 0.05}
# These are useful to any investigator, whatever the occupation.
_HANDY = ("Notice", "Fighting", "Athletics", "Stealth", "Persuasion", "Common Knowledge")
_OWN_TRADE_WEIGHT = 3
_NO_PASTIME = ("Piloting",)


def fill_table(
    game: Game[SavageInvestigator],
    table: Sequence[SavageInvestigator],
    at_table: Counter[str],
    roller: Roller,
) -> None:
    catalogue = roller.catalogue
    people = [person for person in table if not person.as_written]
    for person in people:
        if person.occupation is None and (skills := person.skills or good_at(person)):
            jobs = catalogue.occupations_in(OCCUPATIONS, person.era, person.sex)
            niches = {job.name: job.niche for job in _suited_to(skills, jobs)}
            name = roller.least_used(niches, at_table, roller.dice(person, "job"))
            game.appoint(person, name, roller)
            at_table[niches[name]] += 1

    waiting = sorted((p for p in people if p.occupation is None), key=lambda p: p.spare)
    offered = {era: catalogue.niches(OCCUPATIONS, era) for era in {p.era for p in waiting}}
    for person, niche in zip(waiting, _niches(waiting, offered, at_table, roller), strict=True):
        names = catalogue.niches(OCCUPATIONS, person.era, person.sex).get(niche)
        name = roller.least_used(
            names or offered[person.era][niche], at_table, roller.dice(person, "job")
        )
        game.appoint(person, name, roller)
    for person in people:
        _complete(person, game.ask_wishes_and_age(person, roller), roller)


def _suited_to(skills: Traits, jobs: Iterable[Occupation]) -> list[Occupation]:
    """The occupations that make the most of skills that are already written."""

    def fit(job: Occupation) -> int:
        aims = zip(job.skills, _SKILL_AIMS, strict=False)
        return sum(skills.get(name, 0) * aim for name, aim in aims)

    return all_least(jobs, lambda job: -fit(job))


def _niches(
    waiting: Sequence[SavageInvestigator],
    by_era: Mapping[str, Iterable[str]],
    at_table: Counter[str],
    roller: Roller,
) -> list[str]:
    """A niche for each. A small table gets the most needed; someone alone may be anyone."""
    is_alone = len(waiting) == 1 and not at_table
    niches = []
    for person in waiting:
        offered = list(by_era[person.era])
        lacking = [] if is_alone else [niche for niche in offered if not at_table[niche]]
        rng = roller.dice(person, "niche")
        niches.append(roller.least_used(lacking[:1] or offered, at_table, rng))
    players = sum(not person.spare for person in waiting)
    if players:
        # Spares wait last, and so are never dealt a niche that the players need.
        niches[:players] = roller.dice(waiting[0], "deal").sample(niches[:players], players)
    return niches


def _complete(person: SavageInvestigator, wishes: Wishes, roller: Roller) -> None:
    era = roller.catalogue.eras[person.era]
    known = roller.catalogue.occupation(OCCUPATIONS, person.occupation)
    job = known or _all_rounder(person.occupation or "", roller.dice(person, "trade"))
    trade = [era.own(name, job.trade) for name in job.skills]
    asked = good_at(person) if person.skills is None else {}
    wished = [(name, TRAINED) for name in map(skill_meant, wishes.skills) if name]
    at_work = list(zip(trade, _SKILL_AIMS, strict=False))
    aims = [*asked.items(), *at_work[:1], *wished, *at_work[1:]]

    written = person.attributes or {}
    linked = [(LINKS[name], die) for name, die in asked.items() if name in LINKS]
    linked += zip(job.attributes, _ATTRIBUTE_AIMS, strict=False)
    person.attributes = _attributes(linked, trade, written, roller.dice(person, "attributes"))
    if person.skills is None:
        rng = roller.dice(person, "skills")
        pastime = era.own(rng.choice([name for name in SKILLS if name not in _NO_PASTIME]))
        person.skills = _skills(aims, trade, pastime, person.attributes, rng)
    else:
        person.attributes = _fit_to_skills(person.skills, person.attributes, written)
    if person.weapons is None:
        named = dict.fromkeys(era.own(name, job.trade) for name in job.weapons)
        usable = (n for n in named if n not in WEAPONS or WEAPONS[n].skill in person.skills)
        person.weapons = [Weapon(name=name) for name in usable]
    if person.gear is None:
        person.gear = job.facts.gear_in(era) if job.gear is None else list(job.gear)


def _all_rounder(name: str, rng: Random) -> Occupation:
    """Make up skills for an occupation that the tables lack."""
    skills = rng.sample(_HANDY, len(_SKILL_AIMS))
    return Occupation(name, "", [SKILLS[skills[0]]], skills)


def _attributes(aims: Aims, trade: Sequence[str], written: Traits, rng: Random) -> dict[str, int]:
    dice = {name: written.get(name, DICE[0]) for name in ATTRIBUTES}
    linked = {LINKS.get(skill) for skill in trade}
    for _ in range(NUMBERS["attribute_points"] - attribute_cost(dice)):
        rising = [name for name in dice if name not in written and dice[name] < DICE[-1]]
        if not rising:
            break
        short = [name for name, aim in aims if name in rising and dice[name] < aim]
        weights = [_RAISE_WEIGHT[dice[name]] * (1 + (name in linked)) for name in rising]
        name = short[0] if short else rng.choices(rising, weights)[0]
        dice[name] = _next_die(dice[name])
    return dice


def _fit_to_skills(skills: Traits, liked: Traits, written: Traits) -> dict[str, int]:
    """The attributes nearest to `liked`, at the same price, that keep written skills in budget."""

    def excess(attributes: Traits) -> int:
        return max(0, skill_cost(skills, attributes) - NUMBERS["skill_points"])

    if not excess(liked):
        return dict(liked)
    choices = product(*([written[name]] if name in written else DICE for name in ATTRIBUTES))
    spreads = (dict(zip(ATTRIBUTES, dice, strict=True)) for dice in choices)
    price = attribute_cost(liked)
    return min(
        (spread for spread in spreads if attribute_cost(spread) == price),
        key=lambda spread: (excess(spread), sum(abs(spread[n] - liked[n]) for n in spread)),
    )


def _skills(
    aims: Aims, trade: Sequence[str], pastime: str, attributes: Traits, rng: Random
) -> dict[str, int]:
    dice = dict.fromkeys((*SKILLS, *trade, *dict(aims)), 0) | dict(FREE_SKILLS)
    interest = dict.fromkeys((*_HANDY, pastime), 1) | dict.fromkeys(trade, _OWN_TRADE_WEIGHT)
    points = NUMBERS["skill_points"]

    @cache
    def price(name: str, die: int) -> int:
        return step_cost(name, _next_die(die), attributes)

    def affordable(names: Iterable[str]) -> list[str]:
        return [n for n in names if dice[n] < DICE[-1] and price(n, dice[n]) <= points]

    while points:
        if short := affordable(name for name, aim in aims if dice[name] < aim):
            name = short[0]
        else:
            # A new skill always costs 1, so the last point is never left over.
            names = affordable(interest) or affordable(SKILLS)
            weights = [
                interest.get(n, 1) * _RAISE_WEIGHT[dice[n]] / price(n, dice[n]) ** 2 for n in names
            ]
            (name,) = rng.choices(names, weights)
        points -= price(name, dice[name])
        dice[name] = _next_die(dice[name])
    return {name: die for name, die in dice.items() if die}


def _next_die(die: int) -> int:
    return DICE[bisect(DICE, die)]
