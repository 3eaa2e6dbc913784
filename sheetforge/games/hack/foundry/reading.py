"""Reads the actors of Foundry's `cthack` system as investigators.

Whatever has no place here, or cannot be read as what it should be, joins the notes.
"""

from pathlib import Path
from typing import Any

from sheetforge.core.fields import is_blank, key_of, look_up
from sheetforge.core.source import Source
from sheetforge.games.actor_data import fields_of, put_if_valid, type_of, value_at
from sheetforge.games.base import die_name
from sheetforge.games.hack.attacks import ammo_of
from sheetforge.games.hack.foundry.prose import LABELS, WEAPON_KEYS, read_html
from sheetforge.games.hack.model import HackInvestigator, Weapon
from sheetforge.games.hack.tables import CLASSES, GEAR, RESOURCES, SAVES, SPELLS, CharacterClass

_FRENCH = {
    "savant": "Scholar",
    "savante": "Scholar",
    "philanthrope": "Philanthropist",
    "aventurier": "Adventurer",
    "aventurière": "Adventurer",
    "voyou": "Ruffian",
    "brute": "Bruiser",
}
_TEXTS = {"shortDescription": "look", "description": "look", "biography": "backstory"}
_LABELLED = [key for key in LABELS if key not in (*WEAPON_KEYS, "worked_out")]
# The system gives every actor these, whether or not its table plays with them.
_UNUSED_DIE = "d6"
_OPTIONAL_DICE = {"wealthDice": "Wealth die", "miscellaneous": "Other resource"}


def read_actors(path: Path, data: Any) -> Source | None:
    """Read one actor or a list of them, or give None if the data is anything else."""
    actors = data if isinstance(data, list) else [data]
    if not actors or not all(
        fields_of(actor).keys() >= {"saves", "attributes"} for actor in actors
    ):
        return None
    if any(type_of(actor) != "character" for actor in actors):
        return None
    people = [_Actor(actor).person for actor in actors]
    premises = [person.pop("premise", None) for person in people]
    premise = "\n".join(dict.fromkeys(filter(None, premises)))
    return Source(path, {"system": "hack", "premise": premise, "investigators": people})


