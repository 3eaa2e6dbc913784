"""Draws the outline of a piece of paper, with any torn edges."""

from collections.abc import Collection, Iterator
from math import dist
from random import Random

from sheetforge.press.geometry import Size

Point = tuple[float, float]

# How far a tear wanders in from the cut, and the length of one fibre of it.
_DEPTH = 11.0
_STEP = 2.6


def outline(size: Size, torn: Collection[str], rng: Random) -> list[Point]:
    """The outline's points, clockwise from the top left, with y running down as in SVG."""
    top, right, bottom, left = (
        _DEPTH / 2 * (edge in torn) for edge in ("top", "right", "bottom", "left")
    )
    right, bottom = size.width - right, size.height - bottom
    corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    points = []
    for index, edge in enumerate(("top", "right", "bottom", "left")):
        start, end = corners[index : index + 2]
        points += [start, *(_tear(start, end, rng) if edge in torn else ())]
    return [(round(x, 1), round(y, 1)) for x, y in points]


def _tear(start: Point, end: Point, rng: Random) -> Iterator[Point]:
    """The points of a torn edge, which drifts slowly and is finely frayed."""
    length = dist(start, end)
    along_x, along_y = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    drift = slope = 0.0
    for step in range(1, int(length / _STEP)):
        slope = 0.72 * slope + rng.gauss(0, 0.36) - 0.035 * drift
        drift = max(-4.2, min(4.2, drift + slope))
        aside, gone = drift + rng.uniform(-0.7, 0.7), step * _STEP
        yield (
            start[0] + along_x * gone - along_y * aside,
            start[1] + along_y * gone + along_x * aside,
        )
