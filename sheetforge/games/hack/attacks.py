"""The rows of the attack table: what each weapon does in this investigator's hands."""

from sheetforge.catalogue.tables import Table
from sheetforge.core.fields import look_up
from sheetforge.core.values import Value, usage_track
from sheetforge.games.hack.model import HackInvestigator, Weapon
from sheetforge.games.hack.tables import CLASSES, GUNS, CharacterClass, WeaponType, weapon_named

UNARMED = "Unarmed or improvised"

# The first gun of each kind, whose figures serve for a gun that the tables lack.
_GUN_KINDS = Table(lambda: {gun.kind: gun for gun in reversed([*GUNS.values()])})


def attack_rows(person: HackInvestigator) -> list[dict[str, Value]]:
    role = CLASSES.get(person.class_ or "")
    weapons = list(person.weapons or ())
    if role:
        weapons.append(Weapon(name=UNARMED, kind="unarmed"))
    rows = [_row(person, role, weapon) for weapon in weapons]
    if role and role.surprise_damage:
        armed, unarmed = (f"{dice}+{person.level or 1}" for dice in role.surprise_damage)
        notes = f"Advantage; unarmed {unarmed}"
        rows.append({"name": "Ambush", "save": "any", "damage": armed, "notes": notes})
    return rows


def die_in_play(person: HackInvestigator, item: str) -> int | None:
    return look_up(person.current.usage, item) if person.current and person.current.usage else None


def ammo_of(weapon: Weapon) -> int | None:
    return weapon.ammo or _type_of(weapon).ammo


def _type_of(weapon: Weapon) -> WeaponType:
    known = weapon_named(weapon.name)
    if known and weapon.kind in (None, known.kind):
        return known
    kind = weapon.kind or ("pistol" if weapon.ammo else "light")
    return _GUN_KINDS.get(kind) or WeaponType(weapon.name, kind)


def _row(person: HackInvestigator, role: CharacterClass | None, weapon: Weapon) -> dict[str, Value]:
    sort = _type_of(weapon)
    damage = role.damage[sort.kind == "unarmed"] if role else ""
    level = person.level or 1
    notes = [
        "Disadvantage" if role and sort.kind not in role.trained else "",
        f"{level} attacks" if role and role.attack_per_level and level > 1 else "",
        f"roll +{sort.roll}" if sort.roll else "",
        weapon.notes or sort.notes,
    ]
    return {
        "name": weapon.name,
        "save": "DEX" if sort.kind in _GUN_KINDS else "STR",
        "damage": weapon.damage or (f"{damage}+{sort.bonus}" if damage and sort.bonus else damage),
        "range": weapon.range or sort.range,
        "notes": "; ".join(filter(None, notes)),
        "ammo": usage_track(ammo_of(weapon), die_in_play(person, weapon.name)),
    }
