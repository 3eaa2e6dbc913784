"""Text as PDF operators, and the fonts that those name.

A letter's code never depends on the document, so what is typed once can go into any number of them.
Everyday letters share one font. Any other is in a font for its block of Unicode.
"""

import re
import zlib
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby

from sheetforge.core.seeds import digest
from sheetforge.press.pdf.reportlab_internals import Raw, font_subset, packed_stream, stream
from sheetforge.press.text.typeface import Typeface

_BLOCK = 128
_PUNCTUATION = "’‘“”–—…·•−×½£"
_EVERYDAY = "\0" * 32 + "".join(map(chr, range(32, _BLOCK))) + _PUNCTUATION
_ESCAPES = {
    "\N{NO-BREAK SPACE}": " ",
    **{letter: f"\\{_EVERYDAY.index(letter):03o}" for letter in "()\\" + _PUNCTUATION},
}
_RARE = re.compile(f"[^ -~\N{NO-BREAK SPACE}{_PUNCTUATION}]+")
_NOT_PLAIN = re.compile(f"[{re.escape(''.join(_ESCAPES))}]|{_RARE.pattern}")
_WINDOWS_CODES = range(32, 256)
_SYMBOLIC, _LATIN = 4, 32


def text_operators(face: Typeface, size: float, lines: Iterable[tuple[float, float, str]]) -> str:
    """For lines at their baselines. ReportLab's text objects are several times slower."""
    everyday = f"/{face.name} {size:g} Tf"

    def spelt(found: re.Match[str]) -> str:
        if found[0] in _ESCAPES:
            return _ESCAPES[found[0]]
        runs = (
            f"/{face.name}+{block} {size:g} Tf <{bytes(map(_code, letters)).hex()}> Tj"
            for block, letters in groupby(found[0], _block)
        )
        return f") Tj {' '.join(runs)} {everyday} ("

    shown = [f"1 0 0 1 {x:.1f} {y:.1f} Tm ({_NOT_PLAIN.sub(spelt, s)}) Tj" for x, y, s in lines]
    return f"BT {everyday} {' '.join(shown)} ET" if shown else ""


class Letters:
    """Those that one document has typed."""

    def __init__(self) -> None:
        self._rare: dict[Typeface, set[str]] = {}

    def add(self, face: Typeface, text: str) -> None:
        if face.plain not in self._rare:
            self._rare[face.plain] = set()
        if not text.isascii():
            for own, letters in face.runs(text):
                self._rare.setdefault(own, set()).update(*_RARE.findall(letters.replace("\n", "")))

    def fonts(self) -> Iterator[tuple[str, Raw]]:
        """Each by the name that the operators use."""
        for face, letters in self._rare.items():
            yield face.name, _subset(face, _EVERYDAY)
            for block, run in groupby(sorted(letters), _block):
                codes = {_code(letter): letter for letter in run}
                by_code = "".join(codes.get(code, "\0") for code in range(max(codes) + 1))
                yield f"{face.name}+{block}", _subset(face, by_code)


def whole_font(face: Typeface) -> Raw:
    """With every glyph, for a viewer to type edits in."""
    program = face.path.read_bytes()
    letters = bytes(_WINDOWS_CODES).decode("cp1252", "replace")
    widths = _widths(face, (letter if face.covers(letter) else " " for letter in letters))
    codes = f"/FirstChar {_WINDOWS_CODES[0]}/LastChar {_WINDOWS_CODES[-1]}/Widths[{widths}]"
    file = stream(program, f"/Length1 {len(program)}")
    return _font(face, "", _LATIN, file, f"/Encoding/WinAnsiEncoding{codes}")


def _block(letter: str) -> int:
    return ord(letter) // _BLOCK


def _code(letter: str) -> int:
    """From 128 up, since viewers take 0 for a missing letter and 32 for a space."""
    return _BLOCK + ord(letter) % _BLOCK


def _subset(face: Typeface, by_code: str) -> Raw:
    tag, codes, length, program, meanings = _cut(face, by_code)
    file = packed_stream(program, "Flate", f"/Length1 {length}")
    return _font(face, tag, _SYMBOLIC, file, codes, "/ToUnicode", packed_stream(meanings, "Flate"))


# Most documents need the very same subsets, and an event has a hundred documents.
@lru_cache(maxsize=64)
def _cut(face: Typeface, by_code: str) -> tuple[str, str, int, bytes, bytes]:
    letters = digest(f"{face.name}{by_code}".encode())[:6]
    tag = "".join(chr(ord("A") + int(digit, 16)) for digit in letters) + "+"
    codes = f"/FirstChar 0/LastChar {len(by_code) - 1}/Widths[{_widths(face, by_code)}]"
    program, meanings = font_subset(face.metrics, by_code)
    return tag, codes, len(program), zlib.compress(program), zlib.compress(meanings)


def _widths(face: Typeface, letters: Iterable[str]) -> str:
    return " ".join(f"{face.metrics.charWidths.get(ord(letter), 0):g}" for letter in letters)


def _font(face: Typeface, tag: str, flags: int, file: Raw, *entries: str | Raw) -> Raw:
    metrics = face.metrics
    name = f"/{tag}" + re.sub(r"[^\w-]", "", metrics.name.decode("ascii", "ignore"))
    descriptor = Raw(
        f"<</Type/FontDescriptor/FontName{name}/Flags {flags}/ItalicAngle {metrics.italicAngle:g}"
        f"/StemV {metrics.stemV}/FontBBox[{' '.join(f'{edge:.0f}' for edge in metrics.bbox)}]"
        f"/Ascent {metrics.ascent:.0f}/Descent {metrics.descent:.0f}"
        f"/CapHeight {metrics.capHeight:.0f}/FontFile2",
        file,
        ">>",
    )
    head = f"<</Type/Font/Subtype/TrueType/BaseFont{name}"
    return Raw(head, *entries, "/FontDescriptor", descriptor, ">>")
