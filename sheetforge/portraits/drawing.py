"""A likeness in; its portrait out, as SVG or as PDF operators.

Both fill a box of WIDTH by HEIGHT, and keep inside the oval that the box holds. `outline` gives
the ink-saving form. `small` is for 15 mm or less: no fine cuts, and a heavier outline.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from sheetforge.portraits.creatures import framed_marks
from sheetforge.portraits.curves import Curve
from sheetforge.portraits.layers import HEIGHT, WIDTH, Source, compose, kept, marks_of
from sheetforge.portraits.likeness import Likeness
from sheetforge.portraits.parts import Mark, room_under

__all__ = [
    "HEIGHT",
    "WIDTH",
    "PdfPart",
    "Style",
    "creature_svg",
    "pdf_operators",
    "pdf_parts",
    "svg",
]

Color = tuple[float, float, float]
_BEAD_PITCH = 1.25
_PARTS_KEPT = 512


class Style(NamedTuple):
    """How to draw. Colours are red, green and blue from 0 to 1."""

    outline: bool = False
    small: bool = False
    ink: Color = (0, 0, 0)
    paper: Color = (1, 1, 1)


SOLID = Style()


class PdfPart(NamedTuple):
    """One piece of a portrait, such as a hat.

    `operators` are the same for all who wear the part, and `placing` goes before them.
    """

    placing: str
    operators: str


class _Paint(NamedTuple):
    curves: tuple[Curve, ...]
    fill: Color | None
    stroke: Color | None = None
    width: float = 0
    dot_pitch: float = 0


def svg(likeness: Likeness, style: Style = SOLID) -> str:
    """An `<svg>` element, to save as a file or to put in a page."""
    framing, layers = compose(likeness, style.outline)
    groups = []
    for source, matrix, under in layers:
        paths = _svg_paths(source, style)
        if under:
            name, room = f"under-{crc32(under.encode()):x}", _svg_path(room_under(under) or ())
            clip = f'<clipPath id="{name}"><path d="{room}"/></clipPath>'
            paths = f'{clip}<g clip-path="url(#{name})">{paths}</g>'
        groups.append(f'<g transform="matrix({_numbers(matrix)})">{paths}</g>')
    return _svg_element(framing, "".join(groups))


@lru_cache(64)
def creature_svg(shape: str, style: Style = SOLID) -> str:
    """An `<svg>` element of one of the creatures' shapes, in the same box as a portrait."""
    framing, marks = framed_marks(shape)
    return _svg_element(framing, _svg_marks(marks, style))


def _svg_element(framing: tuple[float, ...], content: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" '
        f'stroke-linecap="round" stroke-linejoin="round">'
        f'<g transform="matrix({_numbers(framing)})">{content}</g></svg>'
    )


def pdf_operators(likeness: Likeness, style: Style = SOLID) -> str:
    """A content stream with its origin at the lower left. It needs no resources."""
    framing, parts = pdf_parts(likeness, style)
    return "\n".join(["q", framing, *(f"q {place} {paint} Q" for place, paint in parts), "Q"])


def pdf_parts(likeness: Likeness, style: Style = SOLID) -> tuple[str, list[PdfPart]]:
    """The operator that frames a portrait, and its pieces, which a PDF can store and use again."""
    (scale, _, _, _, x, y), layers = compose(likeness, style.outline)
    parts = [
        PdfPart(f"{_numbers(matrix)} cm{_pdf_clip(under) if under else ''}", operators)
        for source, matrix, under in layers
        if (operators := _pdf_paths(source, style))
    ]
    return f"{_numbers((scale, 0, 0, -scale, x, HEIGHT - y))} cm 1 J 1 j", parts


def _paints(marks: Iterable[Mark], style: Style) -> Iterator[_Paint]:
    for mark in marks:
        yield from _paints_of(mark, style)


