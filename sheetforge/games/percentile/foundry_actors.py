"""Reads the actors of CoC7-FoundryVTT as investigators, with nothing left to roll.

A value that has no key here, or that cannot be read as what it should be, joins the background
under its own label.
"""

import re
from pathlib import Path
from typing import Any

from sheetforge.catalogue import DEFAULT_ERA
from sheetforge.catalogue.eras import BUILT_IN_ERAS
from sheetforge.core.errors import Problem, SheetforgeError, quoted
from sheetforge.core.fields import is_blank, key_of
from sheetforge.core.report import Report
from sheetforge.core.source import Source
from sheetforge.games.actor_data import fields_of, map_at, put_if_valid, type_of, value_at
from sheetforge.games.html_text import paragraphs_of
from sheetforge.games.percentile.means import purse
from sheetforge.games.percentile.model import BACKGROUND, SeventhInvestigator
from sheetforge.games.percentile.pulp import PULP
from sheetforge.games.percentile.seventh import SEVENTH
from sheetforge.games.percentile.skills import specialty
from sheetforge.games.percentile.tables import CHARACTERISTICS, CREDIT, OWN_LANGUAGE

_PEOPLE = ("character", "npc")
_INFOS = {
    "playername": "player",
    **{key: key for key in ("occupation", "archetype", "age", "birthplace", "residence")},
}
_FIGURES = {"mov": "move", "db": "damage_bonus", "build": "build"}
_CONDITIONS = {
    "criticalWounds": "major_wound",
    "unconscious": "unconscious",
    "dying": "dying",
    "tempoInsane": "temporary",
    "indefInsane": "indefinite",
}
_SUMS = {"cash": "cash", "assets": "assets", "spendingLevel": "spending"}
# Our key for each section of a biography, by a word of its title, which the player may reword.
_SECTIONS = {
    **{"description": "look", "ideology": "drive", "backstory": "backstory"},
    **{key: key for key in BACKGROUND},
}
# Kinds of item that are a line of the background.
_LISTED_UNDER = {"book": "tomes", "status": "phobias", "experiencepackage": "Experience"}
_BANDS = ("normal", "long", "extreme")
_NUMBER = re.compile(r"-?\d{1,4}")


def read_actors(path: Path, data: Any, report: Report) -> Source | None:
    """Read one actor or a list of them, or give None if the data is anything else."""
    actors = data if isinstance(data, list) else [data]
    if not any(fields_of(actor).keys() >= {"characteristics", "attribs"} for actor in actors):
        return None
    others = [
        Problem(f"{quoted(_text(actor, 'name'))} is neither a character nor an NPC.", str(path))
        for actor in actors
        if type_of(actor) not in _PEOPLE
    ]
    if len(others) == len(actors):
        raise SheetforgeError(*others)
    for problem in others:
        report.warn(Problem(f"{problem.message} It is left out.", str(path)))
    people = [_Actor(actor).person for actor in actors if type_of(actor) in _PEOPLE]
    return Source(path, {"system": SEVENTH.name, "era": people[0]["era"], "investigators": people})


