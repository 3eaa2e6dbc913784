"""Smooth curves through points, and the slivers and scallops that scissors make of them.

A point is a complex number: x to the right, y downward.
"""

from cmath import phase, rect
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import cos, pi, sin
from typing import NamedTuple

# A start, then two handles and an end for each cubic Bézier.
Curve = tuple[complex, ...]


class Knot(NamedTuple):
    at: complex
    is_corner: bool = False


@cache
def knots(text: str) -> list[Knot]:
    """Points as the shape files write them: `12,30 14,36!`, where `!` marks a corner."""
    pairs = ((word.rstrip("!").split(","), word.endswith("!")) for word in text.split())
    return [Knot(complex(float(x), float(y)), is_corner) for (x, y), is_corner in pairs]


def through(points: Sequence[Knot], closed: bool = False) -> Curve:
    """The curve through every point. Any three in a row lie on what is nearly a circle."""
    headings = [_heading(points, index, closed) for index in range(len(points))]
    stops = list(zip((point.at for point in points), headings, strict=True))
    curve = [points[0].at]
    for (start, leaving), (end, arriving) in pairwise(stops + stops[:1] if closed else stops):
        chord = end - start
        out = phase(leaving / chord) if leaving else None
        back = phase(arriving / chord) if arriving else None
        # Beside a corner, a stretch bends as much at one end as at the other.
        out = -(back or 0) if out is None else out
        back = -out if back is None else back
        curve += [start + chord * _handle(out), end - chord * _handle(back), end]
    return tuple(curve)


def _heading(points: Sequence[Knot], index: int, closed: bool) -> complex | None:
    here = points[index]
    if here.is_corner or (not closed and index in (0, len(points) - 1)):
        return None
    before, after = here.at - points[index - 1].at, points[(index + 1) % len(points)].at - here.at
    # The shorter chord has the greater say, which keeps small features crisp.
    return complex(before / abs(before) ** 1.7 + after / abs(after) ** 1.7)


def _handle(turn: float) -> complex:
    ahead = cos(turn)
    return rect(2 / (3 * (1 + ahead)) if ahead > 0 else 2 / 3, turn)


def sliver(spine: Curve, width: float) -> Curve:
    """A cut along a curve, `width` across at its middle and pointed at both ends."""
    last = len(spine) - 1
    swells = []
    for index in range(len(spine)):
        along = spine[min(index + 1, last)] - spine[max(index - 1, 0)]
        swells.append(1j * along / abs(along) * width / 2 * sin(pi * index / last) ** 0.6)
    one_side = [point + swell for point, swell in zip(spine, swells, strict=True)]
    other_side = [point - swell for point, swell in zip(spine, swells, strict=True)]
    return (*one_side, *other_side[-2::-1])


def spaced(curve: Curve, gap: float) -> list[complex]:
    """Points along a curve from end to end, evenly and about `gap` apart."""
    trail = [curve[0]]
    for index in range(0, len(curve) - 1, 3):
        a, b, c, d = curve[index : index + 4]
        for t in (step / 8 for step in range(1, 9)):
            trail.append((1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d)
    length = sum(abs(end - start) for start, end in pairwise(trail))
    gap = length / max(round(length / gap), 1)
    points, walked = [curve[0]], 0.0
    for start, end in pairwise(trail):
        walked += abs(end - start)
        while walked > gap - 1e-6:
            walked -= gap
            points.append(end - (end - start) / abs(end - start) * walked)
    return points


def scalloped(edge: Curve, size: float) -> Curve:
    """An edge of uneven curls, which bulge to the right of its travel."""
    stops = spaced(edge, size)
    for index in range(1, len(stops) - 1):
        stops[index] += (stops[index + 1] - stops[index]) * 0.2 * sin(index * 2.4)
    curve = [stops[0]]
    for start, end in pairwise(stops):
        chord = end - start
        curve += [start + chord * (0.15 + 0.33j), end - chord * (0.15 - 0.33j), end]
    return tuple(curve)
