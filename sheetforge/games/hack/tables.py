"""The game's YAML tables, typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sheetforge.core.resources import read_table


def table(name: str) -> Any:
    return read_table(Path(__file__).with_name(f"{name}.yaml"))


@dataclass(frozen=True)
class Rolling:
    usual: str
    high: int
    after_high: str
    hp_bonus: int
    top_level: int
    top_resource: int


@dataclass(frozen=True)
class CharacterClass:
    name: str
    hit_die: int
    sanity: int
    resources: Sequence[Sequence[int]]
    damage: Sequence[str]
    trained: Sequence[str]
    training: str
    favours: Sequence[str]
    features: Sequence[Mapping[str, Any]]
    many_spells: bool = False
    attack_per_level: bool = False
    surprise_damage: Sequence[str] = ()

    def spell_limit(self, level: int) -> int:
        return max(1, level // 2) if self.many_spells else 1


@dataclass(frozen=True)
class Occupation:
    name: str
    class_name: str
    gear: Sequence[str]
    weapons: Sequence[str] = ()
    cha: float = 1
    cash: float | None = None

    def starting_cash(self, charisma: int) -> float:
        return float(self.cha * charisma if self.cash is None else self.cash)


@dataclass(frozen=True)
class WeaponType:
    name: str
    kind: str = "light"
    range: str = "Close"
    ammo: int | None = None
    cost: float | None = None
    roll: int = 0
    bonus: int = 0
    notes: str = ""


@dataclass(frozen=True)
class Goods:
    name: str
    cost: float
    usage: int | None = None
    carry: int = 0
    also: Sequence[str] = ()
    notes: str = ""


@dataclass(frozen=True)
class Spell:
    name: str
    level: int
    effect: str


SAVES: Mapping[str, Mapping[str, str]] = table("rules")["saves"]
ROLLING = Rolling(**table("rules")["rolling"])
CLASSES = {name: CharacterClass(name, **row) for name, row in table("rules")["classes"].items()}
OCCUPATIONS = {
    name: Occupation(name, class_name, **row)
    for class_name, column in table("occupations").items()
    for name, row in column.items()
}
GUNS = {name: WeaponType(name, **row) for name, row in table("equipment")["guns"].items()}
WEAPONS = {
    **{name: WeaponType(name) for job in OCCUPATIONS.values() for name in job.weapons},
    **{name: WeaponType(name) for name in table("equipment")["blades"]},
    **GUNS,
}
GOODS = {name: Goods(name, **row) for name, row in table("equipment")["goods"].items()}
GEAR = {name: goods for goods in GOODS.values() for name in (goods.name, *goods.also)}
SPELLS = {name: Spell(name, **row) for name, row in table("spells").items()}
RESOURCES = ("flashlights", "smokes")
