"""A TrueType font as ReportLab types it: what it covers, and how wide its words are."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, chain
from pathlib import Path

from sheetforge.core.errors import Problem, SheetforgeError
from sheetforge.core.seeds import digest
from sheetforge.press.font_files import Face, match_faces
from sheetforge.press.pdf.reportlab_internals import read_font
from sheetforge.press.text.emphasis import BOLD, ITALIC, runs


class Typeface:
    def __init__(self, path: Path) -> None:
        self.name = "T" + digest(path.read_bytes())[:10]
        try:
            self.metrics = read_font(path)
        except Exception as error:
            # ReportLab meets a damaged table with whatever error its arithmetic runs into.
            message = f"is not a TrueType font, or not a whole one: {error}"
            raise SheetforgeError(Problem(message, str(path))) from error
        self._widths: dict[str, float] = {
            chr(code): width / 1000 for code, width in self.metrics.charWidths.items()
        }
        self.width_of = self._widths.__getitem__
        self._covered = {"\n"}
        self.path = path
        self.plain = self  # The face for text with no emphasis, in a family too.
        self.cap_height: float = self.metrics.capHeight / 1000

    def covers(self, text: str) -> bool:
        """Whether `text` comes out right glyph after glyph, with no shaping and no other font."""
        if not self._covered.issuperset(text):
            self._covered.update(c for c in set(text) if c in self._widths and _stands_alone(c))
            return self._covered.issuperset(text)
        return True

    def width(self, text: str) -> float:
        """At one point."""
        return sum(map(self.width_of, text))

    def edges(self, text: str) -> list[float]:
        """How far along each letter starts, and then where the last one ends, at one point."""
        widths = (map(face.width_of, letters) for face, letters in self.runs(text))
        return list(accumulate(chain.from_iterable(widths), initial=0.0))

    def runs(self, text: str) -> Iterator[tuple["Typeface", str]]:
        """Each stretch of `text`, with the face that types it."""
        yield self, text


class Family(Typeface):
    """A face with its italic and bold, for emphasised text."""

    def __init__(self, path: Path, faces: Sequence[Face]) -> None:
        vars(self).update(vars(typeface(path)))
        own = next(face for face in faces if face.path == path)
        # Within italic, italic stands upright.
        styles = (
            (700 if emphasis & BOLD else own.weight, own.italic != bool(emphasis & ITALIC))
            for emphasis in range(4)
        )
        self._members = [typeface(match_faces(faces, [own.family], *each)[0]) for each in styles]

    def covers(self, text: str) -> bool:
        return all(face.covers(letters) for face, letters in self.runs(text))

    def width(self, text: str) -> float:
        return sum(face.width(letters) for face, letters in self.runs(text))

    def runs(self, text: str) -> Iterator[tuple[Typeface, str]]:
        return ((self._members[emphasis], letters) for emphasis, letters in runs(text))


def typeface(path: Path) -> Typeface:
    status = path.stat()
    return _load(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=32)
def _load(path: Path, changed: int, size: int) -> Typeface:
    return Typeface(path)


@cache
def _stands_alone(char: str) -> bool:
    is_mark_or_control = unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf")
    return not is_mark_or_control and unicodedata.bidirectional(char) not in ("R", "AL")
