"""A creature for the percentile games: scores that may be dice, and only what follows from them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from random import Random
from statistics import median
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import Field, PlainValidator, WithJsonSchema

from sheetforge.catalogue.eras import BUILT_IN_ERAS, DEFAULT_ERA
from sheetforge.catalogue.tables import table_beside
from sheetforge.core.dice import bounds, roll
from sheetforge.core.errors import quoted
from sheetforge.core.fields import ONCE_EACH, Count, Text, Whole, look_up
from sheetforge.games import game_named
from sheetforge.games.attack_lines import BONUS
from sheetforge.games.base import shown
from sheetforge.games.creatures import DICE, NO_SCORE, Attack, Creature, NumberOrDice, is_nothing
from sheetforge.games.lines import Lines
from sheetforge.games.percentile.edition import Edition, Scores
from sheetforge.games.percentile.model import Characteristic, ClassicSkill, SeventhSkill
from sheetforge.games.percentile.tables import CHARACTERISTIC_NAMES, CHARACTERISTICS
from sheetforge.games.stat_blocks import AttackRow, StatBlock, span_of

TABLES = table_beside(__file__, "creatures")
DODGE = "Dodge"
FISTS = ("Fighting (Brawl)", "Fist")
SCORE_DICE = rf"\(?(?P<dice>{DICE})\)?(?: ?[x×*] ?(?P<times>\d\d?)\)?)?"

# On the scale of 3 to 18. Only these scores stay near that scale however large a creature is.
_MOST_HUMAN = 24
_OF_THE_MIND = ("DEX", "INT", "POW", "APP", "EDU")
_ADULT = 16
_BONUS = re.compile(rf"(?i)(?:^|\+){BONUS}(?!/2)(?: ?\(\+?(?P<stated>\w+)\))?")


class Score(NamedTuple):
    """A number or dice, and what that is multiplied by."""

    dice: str
    times: int = 1

    def __str__(self) -> str:
        return f"({self.dice})×{self.times}" if self.times > 1 else self.dice

    @property
    def average(self) -> int:
        return max(1, sum(bounds(self.dice)) // 2) * self.times

    def rolled(self, rng: Random) -> int:
        return max(1, roll(self.dice, rng)) * self.times

    def rescaled(self, old: int, new: int) -> "Score":
        if not self.dice.isdecimal() and self.times * new % old == 0:
            return Score(self.dice, self.times * new // old)
        return Score(str(max(1, round(self.average * new / old))))


def read_score(written: object) -> Score | None:
    """Read a number or dice as a score. A dash gives nothing."""
    text = str(written).strip().replace("−", "-")
    if is_nothing(text) or re.fullmatch(r"0+", text):
        return None
    if re.fullmatch(r"[0-9]{1,4}", text):
        return Score(str(int(text)))
    if found := re.fullmatch(SCORE_DICE, text, re.IGNORECASE):
        return Score(found["dice"].upper().replace(" ", ""), int(found["times"] or 1) or 1)
    expected = "a number, dice such as 3D6×5, or a dash"
    raise ValueError(f"found {quoted(written)}; expected {expected}.")


def is_classic_scale(scores: Mapping[str, Score | None]) -> bool | None:
    """Whether scores run from about 3 to 18, or nothing where too few are given to tell."""
    telling = [score.average for name in _OF_THE_MIND if (score := scores.get(name))]
    if len(telling) < 2:
        return None
    return median(telling) <= _MOST_HUMAN and max(telling) <= 2 * _MOST_HUMAN


_Score = Annotated[
    Score | None, PlainValidator(read_score), WithJsonSchema({"type": ["string", "number"]})
]


class PercentileCreature(Creature):
    """Hit points, Magic, damage bonus and Build follow from the scores, unless they are written."""

    system: ClassVar[str]

    characteristics: Annotated[dict[Characteristic, _Score], ONCE_EACH] = Field(
        default_factory=dict
    )
    hp: NumberOrDice | None = None
    mp: Count | None = None
    sanity: Count | None = None
    luck: Count | None = None
    damage_bonus: Text | None = None
    build: Whole | None = None
    skills: dict[str, int] = Field(default_factory=dict)
    talents: Lines = Field(default_factory=list)

    @classmethod
    def edition(cls) -> Edition:
        edition = game_named(cls.system)
        assert isinstance(edition, Edition)
        return edition

    @classmethod
    def listed(cls, shape: str) -> dict[str, Any]:
        return cls._converted(TABLES["listed"].get(shape, {}), SeventhCreature)

    @classmethod
    def carried_over(cls, written: Mapping[str, Any], origin: type[Creature]) -> dict[str, Any]:
        if not issubclass(origin, PercentileCreature):
            return super().carried_over(written, origin)
        known = {key: value for key, value in written.items() if key in cls.known_keys()}
        return cls._converted(known, origin)

    @classmethod
    def _converted(
        cls, written: Mapping[str, Any], origin: type["PercentileCreature"]
    ) -> dict[str, Any]:
        """Scores go to this edition's scale, and skills take its names."""
        keys = dict(written)
        if origin is cls or not keys:
            return keys
        theirs = origin.model_validate({k: keys.get(k) for k in ("characteristics", "skills")})
        scales = origin.edition().scale, cls.edition().scale
        keys["characteristics"] = {
            name: str(score.rescaled(*scales)) if score else NO_SCORE
            for name, score in theirs.characteristics.items()
        }
        keys["skills"] = {cls._meant(name): value for name, value in theirs.skills.items()}
        return keys

    @classmethod
    def _meant(cls, skill: str) -> str:
        return cls.edition().skill_meant(skill, BUILT_IN_ERAS[DEFAULT_ERA])

    @classmethod
    def child(cls, age: int, rng: Random) -> dict[str, Any]:
        edition, table = cls.edition(), TABLES["child"]
        grown = min(age / _ADULT, 1)
        scores = {}
        for name, dice in edition.roll_dice(rng).items():
            # Halfway to the average, so that no child is a giant or a wraith.
            usual = (dice + edition.average_scores[name]) / 2 / edition.scale
            at_birth = table["at_birth"].get(name, 1)
            share = at_birth + (1 - at_birth) * grown
            scores[name] = max(1, round(usual * share)) * edition.scale
        ease = min(age / table["able_at"], 1)
        skills = {
            cls._meant(name): max(5, round((usual + rng.randint(-8, 8)) * ease / 5) * 5)
            for name, usual in table["skills"].items()
        }
        move = {"move": table["move"]} if "move" in edition.model.known_keys() else {}
        return {"characteristics": scores, "skills": skills, **move}

    @classmethod
    def spelt(cls, name: str) -> str:
        return look_up(CHARACTERISTIC_NAMES, name) or cls.edition().skills.spelt(name)

    @property
    def is_inhuman(self) -> bool:
        most = _MOST_HUMAN * self.edition().scale * 0.85
        scores = self.characteristics
        is_huge = any(s.average > most for name in ("STR", "CON", "SIZ") if (s := scores.get(name)))
        return is_huge or any(name in scores and not scores[name] for name in ("APP", "EDU"))

    def doubts(self) -> Iterator[tuple[str, str]]:
        edition = self.edition()
        if is_classic_scale(self.characteristics) is (edition.scale > 1):
            yield "characteristics", f"these look like scores on {edition.other_scale}."

    def as_person(self) -> tuple[dict[str, Any], dict[str, str]]:
        edition = self.edition()
        skills: dict[str, int] = {}
        for name, value in self.skills.items():
            meant = self._meant(name)
            skills[name if meant in skills or meant in self.skills else meant] = value
        weapons: list[dict[str, Any]] = []
        asides = {}
        for attack in self.attacks:
            skill, chance = self._skill_of(attack), _percentage(attack.chance)
            if skill and chance is not None:
                skills.setdefault(skill, chance)
            if skill != DODGE:
                weapon = attack.model_dump(include={"name", "skill", "damage", "range"})
                if attack.damage:
                    weapon["damage"] = with_bonus(attack.damage, self._bonus(self._averages()))
                if skill in FISTS and not edition.weapon_named(attack.name):
                    is_first = all(each["name"] != "Unarmed" for each in weapons)
                    weapon["name"] = "Unarmed" if is_first else attack.name
                weapons.append(weapon | {"chance": None if skills.get(skill) == chance else chance})
            asides[attack.name] = attack.notes or ""
        keys = {
            **self.model_dump(exclude={"characteristics", "attacks"}, exclude_defaults=True),
            "characteristics": self._averages(),
            "hp": self.hp and Score(self.hp).average,
            "skills": skills or None,
            "weapons": weapons,
        }
        known = edition.model.known_keys()
        for key in ("move", "build"):
            if key in keys and (key not in known or not str(keys[key]).lstrip("-").isdecimal()):
                asides[key.title()] = str(keys.pop(key))
        return keys, asides

    def _skill_of(self, attack: Attack) -> str:
        return attack_skill(self.edition(), attack.name, attack.skill)

    def stat_block(self, count: int, rules: Sequence[str], rng: Random) -> StatBlock:
        edition = self.edition()
        members = [self._rolled(rng) for _ in range(count)]
        pack = [hp for scores in members if (hp := self._hit_points(scores, rng))]
        scores = members[0] if count == 1 else self._averages()
        build = self._size_row(scores).get("build") if self.build is None else self.build
        magic = scores["POW"] // edition.scale if "POW" in scores and self.mp is None else self.mp
        bonus = self._bonus(scores)
        figures = {
            "HP": span_of(pack) if pack else None,
            "MP": magic,
            "SAN": None if "insanity-deck" in rules else self.sanity,
            "DB": bonus,
            "Build": build,
            "Move": None,
            "Luck": self.luck,
        }
        block = StatBlock(
            {name: str(scores[name]) for name in CHARACTERISTICS if name in scores},
            {label: shown(value) for label, value in figures.items()},
            [self._row(attack, bonus) for attack in self.attacks],
            tally=("Hit points", pack[0]) if pack else None,
            pack=pack,
        )
        rolled = {self._skill_of(a): _percentage(a.chance) for a in self.attacks}
        skills = (f"{n}\xa0{v}%" for n, v in sorted(self.skills.items()) if rolled.get(n) != v)
        self.completed(block, skills).lines["Talents"] = "; ".join(self.talents)
        return block

    def _averages(self) -> dict[str, int]:
        return {name: score.average for name, score in self.characteristics.items() if score}

    def _rolled(self, rng: Random) -> dict[str, int]:
        return {name: score.rolled(rng) for name, score in self.characteristics.items() if score}

    def _hit_points(self, scores: Scores, rng: Random) -> int | None:
        if self.hp:
            return max(1, roll(self.hp, rng))
        if not scores.keys() >= {"CON", "SIZ"}:
            return None
        return max(1, self.edition().pools({"POW": 0, **scores})["hp"])

    def _size_row(self, scores: Scores) -> Mapping[str, str | int]:
        edition = self.edition()
        return edition.size_row(edition.model.model_construct(characteristics=dict(scores)))

    def _bonus(self, scores: Scores) -> str:
        return self.damage_bonus or str(self._size_row(scores).get("bonus", ""))

    def _row(self, attack: Attack, bonus: str) -> AttackRow:
        edition = self.edition()
        by_skill = self.skills.get(self._skill_of(attack))
        chance = _percentage(attack.chance) if attack.chance else by_skill
        if chance is None:
            roll = attack.chance or ""
        else:
            roll = edition.with_fractions(chance) if edition.fractions else f"{chance}%"
        damage = attack.damage or getattr(edition.weapon_named(attack.name), "damage", "")
        return attack.row(roll, with_bonus(damage, bonus))


