"""What every game's creatures have. Each game adds its numbers, and nothing human is rolled."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, Field

from sheetforge.core.dice import bounds
from sheetforge.core.errors import quoted
from sheetforge.core.fields import ONCE_EACH, Many, Model, Text, one_of
from sheetforge.games import CREATURES, registered
from sheetforge.games.attack_lines import read_attack
from sheetforge.games.lines import AS_ITEMS, Lines
from sheetforge.games.stat_blocks import AttackRow, StatBlock
from sheetforge.portraits.likeness import CREATURE_SHAPES, OTHER_SHAPE_NAMES

# As books print a score that a creature does not have.
NO_SCORE = "—"
DICE = r"\d{0,2}[dD][1-9]\d{0,2}(?: ?[+-] ?(?:\d{0,2}[dD][1-9]\d{0,2}|\d{1,3})){0,3}"

_NOTHING = re.compile(r"[-–—−]{1,3}|n/?a|none|no", re.IGNORECASE)
_SANITY_LOSS = (
    rf"(?:(?:{DICE}|\d{{1,3}}) ?/ ?)?(?P<failure>{DICE}|\d{{1,3}})(?![\w/])"
    r"(?i: (?:sanity|san)\b(?: points?)?)?"
)
# The most Sanity that can be lost to a horror which calls for a draw of 1, and of 2.
_MOST_LOST = (4, 10)


def is_nothing(written: object) -> bool:
    """Whether a figure is a dash, or a word that means one."""
    return bool(_NOTHING.fullmatch(str(written).strip()))


def _as_moves(written: object) -> object:
    """`{walk: 8, swim: 12}`, or a list of such phrases."""
    if isinstance(written, dict):
        written = [f"{kind} {rate}" for kind, rate in written.items()]
    if isinstance(written, list) and all(isinstance(each, str) for each in written):
        return ", ".join(written)
    return written


def _checked_dice(text: str) -> str:
    if not re.fullmatch(rf"\d{{1,4}}|{DICE}", text):
        raise ValueError(f"found {quoted(text)}; expected a number, or dice such as 2D6+3.")
    return text


Moves = Annotated[Text, BeforeValidator(_as_moves, list[Any] | dict[str, Any] | str | int)]
NumberOrDice = Annotated[Text, AfterValidator(_checked_dice)]
CreatureShape = Annotated[str, one_of(CREATURE_SHAPES, "a creature’s shape", OTHER_SHAPE_NAMES)]


class Attack(Model):
    """One way to do harm. It may be written as a book's line: `Bite 40% (20/8), damage 1D6`."""

    name: Text
    skill: Text | None = None
    chance: Text | None = None
    damage: Text | None = None
    range: Text | None = None
    notes: Text | None = None

    def row(self, roll: str, damage: str) -> AttackRow:
        notes = (f"Range {self.range}" if self.range else None, self.notes)
        return AttackRow(self.name, roll, damage, "; ".join(filter(None, notes)))


def _attack(written: object) -> object:
    return read_attack(written) if isinstance(written, str) else written


Attacks = Annotated[Many[Annotated[Attack, BeforeValidator(_attack)]], AS_ITEMS]


class Nature(Model):
    """What is written of an NPC or a creature in the same way for every game.

    `stats` are figures that no game has, or that take the place of one that is worked out.
    """

    attacks_per_round: Text | None = None
    armor: Text | None = None
    powers: Lines = Field(default_factory=list)
    sanity_loss: Text | None = None
    stats: Annotated[dict[Text, Text], ONCE_EACH] = Field(default_factory=dict)

    def add_to(self, block: StatBlock, rules: Sequence[str]) -> None:
        """`rules` are the house rules in play."""
        if self.attacks_per_round:
            block.lines = {"Attacks a round": self.attacks_per_round} | block.lines
        if self.armor and "Armor" in block.scores and self.armor.isdecimal():
            block.scores["Armor"] = self.armor
        elif self.armor:
            block.scores.pop("Armor", None)
            block.lines["Armor"] = self.armor
        for label, value in self.stats.items():
            block.put(label, value)
        for power in self.powers:
            name, _, effect = power.partition(": ")
            label, text = (name, effect) if effect and len(name) < 28 else ("Powers", power)
            block.lines[label] = "; ".join(filter(None, (block.lines.get(label), text)))
        if self.sanity_loss and "insanity-deck" in rules:
            block.lines["Insanity"] = re.sub(_SANITY_LOSS, _as_draw, self.sanity_loss)
        elif self.sanity_loss:
            block.lines["Sanity loss"] = self.sanity_loss


def _as_draw(loss: re.Match[str]) -> str:
    # A bare number further on is part of a sentence.
    if loss.start() and loss[0].isdecimal():
        return loss[0]
    most = bounds(loss["failure"])[1]
    return f"Draw {1 + sum(most > limit for limit in _MOST_LOST)}" if most else "No draw"


class Creature(Model):
    """A creature's numbers. A game in which foes have none of their own uses this as it is.

    Someone whose stat block was pasted has their numbers in this form too.
    """

    move: Moves | None = None
    attacks: Attacks = Field(default_factory=list)
    spells: Lines = Field(default_factory=list)
    gear: Lines = Field(default_factory=list)

    # The labels of the figures that a book may print with more than a number, by their keys.
    wordy_figures: ClassVar[Mapping[str, str]] = {"move": "Move"}

    @classmethod
    def listed(cls, shape: str) -> dict[str, Any]:
        """The keys of the game's own creature of that shape, if it lists one."""
        return {}

    @classmethod
    def carried_over(cls, written: Mapping[str, Any], origin: type["Creature"]) -> dict[str, Any]:
        """What holds in this game of a creature whose keys were written for `origin`."""
        theirs = set(origin.known_keys()) - {"move", "spells", "gear"}
        kept = {k: v for k, v in written.items() if k in cls.known_keys() and k not in theirs}
        attacks = Creature.model_validate({"attacks": written.get("attacks")}).attacks
        named = [attack.model_dump(include={"name", "notes"}) for attack in attacks]
        return kept | ({"attacks": named} if named else {})

    @classmethod
    def child(cls, age: int, rng: Random) -> dict[str, Any]:
        """The keys of an NPC who is too young for the game's rules."""
        return {}

    @classmethod
    def spelt(cls, name: str) -> str:
        """The game's own name for a score or a skill; any other name as it is."""
        return name

    @property
    def is_inhuman(self) -> bool:
        """Whether its numbers could be no person's."""
        return False

    def doubts(self) -> Iterator[tuple[str, str]]:
        """Each key that is likely not what was meant, with the reason."""
        return iter(())

    def as_person(self) -> tuple[dict[str, Any], dict[str, str]]:
        """These numbers as an investigator's keys, and by label those that have no such key."""
        return {}, {}

    def stat_block(self, count: int, rules: Sequence[str], rng: Random) -> StatBlock:
        """Its numbers, with any dice rolled. `count` is the size of its pack."""
        rows = [attack.row(attack.chance or "", attack.damage or "") for attack in self.attacks]
        return self.completed(StatBlock(attacks=rows))

    def completed(self, block: StatBlock, skills: Iterable[str] = ()) -> StatBlock:
        """A game's block, with the lines that are the same in every game."""
        block.put("Move", self.move)
        block.lines |= {
            "Skills": ", ".join(skills),
            "Spells": "; ".join(self.spells),
            "Carries": "; ".join(self.gear),
        }
        return block


def creature_model(system: str) -> type[Creature]:
    model: type[Creature] = registered(CREATURES[system]) if system in CREATURES else Creature
    return model
