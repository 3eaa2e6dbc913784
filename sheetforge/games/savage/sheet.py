"""Works out the values that an investigator's sheet and roster row show."""

from collections.abc import Iterable
from dataclasses import replace

from sheetforge.catalogue import BUILT_IN
from sheetforge.core.fields import look_up
from sheetforge.core.values import Cell, Rows, Track, Value, Values, boxes
from sheetforge.games.base import Gauge, Sheet, Summary, die_name, shown
from sheetforge.games.house_rules import CARDS_DRAWN
from sheetforge.games.savage.model import SavageInvestigator, Weapon
from sheetforge.games.savage.tables import (
    ATTRIBUTES,
    DICE,
    NUMBERS,
    OCCUPATIONS,
    RULES,
    SKILLS,
    WEAPON_NAMES,
    WeaponType,
)
from sheetforge.games.savage.traits import derived, trained, with_strength

_UNARMED = Weapon(name="Unarmed", damage="Str")
_ATTACK_ROWS = 3
_BEST = 5
_MOST_SHOTS_DRAWN = 20


def sheet(person: SavageInvestigator) -> Sheet:
    attributes, skills = person.attributes or {}, trained(person)
    # A trait that is not written shows every die, so that the player can ring one.
    any_die = _dice(*DICE).compact()
    weapons = list(person.weapons or ())
    if skills and len(weapons) < _ATTACK_ROWS:
        weapons.append(_UNARMED)
    others: Rows = [
        {"name": name, "die": _dice(die)} for name, die in skills.items() if name not in SKILLS
    ]
    values: Values = {
        **{f"attributes.{name}": any_die for name in ATTRIBUTES},
        **{f"attributes.{name}": _dice(die) for name, die in attributes.items()},
        **{_slot_of(name): Track() if skills else any_die for name in SKILLS},
        **{_slot_of(name): _dice(skills[name]) for name in SKILLS if name in skills},
        "other_skills": others if skills else [{"die": any_die}],
        **derived_numbers(person),
        "current.wounds": _wound_track(person, [*(f"−{n}" for n in _counts()[:-1]), "Out"]),
        "attacks": [attack_row(person, weapon) for weapon in weapons],
        "gear": [{"item": item} for item in person.gear or ()],
    }
    back = {"play": {rule["name"]: rule["text"] for rule in RULES["play"]}}
    front = {
        "attributes": ATTRIBUTES,
        "skills": dict(SKILLS),
        "free_skills": RULES["core_skills"],
        "attack_rows": _ATTACK_ROWS,
        "numbers": dict(NUMBERS),
        "in_brief": RULES["in_brief"],
        "to_buy": not skills,
    }
    return Sheet(front | back, back, values)


def summary(person: SavageInvestigator) -> Summary:
    attributes, numbers = person.attributes or {}, derived_numbers(person)
    best = _best_skills(person)
    return Summary(
        role=", ".join(filter(None, (person.occupation, *best[:1]))),
        scores={
            **{name[:3].upper(): die_name(attributes.get(name)) for name in ATTRIBUTES},
            "PAR": numbers["parry"],
            "TGH": numbers["toughness"],
        },
        pools={"Wounds": str(_wounds(person))},
        gauges=[Gauge("Wounds", _wound_track(person, _counts()), 0.6), CARDS_DRAWN],
        strengths=best,
    )


def _slot_of(skill: str) -> str:
    return "skills." + skill.replace(" ", "_")


def _dice(*sides: int) -> Track:
    return Track(tuple(Cell(die_name(each), die_name(each)) for each in sides))


def derived_numbers(person: SavageInvestigator) -> dict[str, str]:
    return {
        key: shown(by_rule if getattr(person, key) is None else getattr(person, key))
        for key, by_rule in derived(person).items()
    }


def _best_skills(person: SavageInvestigator) -> list[str]:
    """Their best skills. Among equals, those of the occupation come first."""
    skills, job = trained(person), BUILT_IN.occupation(OCCUPATIONS, person.occupation)
    names = [name for name in (*(job.skills if job else ()), *SKILLS, *skills) if name in skills]
    best = sorted(dict.fromkeys(names), key=lambda name: -skills[name])[:_BEST]
    # Everyone has the least die in several skills.
    notable = [name for name in best if skills[name] > min(DICE)] or best[:1]
    return [f"{name} d{skills[name]}" for name in notable]


def _counts() -> list[str]:
    return [str(count + 1) for count in range(NUMBERS["wounds"] + 1)]


def _wounds(person: SavageInvestigator) -> int:
    return (person.current and person.current.wounds) or 0


def _wound_track(person: SavageInvestigator, labels: Iterable[str]) -> Track:
    return Track(
        tuple(
            Cell(label, "box", "crossed" if index < _wounds(person) else "")
            for index, label in enumerate(labels)
        )
    )


def attack_row(person: SavageInvestigator, weapon: Weapon) -> dict[str, Value]:
    known = look_up(WEAPON_NAMES, weapon.name) or WeaponType(weapon.name)
    figures = replace(known, **weapon.model_dump(exclude={"skill"}, exclude_none=True))
    skill, skills = weapon.skill or figures.skill, trained(person)
    die = die_name(look_up(skills, skill)) or (RULES["numbers"]["untrained"] if skills else "")
    strength = die_name((person.attributes or {}).get("Strength"))
    shots = figures.shots
    fired = look_up((person.current and person.current.fired) or {}, weapon.name) or 0
    return {
        "name": weapon.name,
        "roll": f"{skill} {die}".strip(),
        "damage": with_strength(figures.damage, strength),
        "range": figures.range,
        "notes": "; ".join(filter(None, (f"AP {figures.ap}" if figures.ap else "", figures.notes))),
        "shots": boxes(shots, fired, "circle") if shots <= _MOST_SHOTS_DRAWN else str(shots),
    }
