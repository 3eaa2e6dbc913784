"""Text as PDF operators, and the fonts that those name.

A letter's code never depends on the document, so what is typed once can go into any number of them.
Everyday letters share one font. Any other is in a font for its block of Unicode.
"""

import re
import zlib
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import TypeAlias

from sheetforge.press.pdf.objects import Objects, packed_stream
from sheetforge.press.text.typeface import Typeface, typeface

# A font's file and one rare letter, or "" for all the everyday ones.
Letter: TypeAlias = tuple[str, str]

_BLOCK = 128
# Besides ASCII: punctuation, Western Europe's letters, and the others of the built-in names.
_COMMON = (
    "’‘“”–—…·•−×½£°€"
    "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜßàáâãäåæçèéêëìíîïñòóôõöøùúûüý"
    "ăąĐĩŁłńŌōśũūżơưạảấầắằặếềễệịọốồổỗộờợủứữỳ"
)
_EVERYDAY = "\0" * 32 + "".join(map(chr, range(32, _BLOCK))) + _COMMON
_ESCAPES = {
    "\N{NO-BREAK SPACE}": " ",
    **{letter: f"\\{_EVERYDAY.index(letter):03o}" for letter in "()\\" + _COMMON},
}
_ESCAPED = re.compile(f"[{re.escape(''.join(_ESCAPES))}]")
_RARE = re.compile(f"[^ -~\N{NO-BREAK SPACE}{_COMMON}]+")
# Finds all but ASCII, and the brackets and backslash in it.
_NOT_PLAIN = re.compile(r"[^ -'*-\[\]-~]").search
_WINDOWS_CODES = range(32, 256)
_SYMBOLIC, _LATIN = 4, 32


def text_operators(face: Typeface, size: float, lines: Iterable[tuple[float, float, str]]) -> str:
    """The operators that type lines at their baselines."""
    shown, left, foot = [], 0, 0
    for x, y, text in lines:
        # In tenths of a point. Steps from line to line recur, and so compress better than places.
        across, up = round(x * 10) - left, round(y * 10) - foot
        spelt = _spelt(text, face, size) if _NOT_PLAIN(text) else text
        shown.append(f"{across / 10} {up / 10} Td ({spelt}) Tj")
        left, foot = left + across, foot + up
    return f"BT /{face.name} {size:g} Tf {' '.join(shown)} ET" if shown else ""


def _spelt(text: str, face: Typeface, size: float) -> str:
    def in_blocks(found: re.Match[str]) -> str:
        runs = (
            f"/{face.name}+{block} {size:g} Tf <{bytes(map(_code, letters)).hex()}> Tj"
            for block, letters in groupby(found[0], _block)
        )
        return f") Tj {' '.join(runs)} /{face.name} {size:g} Tf ("

    text = _ESCAPED.sub(lambda found: _ESCAPES[found[0]], text)
    return text if text.isascii() else _RARE.sub(in_blocks, text)


def letters_in(face: Typeface, text: str) -> list[Letter]:
    """What a document needs of fonts, to show this text."""
    if text.isascii():
        return [(face.file, "")] if text else []
    runs = face.runs(text.replace("\n", ""))
    return [(own.file, each) for own, run in runs for each in ("", *"".join(_RARE.findall(run)))]


def add_fonts(objects: Objects, letters: Iterable[Letter]) -> Iterator[tuple[str, str]]:
    """Add fonts for these letters. Gives each one's name in operators, and among the objects."""
    for file, own in groupby(sorted(letters), itemgetter(0)):
        face = typeface(Path(file))
        subsets = {face.name: _EVERYDAY}
        for block, run in groupby("".join(letter for _, letter in own), _block):
            codes = {_code(letter): letter for letter in run}
            by_code = "".join(codes.get(code, "\0") for code in range(max(codes) + 1))
            subsets[f"{face.name}+{block}"] = by_code
        for font, by_code in subsets.items():
            name, made = _subset(face, by_code)
            objects.update(made)
            yield font, name


def add_whole_font(objects: Objects, face: Typeface) -> str:
    """Add a font with every glyph, for a viewer to type edits in. Gives its name."""
    letters = bytes(_WINDOWS_CODES).decode("cp1252", "replace")
    widths = face.widths(letter if face.covers(letter) else " " for letter in letters)
    codes = f"/FirstChar {_WINDOWS_CODES[0]}/LastChar {_WINDOWS_CODES[-1]}/Widths[{widths}]"
    file = objects.add_stream(face.program, b"/Length1 %d" % len(face.program))
    return _add_font(objects, face, "", _LATIN, file, f"/Encoding/WinAnsiEncoding{codes}".encode())


def _block(letter: str) -> int:
    return ord(letter) // _BLOCK


def _code(letter: str) -> int:
    """From 128 up, since viewers take 0 for a missing letter and 32 for a space."""
    return _BLOCK + ord(letter) % _BLOCK


# Most documents need the very same subsets, and an event has a hundred documents.
@lru_cache(maxsize=64)
def _subset(face: Typeface, by_code: str) -> tuple[str, Objects]:
    """The name of a font of these letters alone, and the objects that make it."""

    def cut(which: int) -> bytes:
        from sheetforge.press.pdf.reportlab_internals import font_subset

        return zlib.compress(font_subset(face.program, by_code)[which])

    program, meanings = (face.cached(f"{n} {by_code}", partial(cut, n)) for n in range(2))
    objects, length = Objects(), b"/Length1 %d" % len(zlib.decompress(program))
    file = objects.add(*packed_stream(program, b"Flate", length))
    tag = "".join(chr(ord("A") + int(digit, 16)) for digit in file[:6]) + "+"
    codes = f"/FirstChar 0/LastChar {len(by_code) - 1}/Widths[{face.widths(by_code)}]/ToUnicode"
    entries = codes.encode(), objects.add(*packed_stream(meanings, b"Flate"))
    return _add_font(objects, face, tag, _SYMBOLIC, file, *entries), objects


def _add_font(
    objects: Objects, face: Typeface, tag: str, flags: int, file: str, *entries: bytes | str
) -> str:
    metrics = face.metrics
    name = f"/{tag}" + re.sub(r"[^\w-]", "", metrics["name"])
    measures = "".join(f"/{key} {value:.0f}" for key, value in metrics["measures"].items())
    box = " ".join(f"{edge:.0f}" for edge in metrics["box"])
    described = f"<</Type/FontDescriptor/FontName{name}/Flags {flags}/FontBBox[{box}]{measures}"
    descriptor = objects.add(f"{described}/FontFile2".encode(), file, b">>")
    head = f"<</Type/Font/Subtype/TrueType/BaseFont{name}".encode()
    return objects.add(head, *entries, b"/FontDescriptor", descriptor, b">>")
