"""The game's tables as plain data, for the Keeper's reference pages."""

from dataclasses import asdict
from typing import Any

from sheetforge.catalogue.eras import BUILT_IN_ERAS, DEFAULT_ERA, Era
from sheetforge.core.values import USAGE_DICE
from sheetforge.games.base import Reference
from sheetforge.games.hack.antagonists import CREATURES
from sheetforge.games.hack.tables import (
    CLASSES,
    EQUIPMENT,
    GOODS,
    GUNS,
    KEEPER,
    RULES,
    SPELLS,
    WeaponType,
)


def reference(era: Era) -> dict[str, Any]:
    return {
        **RULES,
        **KEEPER,
        "usage_dice": USAGE_DICE,
        "scaled_to": era.title if era.worth(1) != 1 else "",
        "blades": EQUIPMENT["blades"],
        "classes": [asdict(role) for role in CLASSES.values()],
        "goods": [
            asdict(item) | {"cost": _price(item.cost, era)}
            for item in GOODS.values()
            if era.has(item)
        ],
        "guns": [
            asdict(gun) | {"cost": _price(gun.cost, era), "notes": _gun_notes(gun)}
            for gun in GUNS.values()
        ],
        "spells": [asdict(spell) for spell in SPELLS.values()],
        "creatures": [
            asdict(each)
            | {"armor": each.armor_points, "damage": each.damage, "spells": each.sorcery}
            | {"card": each.card()}
            for each in CREATURES.values()
        ],
    }


def _price(cost: float, era: Era) -> str:
    worth = era.worth(cost)
    return f"{worth * 100:g}¢" if era.currency == "$" and 0 < worth < 1 else era.price(cost)


def _gun_notes(gun: WeaponType) -> str:
    return f"Roll +{gun.roll}, damage +{gun.bonus}" if gun.roll else gun.notes


SHOCK = Reference(
    "Shock",
    "Shock, Paul Baldowski’s house rule for The Cthulhu Hack",
    "The Shock table and its counters.",
    lambda: reference(BUILT_IN_ERAS[DEFAULT_ERA]),
    subject="shock",
)
