"""Weapons as Foundry's importer needs them.

It rolls `damage` as one formula, and adds the damage bonus itself if it finds `+DB`. It takes a
range only from a weapon of the same name in its compendium.
"""

import re
from collections.abc import Iterator
from typing import Any

from sheetforge.games.percentile.attacks import attack_rows
from sheetforge.games.percentile.model import PercentileInvestigator
from sheetforge.games.percentile.seventh import SEVENTH
from sheetforge.games.percentile.skills import specialty

NO_NAME = "None"
# The export's key for each of ours.
FIGURES = {"skillname": "skill", "malf": "malfunction"} | {
    key: key for key in ("damage", "range", "attacks", "ammo")
}

# Our guns, by the names that CoC7-FoundryVTT's compendium has for them.
_COMPENDIUM = {
    ".22 Automatic": ".22 Short Automatic",
    ".25 Derringer": ".25 Derringer (1B)",
    ".32 Revolver": ".32 or 7.65mm Revolver",
    ".45 Revolver": ".45 Revolver",
    ".45 Automatic": ".45 Automatic",
    ".22 Rifle": ".22 Bolt-Action Rifle",
    ".30 Lever Carbine": ".30 Lever-Action Carbine",
    "Martini-Henry Rifle": ".45 Martini-Henry Rifle",
    ".30-06 Rifle": ".30-06 Bolt-Action Rifle",
    "12-gauge Double Barrel": "12-gauge Shotgun (2B)",
    "Thompson": "Thompson",
}
# Keys that Foundry passes over, which keep what was changed for its sake.
_AS_PRINTED = {"name": "printedname", "damage": "printeddamage"}
# The leading dice and numbers. `1/2DB` and `DB/2` are half the bonus, which a formula cannot say.
_FORMULA = re.compile(
    r"\d*D?\d+(?:[+-]\d*D\d+|[+-]\d++(?!/2\W?DB)|\+DB(?!/2(?!D)))*", re.IGNORECASE
)


def exported_weapons(person: PercentileInvestigator) -> list[dict[str, str]]:
    written = [weapon.damage for weapon in person.weapons or ()]
    weapons = []
    for number, row in enumerate(attack_rows(SEVENTH, person)):
        weapon = {theirs: str(row[ours]) for theirs, ours in {"name": "name", **FIGURES}.items()}
        known = SEVENTH.weapon_named(weapon["name"])
        if known and not any(written[number : number + 1]):
            weapon["damage"] = known.damage
        for_foundry = {
            "name": _COMPENDIUM.get(known.name if known else "", weapon["name"]),
            "damage": _formula(weapon["damage"]),
        }
        for key, text in for_foundry.items():
            if text != weapon[key]:
                weapon |= {key: text, _AS_PRINTED[key]: weapon[key]}
        # Foundry would take an empty name for any skill's.
        skill = _skill(person, weapon["skillname"])
        weapon["skillname"] = specialty(skill or weapon["skillname"]) or NO_NAME
        chances = zip(("regular", "hard", "extreme"), str(row["chance"]).split("/"), strict=False)
        weapons.append(weapon | dict(chances))
    return weapons


def restore(row: dict[str, Any]) -> None:
    """Put back what `exported_weapons` changed."""
    row |= {key: row.pop(kept) for key, kept in _AS_PRINTED.items() if kept in row}


def weapon_skills(person: PercentileInvestigator) -> list[str]:
    found = (_skill(person, str(row["skill"])) for row in attack_rows(SEVENTH, person))
    return list(filter(None, found))


def gaps(person: PercentileInvestigator) -> Iterator[str]:
    """A line for each weapon that arrives with less than its sheet has."""
    for weapon in exported_weapons(person):
        is_known = weapon["name"] in _COMPENDIUM.values()
        damage = weapon.get(_AS_PRINTED["damage"], "")
        lost = []
        if not is_known and any(map(str.isdigit, weapon["range"])):
            lost.append(f"range ({weapon['range']})")
        if _closed_up(damage) not in ("", weapon["damage"]) and not (is_known and "/" in damage):
            lost.append(f"full damage ({damage})")
        if not _skill(person, weapon["skillname"]):
            lost.append("skill")
        if lost:
            yield f"In Foundry, set by hand the {' and '.join(lost)} of {weapon['name']}."


def _skill(person: PercentileInvestigator, name: str) -> str | None:
    return SEVENTH.skills.find(name, person.skills or {})


def _formula(damage: str) -> str:
    """What can be rolled: the first range band, with no words."""
    found = _FORMULA.match(_closed_up(damage))
    return found[0] if found else ""


def _closed_up(damage: str) -> str:
    return re.sub(r"\s*([+/-])\s*", r"\1", damage.replace("−", "-"))
