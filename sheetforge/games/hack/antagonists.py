"""The listed creatures and the Keeper's own, and one of them rolled for a fight."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from sheetforge.core.dice import roll
from sheetforge.core.fields import slug
from sheetforge.games.hack.tables import SPELLS, Spell, table

_RULES = table("keeper")["antagonists"]
# A card's title is Markdown, and the name of a Keeper's own foe is not.
_MARKUP = re.compile(r"[*_\\]")


@dataclass(frozen=True)
class Creature:
    name: str
    hd: int
    look: str = ""
    armor: int | None = None
    attacks: Sequence[Mapping[str, Any]] = ()
    specials: Mapping[str, str] = field(default_factory=dict)
    spells: Mapping[int, str] = field(default_factory=dict)
    traits: Sequence[str] = ()
    also: Sequence[str] = ()

    @property
    def hit_dice(self) -> str:
        return f"{self.hd}d{_RULES['hit_die']}"

    @property
    def armor_points(self) -> int:
        return min(self.hd - 1, int(_RULES["most_armor"])) if self.armor is None else self.armor

    @property
    def strikes(self) -> Sequence[Mapping[str, Any]]:
        """Its own attacks, or else the one that its Hit Dice give it."""
        row = table("keeper")["damage_by_hd"][: self.hd][-1]
        return self.attacks or [{"name": "Attack", "damage": row["dice"], "quick": row["quick"]}]

    @property
    def damage(self) -> str:
        """Every attack in a line: `2 claws 1d4, bite 1d3`."""
        told = ", ".join(f"{each['name']} {each['damage']}" for each in self.attacks)
        return told.capitalize() or self.strikes[0]["damage"]

    @property
    def sorcery(self) -> str:
        """How many spells it knows, in words."""
        return " and ".join(f"{dice} of level {level}" for level, dice in self.spells.items())

    def card(self) -> dict[str, Any]:
        """The keys of the `creature` design."""
        return {
            "title": _MARKUP.sub(r"\\\g<0>", self.name),
            "picture": slug(self.name) if self.look else "hood",
            "type": " · ".join(self.traits),
            "hd": self.hd,
            "hit_dice": self.hit_dice,
            "armor": self.armor_points,
            "attacks": [dict(attack) for attack in self.strikes],
            "text": "\n\n".join(f"**{name}.** {text}" for name, text in self.specials.items()),
            "spells": f"It knows {self.sorcery}." if self.spells else "",
            "flavor": self.look,
        }


@dataclass(frozen=True)
class Antagonist:
    """`penalties` is what an investigator of each level in the party adds to rolls against it."""

    creature: Creature
    number: int | None
    hp: int
    spells: Sequence[Spell]
    penalties: Mapping[int, int]

    def data(self) -> dict[str, Any]:
        creature = self.creature
        return {
            "name": creature.name,
            "number": self.number or 1,
            "hd": creature.hd,
            "hp": self.hp,
            "armor": creature.armor_points,
            "damage": creature.strikes[0]["damage"],
            "attacks": [dict(attack) for attack in creature.strikes],
            "specials": dict(creature.specials),
            "traits": list(creature.traits),
            "spells": [spell.name for spell in self.spells],
            "penalties": [{"level": n, "penalty": add} for n, add in self.penalties.items()],
        }

    def row(self) -> dict[str, str]:
        return {
            "Foe": self._label,
            "HD": str(self.creature.hd),
            "HP": str(self.hp),
            "Armor": str(self.creature.armor_points),
            "Damage": self.creature.damage,
            "Spells": ", ".join(spell.name for spell in self.spells),
            "Penalty": self._penalty(),
        }

    def notes(self) -> str:
        creature = self.creature
        told = [f"{name}: {text}" for name, text in creature.specials.items()]
        told += (f"{trait}." for trait in creature.traits)
        return " ".join([f"{creature.name}.", *told]) if told else ""

    def card(self) -> dict[str, Any]:
        spells = [f"**{spell.name}.** {spell.effect}" for spell in self.spells]
        return self.creature.card() | {
            "design": "creature",
            "number": self.number,
            "hp": self.hp,
            "spells": ", ".join(spell.name for spell in self.spells),
            "penalty": self._penalty(),
            "flavor": "",
            "back": "\n\n".join([f"*The spells of {self._label}*", *spells]) if spells else "",
        }

    @property
    def _label(self) -> str:
        return f"{self.creature.name} {self.number or ''}".strip()

    def _penalty(self) -> str:
        if self.penalties and not any(self.penalties.values()):
            return "none"
        return ", ".join(f"+{add} at level {n}" for n, add in self.penalties.items() if add)


def roll_antagonist(
    creature: Creature, number: int | None, levels: Sequence[int], rng: Random
) -> Antagonist:
    hp = roll(creature.hit_dice, rng)
    spells = []
    for level, dice in creature.spells.items():
        offered = [spell for spell in SPELLS.values() if spell.level == level]
        spells += sorted(rng.sample(offered, roll(dice, rng)), key=offered.index)
    penalties = {level: max(creature.hd - level, 0) for level in sorted(levels)}
    return Antagonist(creature, number, hp, spells, penalties)


CREATURES = {name: Creature(name, **row) for name, row in table("creatures").items()}