class _Actor:
    """`person` is the actor as a party file would hold them."""

    def __init__(self, actor: dict[str, Any]) -> None:
        self.person: dict[str, Any] = {"as_written": True, "name": _text(actor, "name")}
        self._fields = fields = fields_of(actor)
        self._items = _listed(actor, "items")
        self._skill_names: dict[str, str] = {}
        for name in CHARACTERISTICS:
            score = _text(fields, "characteristics", name.lower(), "value")
            self._put(name, score != "0" and score, "characteristics", name)
        scores = self.person.get("characteristics", {})
        self._scores = {name: int(scores[name]) for name in scores if scores[name].isdecimal()}
        self._details()
        for item in self._items:
            if type_of(item) == "skill":
                self._skill(item)
        # An actor has no era, but only a modern one has this skill.
        self.person["era"] = (
            "modern" if "Electronics" in self._skill_names.values() else DEFAULT_ERA
        )
        for item in self._items:
            self._item(type_of(item), _text(item, "name") or "Unnamed", fields_of(item))
        self._pools()
        self._money()
        self._biography()

    def _put(self, label: str, value: object, *place: str) -> None:
        """Store a value at its place, or under `label` if it is not valid there."""
        if value in (None, "") or value is False:
            return
        if not put_if_valid(self.person, SeventhInvestigator, value, *place):
            self._note(label, str(value))

    def _note(self, label: str, text: str) -> None:
        if text:
            background = self.person.setdefault("background", {})
            label = next((each for each in background if key_of(each) == key_of(label)), label)
            background[label] = _lines(background.get(label), text)

    def _add(self, key: str, entry: object) -> None:
        self.person.setdefault(key, []).append(entry)

    def _details(self) -> None:
        infos = map_at(self._fields, "infos")
        for theirs in infos:
            if theirs in _INFOS:
                self._put(theirs.title(), _text(infos, theirs), _INFOS[theirs])
            elif theirs == "sex" and "/" in _text(infos, theirs):
                self._put("Gender", _text(infos, theirs), "pronouns")
            else:
                self._note("Gender" if theirs == "sex" else theirs.title(), _text(infos, theirs))

    def _skill(self, item: dict[str, Any]) -> None:
        fields, typed = fields_of(item), _text(item, "name") or "Unnamed"
        name = self._skill_named(typed, item)
        self._skill_names |= dict.fromkeys(filter(None, (_text(item, "_id"), typed)), name)
        base = SEVENTH.skills.base(name, self._scores)
        value = _skill_value(fields, base)
        if _is_on(fields, "flags", "occupation") and name != CREDIT:
            self._add("occupation_skills", name)
        is_ticked = _is_on(fields, "flags", "developement")  # Spelt so.
        if is_ticked:
            self._add("ticked", name)
        known = SEVENTH.skills.known.get(name)
        # A sheet prints these at their base anyway.
        is_implied = known and not known.of and not (is_ticked and not known.listed)
        if name in self.person.get("skills", ()):
            self._note(typed, str(value))
        elif value is not None and not (value == base and is_implied):
            self._put(typed, value, "skills", name)

    def _skill_named(self, typed: str, item: dict[str, Any]) -> str:
        """Our name for a skill. An item's id is in English, whatever the language of its name."""
        english = _text(item, "flags", "CoC7", "cocidFlag", "id").removeprefix("i.skill.")
        is_own = english == "language-own" or _is_on(fields_of(item), "properties", "own")
        is_own |= _text(fields_of(item), "base").upper() == "@EDU"
        if is_own and OWN_LANGUAGE not in self._skill_names.values():
            if key_of(specialty(typed)) != "own":
                self._note("Own language", specialty(typed))
            return OWN_LANGUAGE
        # Foundry files Throw under Fighting, and names an unused line `(Any)`.
        plain = typed.replace("Fighting (Throw)", "Throw").removesuffix(" (Any)")
        for name in map(SEVENTH.skills.spelt, (plain, "" if is_own else english)):
            known = SEVENTH.skills.known.get(name)
            if known and (not known.family or specialty(plain) == plain):
                return name
        return typed

    def _item(self, kind: str, name: str, fields: dict[str, Any]) -> None:
        if kind == "weapon":
            self._add("weapons", self._weapon(name, fields))
        elif kind == "spell":
            self._add("spells", name)
        elif kind == "talent":
            effect = " ".join(paragraphs_of(_text(fields, "description", "value")))
            self._add("talents", f"{name}: {effect}" if effect else name)
        elif kind in ("occupation", "archetype"):
            self.person.setdefault(kind, name)
        elif kind in _LISTED_UNDER:
            self._note(_LISTED_UNDER[kind], name)
        elif kind != "skill":
            count = _text(fields, "quantity")
            self._add("gear", name if count in ("", "1") else f"{name} × {count}")

    def _weapon(self, name: str, fields: dict[str, Any]) -> dict[str, str]:
        def banded(key: str) -> str:
            texts = [_text(fields, "range", band, key) for band in _BANDS]
            is_shotgun = _is_on(fields, "properties", "shotgun")
            return "/".join(filter(None, texts if is_shotgun else texts[:1])).replace("@", "")

        named = (_text(fields, "skill", "main", key) for key in ("id", "name"))
        skill = next(filter(None, map(self._skill_names.get, named)), None)
        skill = skill or _text(fields, "skill", "main", "name").removeprefix("i.skill.")
        bonus = "+DB" * _is_on(fields, "properties", "addb")
        bonus = bonus or "+½DB" * _is_on(fields, "properties", "ahdb")
        usual, most = (_text(fields, "usesPerRound", key) for key in ("normal", "max"))
        reach = banded("value")
        return {
            "name": name,
            "skill": specialty(SEVENTH.skills.spelt(skill)),
            "damage": banded("damage") and banded("damage") + bonus,
            "range": reach and f"{reach} yd",
            "attacks": usual if most in ("", usual) else f"{usual or 1} ({most})",
            "ammo": _text(fields, "bullets"),
            "malfunction": _text(fields, "malfunction"),
        }

    def _pools(self) -> None:
        attribs = map_at(self._fields, "attribs")
        is_whole = len(self._scores) == len(CHARACTERISTICS)
        hero = SeventhInvestigator(house_rules=[PULP])
        usual, doubled = (
            rules.pools(self._scores) if is_whole else {}
            for rules in (SEVENTH, SEVENTH.for_person(hero))
        )
        # Pulp is a setting of the world, so only its traces are on the actor.
        if "archetype" in self.person or (_number(attribs, "hp", "max") or 0) == doubled.get("hp"):
            self.person["house_rules"], usual = [PULP], doubled
        for theirs, key in {"hp": "hp", "mp": "mp", "san": "sanity", "lck": "luck"}.items():
            now = _text(attribs, theirs, "value")
            # Sanity's `max` is 99 less Cthulhu Mythos, and not where it started.
            most = _text(attribs, theirs, "max") if key in ("hp", "mp") else ""
            start = most or str(usual.get(key, now))
            self._put(key.title(), start, key)
            self._put(f"{key.title()} now", now != start and now, "current", key)
        for theirs, key in _FIGURES.items():
            if key_of(_text(attribs, theirs, "auto")) == "false":
                self._put(key.replace("_", " ").title(), _text(attribs, theirs, "value"), key)
        if (armor := _text(attribs, "armor", "value")) != "0":
            self._note("Armor", armor)
        conditions = map_at(self._fields, "conditions") or map_at(self._fields, "status")
        for theirs in conditions:
            if _is_on(conditions, theirs, "value") and theirs in _CONDITIONS:
                self._put(theirs, True, "current", _CONDITIONS[theirs])
            elif _is_on(conditions, theirs, "value"):
                self._note("Condition", theirs)

    def _money(self) -> None:
        money = map_at(self._fields, "monetary")
        if (symbol := _text(money, "symbol")) != "$":
            self._put("Currency", symbol, "currency")
        rating = self.person.get("skills", {}).get(CREDIT)
        if _is_on(self._fields, "flags", "manualCredit"):
            for theirs, key in _SUMS.items():
                self._put(key.title(), _text(money, theirs), key)
        elif rating is not None:
            self.person |= purse(rating, BUILT_IN_ERAS[self.person["era"]])
        self._note("Money spent", _text(money, "spent"))
        self._note("Assets in detail", _text(money, "assetsDetails"))

    def _biography(self) -> None:
        fields = self._fields
        sections = [(_text(s, "title"), _text(s, "value")) for s in _listed(fields, "biography")]
        sections.append(("Description", _text(fields, "biography", "personalDescription", "value")))
        # The sheet shows either the sections or one block. An import writes the same into both.
        block = _text(fields, "backstory")
        if not any(html and html in block for _, html in sections):
            sections.append(("Backstory", block))
        for title, html in sections:
            text = _lines(*paragraphs_of(html))
            words = re.findall(r"\w+", title.lower())
            key = next(filter(None, map(_SECTIONS.get, words)), title or "Other")
            if key in ("look", "drive", "backstory"):
                self.person[key] = _lines(self.person.get(key), text)
            else:
                self._note(key, text)
        self.person["notes"] = _lines(*paragraphs_of(_text(fields, "notes").replace("\n", "<br>")))
        self.person["keeper_notes"] = _lines(*paragraphs_of(_text(fields, "description", "keeper")))


def _skill_value(fields: dict[str, Any], our_base: int | None) -> int | None:
    """The base and every adjustment. Older actors may state the total, or only a formula."""
    parts = {key: _number(fields, "adjustments", key) for key in map_at(fields, "adjustments")}
    base, total = parts.pop("base", None), _number(fields, "value")
    if base is None and total is not None and total >= 0:
        return total
    base = base or _number(fields, "base") or (our_base if "@" in _text(fields, "base") else 0)
    return None if base is None else base + sum(filter(None, parts.values()))


def _listed(holder: object, key: str) -> list[dict[str, Any]]:
    found = value_at(holder, key)
    return [each for each in found if isinstance(each, dict)] if isinstance(found, list) else []


def _text(holder: object, *place: str) -> str:
    found = value_at(holder, *place)
    return "" if is_blank(found) or isinstance(found, dict | list) else str(found).strip()


def _number(holder: object, *place: str) -> int | None:
    return int(text) if _NUMBER.fullmatch(text := _text(holder, *place)) else None


def _is_on(holder: object, *place: str) -> bool:
    return key_of(_text(holder, *place)) == "true"


def _lines(*texts: str | None) -> str:
    return "\n".join(filter(None, texts))
