"""What attributes and skills cost, and the numbers that follow from them."""

import re
from collections.abc import Mapping

from sheetforge.catalogue.tables import Table
from sheetforge.core.fields import key_of
from sheetforge.core.long_text import capitalised
from sheetforge.games.savage.model import SavageInvestigator
from sheetforge.games.savage.tables import DICE, FREE_SKILLS, LINKS, NUMBERS, RULES
from sheetforge.games.skill_names import as_die, common_name, family_and_specialty

Traits = Mapping[str, int]

_OWN_NAMES = Table(
    lambda: {
        **{key_of(name): own for own, names in RULES["stands_for"].items() for name in names},
        **{key_of(own): own for own in LINKS},
    }
)


def skill_meant(typed: str) -> str | None:
    """The game's skill for one of any game, as people type it: `Geology` is Science."""
    name = common_name(typed)
    forms = (typed, name, family_and_specialty(name)[0])
    return next(filter(None, (_OWN_NAMES.get(key_of(form)) for form in forms)), None)


def good_at(person: SavageInvestigator) -> dict[str, int]:
    """The least die of each skill that is asked for."""
    asked = sorted((person.good_at or {}).items(), key=lambda pair: as_die(pair[1]))
    return {skill_asked_for(name): as_die(least) for name, least in asked}


def skill_asked_for(typed: str) -> str:
    """A language, or a skill that the game lacks, is written in under its own name."""
    is_language = common_name(typed).lower().startswith("language")
    return (None if is_language else skill_meant(typed)) or capitalised(typed)


def attribute_cost(attributes: Traits) -> int:
    return sum(DICE[0] < step <= die for die in attributes.values() for step in DICE)


def step_cost(skill: str, die: int, attributes: Traits) -> int:
    """The price of the step that reaches `die`. With no linked attribute known, the cheap one."""
    if die <= FREE_SKILLS.get(skill, 0):
        return 0
    return NUMBERS["dear_step"] if die > attributes.get(LINKS.get(skill, ""), die) else 1


def skill_cost(skills: Traits, attributes: Traits) -> int:
    steps = ((name, step) for name, die in skills.items() for step in DICE if step <= die)
    return sum(step_cost(name, step, attributes) for name, step in steps)


def trained(person: SavageInvestigator) -> dict[str, int]:
    """Every skill that has a die; none at all while the skills are not written."""
    return {} if person.skills is None else {**FREE_SKILLS, **person.skills}


def derived(person: SavageInvestigator) -> dict[str, int | None]:
    """Pace, Parry and Toughness by the rules, or nothing where a trait is not written."""
    vigor = (person.attributes or {}).get("Vigor")
    fighting = None if person.skills is None else person.skills.get("Fighting", 0)
    return {
        "pace": NUMBERS["pace"],
        "parry": None if fighting is None else NUMBERS["defense"] + fighting // 2,
        "toughness": None if vigor is None else NUMBERS["defense"] + vigor // 2,
    }


def with_strength(damage: str, die: str) -> str:
    """Write out the Strength die, if it is known: `Str+d4` becomes `d8+d4`."""
    return re.sub(r"(?i)\bstr(ength)?\b", die, damage) if die else damage
