"""Writes an investigator as an actor of Foundry's `cthack` system."""

from collections.abc import Iterator
from typing import Any

from sheetforge.core.fields import look_up
from sheetforge.games.base import ExportContext, die_name, shown
from sheetforge.games.hack.attacks import ammo_of, attack_rows, die_in_play
from sheetforge.games.hack.foundry.prose import WEAPON_KEYS, as_html
from sheetforge.games.hack.model import Current, HackInvestigator
from sheetforge.games.hack.tables import CLASSES, GEAR, RESOURCES, SPELLS

# Foundry refuses a weapon with any larger die.
_TOP_DIE = 12


def actor(person: HackInvestigator, context: ExportContext) -> dict[str, Any]:
    now = person.current or Current()
    story = {
        "drive": person.drive,
        "cues": "\n".join(person.cues or ()),
        "premise": context.premise,
        "reason": person.reason,
        "ties": "\n".join(context.ties),
        "secret": person.secret,
    }
    facts = {key: getattr(person, key) for key in ("level", "age", "pronouns", "era")}
    facts |= {"house_rules": ", ".join(person.house_rules), **(person.advantage or {})}
    system = {
        "archetype": shown(person.class_),
        "occupation": shown(person.occupation),
        "saves": {
            name.lower(): {"value": score, "advantage": False}
            for name, score in (person.saves or {}).items()
        },
        "hp": {"value": (person.hp if now.hp is None else now.hp) or 0, "max": person.hp or 0},
        "attributes": _attributes(person, now),
        "shortDescription": as_html(person.look),
        "biography": as_html(person.backstory, story),
        "notes": as_html(person.notes, facts),
        "equipment": as_html("", {"keepsake": person.keepsake, "cash": person.money(person.cash)}),
    }
    return {
        "name": person.title,
        "type": "character",
        "system": system,
        "prototypeToken": {"name": person.title, "actorLink": True, "disposition": 1},
        "items": [*_abilities(person, now), *_belongings(person)],
    }


def _attributes(person: HackInvestigator, now: Current) -> dict[str, dict[str, str]]:
    dice = {
        name: {"value": _die(start, getattr(now, name)), "max": die_name(start)}
        for name in ("sanity", *RESOURCES)
        if (start := getattr(person, name))
    }
    if role := CLASSES.get(person.class_ or ""):
        dice["hitDice"] = dict.fromkeys(("value", "max"), die_name(role.hit_die))
        for name, damage in zip(("armedDamage", "unarmedDamage"), role.damage, strict=True):
            dice[name] = {"value": damage.replace("1d", "d")}
    return dice


def _abilities(person: HackInvestigator, now: Current) -> Iterator[dict[str, Any]]:
    if not (role := CLASSES.get(person.class_ or "")):
        return
    for feature in (*role.features, {"name": "Training", "text": role.training}):
        name, most = feature["name"], feature.get("boxes", 0)
        left = max(0, most - (look_up(now.used or {}, name) or 0))
        uses = {"value": left, "max": most, "per": "Session" if most else "Permanent", "last": ""}
        yield _item("ability", name, as_html(feature["text"]), uses=uses, isCustom=True)


def _belongings(person: HackInvestigator) -> Iterator[dict[str, Any]]:
    for weapon, row in zip(person.weapons or (), attack_rows(person), strict=False):
        figures = "; ".join(
            filter(None, (str(row[k]) for k in ("save", "damage", "range", "notes")))
        )
        labelled = {"worked_out": figures, **weapon.model_dump(include=set(WEAPON_KEYS))}
        start, now = (
            die and min(die, _TOP_DIE)
            for die in (ammo_of(weapon), die_in_play(person, weapon.name))
        )
        yield _item("weapon", weapon.name, as_html(weapon.notes, labelled), dice=_die(start, now))
    for name in person.gear or ():
        goods = look_up(GEAR, name)
        dice = _die(goods.usage if goods else None, die_in_play(person, name))
        yield _item("item", name, "", dice=dice)
    for name in person.spells or ():
        spell = look_up(SPELLS, name)
        yield _item("magic", name, as_html(spell.effect if spell else ""), subtype="spell")


def _item(kind: str, name: str, description: str, **fields: object) -> dict[str, Any]:
    return {"name": name, "type": kind, "system": {"description": description, **fields}}


def _die(start: int | None, now: int | None) -> str:
    return die_name(start) if now is None else die_name(now) or "0"
