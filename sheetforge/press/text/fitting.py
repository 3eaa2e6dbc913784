"""Text and a box in; lines, their size, and whatever is left over, out."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from sheetforge.press.geometry import Box
from sheetforge.press.layout.plate import Style
from sheetforge.press.text.typeface import Typeface

CONTINUED = "(continued)"
PARAGRAPH_GAP = 0.2  # in lines, between paragraphs that have pictures beside them

_ELLIPSIS = "…"
_SLACK = 0.01
_SHORT = 50
_WORD = re.compile("[^ ]")


class Line(NamedTuple):
    text: str
    end: int = 0  # where in the whole text it stops
    indent: float = 0
    gap: float = 0  # in lines, left empty above it


class Fit(NamedTuple):
    size: float
    lines: tuple[Line, ...]
    left_over: str = ""


def sizes(style: Style) -> Iterator[float]:
    """The sizes of type to try, from the style's own down to its floor."""
    size = style.size
    while size > style.floor:
        yield size
        size = round(size - max(0.5, size // 8 / 2), 2)
    yield style.floor


def line_count(box: Box, size: float, leading: float) -> int:
    return max(1, int(box.height / (size * leading) + _SLACK))


def fit(text: str, face: Typeface, box: Box, style: Style) -> Fit:
    """Wrap and shrink. A word is broken only if it is too wide even at the floor."""
    least = style.paragraph_lines
    # Most values are a word or a number.
    is_short = len(text) < _SHORT and not least and "\n" not in text
    if is_short and face.width(text) * style.size <= box.width:
        return Fit(style.size, (Line(text, len(text)),))
    for size in sizes(style):
        lines = _wrap(text, face, size, box.width, style.hang)
        if len(lines) <= line_count(box, size, style.leading) and (
            size == style.floor or all(text[line.end : line.end + 1] in " \n" for line in lines)
        ):
            return Fit(size, tuple(_spaced(text, lines, least) if least else lines))
    return _overflowing(text, face, box, style)


def line_counts(text: str, face: Typeface, size: float, width: float, hang: float) -> list[int]:
    """How many lines each paragraph takes."""
    ems = width / size + _SLACK, hang / size
    return [len(_breaks(paragraph, face, *ems)) for paragraph in text.split("\n")]


def _spaced(text: str, lines: Sequence[Line], least: float) -> Iterator[Line]:
    """A paragraph of fewer than `least` lines stands in the middle of that height."""
    start, gap = 0, 0.0
    for stop, line in enumerate(lines, 1):
        if stop == len(lines) or text[line.end : line.end + 1] == "\n":
            spare = max(0, least - (stop - start)) / 2
            yield Line(*lines[start][:3], gap + spare)
            yield from lines[start + 1 : stop]
            start, gap = stop, spare + PARAGRAPH_GAP


def _overflowing(text: str, face: Typeface, box: Box, style: Style) -> Fit:
    """Text that goes on elsewhere anyway gains nothing by being small."""
    room = line_count(box, style.size, style.leading)
    if room > 2 and face.width(CONTINUED) * style.size <= box.width:
        kept = _wrap(text, face, style.size, box.width, style.hang)[: room - 1]
        return Fit(style.size, (*kept, Line(CONTINUED)), text[kept[-1].end :].strip())
    # A short field is repeated whole, since its tail alone would make no sense.
    width = box.width - face.width(_ELLIPSIS) * style.floor
    start = _wrap(text, face, style.floor, width, 0)[0]
    return Fit(style.floor, (Line(start.text + _ELLIPSIS),), text)


def _wrap(text: str, face: Typeface, size: float, width: float, hang: float) -> list[Line]:
    lines, offset = [], 0
    for paragraph in text.split("\n"):
        for start, end in _breaks(paragraph, face, width / size + _SLACK, hang / size):
            lines.append(Line(paragraph[start:end], offset + end, hang if start else 0))
        offset += len(paragraph) + 1
    return lines


# A paragraph is wrapped to find its height and again to be typed, and many people may share it.
@lru_cache(maxsize=1024)
def _breaks(text: str, face: Typeface, width: float, hang: float) -> list[tuple[int, int]]:
    """Where each line of a paragraph starts and ends. Lengths are in ems."""
    breaks, edges, start, room = [], _edges(text, face), 0, width
    while edges[-1] - edges[start] > room:
        most = max(start + 1, bisect_right(edges, edges[start] + room, start) - 1)
        words = text[start : most + 1].rpartition(" ")[0].rstrip(" ")
        end = start + len(words) if words else most
        breaks.append((start, end))
        if not (word := _WORD.search(text, end)):
            return breaks
        start, room = word.start(), width - hang
    return [*breaks, (start, len(text))]


# A paragraph is wrapped at several sizes in turn.
@lru_cache(maxsize=64)
def _edges(text: str, face: Typeface) -> list[float]:
    return face.edges(text)
