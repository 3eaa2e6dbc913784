"""Reads a Dhole's House export as an investigator.

Each value is taken from the export as it finds its place. Whatever is left, or cannot be read as
the number that it should be, joins the background under its own label, so that nothing is lost.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from html import unescape
from pathlib import Path
from statistics import mode
from typing import Any

from pydantic import TypeAdapter, ValidationError

from sheetforge.catalogue import DEFAULT_ERA
from sheetforge.core.errors import Problem, SheetforgeError
from sheetforge.core.fields import Count, Positive, Whole, key_of
from sheetforge.core.money import read_money
from sheetforge.core.report import Report
from sheetforge.core.source import Source
from sheetforge.formats.images import opened_image
from sheetforge.games.html_text import paragraphs_of
from sheetforge.games.investigator import SUMS, picture_bytes
from sheetforge.games.percentile.dholes_house.weapons import FIGURES, NO_NAME, restore
from sheetforge.games.percentile.model import BACKGROUND
from sheetforge.games.percentile.pulp import PULP
from sheetforge.games.percentile.seventh import SEVENTH
from sheetforge.games.percentile.skills import specialty
from sheetforge.games.percentile.tables import (
    CHARACTERISTICS,
    CREDIT,
    MYTHOS,
    OWN_LANGUAGE,
    TOP_SCORE,
)

# In the files that sheetforge writes.
CREATOR = "sheetforge"
UNNAMED_TONGUE = "Own"

_ROOT = "Investigator"
_SECTIONS = {"PersonalDetails", "Characteristics", "Skills"}
_NO_NUMBER = ("", "-", NO_NAME)
_MISC = "Misc"
_IN_FULL = re.compile(r"(.+?) ?\(([^()]+)\)")
# An unnamed row of a family that we do not list starts at this.
_UNNAMED_BASE = 1
# Our key, and the export's keys for the starting value and the present one.
POOLS = {
    "hp": ("HitPtsMax", "HitPts"),
    "mp": ("MagicPtsMax", "MagicPts"),
    "sanity": ("SanityStart", "Sanity"),
    "luck": ("LuckMax", "Luck"),
}
# Sections whose keys need no section's name to be understood.
_SELF_EXPLAINING = ("PersonalDetails", "Characteristics", "Backstory", "Cash")
_ERAS = {
    "1890s": re.compile("gaslight|victorian|1890", re.IGNORECASE),
    "1930s": re.compile("pulp|1930", re.IGNORECASE),
    "1990s": re.compile("1990"),
    "modern": re.compile("modern", re.IGNORECASE),
}
_TALENT = ("name", "description")
_WORD_JOINT = re.compile("(?<=[a-z])(?=[A-Z])")


def is_dholes_house(data: object) -> bool:
    export = data.get(_ROOT) if isinstance(data, dict) else None
    return isinstance(export, dict) and not _SECTIONS.isdisjoint(export)


def read_dholes_house(path: Path, data: dict[str, Any], report: Report) -> Source:
    export = _Export(data.pop(_ROOT))
    era, is_pulp = export.setting()
    archetype = export.text("PersonalDetails", "Archetype")
    person = {
        "as_written": True,
        "name": export.text("PersonalDetails", "Name"),
        "occupation": export.text("PersonalDetails", "Occupation"),
        "age": export.number("PersonalDetails", "Age", Positive),
        "archetype": archetype,
        "birthplace": export.text("PersonalDetails", "Birthplace"),
        "residence": export.text("PersonalDetails", "Residence"),
        "portrait": _portrait(export.text("PersonalDetails", "Portrait"), path, report),
        "look": export.text("Backstory", "description"),
        "drive": export.text("Backstory", "ideology"),
        **export.numbers(),
        "weapons": export.weapons(),
        "gear": export.gear(),
        "talents": export.talents(),
    }
    person["background"] = export.background(data)
    rules = [PULP] if is_pulp or archetype else []
    return Source(
        path, {"system": "coc7", "era": era, "house_rules": rules, "investigators": [person]}
    )


def _portrait(encoded: str, path: Path, report: Report) -> bytes | None:
    if not encoded:
        return None
    try:
        content = picture_bytes(encoded)
        with opened_image(content) as image:
            image.load()
    except (ValueError, SheetforgeError) as error:
        report.warn(Problem(f"{error} It is left out.", str(path), place=("Portrait",)))
        return None
    return content


def _plain(html: str) -> str:
    """A story's plain text. Our earlier exports have escaped lines, with no paragraphs."""
    return "\n".join(paragraphs_of(html)) if html.startswith("<p>") else unescape(html)


