"""The numbers of an NPC or a creature, in a shape that one card can print for any game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

# The key under which someone's block is pasted.
STAT_BLOCK = "stat_block"
# Four to a sheet of Letter or A4.
CARD_SIZE = "88x122mm"


class AttackRow(NamedTuple):
    name: str
    roll: str
    damage: str
    notes: str = ""


@dataclass
class StatBlock:
    """The numbers on an NPC's or a creature's card.

    `scores` stand large in a band, and `figures` in a smaller one. `lines` have a label each.

    `tally` is a label, and a number of boxes to cross off. `pack` has that number for each
    member of a pack, where they differ.
    """

    scores: dict[str, str] = field(default_factory=dict)
    figures: dict[str, str] = field(default_factory=dict)
    attacks: list[AttackRow] = field(default_factory=list)
    lines: dict[str, str] = field(default_factory=dict)
    tally: tuple[str, int] | None = None
    pack: list[int] = field(default_factory=list)

    def put(self, label: str, value: str | None) -> None:
        """Show a written figure, in place of any that was worked out. A long one gets a line."""
        if not value:
            return
        if label in self.scores and len(value) <= 6:
            self.scores[label] = value
            return
        self.scores.pop(label, None)
        if (label in self.figures or len(label) <= 8) and len(value) <= 6:
            self.figures[label] = value
        else:
            self.figures.pop(label, None)
            self.lines[label] = value

    def card(self, count: int = 1) -> dict[str, Any]:
        """Its keys of the `npc` design, with a track for each of `count`."""
        return {
            "design": "npc",
            "scores": labelled(self.scores),
            "figures": labelled(self.figures),
            "attacks": [attack._asdict() for attack in self.attacks],
            "lines": labelled(self.lines),
            "tally": self.tally and self.tally[0],
            "points": self.pack or ([self.tally[1]] * count if self.tally else []),
        }


def labelled(values: Mapping[str, str | None]) -> list[dict[str, str]]:
    return [{"label": label, "value": value} for label, value in values.items() if value]


def span_of(pack: list[int]) -> str:
    """A pack's hit points, as `8–13`, or as one number if all have the same."""
    return "–".join(map(str, sorted({min(pack), max(pack)})))