def _paints_of(mark: Mark, style: Style) -> Iterator[_Paint]:
    kind, curves, width = mark
    outline, small, ink, paper = style
    pen = 3.2 if small else 1.2
    body, detail = (paper, ink) if outline else (ink, paper)
    match kind:
        case "mass" | "piece" | "white" | "hole" if outline:
            yield from (_Paint((curve,), paper, ink, pen) for curve in curves)
        case "mass":
            yield from (_Paint((curve,), ink) for curve in curves)
        case "piece":
            yield from (_Paint((curve,), ink, None if small else paper, 0.9) for curve in curves)
        case "white" | "hole":
            edge = ink if kind == "white" else None
            yield from (_Paint((curve,), paper, edge, pen) for curve in curves)
        case "wisp" | "black":
            yield _Paint(curves, ink)
        case "lash" if not outline and not small:
            yield _Paint(curves, ink)
        case "gap" if not outline:
            yield from (_Paint((curve,), paper) for curve in curves)
        case "cut" if not small:
            yield _Paint(curves, detail)
        case "pencil" if outline and not small:
            yield _Paint(curves, ink)
        case "wire":
            yield _Paint(curves, None, body, width + 1.8)
            yield _Paint(curves, None, detail, width * (1.6 if small else 1))
        case "cord":
            for curve in curves:
                yield _Paint((curve,), None, detail, width + 1.3)
                yield _Paint((curve,), None, body, width)
        case "beads":
            yield _Paint(curves, None, ink, width + 1.6, width * _BEAD_PITCH)
            yield _Paint(curves, None, paper, width, width * _BEAD_PITCH)


@lru_cache(_PARTS_KEPT)
def _svg_paths(source: Source, style: Style) -> str:
    return _svg_marks(marks_of(source), style)


def _svg_marks(marks: Iterable[Mark], style: Style) -> str:
    paths = []
    for curves, fill, stroke, width, dot_pitch in _paints(marks, style):
        paint = f'fill="{_hex(fill) if fill else "none"}"'
        if stroke:
            paint += f' stroke="{_hex(stroke)}" stroke-width="{width:g}"'
        if dot_pitch:
            paint += f' stroke-dasharray=".01 {dot_pitch:g}"'
        paths.append(f'<path {paint} d="{"".join(map(_svg_path, curves))}"/>')
    return "".join(paths)


@lru_cache(_PARTS_KEPT)
def _pdf_paths(source: Source, style: Style) -> str:
    return kept(lambda: _pdf_marks(marks_of(source), style), source, *style)


def _pdf_marks(marks: Iterable[Mark], style: Style) -> str:
    words = []
    for curves, fill, stroke, width, dot_pitch in _paints(marks, style):
        if fill:
            words.append(f"{_numbers(fill)} rg")
        if stroke:
            dashes = f".01 {dot_pitch:g}" if dot_pitch else ""
            words.append(f"{_numbers(stroke)} RG {width:g} w [{dashes}] 0 d")
        words += [*map(_pdf_path, curves), "b" if fill and stroke else "f" if fill else "S"]
    return " ".join(words)


@lru_cache(_PARTS_KEPT)
def _pdf_clip(headwear: str) -> str:
    return f" {_pdf_path(room_under(headwear) or ())} W n"


def _svg_path(curve: Curve) -> str:
    return _written(curve, "M%.1f %.1fC", " %.1f %.1f" * 3).replace("C ", "C", 1)


@lru_cache(_PARTS_KEPT)
def _pdf_path(curve: Curve) -> str:
    return _written(curve, "%.1f %.1f m", " %.1f %.1f" * 3 + " c")


def _written(curve: Curve, start: str, stretch: str) -> str:
    """In one step, which is several times quicker than a point at a time."""
    numbers = [number for point in curve for number in (point.real, point.imag)]
    return (start + stretch * (len(curve) // 3)) % tuple(numbers)


@lru_cache(_PARTS_KEPT)
def _numbers(values: tuple[float, ...]) -> str:
    return " ".join(f"{round(value, 3):g}" for value in values)


def _hex(color: Color) -> str:
    return "#" + "".join(f"{round(channel * 255):02x}" for channel in color)