def attack_skill(edition: Edition, name: str, skill: str | None) -> str:
    """The skill that an attack rolls, if its name or its written `skill` tells."""
    if skill:
        return edition.skills.spelt(skill)
    if weapon := edition.weapon_named(name):
        return edition.weapon_skill(weapon)
    spelt = edition.skills.spelt(name)
    return spelt if edition.skills.entry(spelt) else ""


def _percentage(chance: str | None) -> int | None:
    with suppress(ValueError):
        return int((chance or "").rstrip("% "))
    return None


def with_bonus(damage: str, bonus: str) -> str:
    """Write out the damage bonus, if it is known: `1D6+DB` becomes `1D6+1D4`."""

    def figure(found: re.Match[str]) -> str:
        dice = found["stated"] or bonus
        if is_nothing(dice) or dice.lstrip("+") == "0":
            return "" if found.start() else "0"
        signed = dice if dice.startswith(("+", "-", "−")) else f"+{dice}"
        return (signed if found.start() else signed.lstrip("+")) if dice else found[0]

    return _BONUS.sub(figure, damage)


class SeventhCreature(PercentileCreature):
    system = "coc7"

    skills: Annotated[dict[SeventhSkill, Count], ONCE_EACH] = Field(default_factory=dict)


class ClassicCreature(PercentileCreature):
    system = "coc-classic"

    skills: Annotated[dict[ClassicSkill, Count], ONCE_EACH] = Field(default_factory=dict)