class _Export:
    """Takes values out of an export, so that what is left has found no place."""

    def __init__(self, sections: dict[str, Any]) -> None:
        self._left = sections
        self._noted: dict[str, str] = {}
        if self.text("Header", "Creator") == CREATOR:
            story = self._section("Backstory")
            story |= {key: _plain(_in_words(text)) for key, text in story.items()}
            weapons = self._section("Weapons").get("weapon")
            for row in weapons if isinstance(weapons, list) else ():
                if isinstance(row, dict):
                    restore(row)

    def text(self, section: str, key: str) -> str:
        return _take_text(self._section(section), key)

    def number(self, section: str, key: str, kind: Any = Count) -> Any:
        return _take_number(self._section(section), key, kind)

    def setting(self) -> tuple[str, bool]:
        """The era, and whether it is pulp. The rest of the header is only about the file."""
        setting = self.text("Header", "GameType")
        self._left.pop("Header", None)
        if not setting.lower().startswith("classic"):
            self._noted["Setting"] = setting
        era = next((era for era, words in _ERAS.items() if words.search(setting)), DEFAULT_ERA)
        return era, PULP in setting.lower()

    def talents(self) -> list[str] | None:
        rows = _unwrapped(self._left.pop("Talents", None))
        lines = []
        for row in rows if isinstance(rows, list) else [rows]:
            parts = [_take_text(row, key) for key in _TALENT] if isinstance(row, dict) else []
            lines.append(": ".join(filter(None, (*parts, _in_words(row)))))
        return list(filter(None, lines)) or None

    def numbers(self) -> dict[str, Any]:
        scores = {name: self.number("Characteristics", name, Positive) for name in CHARACTERISTICS}
        skills, career = self._skills()
        found: dict[str, Any] = {
            "characteristics": {name: score for name, score in scores.items() if score} or None,
            "skills": skills,
            "occupation_skills": career or None,
            "move": self.number("Characteristics", "Move"),
            "build": self.number("Characteristics", "Build", Whole),
            "damage_bonus": self.text("Characteristics", "DamageBonus"),
        }
        current = {}
        for key, names in POOLS.items():
            start, now = (self.number("Characteristics", name) for name in names)
            found[key] = now if start is None else start
            if now not in (None, found[key]):
                current[key] = now
        found["current"] = current or None
        found |= self._sums()

        # These repeat other values, and are kept only where they disagree.
        combat = self._section("Combat")
        if isinstance(combat.get("Dodge"), dict):
            combat["Dodge"] = combat["Dodge"].get("value")
        _merge(combat, "Dodge", skills, "Dodge", Count)
        _merge(combat, "Build", found, "build", Whole)
        _merge(combat, "DamageBonus", found, "damage_bonus", str)
        top_sanity = {"most": TOP_SCORE - skills.get(MYTHOS, 0)}
        _merge(self._section("Characteristics"), "SanityMax", top_sanity, "most", Count)
        return found

    def weapons(self) -> list[dict[str, Any]]:
        weapons = []
        for row in self._rows("Weapons", "weapon", "name"):
            weapon = {ours: _take_text(row, theirs) for theirs, ours in FIGURES.items()}
            weapon["skill"] = "" if weapon["skill"] == NO_NAME else specialty(weapon["skill"])
            chance = _take_number(row, "regular", Count)
            name = _take_text(row, "name")
            if name or chance or any(text not in _NO_NUMBER for text in weapon.values()):
                weapons.append({"name": name or "Unnamed", "chance": chance, **weapon})
                self._note_rest(name or "Unnamed weapon", row, ignoring=("hard", "extreme"))
        return weapons

    def gear(self) -> list[str]:
        rows = self._rows("Possessions", "item", "description")
        return [_in_words({"description": _take_text(row, "description")} | row) for row in rows]

    def background(self, outside: dict[str, Any]) -> dict[str, str] | None:
        topics = {key: self.text("Backstory", key) for key in BACKGROUND}
        topics["injuries"] = _in_words([self.text("Backstory", "injurues"), topics["injuries"]])
        noted = list(self._noted.items())
        rest: list[tuple[str, object]] = []
        for name, section in (*self._left.items(), *outside.items()):
            is_plain = name in _SELF_EXPLAINING and isinstance(section, dict)
            rest += section.items() if is_plain else [(name, _unwrapped(section))]
        by_key = {key: [key, text] for key, text in topics.items()}
        for label, value in (*((label_of(key), value) for key, value in rest), *noted):
            entry = by_key.setdefault(key_of(label), [label, ""])
            entry[1] = _in_words([entry[1], value])
        return {label: text for label, text in by_key.values() if text} or None

    def _sums(self) -> dict[str, str]:
        """Take the sums of money as typed. One in a different currency is left for the notes."""
        cash, signs = self._section("Cash"), {}
        for key in SUMS:
            text = _in_words(cash.get(key))
            if text in _NO_NUMBER:
                cash.pop(key, None)
            with suppress(ValueError):
                signs[key] = read_money(text)[1]
        usual = mode([sign for sign in signs.values() if sign] or [""])
        return {key: _take_text(cash, key) for key, sign in signs.items() if sign in (None, usual)}

    def _skills(self) -> tuple[dict[str, int], list[str]]:
        """Take the skills that differ from a fixed base, and the names of the occupation's."""
        skills: dict[str, int] = {}
        career = []
        for row in self._rows("Skills", "Skill", "name"):
            family, subskill = _split(_take_text(row, "name"), _take_text(row, "subskill"))
            value = _take_number(row, "value", Count)
            name, is_unnamed = _skill_name(family, subskill)
            known = SEVENTH.skills.known.get(name)
            base = known.base if known else _UNNAMED_BASE if is_unnamed else None
            is_empty = value is None or value <= (base or 0)
            if is_unnamed and is_empty and not row.get("value"):
                continue  # A spare line, whatever the site has flagged it as.
            if name == OWN_LANGUAGE and subskill not in ("", NO_NAME, UNNAMED_TONGUE):
                self._noted["Own language"] = subskill
            if _take_text(row, "occupation").lower() == "true" and name != CREDIT:
                career.append(name)
                # A specialty with no points needs no line, now that its name is kept.
                base = SEVENTH.skills.base(name, {}) if base is None else base
            row.pop(NO_NAME, None)
            self._note_rest(name, row, ignoring=("half", "fifth"))
            if value is not None and (value != base or (known and known.of)):
                skills[_unused(name, skills)] = value
        return skills, career

    def _section(self, name: str) -> dict[str, Any]:
        section = self._left.get(name)
        return section if isinstance(section, dict) else {}

    def _rows(self, section: str, key: str, name_key: str) -> Iterator[dict[str, Any]]:
        """A list of one is exported as a bare object."""
        is_bare = isinstance(self._left.get(section), list)
        rows = self._left.pop(section) if is_bare else self._section(section).pop(key, None)
        for row in rows if isinstance(rows, list) else [rows]:
            if row:
                yield row if isinstance(row, dict) else {name_key: row}

    def _note_rest(self, label: str, row: dict[str, Any], ignoring: tuple[str, ...]) -> None:
        """Note what is left of a row, apart from the keys in `ignoring`."""
        if rest := _in_words({key: row[key] for key in row if key not in ignoring}):
            self._noted[label] = _in_words([self._noted.get(label), rest])


