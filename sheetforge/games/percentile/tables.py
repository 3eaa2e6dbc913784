"""The YAML tables that both editions share, typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sheetforge.catalogue import Catalogue
from sheetforge.catalogue import Occupation as AnyOccupation
from sheetforge.catalogue.eras import Dated
from sheetforge.catalogue.tables import records, table_beside

CHARACTERISTICS = {
    "STR": "Strength",
    "CON": "Constitution",
    "SIZ": "Size",
    "DEX": "Dexterity",
    "APP": "Appearance",
    "INT": "Intelligence",
    "POW": "Power",
    "EDU": "Education",
}
# Each by its short name and by its full one.
CHARACTERISTIC_NAMES = {name: key for key, full in CHARACTERISTICS.items() for name in (key, full)}
CREDIT = "Credit Rating"
MYTHOS = "Cthulhu Mythos"
OWN_LANGUAGE = "Language (Own)"
TOP_SCORE = 99
# A skill this high counts as one that someone has learned.
TRAINED = 40
# No skill starts above this by spending points.
CAP = 80
EQUIPMENT = table_beside(__file__, "equipment")
CAREERS = table_beside(__file__, "occupations")


def row_for(rows: Sequence[Mapping[str, Any]], number: int) -> Mapping[str, Any]:
    """The first row whose `most` reaches the number. The last row serves beyond the table."""
    return next((row for row in rows if number <= row["most"]), rows[-1])


@dataclass(frozen=True)
class Occupation(AnyOccupation):
    """An occupation of the percentile games. With no `gear`, it has its trade's."""

    credit: Sequence[int]
    skills: Sequence[str | Sequence[str]]
    points: Sequence[str] = ("EDU",)
    least: Mapping[str, int] = field(default_factory=dict)
    most: Mapping[str, int] = field(default_factory=dict)
    weapons: Sequence[str] = ()
    gear: Sequence[str] | None = None


@dataclass(frozen=True)
class WeaponType(Dated):
    name: str
    kind: str
    damage: str
    range: str = "Touch"
    attacks: str = "1"
    ammo: str = ""
    malfunction: str = ""
    rare: bool = False
    also: Sequence[str] = ()


def weapon_types(edition: str) -> dict[str, WeaponType]:
    """A weapon's row has the 7th edition's figures, and under `classic` those that differ there."""
    weapons = {}
    for name, row in EQUIPMENT["weapons"].items():
        figures = {key: row[key] for key in row if key != "classic"}
        weapons[name] = WeaponType(name, **figures | row.get(edition, {}))
    return weapons


def occupation_or_generalist(name: str | None, catalogue: Catalogue) -> Occupation:
    return catalogue.occupation(OCCUPATIONS, name) or Occupation("", **CAREERS["generalist"])


OCCUPATIONS = records(Occupation, lambda: CAREERS["occupations"])
