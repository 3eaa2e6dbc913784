"""The Cthulhu Hack, first edition."""

from pathlib import Path
from typing import Any

from sheetforge.catalogue import Catalogue
from sheetforge.core.report import Report
from sheetforge.core.source import Source
from sheetforge.games.base import ExportContext, Game, die_name
from sheetforge.games.hack import advancement, balance, npcs, reference, rule_warnings, sheet
from sheetforge.games.hack.form_edits import read_edits
from sheetforge.games.hack.model import HackInvestigator
from sheetforge.games.hack.tables import CLASSES, OCCUPATIONS, SPELLS, WEAPONS
from sheetforge.games.listing import Listing, listing
from sheetforge.games.wishes import APPEARANCES, BUILDS, Bearing, graded


class Hack(Game[HackInvestigator]):
    name = "hack"
    title = "The Cthulhu Hack"
    credit = "The Cthulhu Hack, by Paul Baldowski, after The Black Hack, by David Black"
    model = HackInvestigator
    occupations = OCCUPATIONS
    house_rules = ("shock", "insanity-deck")
    gear_rows = 4
    has_foundry_actor = True

    read_edits = staticmethod(read_edits)
    roles = staticmethod(balance.roles)
    fill_table = balance.fill_table
    rule_warnings = rule_warnings.rule_warnings
    summary = staticmethod(sheet.summary)
    sheet = staticmethod(sheet.sheet)
    advance = staticmethod(advancement.advance)
    reference = staticmethod(reference.reference)
    npc_model = npcs.HackNpc
    stat_block = staticmethod(npcs.stat_block)

    def bearing(self, person: HackInvestigator, catalogue: Catalogue) -> Bearing:
        # An NPC has none.
        saves = getattr(person, "saves", None) or {}
        return Bearing(
            self.trade_facts(person, catalogue).means,
            graded(BUILDS, saves.get("STR"), 7, 14),
            graded(APPEARANCES, saves.get("CHA"), 7, 14),
        )

    def foundry_actor(self, person: HackInvestigator, context: ExportContext) -> dict[str, Any]:
        from sheetforge.games.hack.foundry.writing import actor

        return actor(person, context)

    def read_export(self, path: Path, data: Any, report: Report) -> Source | None:
        from sheetforge.games.hack.foundry.reading import read_actors

        return read_actors(path, data)

    def listings(self, era: str, catalogue: Catalogue) -> dict[str, Listing]:
        period = catalogue.eras[era]
        ammo = ("Ammo", lambda weapon: die_name(weapon.ammo))
        return {
            "classes": listing(
                CLASSES.values(),
                "Class",
                ("Hit Die", lambda role: die_name(role.hit_die)),
                ("Sanity", lambda role: die_name(role.sanity)),
                ("Flashlights/Smokes", lambda role: [f"d{a}/d{b}" for a, b in role.resources]),
                "Favours",
            ),
            "occupations": listing(
                catalogue.occupations(OCCUPATIONS).values(),
                "Occupation",
                ("Class", lambda job: job.niche),
                ("Weapon", lambda job: " or ".join(job.weapons) or "Improvised"),
                ("Gear", lambda job: job.gear_in(period)),
                ("Cash", lambda job: job.cash_in_words(period)),
            ),
            "weapons": listing(WEAPONS.values(), "Weapon", "Kind", "Range", ammo),
            "spells": listing(SPELLS.values(), "Spell", "Level", "Effect"),
        }


GAME = Hack()
