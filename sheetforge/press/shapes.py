"""The outline of each die, in a unit square with y upward. Tracks and templates draw the same."""

from math import cos, radians, sin

Point = tuple[float, float]


def _regular(corners: int, first: float) -> tuple[Point, ...]:
    angles = (radians(first + 360 * corner / corners) for corner in range(corners))
    return tuple((0.5 + cos(angle) / 2, 0.5 + sin(angle) / 2) for angle in angles)


OUTLINES: dict[str, tuple[Point, ...]] = {
    "box": ((0.06, 0.06), (0.94, 0.06), (0.94, 0.94), (0.06, 0.94)),
    "d4": ((0, 0.1), (1, 0.1), (0.5, 0.97)),
    "d6": ((0.11, 0.1), (0.89, 0.1), (0.89, 0.88), (0.11, 0.88)),
    "d8": _regular(4, 90),
    "d10": ((0.5, 1), (0, 0.46), (0.02, 0.3), (0.5, 0.02), (0.98, 0.3), (1, 0.46)),
    "d12": tuple((0.5 + (x - 0.5) * 1.04, y * 1.04 - 0.06) for x, y in _regular(5, 90)),
    "d20": _regular(6, 90),
}

# Where a label looks centred, for shapes that are widest below their middle.
LABEL_HEIGHTS = {"d4": 0.33, "d10": 0.42, "d12": 0.45}
