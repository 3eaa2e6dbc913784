"""Rolls what one investigator lacks, once class and occupation are settled."""

from collections.abc import Mapping
from random import Random

from sheetforge.core.dice import roll
from sheetforge.games.base import Roller
from sheetforge.games.hack.levelling import gain_level, sanity_after_spells
from sheetforge.games.hack.model import HackInvestigator, Weapon
from sheetforge.games.hack.tables import (
    CLASSES,
    EQUIPMENT,
    OCCUPATIONS,
    POOR_SAVE,
    ROLLING,
    SAVES,
    CharacterClass,
    Occupation,
)


def roll_saves(written: Mapping[str, int], rng: Random) -> dict[str, int]:
    """Roll the Saves in order. A high score makes the next, and only the next, a weaker roll."""
    saves: dict[str, int] = {}
    previous = 0
    for name in SAVES:
        dice = ROLLING["after_high"] if previous >= ROLLING["high"] else ROLLING["usual"]
        previous = saves[name] = written.get(name, roll(dice, rng))
    return saves


def swapped(
    saves: Mapping[str, int], written: Mapping[str, int], role: CharacterClass
) -> dict[str, int]:
    """Swap the worse favoured Save with the best other one, if both were rolled and it helps.

    It never leaves a poor score on a Save that the class's work needs.
    """
    rolled = [name for name in saves if name not in written]
    favoured = [name for name in rolled if name in role.favours]
    worst = min(favoured, key=saves.__getitem__, default="")
    spared = role.work_needs if worst and saves[worst] <= POOR_SAVE else ()
    others = [name for name in rolled if name not in (*role.favours, *spared)]
    best = max(others, key=saves.__getitem__, default="")
    if worst and best and saves[best] > saves[worst]:
        return {**saves, worst: saves[best], best: saves[worst]}
    return dict(saves)


def complete(person: HackInvestigator, saves: Mapping[str, int], roller: Roller) -> None:
    """Roll a whole character from level 1 up, and copy to `person` what they lack."""
    role = CLASSES[person.class_ or ""]
    written = person.saves or {}
    first_saves = swapped(saves, written, role)
    rng = roller.dice(person, "class")
    flashlights, smokes = _resources(person, role, rng)
    made = person.model_copy(
        update={
            "level": 1,
            "saves": dict(first_saves),
            "hp": rng.randint(1, role.hit_die) + ROLLING["hp_bonus"],
            "flashlights": flashlights,
            "smokes": smokes,
            "advantage": None,
        }
    )
    person.level = person.level or 1
    for level in range(2, person.level + 1):
        gain_level(made, roller.dice(person, f"level {level}"))

    person.saves = (made.saves or {}) | written
    person.hp = person.hp or made.hp
    if person.advantage is None and not (person.flashlights or person.smokes):
        person.advantage = made.advantage
    person.flashlights = person.flashlights or made.flashlights
    person.smokes = person.smokes or made.smokes
    person.spells = person.spells or []
    person.sanity = person.sanity or sanity_after_spells(person) or 4
    job = roller.catalogue.occupation(OCCUPATIONS, person.occupation)
    _equip(person, job, first_saves["CHA"], roller)


def _resources(person: HackInvestigator, role: CharacterClass, rng: Random) -> tuple[int, int]:
    """One of the class's pairs, as near as can be to any die that is written."""

    def distance(pair: tuple[int, int]) -> int:
        given = zip((person.flashlights, person.smokes), pair, strict=True)
        return sum(abs(written - die) for written, die in given if written)

    pairs = [(flashlights, smokes) for flashlights, smokes in role.resources]
    rng.shuffle(pairs)
    return min(pairs, key=distance)


def _equip(person: HackInvestigator, job: Occupation | None, charisma: int, roller: Roller) -> None:
    era = roller.catalogue.eras[person.era]
    if person.cash is None:
        person.cash = era.worth(job.starting_cash(charisma) if job else charisma, person.currency)
    if person.weapons is None:
        choices = job.weapons if job else ()
        if len(choices) > 1:
            choices = [roller.dice(person, "gear").choice(choices)]
        person.weapons = [Weapon(name=name) for name in choices]
    for_men = EQUIPMENT["for_men"]
    if person.gear is None:
        person.gear = job.gear_in(era) if job else []
        if any(item in for_men for item in person.gear):
            roller.give_pronouns(person)
        if person.sex != "he":
            person.gear = [for_men.get(item, item) for item in person.gear]
    elif any(item in for_men for item in person.gear):
        roller.give_pronouns(person, "he")
