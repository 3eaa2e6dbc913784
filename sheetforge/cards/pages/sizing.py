"""Which type size to try a card at. A good guess saves laying it out again.

Sizes only go down, in steps of half a point, and the real layout decides what fits.
"""

import re
from functools import lru_cache
from html import unescape
from math import floor, sqrt

from sheetforge.cards.pages.designs import Design
from sheetforge.press.text.typeface import Typeface

_STEP = 0.5
_BLOCK = re.compile(r"<(h1|p|li|br)\b[^<>]*>((?:(?!<(?:h1|p|li|br)\b).)*)", re.DOTALL)
_TAG = re.compile(r"<[^<>]*>")
_LEADING = 1.22
# In ems, as the shared card CSS sets each block: its type's size, its indent, the space before it.
_BLOCKS = {"h1": (1.3, 0, 0.6), "p": (1, 0, 0.5), "li": (1, 1.15, 0.25), "br": (1, 0, 0)}
_UNKNOWN_LETTER = 0.4
_NARROWEST_LETTER = 0.25


def first_size(html: str, design: Design, face: Typeface) -> float | None:
    """The largest size, if any, at which the words seem to fit, by the widths of `face`."""
    least = float(design["least_size"])
    size = max(float(design["type_size"]), least)
    width, height = _room(design)
    blocks = [
        (*_BLOCKS[tag], [_width(face, word) for word in unescape(_TAG.sub("", words)).split()])
        for tag, words in _BLOCK.findall(html)
    ]
    space = _width(face, " ")
    while True:
        depth = sum(
            before + scale * _LEADING * _lines(words, space, width / size / scale - indent)
            for scale, indent, before, words in blocks
            if words
        )
        if depth * size <= height:
            return size
        if size == least:
            return None
        size = max(size - _STEP, least)


def is_hopeless(html: str, design: Design) -> bool:
    """Whether even the narrowest letters could not fit one face. Laying them out would be slow."""
    width, height = _room(design)
    letters = len("".join(unescape(_TAG.sub("", html)).split()))
    return bool(letters * _NARROWEST_LETTER * design["least_size"] ** 2 > width * height)


def next_size(design: Design, size: float, depth: float) -> float:
    """Text's area goes with its size squared. Shrink by half of that, as `depth` has gaps."""
    excess = size - size * sqrt(_room(design)[1] / max(depth, 1))
    steps = max(1, floor(excess / 2 / _STEP))
    return max(float(design["least_size"]), size - steps * _STEP)


def _room(design: Design) -> tuple[float, float]:
    top, side, bottom = design["margins"]
    return design.width - 2 * side, max(design.height - top - bottom, 0)


@lru_cache(maxsize=20_000)
def _width(face: Typeface, word: str) -> float:
    return face.width(word) if face.covers(word) else len(word) * _UNKNOWN_LETTER


def _lines(words: list[float], space: float, measure: float) -> int:
    lines, used = 1, -space
    for word in words:
        used += space + word
        if used > measure:
            more, rest = divmod(word, max(measure, 1))
            lines, used = lines + int(more) + (used > word), rest
    return lines
