"""Works out the rows of a sheet's table of weapons."""

from sheetforge.core.values import Value
from sheetforge.games.percentile.edition import Edition
from sheetforge.games.percentile.model import PercentileInvestigator, Weapon
from sheetforge.games.percentile.skills import specialty

_UNARMED = "Unarmed"
_FIGURES = ("damage", "range", "attacks", "ammo", "malfunction")


def attack_rows(edition: Edition, person: PercentileInvestigator) -> list[dict[str, Value]]:
    weapons = list(person.weapons or ())
    has_fists = any(weapon.name.title() == _UNARMED for weapon in weapons)
    if not (has_fists or person.as_written):
        weapons.append(Weapon(name=_UNARMED))
    return [_row(edition, person, weapon) for weapon in weapons]


def _row(edition: Edition, person: PercentileInvestigator, weapon: Weapon) -> dict[str, Value]:
    known = edition.weapon_named(weapon.name)
    figures = {key: getattr(known, key, "") for key in _FIGURES}
    if bonus := edition.damage_bonus(person):
        figures["damage"] = figures["damage"].replace("+DB", _signed(bonus))
    figures |= weapon.model_dump(include=set(_FIGURES), exclude_none=True)

    skill = weapon.skill or (edition.weapon_skill(known) if known else "")
    chance = weapon.chance
    if chance is None and person.characteristics:
        chance = edition.skill_of(person, edition.skills.find(skill, person.skills or {}) or "")
    return {
        "name": weapon.name,
        "skill": weapon.skill or specialty(skill),
        "chance": "" if chance is None else edition.with_fractions(chance),
        **figures,
    }


def _signed(bonus: str) -> str:
    if bonus.lower().lstrip("+") in ("0", "none"):
        return ""
    return bonus if bonus.startswith(("+", "-", "−")) else f"+{bonus}"
