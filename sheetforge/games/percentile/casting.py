"""Rolls characteristics again until they suit the part. Every result is one that the dice give."""

from random import Random

from sheetforge.core.dice import roll
from sheetforge.games.percentile.edition import Scores
from sheetforge.games.percentile.planning import Plan
from sheetforge.games.percentile.tables import CAREERS, TOP_SCORE

# Enough to find the INT and EDU that one roll in thirty has, nearly always.
_TRIES = 200


def cast(
    plan: Plan, first: Scores, written: Scores, ages: tuple[int, int], rng: Random
) -> tuple[Scores, int]:
    """Roll scores and an age until they suit the work and pay for the plan, or come nearest."""
    edition, job = plan.edition, plan.job
    floors = CAREERS["least"] | CAREERS["niches"][job.niche]["least"] | job.least
    # A Keeper's own occupation may have another niche than the one that its limits were set for.
    floors = {name: min(floor, job.most.get(name, floor)) for name, floor in floors.items()}
    dice, tried = dict(first), []
    for _ in range(_TRIES):
        for name, floor in floors.items():
            while not floor <= dice[name] // edition.scale <= job.most.get(name, TOP_SCORE):
                dice[name] = roll(edition.rules["characteristics"][name], rng) * edition.scale
        scores, age = edition.at_an_age(dice, written, ages, rng)
        if not (short := plan.points_short(scores)):
            return scores, age
        tried.append((short, scores, age))
        dice = edition.roll_dice(rng)
    return min(tried, key=lambda each: each[0])[1:]