def _split(name: str, subskill: str) -> tuple[str, str]:
    """The family and the specialty, where either column may hold the skill in full."""
    if (full := _IN_FULL.fullmatch(subskill)) and _is_family(full[1], name):
        subskill = full[2]
    full = _IN_FULL.fullmatch(name)
    is_bare = not full or key_of(full[2]) in ("own", "other")
    if full and not is_bare and (subskill in ("", NO_NAME) or key_of(subskill) == key_of(full[2])):
        return full[1], full[2]
    return name or _MISC, subskill


def _is_family(start: str, name: str) -> bool:
    return key_of(name).startswith(key_of(start)) or key_of(start).startswith(key_of(name))


def _skill_name(family: str, subskill: str) -> tuple[str, bool]:
    """Our name for a skill, and whether it is a line whose specialty nobody has named."""
    spelt = SEVENTH.skills.spelt
    known = SEVENTH.skills.known.get(spelt(family))
    if spelt(family) == OWN_LANGUAGE:
        return OWN_LANGUAGE, False
    if subskill == NO_NAME or (family == _MISC and not subskill):
        if known and (known.family or not known.name.startswith(f"{family} (")):
            return known.name, known.family
        return f"{family} (unnamed)", True
    if family == _MISC or not subskill:
        return spelt(subskill or family), False
    return spelt(f"{family.removesuffix(' (Other)')} ({subskill})"), False


def _unused(name: str, taken: Mapping[str, int]) -> str:
    number, unused = 1, name
    while unused in taken:
        number += 1
        unused = f"{name} #{number}"
    return unused


def _take_text(holder: dict[str, Any], key: str) -> str:
    return _in_words(holder.pop(key, None))


def _take_number(holder: dict[str, Any], key: str, kind: Any) -> Any:
    """Take a number out of `holder`. One that cannot be read stays where it is."""
    text = _in_words(holder.get(key))
    try:
        number = None if text in _NO_NUMBER else _reader(kind).validate_python(text)
    except ValidationError:
        return None
    holder.pop(key, None)
    return number


def _merge(holder: dict[str, Any], key: str, found: dict[str, Any], ours: str, kind: Any) -> None:
    """Take a value that the export states twice. One that disagrees with `found` stays behind."""
    again = _in_words(holder.get(key)) if kind is str else _take_number(dict(holder), key, kind)
    if again not in (None, "") and found.get(ours) in (None, ""):
        found[ours] = again
    if _in_words(holder.get(key)) in _NO_NUMBER or (again is not None and again == found.get(ours)):
        holder.pop(key, None)


@cache
def _reader(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _unwrapped(value: object) -> object:
    """`{"asset": [...]}` says no more than its list."""
    if isinstance(value, dict) and len(value) == 1:
        (inner,) = value.values()
        return inner if isinstance(inner, dict | list) else value
    return value


def _in_words(value: object) -> str:
    if isinstance(value, list):
        return "; ".join(filter(None, map(_in_words, value)))
    if isinstance(value, dict):
        texts = {key: _in_words(inner) for key, inner in value.items()}
        return ", ".join(
            text if key in ("name", "description") else f"{label_of(key).lower()} {text}"
            for key, text in texts.items()
            if text
        )
    return "" if value is None else str(value).strip()


def label_of(key: str) -> str:
    """`OccupationSkillPoints` is `Occupation skill points`."""
    return _WORD_JOINT.sub(" ", key).strip().capitalize() or "Other"
