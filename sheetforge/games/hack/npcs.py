"""An NPC for The Cthulhu Hack, who has Hit Dice like any antagonist, and no Saves."""

from typing import Annotated

from pydantic import Field

from sheetforge.core.dice import roll
from sheetforge.core.fields import Many, Named, Positive, Text
from sheetforge.games.base import Roller
from sheetforge.games.hack.antagonists import Creature
from sheetforge.games.hack.model import Weapon
from sheetforge.games.investigator import Investigator
from sheetforge.games.stat_blocks import AttackRow, StatBlock, span_of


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
    rows = [AttackRow(w.name, "", w.damage or "", w.notes or "") for w in npc.weapons or ()]
    block = by_hit_dice(creature, [hp], npc.damage, rows)
    block.lines = lines | block.lines
    return block


def by_hit_dice(
    creature: Creature, pack: list[int], damage: str | None, rows: list[AttackRow]
) -> StatBlock:
    """The stat block that follows from a creature's Hit Dice.

    `pack` has each member's hit points. An attack with no damage takes the Hit Dice's.
    """
    (strike,) = creature.strikes
    damage = damage or f"{strike['damage']} ({strike['quick']})"
    attacks = [row._replace(damage=row.damage or damage) for row in rows]
    powerful = f"Add 1 to rolls against them for each level below {creature.hd}."
    return StatBlock(
        {"HD": str(creature.hd), "HP": span_of(pack), "Armor": str(creature.armor_points)},
        attacks=attacks or [AttackRow("Attack", "", damage)],
        lines={"Powerful": powerful} if creature.hd > 1 else {},
        tally=("Hit points", pack[0]),
        pack=pack if len(pack) > 1 else [],
    )
