"""What can be typed into a slot. Games make these values, and the press draws them."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

State: TypeAlias = Literal["", "crossed", "ticked", "ringed"]

USAGE_DICE = (20, 12, 10, 8, 6, 4)
_NUMBER = re.compile(r"d?\d+$")


class Cell(NamedTuple):
    """One thing to mark with a pencil. `shape` is "box", "circle" or a die such as "d8"."""

    label: str = ""
    shape: str = "box"
    state: State = ""


@dataclass(frozen=True)
class Track:
    """A run of cells, which the press sizes and wraps to fill their slot."""

    cells: tuple[Cell, ...] = ()

    def __add__(self, other: "Track") -> "Track":
        return Track(self.cells + other.cells)

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[object, ...]:
        return _track_of, (self._as_text,)

    # A few tracks are shared by thousands of sheets, which hash them and send them to workers.
    @cached_property
    def _as_text(self) -> str:
        return json.dumps(self.cells)

    @cached_property
    def _hash(self) -> int:
        return hash(self.cells)

    @cached_property
    def has_dice(self) -> bool:
        return any(cell.shape.startswith("d") for cell in self.cells)

    def mark_for(self, cell: Cell) -> State:
        """How a cell is marked on this track, whether or not it is marked now."""
        if cell.state:
            return cell.state
        if not cell.label:
            return "ticked"
        return "crossed" if self.is_countdown else "ringed"

    @property
    def is_countdown(self) -> bool:
        """Whether cells are crossed off from the highest, as against the present value ringed."""
        numbers = self.numbers()
        is_ringed = any(cell.state == "ringed" or cell.shape == "circle" for cell in self.cells)
        return not is_ringed and numbers == sorted(numbers, reverse=True)

    def numbers(self) -> list[int]:
        """Those of the labels that are a number or a die."""
        labels = (cell.label for cell in self.cells if _NUMBER.match(cell.label))
        return [int(label.removeprefix("d")) for label in labels]

    def compact(self) -> "Track":
        """For a small place: the outline says that it is a die, so `d8` is labelled `8`."""
        return _compact(self) if self.has_dice else self

    def __str__(self) -> str:
        """The track in words, for a page that has no room to draw it."""
        return " ".join(f"[{cell.label} {cell.state}".strip() + "]" for cell in self.cells)


@lru_cache(maxsize=256)
def _track_of(cells: str) -> Track:
    return Track(tuple(Cell(*cell) for cell in json.loads(cells)))


@lru_cache(maxsize=256)
def _compact(track: Track) -> Track:
    return Track(tuple(cell._replace(label=cell.label.removeprefix("d")) for cell in track.cells))


@dataclass(frozen=True)
class Profile:
    """A cut-paper portrait, by the words of its likeness."""

    likeness: str

    def __str__(self) -> str:
        """Where a row is carried on in words, its picture adds none."""
        return ""


class Abridgeable(str):
    """Text that stands whole on another page, so a slot may take the first version that fits."""

    versions: tuple[str, ...]

    def __new__(cls, whole: str, *shorter: str) -> "Abridgeable":
        text = super().__new__(cls, whole)
        text.versions = (whole, *shorter)
        return text


class Faint(str):
    """A value that nobody chose, such as a skill's base. It is typed smaller, and never bold."""


Picture: TypeAlias = Path | bytes | Profile
Value: TypeAlias = str | Track | Picture
Rows: TypeAlias = Sequence[Mapping[str, Value]]
# The value of the slot `gear.2.item` is `values["gear"][2]["item"]`.
Values: TypeAlias = dict[str, Value | Rows]


@lru_cache(maxsize=256)
def usage_track(start: int | None, now: int | None = None) -> Track:
    """Dice from `start` down to d4, with those above `now` crossed off."""
    left = start if now is None else now
    return Track(
        tuple(
            Cell(f"d{sides}", f"d{sides}", "crossed" if sides > (left or 0) else "")
            for sides in USAGE_DICE
            if sides <= (start or 0)
        )
    )


@lru_cache(maxsize=256)
def points_track(most: int, now: int | None = None, longest: int = 20) -> Track:
    """A box for each point, counting down, with lost points crossed off.

    A count past `longest` is round tens and square units instead, with the present value ringed.
    """
    if most <= longest:
        left = most if now is None else now
        return Track(
            tuple(Cell(str(n), "box", "crossed" if n > left else "") for n in range(most, 0, -1))
        )
    ringed = () if now is None else (now - now % 10, now % 10)
    numbers = [*range(most - most % 10, 0, -10), *range(9, 0, -1)]
    return Track(
        tuple(
            Cell(str(n), "box" if n < 10 else "circle", "ringed" if n in ringed else "")
            for n in numbers
        )
    )


@lru_cache(maxsize=256)
def boxes(count: int, ticked: int = 0, shape: str = "box", label: str = "") -> Track:
    """Plain boxes to tick."""
    return Track(tuple(Cell(label, shape, "ticked" if n < ticked else "") for n in range(count)))
