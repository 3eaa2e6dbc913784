"""What the shared code asks of an edition."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from math import ceil
from random import Random
from typing import Any

from sheetforge.catalogue import Era
from sheetforge.catalogue.tables import Table, by_any_name, table_beside
from sheetforge.core.dice import bounds, roll
from sheetforge.core.fields import look_up
from sheetforge.core.long_text import capitalised
from sheetforge.games.base import Game
from sheetforge.games.percentile.model import PercentileInvestigator
from sheetforge.games.percentile.pulp import Archetype
from sheetforge.games.percentile.skills import SkillList
from sheetforge.games.percentile.tables import (
    MYTHOS,
    TOP_SCORE,
    Occupation,
    WeaponType,
    row_for,
    weapon_types,
)
from sheetforge.games.skill_names import as_percent, common_name, family_and_specialty

Scores = Mapping[str, int]

OCCUPATION, ARCHETYPE, INTEREST = "occupation", "archetype", "interest"


class Edition(Game[PercentileInvestigator]):
    """The rules of one edition of Call of Cthulhu.

    `rules` is its YAML table. `fractions` are the divisors printed beside every score.
    """

    fractions: tuple[int, ...] = ()
    # How a warning describes the other edition's scale.
    other_scale: str
    # For someone whose scores are rolled.
    rolled_ages: tuple[int, int]

    def __init__(self, name: str, skills: SkillList) -> None:
        self.rules = table_beside(__file__, name)
        self.skills = skills
        self.weapons = Table(lambda: weapon_types(name))
        self._weapon_names: Table[WeaponType] = by_any_name(self.weapons)
        self._skills_named = lru_cache(maxsize=1024)(self._look_up_skills)

    @cached_property
    def weapons_by_skill(self) -> dict[str, list[WeaponType]]:
        found: dict[str, list[WeaponType]] = {}
        for weapon in self.weapons.values():
            found.setdefault(self.weapon_skill(weapon), []).append(weapon)
        return found

    @cached_property
    def scale(self) -> int:
        return int(self.rules["scale"])

    @cached_property
    def average_scores(self) -> dict[str, float]:
        return {name: sum(self.dice_range(name)) / 2 for name in self.rules["characteristics"]}

    @abstractmethod
    def at_an_age(
        self, dice: Scores, written: Scores, ages: tuple[int, int], rng: Random
    ) -> tuple[Scores, int]:
        """What a roll comes to at one of `ages`, with written scores unchanged; and that age."""

    @abstractmethod
    def score_range(self, name: str, age: int | None) -> tuple[int, int]:
        """The lowest and highest that the rules can give."""

    @abstractmethod
    def suits_other_scale(self, name: str, score: int, age: int | None) -> bool:
        """Whether a score makes more sense in the other edition."""

    @abstractmethod
    def age_warning(self, age: int, scores: Scores) -> str | None: ...

    @abstractmethod
    def pools(self, scores: Scores) -> dict[str, int]:
        """Starting `hp`, `mp`, `sanity` and any unrolled `luck`, from the characteristics."""

    @abstractmethod
    def luck(self, scores: Scores, age: int | None, rng: Random) -> int: ...

    @abstractmethod
    def occupation_points(self, job: Occupation, scores: Scores) -> int: ...

    @abstractmethod
    def figures(self, person: PercentileInvestigator) -> dict[str, int | None]:
        """The edition's own derived numbers, by slot."""

    def for_person(self, person: PercentileInvestigator) -> "Edition":
        """The edition as their house rules change it. Ask that one for their numbers."""
        return self

    def archetype_of(self, person: PercentileInvestigator) -> Archetype | None:
        return None

    def luck_gains(self, person: PercentileInvestigator) -> Sequence[str]:
        """The dice of Luck regained when d100 is above it, and when it is not; if any is."""
        return ()

    def back(self) -> dict[str, Any]:
        """Tables for the edition's own back."""
        return {}

    def skill_budget(self, job: Occupation, scores: Scores) -> dict[str, int]:
        """The points of each pool, in the order in which they are drawn on."""
        interest = int(scores["INT"] * self.rules["personal_points"])
        return {OCCUPATION: self.occupation_points(job, scores), INTEREST: interest}

    def skills_for(self, typed: str, era: Era) -> list[str]:
        """This edition's skills for a name as people or the shared tables write it, best first."""
        names = self._skills_named(typed)
        skill = self.skills.entry(names[0])
        return self._skills_named(era.own(names[0])) if skill and not era.has(skill) else names

    def skill_meant(self, typed: str, era: Era) -> str:
        return self.skills_for(typed, era)[0]

    def _look_up_skills(self, typed: str) -> list[str]:
        equivalents = self.rules.get("equivalents", {})
        for name in (self.skills.spelt(typed), self.skills.spelt(common_name(typed))):
            if name in self.skills.known:
                return [name]
        family, kind = family_and_specialty(common_name(typed))
        kind = capitalised(kind)
        if found := look_up(equivalents, f"{family} ({kind})" if kind else family):
            return list(found)
        family = (look_up(equivalents, family) or [family])[0]
        entry = self.skills.entry(self.skills.spelt(family))
        if kind and entry and entry.family:
            family = "Language" if "Language" in entry.name else entry.name
            return [self.skills.spelt(f"{family} ({kind})")]
        if entry and entry.name == family:
            return [family]
        return [capitalised(typed)]

    def in_era(self, names: Iterable[str], era: Era) -> Iterator[str]:
        """This edition's skills for those that the shared tables name and the era has."""
        for name in names:
            meant = self.skill_meant(name, era)
            if (skill := self.skills.entry(meant)) and era.has(skill):
                yield meant

    def good_at(self, person: PercentileInvestigator, era: Era) -> dict[str, int]:
        asked = sorted((person.good_at or {}).items(), key=lambda pair: as_percent(pair[1]))
        return {self.skill_meant(name, era): as_percent(least) for name, least in asked}

    def dice_range(self, name: str) -> tuple[int, int]:
        lowest, highest = bounds(self.rules["characteristics"][name])
        return lowest * self.scale, highest * self.scale

    def roll_dice(self, rng: Random) -> dict[str, int]:
        dice = self.rules["characteristics"]
        return {name: roll(dice[name], rng) * self.scale for name in dice}

    def skill_of(self, person: PercentileInvestigator, name: str) -> int | None:
        written = (person.skills or {}).get(name)
        return self.skills.base(name, person.characteristics or {}) if written is None else written

    def with_fractions(self, chance: int) -> str:
        """A chance as the edition prints it: `60/30/12`, or `60`."""
        return "/".join(str(chance // part) for part in (1, *self.fractions))

    def top_sanity(self, person: PercentileInvestigator) -> int:
        return max(0, TOP_SCORE - (self.skill_of(person, MYTHOS) or 0))

    def size_row(self, person: PercentileInvestigator) -> Mapping[str, str | int]:
        """Their row of the damage bonus table; empty until STR and SIZ are written."""
        scores = person.characteristics or {}
        if not scores.keys() >= {"STR", "SIZ"}:
            return {}
        return self.size_row_at(scores["STR"] + scores["SIZ"])

    def size_row_at(self, total: int) -> Mapping[str, str | int]:
        """The `bonus`, and any `build`, for a total of STR and SIZ, however large."""
        rows = self.rules["damage_bonus"]
        last = rows[-1]
        if total <= last["most"]:
            return row_for(rows, total)
        steps = ceil((total - last["most"]) / self.rules["damage_bonus_step"])
        dice = int(last["bonus"].partition("D")[0]) + steps
        build = {"build": last["build"] + steps} if "build" in last else {}
        return {"bonus": f"+{dice}D6", **build}

    def damage_bonus(self, person: PercentileInvestigator) -> str:
        return person.damage_bonus or str(self.size_row(person).get("bonus", ""))

    def weapon_named(self, name: str) -> WeaponType | None:
        return self._weapon_names.get(name) or look_up(self._weapon_names, name)

    def weapon_skill(self, weapon: WeaponType) -> str:
        return str(self.rules["weapon_skills"][weapon.kind])
