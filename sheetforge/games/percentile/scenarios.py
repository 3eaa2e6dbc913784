"""What a scenario asks of the percentile games: occupations of its own, and NPCs."""

from collections import Counter
from functools import partial
from typing import Any

from sheetforge.catalogue.eras import BUILT_IN_ERAS, DEFAULT_ERA
from sheetforge.core.errors import did_you_mean, quoted
from sheetforge.core.fields import look_up
from sheetforge.games.base import Roller, WarnOfKey, shown
from sheetforge.games.own_occupations import keep_known
from sheetforge.games.percentile.attacks import attack_rows
from sheetforge.games.percentile.edition import Edition
from sheetforge.games.percentile.model import SEVENTH_SKILLS, PercentileInvestigator
from sheetforge.games.percentile.tables import CHARACTERISTIC_NAMES, CHARACTERISTICS, CREDIT
from sheetforge.games.stat_blocks import AttackRow, StatBlock

_ROLLED_SKILLS_SHOWN = 8
# What a Keeper rolls for anyone who is lied to, crept up on or swung at.
_ALWAYS_SHOWN = ("Dodge", "Listen", "Psychology", "Spot Hidden")


def adapt_occupation(edition: Edition, given: dict[str, Any], warn: WarnOfKey) -> None:
    for name in given.get("skills", ()):
        meant = edition.skill_meant(name, BUILT_IN_ERAS[DEFAULT_ERA])
        nearest = "" if edition.skills.entry(meant) else did_you_mean(name, edition.skills.known)
        if nearest and not SEVENTH_SKILLS.entry(name):
            warn("skills", f"{quoted(name)} is not in the game’s tables, so starts at 0.{nearest}")
    keep_known(given, "points", partial(look_up, CHARACTERISTIC_NAMES), warn, "a characteristic")


def stat_block(edition: Edition, npc: PercentileInvestigator, roller: Roller) -> StatBlock:
    from sheetforge.games.percentile.creatures import DODGE, FISTS, attack_skill, with_bonus

    written = npc.model_copy(deep=True)
    # Nobody is armed or equipped whom the Keeper did not arm.
    npc.weapons, npc.gear = npc.weapons or [], npc.gear or []
    edition.fill_table([npc], Counter(), roller)
    # An NPC is held to no budget, and to no limit on a starting skill.
    for name, least in edition.good_at(written, BUILT_IN_ERAS[npc.era]).items():
        npc.skills = {**(npc.skills or {}), name: max(least, edition.skill_of(npc, name) or 0)}
    scores = npc.characteristics or {}
    pools = edition.pools(dict.fromkeys(CHARACTERISTICS, 0) | scores)
    hp = npc.hp or (pools["hp"] if scores.keys() >= {"CON", "SIZ"} else None)
    sanity = (pools["sanity"] or None) if npc.sanity is None else npc.sanity
    figures = {
        "HP": hp,
        "MP": (pools["mp"] or None) if npc.mp is None else npc.mp,
        "SAN": None if "insanity-deck" in npc.house_rules else sanity,
        "DB": edition.damage_bonus(npc),
        **{key.title(): value for key, value in edition.figures(npc).items() if key != "luck"},
        "Luck": written.luck,
    }
    # A skill that is written as an attack's chance is shown once, at that chance.
    given = {
        attack_skill(edition, weapon.name, weapon.skill): weapon.chance
        for weapon in npc.weapons
        if weapon.chance is not None
    }
    kept = {name for name, value in (written.skills or {}).items() if given.get(name) != value}
    skills = {n: v for n, v in _skills(edition, npc, written) if n not in given or n in kept}
    skills |= {DODGE: given[DODGE]} if DODGE in given else {}
    npc.skills = (npc.skills or {}) | {name: n for name, n in given.items() if name not in kept}
    rows = attack_rows(edition, npc)
    if any(edition.skills.spelt(weapon.name) in FISTS for weapon in npc.weapons):
        rows = rows[: len(npc.weapons)]
    bonus = edition.damage_bonus(npc)
    attacks = [
        AttackRow(str(row["name"]), str(row["chance"]), with_bonus(str(row["damage"]), bonus))
        for row in rows
        if edition.skills.spelt(str(row["name"])) != DODGE
    ]
    lines = {
        "Skills": ", ".join(f"{name}\xa0{value}%" for name, value in sorted(skills.items())),
        "Talents": "; ".join(npc.talents or ()),
        "Spells": "; ".join(npc.spells or ()),
        "Carries": "; ".join(written.gear or ()),
    }
    return StatBlock(
        {name: str(scores[name]) for name in CHARACTERISTICS if name in scores},
        {label: shown(value) for label, value in figures.items()},
        attacks,
        lines,
        ("Hit points", hp) if hp else None,
    )


def _skills(
    edition: Edition, npc: PercentileInvestigator, written: PercentileInvestigator
) -> list[tuple[str, int]]:
    skills = dict(npc.skills or {})
    if written.skills is None:
        wanted = edition.good_at(written, BUILT_IN_ERAS[npc.era])
        rolled = (name for name in skills if name != CREDIT or name in wanted)
        best = sorted(rolled, key=lambda name: (name not in wanted, -skills[name]))
        skills = {name: skills[name] for name in best[: max(_ROLLED_SKILLS_SHOWN, len(wanted))]}
    if not npc.as_written:
        skills |= {name: edition.skill_of(npc, name) or 0 for name in _ALWAYS_SHOWN}
    return sorted(skills.items())
