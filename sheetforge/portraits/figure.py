"""The bare head and bust that a likeness describes, and how its clothes are fitted to it."""

from cmath import rect
from math import radians
from typing import Any, NamedTuple

from sheetforge.portraits.curves import Knot, knots, through
from sheetforge.portraits.parts import Mark, shapes

# a, b, c, d, e, f, as PDF and SVG both write a transformation.
Matrix = tuple[float, float, float, float, float, float]
UNMOVED: Matrix = (1, 0, 0, 1, 0, 0)

_NECK_PIVOT = 94 + 150j
_FACE_PLANE = 141


class Figure(NamedTuple):
    """The words of a likeness that shape the person rather than their dress."""

    profile: str
    age: str
    build: str
    bearing: str
    brow: str
    nose: str
    lips: str
    chin: str

    def head_matrix(self) -> Matrix:
        turn = rect(self._entry("profile")["head"], radians(self._entry("bearing")))
        shift = _NECK_PIVOT * (1 - turn) + complex(*self._entry("age")["stoop"])
        return turn.real, turn.imag, -turn.imag, turn.real, shift.real, shift.imag

    def body_matrix(self) -> Matrix:
        width = self._entry("profile")["body"] * self._entry("build")["body"]
        across, down = self._entry("age").get("body", (1, 1))
        width *= across
        return width, 0, 0, down, _NECK_PIVOT.real * (1 - width), _NECK_PIVOT.imag * (1 - down)

    def mark(self) -> Mark:
        """One unbroken line: skull, face, throat, bust and nape."""
        profile, age, build = self._entry("profile"), self._entry("age"), self._entry("build")
        head = [
            *knots(shapes("figure")["skull"]),
            *self._feature("brow", profile["brow"]),
            *self._feature("nose", profile["nose"] * age["nose"]),
            *self._feature("lips", age["lips"]),
            *self._feature("chin", 1),
        ]
        fullness = build["fullness"] + age["fullness"]
        taut, full = (knots(shapes("figure")["jaw"][end]) for end in ("taut", "full"))
        head += [Knot(a.at + (b.at - a.at) * fullness) for a, b in zip(taut, full, strict=True)]
        soften = age.get("soften", profile["soften"])
        to_head, to_body = self.head_matrix(), self.body_matrix()
        line = [Knot(moved(_softened(at, soften), to_head), corner) for at, corner in head]
        line += [Knot(moved(at, to_body), corner) for at, corner in knots(profile["bust"])]
        return Mark("mass", (through(line, closed=True),))

    def _entry(self, trait: str) -> Any:
        return shapes("figure")[trait][getattr(self, trait)]

    def _feature(self, trait: str, relief: float) -> list[Knot]:
        """A feature, with what stands out beyond the plane of the face scaled by `relief`."""
        return [
            Knot(at + max(at.real - _FACE_PLANE, 0) * (relief - 1), is_corner)
            for at, is_corner in knots(self._entry(trait))
        ]


def _softened(point: complex, amount: float) -> complex:
    """A shorter, lighter jaw: what lies below the mouth is drawn up."""
    return point - (point.imag - 144) * amount * 1j if point.imag > 144 else point


def moved(point: complex, matrix: Matrix) -> complex:
    a, b, c, d, e, f = matrix
    return complex(point.real * a + point.imag * c + e, point.real * b + point.imag * d + f)
