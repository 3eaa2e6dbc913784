"""An NPC for The Cthulhu Hack, who has Hit Dice like any antagonist, and no Saves."""

from typing import Annotated

from pydantic import Field

from sheetforge.core.dice import roll
from sheetforge.core.fields import Many, Named, Positive, Text
from sheetforge.games.base import Roller
from sheetforge.games.hack.antagonists import Creature
from sheetforge.games.hack.model import Weapon
from sheetforge.games.investigator import Investigator
from sheetforge.games.stat_blocks import StatBlock


class HackNpc(Investigator):
    hd: Annotated[Positive, Field(le=30)] | None = None
    hp: Positive | None = None
    damage: Text | None = None
    weapons: Many[Named[Weapon]] | None = None
    spells: Many[Text] | None = None
    gear: Many[Text] | None = None


def stat_block(npc: HackNpc, roller: Roller) -> StatBlock:
    lines = {
        "Good at": ", ".join(npc.good_at or ()),
        "Spells": ", ".join(npc.spells or ()),
        "Carries": "; ".join(npc.gear or ()),
    }
    if npc.as_written and not (npc.hd or npc.hp or npc.damage or npc.weapons):
        return StatBlock(lines=lines)
    creature = Creature(npc.name or "", npc.hd or 1)
    hp = npc.hp or roll(creature.hit_dice, roller.dice(npc, "hp"))
    (strike,) = creature.strikes
    damage = npc.damage or f"{strike['damage']} ({strike['quick']})"
    attacks = [(each.name, each.notes or "", each.damage or damage) for each in npc.weapons or ()]
    if creature.hd > 1:
        lines["Powerful"] = f"Add 1 to rolls against them for each level below {creature.hd}."
    scores = {"HD": str(creature.hd), "HP": str(hp), "Armor": str(creature.armor_points)}
    return StatBlock(scores, {}, attacks or [("Attack", "", damage)], lines, ("Hit points", hp))
