"""A creature for Savage Worlds, whose traits may pass d12 and whose Smarts may be an animal's."""

import re
from collections.abc import Mapping, Sequence
from random import Random
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import Field, PlainValidator, WithJsonSchema

from sheetforge.core.errors import quoted
from sheetforge.core.fields import ONCE_EACH, Positive, Text, Whole, key_of, look_up
from sheetforge.games.creatures import Attack, Creature, Moves
from sheetforge.games.savage.model import AttributeName, SkillName
from sheetforge.games.savage.tables import ATTRIBUTES, DICE, LINKS, NUMBERS, WEAPON_NAMES
from sheetforge.games.savage.traits import with_strength
from sheetforge.games.stat_blocks import AttackRow, StatBlock

TRAIT = r"(?P<sides>4|6|8|10|12)(?!\d)(?: ?(?P<plus>[+-] ?\d\d?))?(?P<animal> ?\(A\))?"

_SMALL_UNTIL = 12


class Trait(NamedTuple):
    """A die, what is added to it, and whether it is an animal's Smarts."""

    sides: int
    plus: int = 0
    is_animal: bool = False

    def __str__(self) -> str:
        return f"d{self.sides}{f'{self.plus:+}' if self.plus else ''}{' (A)' * self.is_animal}"

    @property
    def half(self) -> int:
        """What it adds to Parry or Toughness. Only past d12 does a bonus count."""
        return (self.sides + (max(self.plus, 0) if self.sides == DICE[-1] else 0)) // 2


def read_trait(written: object) -> Trait:
    if found := re.fullmatch(f"(?:1?d ?)?{TRAIT}", str(written).strip().replace("−", "-"), re.I):
        plus = int((found["plus"] or "0").replace(" ", ""))
        return Trait(int(found["sides"]), plus, bool(found["animal"]))
    raise ValueError(f"found {quoted(written)}; expected a die such as d8, d12+2 or d4 (A).")


_Trait = Annotated[
    Trait, PlainValidator(read_trait), WithJsonSchema({"type": ["string", "number"]})
]


class SavageCreature(Creature):
    """Parry and Toughness follow from Fighting, Vigor and `size`, unless they are written."""

    attributes: Annotated[dict[AttributeName, _Trait], ONCE_EACH] = Field(default_factory=dict)
    skills: Annotated[dict[SkillName, _Trait], ONCE_EACH] = Field(default_factory=dict)
    pace: Moves | None = None
    parry: Text | None = None
    toughness: Text | None = None
    size: Whole | None = None
    wounds: Positive | None = None

    wordy_figures: ClassVar[Mapping[str, str]] = {
        key: key.title() for key in ("move", "pace", "parry", "toughness")
    }

    @classmethod
    def child(cls, age: int, rng: Random) -> dict[str, Any]:
        attributes = dict.fromkeys(ATTRIBUTES, 4) | {"Agility": 6}
        attributes[rng.choice(("Smarts", "Spirit"))] = 6
        keys = {"attributes": attributes, "skills": {"Athletics": 4, "Notice": 6, "Stealth": 6}}
        return keys | ({"pace": 5, "toughness": 3} if age < _SMALL_UNTIL else {})

    @classmethod
    def spelt(cls, name: str) -> str:
        names = {key_of(word): word for word in (*ATTRIBUTES, *LINKS)}
        names |= {key_of(word[:3]): word for word in ATTRIBUTES} | {"vigour": "Vigor"}
        return names.get(key_of(name), name)

    @property
    def is_inhuman(self) -> bool:
        return any(trait.is_animal or trait.plus > 0 for trait in self.attributes.values())

    def as_person(self) -> tuple[dict[str, Any], dict[str, str]]:
        traits = self.attributes | self.skills
        asides = {name: str(die) for name, die in traits.items() if die != Trait(die.sides)}
        keys: dict[str, Any] = {
            "attributes": {name: trait.sides for name, trait in self.attributes.items()},
            "skills": {name: trait.sides for name, trait in self.skills.items()} or None,
            "weapons": [attack.model_dump(exclude={"chance"}) for attack in self.attacks],
            "gear": self.gear or None,
        }
        for key in ("pace", "parry", "toughness"):
            written = getattr(self, key) or ""
            number = re.match(r"[0-9]{1,3}", written)
            keys[key] = number and number[0]
            asides[key.title()] = "" if written == keys[key] else written
        others = {"Move": self.move, "Size": self.size, "Powers": ", ".join(self.spells)}
        return keys, asides | {label: str(value or "") for label, value in others.items()}

    def stat_block(self, count: int, rules: Sequence[str], rng: Random) -> StatBlock:
        fighting, vigor = self.skills.get("Fighting"), self.attributes.get("Vigor")
        defense = NUMBERS["defense"]
        block = StatBlock(
            {name[:3].upper(): str(self.attributes.get(name, "")) for name in ATTRIBUTES},
            {
                "Pace": "",
                "Parry": str(defense + fighting.half) if fighting else "",
                "Toughness": str(defense + vigor.half + (self.size or 0)) if vigor else "",
                "Size": f"{self.size:+}" if self.size else "",
            },
            [self._row(attack) for attack in self.attacks],
        )
        for key in ("pace", "parry", "toughness"):
            block.put(key.title(), getattr(self, key))
        if self.attributes or self.toughness or self.wounds:
            block.tally = "Wounds", self.wounds or NUMBERS["wounds"] + 1
        return self.completed(block, (f"{n}\xa0{die}" for n, die in sorted(self.skills.items())))

    def _row(self, attack: Attack) -> AttackRow:
        known = look_up(WEAPON_NAMES, attack.name)
        is_ranged = attack.range or (known and known.range)
        skill = self.spelt(attack.skill or ("Shooting" if is_ranged else "Fighting"))
        die = attack.chance or self.skills.get(skill)
        damage = attack.damage or (known.damage if known else "")
        damage = with_strength(damage, str(self.attributes.get("Strength", "")))
        return attack.row(f"{skill} {die}" if die else "", damage)
