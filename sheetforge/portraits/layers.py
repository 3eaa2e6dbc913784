"""Stacks the parts that a likeness names, and sets the whole in the middle of its oval."""

from cmath import rect
from collections.abc import Callable, Iterator
from functools import lru_cache
from math import hypot, tau
from typing import NamedTuple

from sheetforge.core.cache import Cache
from sheetforge.core.resources import code_stamp
from sheetforge.core.seeds import by_value
from sheetforge.portraits.figure import UNMOVED, Figure, Matrix, moved
from sheetforge.portraits.likeness import PLAIN, Likeness
from sheetforge.portraits.parts import Mark, part, room_under, shapes

WIDTH, HEIGHT = 200, 256

# A bare figure, or what `part` takes: a file in shapes/, a word in it and a boldness.
Source = Figure | tuple[str, str, float]

_LARGEST_SCALE = 1.12
_SHARE_OF_OVAL = 0.95
# The bust's corners are the first to meet the oval, so the portrait sits a little high.
_LIFT = 5
_BELOW_ANY_CROWN = 105
_HALF_COMPASS = [rect(1, tau * step / 16) for step in range(8)]


class Layer(NamedTuple):
    """One part, where it goes, and the headwear, if any, that it must stay beneath."""

    source: Source
    matrix: Matrix
    under: str | None = None


@lru_cache(256)
def compose(likeness: Likeness, outline: bool) -> tuple[Matrix, list[Layer]]:
    """What fits the portrait to its box, and its layers from the lowest up."""
    layers = list(_layers(likeness, outline))
    figure, *worn = layers
    # A figure is seldom drawn twice, so its extremes are not worth finding.
    points = _points(figure.source) + [
        moved(point, matrix)
        for source, matrix, under in worn
        for point in _extremes(source)
        if not under or point.imag > _BELOW_ANY_CROWN
    ]
    heights = [point.imag for point in points]
    x, y = WIDTH / 2 - 2, (min(heights) + max(heights)) / 2 + _LIFT
    reach = max(2 * hypot((p.real - x) / WIDTH, (p.imag - y) / HEIGHT) for p in points)
    scale = min(_SHARE_OF_OVAL / reach, _LARGEST_SCALE)
    return (scale, 0, 0, scale, WIDTH / 2 - x * scale, HEIGHT / 2 - y * scale), layers


@lru_cache(256)
def marks_of(source: Source) -> tuple[Mark, ...]:
    return (source.mark(),) if isinstance(source, Figure) else part(*source)


@lru_cache(256)
def _extremes(source: Source) -> list[complex]:
    """The points that reach furthest in each of sixteen directions."""

    def find() -> str:
        points = _points(source)
        reaches = ([(point * way).real for point in points] for way in _HALF_COMPASS if points)
        found = (points[reach.index(end(reach))] for reach in reaches for end in (min, max))
        return " ".join(map(str, dict.fromkeys(found)))

    return list(map(complex, kept(find, source).split()))


def kept(make: Callable[[], str], source: Source, *style: object) -> str:
    """What is made of a hat or the like comes from the cache. A figure is too seldom the same."""
    if isinstance(source, Figure):
        return make()
    key = by_value(code_stamp(), source, style)
    return Cache(".shape").load_or_make(key, lambda: make().encode()).decode()


def _points(source: Source) -> list[complex]:
    return [point for mark in marks_of(source) for curve in mark.curves for point in curve[::3]]


def _layers(likeness: Likeness, outline: bool) -> Iterator[Layer]:
    words = PLAIN | likeness.words()
    figure = Figure(*(words[trait] for trait in Figure._fields))
    head, body = figure.head_matrix(), figure.body_matrix()
    room = None if words["headwear"] == "none" else room_under(words["headwear"])
    # Wider cuts gray the hair on black paper, but would darken it in outline.
    silvering = 1 if outline else shapes("figure")["age"][words["age"]]["silvering"]
    shows_hair = room != ()
    on_ear = words["jewelry"].endswith("earrings")
    yield Layer(figure, UNMOVED)
    yield Layer(("common", f"{words['age']} face", 1), head)
    for trait, matrix, is_seen in (
        ("collar", body, True),
        ("jewelry", body, not on_ear),
        ("whiskers", head, True),
        ("hair", head, shows_hair),
        ("jewelry", head, on_ear and shows_hair),
        ("spectacles", head, True),
        ("headwear", head, True),
    ):
        if is_seen and words[trait] != "none":
            under = words["headwear"] if trait == "hair" and room else None
            boldness = silvering if trait == "hair" else 1
            yield Layer((trait, words[trait], boldness), matrix, under)