class _Actor:
    def __init__(self, actor: dict[str, Any]) -> None:
        self.person: dict[str, Any] = {"as_written": True, "name": _text(actor, "name")}
        self._notes: list[str] = []
        fields = fields_of(actor)
        self._role = _class_named(_text(fields, "archetype"))
        self._put(
            "Archetype", self._role.name if self._role else _text(fields, "archetype"), "class"
        )
        self._put("Occupation", _text(fields, "occupation"), "occupation")
        self._texts(fields)
        self._numbers(fields)
        items = actor.get("items")
        for item in items if isinstance(items, list) else ():
            self._item(type_of(item), _text(item, "name") or "Unnamed", fields_of(item))
        self.person["notes"] = "\n".join(filter(None, self._notes))

    def _put(self, label: str, value: object, *place: str) -> None:
        """Store a value at its place, or in the notes under `label` if it is not valid there."""
        if value and not put_if_valid(self.person, HackInvestigator, value, *place):
            self._notes.append(f"{label}: {value}")

    def _texts(self, fields: dict[str, Any]) -> None:
        unread = _LABELLED
        for field in (*_TEXTS, "notes", "equipment"):
            text, labelled = read_html(_text(fields, field), unread)
            unread = [key for key in unread if key not in labelled]
            if field == "equipment":
                self.person["gear"] = text.splitlines()
            elif field in _TEXTS and not self.person.get(_TEXTS[field]):
                self.person[_TEXTS[field]] = text
            else:
                self._notes.append(text)
            for key, value in labelled.items():
                if key == "premise":
                    self.person[key] = value
                elif key in ("cues", "ties", "house_rules"):
                    self._put(LABELS[key], value.split(", " if key == "house_rules" else "\n"), key)
                else:
                    place = ("advantage", key) if key in RESOURCES else (key,)
                    self._put(LABELS[key], value, *place)

    def _numbers(self, fields: dict[str, Any]) -> None:
        for name in SAVES:
            score = _text(fields, "saves", name.lower(), "value")
            self._put(name, score != "0" and score, "saves", name)
            if _text(fields, "saves", name.lower(), "advantage").lower() == "true":
                self._notes.append(f"Advantage on {name} Saves")
        dice = fields["attributes"]
        for name, holder in {"hp": fields, **dict.fromkeys(("sanity", *RESOURCES), dice)}.items():
            now, most = (_text(holder, name, key) for key in ("value", "max"))
            most = now if most in ("", "0") else most
            self._put(name.title(), most != "0" and most, name)
            self._put(f"{name.title()} now", now != most and now, "current", name)
        role = self._role
        usual = (die_name(role.hit_die), *role.damage) if role else ("", "", "")
        labels = {"hitDice": "Hit Die", "armedDamage": "Armed", "unarmedDamage": "Unarmed"}
        expected = dict(zip(labels, usual, strict=True))
        for key, label in (labels | _OPTIONAL_DICE).items():
            die = _text(dice, key, "value")
            if die and die != expected.get(key, _UNUSED_DIE).replace("1d", "d"):
                self._notes.append(f"{label}: {die}")

    def _item(self, kind: str, name: str, fields: dict[str, Any]) -> None:
        keys = (*WEAPON_KEYS, "worked_out") if kind == "weapon" else ()
        text, labelled = read_html(_text(fields, "description"), keys)
        die, start = _text(fields, "dice"), None
        if kind == "weapon":
            start = self._weapon(name, text, labelled, die)
            text = ""
        elif kind == "item":
            self.person["gear"].append(name)
            start = goods.usage if (goods := look_up(GEAR, name)) else None
        elif kind == "magic":
            self.person.setdefault("spells", []).append(name)
            spell = look_up(SPELLS, name)
            text = "" if spell and spell.effect == text else text
        else:
            if not self._is_printed(name, text, fields):
                self._notes.append(f"{name}: {text}" if text else name)
            return
        if die != die_name(start) and (start or die != "0"):
            self._put(name, die, "current", "usage", name)
        if text:
            self._notes.append(f"{name}: {text}")

    def _weapon(self, name: str, text: str, labelled: dict[str, str], die: str) -> int | None:
        """Add a weapon, and return the die that its ammunition starts at."""
        labelled.pop("worked_out", None)
        written = {"name": name, "notes": text, **labelled}
        weapon = Source(None, None).validate(Weapon, written)
        if weapon and not ammo_of(weapon) and die.startswith("d"):
            written["ammo"] = die
            weapon = Source(None, None).validate(Weapon, written)
        if not weapon:
            figures = (f"{LABELS[key]}: {written[key]}" for key in WEAPON_KEYS if key in written)
            written = {"name": name, "notes": "; ".join(filter(None, (text, *figures)))}
        self.person.setdefault("weapons", []).append(written)
        return ammo_of(weapon) if weapon else None

    def _is_printed(self, name: str, text: str, fields: dict[str, Any]) -> bool:
        """Whether the class's sheet has this ability, in these words. If so, its uses are kept."""
        if not self._role:
            return False
        if not any((each["name"], each["text"]) == (name, text) for each in self._role.features):
            return text == self._role.training
        left, most = (_text(fields, "uses", key) for key in ("value", "max"))
        if all(count.isdecimal() and len(count) < 4 for count in (left, most)):
            self._put(f"{name} used", max(0, int(most) - int(left)), "current", "used", name)
        return True


def _class_named(archetype: str) -> CharacterClass | None:
    """`Scholar (Balanced)` is a Scholar."""
    name = archetype.partition("(")[0]
    return look_up(CLASSES, _FRENCH.get(key_of(name), name))


def _text(holder: object, *place: str) -> str:
    found = value_at(holder, *place)
    return "" if is_blank(found) else str(found).strip()
