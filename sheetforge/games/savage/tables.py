"""The game's YAML tables, typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sheetforge.core.resources import read_table


@dataclass(frozen=True)
class Numbers:
    attribute_points: int
    skill_points: int
    dear_step: int
    pace: int
    defense: int
    wounds: int
    untrained: str


@dataclass(frozen=True)
class Occupation:
    name: str
    niche: str
    attributes: Sequence[str]
    skills: Sequence[str]
    gear: Sequence[str]
    weapons: Sequence[str] = ()


@dataclass(frozen=True)
class WeaponType:
    name: str
    damage: str = ""
    range: str = ""
    shots: int = 0
    ap: int = 0
    notes: str = ""
    also: Sequence[str] = ()

    @property
    def skill(self) -> str:
        return "Shooting" if self.range else "Fighting"


_HERE = Path(__file__).parent

RULES: Mapping[str, Any] = read_table(_HERE / "rules.yaml")
DICE: Sequence[int] = RULES["dice"]
ATTRIBUTES: Sequence[str] = RULES["attributes"]
SKILLS: Mapping[str, str] = RULES["skills"]
FREE_SKILLS: Mapping[str, int] = dict.fromkeys(RULES["core_skills"], DICE[0])
NUMBERS = Numbers(**RULES["numbers"])
NICHES: Mapping[str, Mapping[str, Any]] = read_table(_HERE / "occupations.yaml")
OCCUPATIONS = {
    name: Occupation(name, niche, **row)
    for niche, column in NICHES.items()
    for name, row in column.items()
}
WEAPONS = {
    name: WeaponType(name, **row) for name, row in read_table(_HERE / "weapons.yaml").items()
}
WEAPON_NAMES = {name: each for each in WEAPONS.values() for name in (each.name, *each.also)}
