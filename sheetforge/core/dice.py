"""Dice expressions such as `2d6+2` or `d6+d8`: rolled, or bounded."""

import re
from functools import cache
from random import Random

_TERM = re.compile(r"([+-]?)(?:(\d*)d(\d+)|(\d+))")


@cache
def _parse(expression: str) -> tuple[tuple[int, ...], int]:
    """The sides of each die (negative where it is taken off), and the constant."""
    compact = expression.lower().replace(" ", "")
    if not compact or _TERM.sub("", compact):
        raise ValueError(f"{expression!r} is not a dice expression such as 2d6+2")
    dice: list[int] = []
    constant = 0
    for sign, count, sides, number in _TERM.findall(compact):
        if number:
            constant += int(sign + number)
        else:
            dice += [int(sign + sides)] * int(count or 1)
    return tuple(dice), constant


def roll(expression: str, rng: Random) -> int:
    dice, constant = _parse(expression)
    return constant + sum(rng.randint(1, die) if die > 0 else -rng.randint(1, -die) for die in dice)


def bounds(expression: str) -> tuple[int, int]:
    """The lowest and the highest result."""
    dice, constant = _parse(expression)
    return constant + sum(min(die, 1) for die in dice), constant + sum(max(die, -1) for die in dice)
