"""Text and a box in; lines, their size, and whatever is left over, out."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from sheetforge.press.geometry import Box
from sheetforge.press.plate import Style
from sheetforge.press.typeface import Typeface

CONTINUED = "(continued)"

_ELLIPSIS = "…"
_WORD = re.compile(r"\n|[^ \n]+")
_SLACK = 0.01


class Fit(NamedTuple):
    size: float
    lines: tuple[str, ...]
    left_over: str = ""


def sizes(style: Style) -> Iterator[float]:
    """From the style's size down to its floor."""
    size = style.size
    while size > style.floor:
        yield size
        size = round(size - max(0.5, size // 8 / 2), 2)
    yield style.floor


def line_count(box: Box, size: float, leading: float) -> int:
    return max(1, int(box.height / (size * leading) + _SLACK))


def fit(text: str, face: Typeface, box: Box, style: Style) -> Fit:
    """Wrap and shrink. A word is broken only if it is too wide even at the floor."""
    for size in sizes(style):
        room = line_count(box, size, style.leading)
        lines = list(islice(_wrap(text, face, box.width / size), room + 1))
        unbroken = all(text[end : end + 1] in " \n" for _, end in lines)
        if len(lines) <= room and (unbroken or size == style.floor):
            return Fit(size, tuple(line for line, _ in lines))
    return _overflowing(text, face, box, style)


def _overflowing(text: str, face: Typeface, box: Box, style: Style) -> Fit:
    """Text that goes on elsewhere anyway gains nothing by being small."""
    room = line_count(box, style.size, style.leading)
    if room > 2 and face.width(CONTINUED) * style.size <= box.width:
        lines = list(islice(_wrap(text, face, box.width / style.size), room - 1))
        kept = tuple(line for line, _ in lines)
        return Fit(style.size, (*kept, CONTINUED), text[lines[-1][1] :].strip())
    # A short field is repeated whole, since its tail alone would make no sense.
    start, _ = next(_wrap(text, face, box.width / style.floor - face.width(_ELLIPSIS)))
    return Fit(style.floor, (start + _ELLIPSIS,), text)


def _wrap(text: str, face: Typeface, width: float) -> Iterator[tuple[str, int]]:
    """Each line, and where in `text` it ends. `width` is in ems."""
    width += _SLACK
    if "\n" not in text and face.width(text) <= width:
        yield text, len(text)
        return
    space = face.width(" ")
    words: list[str] = []
    used, end = 0.0, 0
    for found in _WORD.finditer(text):
        word = found[0]
        needed = 0.0 if word == "\n" else face.width(word)
        if word == "\n" or (words and used + needed > width):
            yield " ".join(words), end
            words, used = [], 0.0
        while needed > width and len(word) > 1:
            head = _longest_head(word, face, width)
            word, needed = word[len(head) :], needed - face.width(head)
            yield head, found.end() - len(word)
        end = found.start() if word == "\n" else found.end()
        if word != "\n":
            words.append(word)
            used += needed + space
    yield " ".join(words), end


def _longest_head(word: str, face: Typeface, width: float) -> str:
    for length, char in enumerate(word):
        width -= face.width(char)
        if width < 0:
            return word[: max(1, length)]
    return word[:-1]
