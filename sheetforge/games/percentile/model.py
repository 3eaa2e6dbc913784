"""An investigator for the percentile games, as a party file holds one."""

from typing import Annotated

from pydantic import AfterValidator

from sheetforge.catalogue.tables import table_beside
from sheetforge.core.fields import (
    ONCE_EACH,
    Count,
    Flag,
    Many,
    Model,
    Named,
    Positive,
    Text,
    Whole,
    one_of,
    spelt_as_in,
)
from sheetforge.core.money import Money
from sheetforge.games.investigator import Investigator
from sheetforge.games.lines import Lines
from sheetforge.games.percentile.pulp import ARCHETYPES
from sheetforge.games.percentile.skills import SkillList
from sheetforge.games.percentile.tables import CHARACTERISTIC_NAMES, CHARACTERISTICS, OCCUPATIONS

# The parts of `background` that have a place of their own on the back, with their headings.
BACKGROUND = {
    "traits": "Traits",
    "people": "People who matter",
    "locations": "Places that matter",
    "possessions": "Treasures",
    "injuries": "Injuries and scars",
    "phobias": "Fears and fixations",
    "tomes": "Tomes and relics",
    "encounters": "Strange encounters",
}
SEVENTH_SKILLS = SkillList(table_beside(__file__, "seventh"))
CLASSIC_SKILLS = SkillList(table_beside(__file__, "classic"))

Characteristic = Annotated[str, one_of(CHARACTERISTICS, "a characteristic", CHARACTERISTIC_NAMES)]
SeventhSkill = Annotated[Text, AfterValidator(SEVENTH_SKILLS.spelt)]
ClassicSkill = Annotated[Text, AfterValidator(CLASSIC_SKILLS.spelt)]


class Weapon(Model):
    """A known weapon needs only its name. Any figure given here overrides the known one."""

    name: Text
    skill: Text | None = None
    chance: Count | None = None
    damage: Text | None = None
    range: Text | None = None
    attacks: Text | None = None
    ammo: Text | None = None
    malfunction: Text | None = None


class Current(Model):
    """The state in play. `temporary` and `indefinite` are kinds of insanity."""

    hp: Count | None = None
    mp: Count | None = None
    sanity: Count | None = None
    luck: Count | None = None
    major_wound: Flag = False
    unconscious: Flag = False
    dying: Flag = False
    temporary: Flag = False
    indefinite: Flag = False


class PercentileInvestigator(Investigator):
    occupation: Annotated[Text, spelt_as_in(OCCUPATIONS)] | None = None
    birthplace: Text | None = None
    residence: Text | None = None
    characteristics: Annotated[dict[Characteristic, Positive], ONCE_EACH] | None = None
    hp: Count | None = None
    mp: Count | None = None
    sanity: Count | None = None
    luck: Count | None = None
    damage_bonus: Text | None = None
    skills: dict[str, int] | None = None
    occupation_skills: list[str] | None = None
    ticked: list[str] | None = None
    cash: Money | None = None
    assets: Money | None = None
    spending: Money | None = None
    weapons: Many[Named[Weapon]] | None = None
    gear: Many[Text] | None = None
    spells: Lines | None = None
    talents: Lines | None = None
    current: Current | None = None
    background: (
        Annotated[dict[Annotated[Text, spelt_as_in(BACKGROUND)], Text], ONCE_EACH] | None
    ) = None
    history: Lines | None = None

    @property
    def lacks_scores(self) -> bool:
        return len(self.characteristics or ()) < len(CHARACTERISTICS)

    def now(self, key: str) -> int | None:
        """Their present `hp`, `mp`, `sanity` or `luck`."""
        present: int | None = getattr(self.current, key, None)
        return getattr(self, key) if present is None else present

    @property
    def is_new(self) -> bool:
        """Whether their skills should be what a new investigator's points can buy."""
        return not (self.as_written or self.history)


class SeventhInvestigator(PercentileInvestigator):
    skills: Annotated[dict[SeventhSkill, Count], ONCE_EACH] | None = None
    occupation_skills: Many[SeventhSkill] | None = None
    ticked: Many[SeventhSkill] | None = None
    archetype: Annotated[Text, spelt_as_in(ARCHETYPES)] | None = None
    build: Whole | None = None
    move: Count | None = None


class ClassicInvestigator(PercentileInvestigator):
    skills: Annotated[dict[ClassicSkill, Count], ONCE_EACH] | None = None
    occupation_skills: Many[ClassicSkill] | None = None
    ticked: Many[ClassicSkill] | None = None
