"""One edition's skills: their names in any spelling, and their base values."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from sheetforge.catalogue.eras import Dated, Era
from sheetforge.core.fields import slug

_SPECIALTY = re.compile(r"([^(]+)\((.+)\)")


@dataclass(frozen=True)
class Skill(Dated):
    name: str
    label: str
    base: int = 0
    of: str | None = None
    times: float = 1
    family: bool = False
    listed: bool = True
    improves: bool = True
    also: Sequence[str] = ()

    @property
    def printed_base(self) -> str:
        if not self.of:
            return str(self.base)
        return f"½{self.of}" if self.times < 1 else f"{self.of}×{self.times}".removesuffix("×1")


class SkillList:
    def __init__(self, rules: Mapping[str, Any]) -> None:
        self._rules = rules

    @cached_property
    def known(self) -> dict[str, Skill]:
        return {name: _skill(name, row) for name, row in self._rules["skills"].items()}

    @cached_property
    def _spellings(self) -> dict[str, Skill]:
        return {
            _run_together(spelling): skill
            for skill in self.known.values()
            for spelling in (skill.name, skill.label, *skill.also)
        }

    def listed(self, era: Era) -> list[Skill]:
        """Those that the era's sheet prints, in its order."""
        skills = (each for each in self.known.values() if each.listed and era.has(each))
        return sorted(skills, key=lambda skill: skill.label)

    def unlisted(self) -> list[Skill]:
        """Those that have a base, but no line on any sheet."""
        return [skill for skill in self.known.values() if not skill.listed]

    def spelt(self, name: str) -> str:
        """A known skill's own name; any other name as it is."""
        skill = self._spellings.get(_run_together(name))
        return skill.name if skill else name

    def entry(self, name: str) -> Skill | None:
        """The skill itself or, for a specialty such as `Science (Biology)`, its family."""
        if skill := self.known.get(name):
            return skill
        parts = _SPECIALTY.fullmatch(name)
        family = self._spellings.get(_run_together(parts[1])) if parts else None
        return family if family and family.family else None

    def base(self, name: str, scores: Mapping[str, int]) -> int | None:
        """A skill's base: None for a user's own skill, or if a score that it needs is missing."""
        skill = self.entry(name)
        if skill and skill.of:
            return int(scores[skill.of] * skill.times) if skill.of in scores else None
        return skill.base if skill else None

    def find(self, name: str, own: Mapping[str, int]) -> str | None:
        """The skill that `name` means to someone with the skills `own`; `Latin` is enough."""
        spelt = self.spelt(name)
        if spelt in self.known:
            return spelt
        forms = {_run_together(specialty(skill)): skill for skill in (*self.known, *own)}
        forms |= {_run_together(skill): skill for skill in own}
        return forms.get(_run_together(name)) or (name if self.entry(name) else None)


def specialty(name: str) -> str:
    """`Biology` for `Science (Biology)`; any other name whole."""
    parts = _SPECIALTY.fullmatch(name)
    return parts[2] if parts else name


def _skill(name: str, row: Any) -> Skill:
    keys: dict[str, Any] = row if isinstance(row, dict) else {"base": row}
    return Skill(name, **{"label": name, **keys})


@lru_cache(maxsize=4096)
def _run_together(name: str) -> str:
    return slug(name).replace("-", "") or name
