"""A layout is HTML for WeasyPrint. A plate is the laid-out pages, ready to place and type on."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, wraps
from pathlib import Path
from typing import Literal, NamedTuple, ParamSpec, TypeAlias, TypeVar, cast

from sheetforge.core.errors import SheetforgeError
from sheetforge.core.seeds import by_value, digest
from sheetforge.press.font_files import Face
from sheetforge.press.geometry import Box, Size

P = ParamSpec("P")
T = TypeVar("T")

Colour: TypeAlias = tuple[float, float, float]
# A PDF object as written, with an index into the plate's objects wherever it refers to another.
PdfObject: TypeAlias = tuple[int | bytes, ...]

FONT_MARK = "/@"

_DECLARED = re.compile(r'<a [^>]*href="slot:([^"]+)"')


@dataclass(frozen=True)
class Layout:
    """One HTML document. It may read files in `folders` only; relative URLs start at the first."""

    html: str
    faces: tuple[Face, ...]
    folders: tuple[Path, ...]

    def __hash__(self) -> int:
        # Paths are slow to hash, and seldom all that differs.
        return hash(self.html)


class Style(NamedTuple):
    """How a slot's CSS says that its value is to be typed."""

    fonts: tuple[str, ...]  # their files, as text, since paths are slow to load and to hash
    size: float
    floor: float
    leading: float
    hang: float  # how far a paragraph's later lines are indented
    colour: Colour
    outline: Colour
    rule: Colour | None
    across: float  # 0 is left, 1 is right
    down: float  # 0 is top, 1 is bottom
    grow: float = 0  # its share of the page's spare height; with none, it keeps its own
    has_emphasis: bool = False
    paragraph_lines: float = 0  # the least height of a paragraph, where a picture stands beside it


# Hashed by identity, since the typist looks a slot up for every value on every page.
@dataclass(eq=False, slots=True)
class Slot:
    name: str
    label: str
    box: Box
    style: Style
    turn: Literal[0, 180]
    is_track: bool

    def reshaped(self, box: Box, style: Style) -> "Slot":
        return Slot(self.name, self.label, box, style, self.turn, self.is_track)


class Words(NamedTuple):
    """A piece of a form's own text, which is kept out of its art to be drawn among the values."""

    slots_before: int
    box: Box | None  # None if it is fixed to the page
    matrix: str
    operators: str  # with FONT_MARK before each font's name
    is_spaced: bool  # as a heading's letters are


@dataclass(frozen=True, eq=False)
class PlatePage:
    """One page of a plate.

    `anchors` has the border box of each element with an id; `form` indexes the page's art.

    `slots` and `words` are in reading order. `room` is what is left empty below the content.
    """

    size: Size
    slots: tuple[Slot, ...]
    anchors: dict[str, Box]
    form: int
    words: tuple[Words, ...] = ()
    room: Box | None = None
    # Where slots grow, the art of `<main>` is a form apart, so that it can move under the frame.
    content: int | None = None


@dataclass(eq=False)
class Plate:
    """A laid-out document: its pages, and the PDF objects that draw them.

    `sources` holds the digest of each file that was read, so that an edit makes it stale.
    """

    pages: tuple[PlatePage, ...]
    objects: tuple[PdfObject, ...]
    sources: dict[Path, str] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    used_system_font: bool = False
    # By the name of its file, the least dpi at which each picture prints.
    pictures: dict[str, float] = field(default_factory=dict)
    # By the name that `Words` use, each font's place among the objects.
    fonts: dict[str, int] = field(default_factory=dict)

    @cached_property
    def name(self) -> str:
        """The same for plates with the same art, in any process."""
        return "P" + digest(by_value(self.objects))[:12]

    def name_at(self, place: int) -> str:
        return f"{self.name}.{place}"

    @cached_property
    def named_objects(self) -> dict[str, tuple[bytes | str, ...]]:
        """The objects as a PDF takes them, with names for references."""
        names = [self.name_at(place) for place in range(len(self.objects))]
        return {
            name: tuple(names[part] if isinstance(part, int) else part for part in parts)
            for name, parts in zip(names, self.objects, strict=True)
        }


def once_each(work: Callable[P, T]) -> Callable[P, T]:
    """Keep a function's result with its first argument, a plate or a page, which decides it."""
    key = f"{work.__module__}.{work.__name__}"

    @wraps(work)
    def remembered(*given: P.args, **named: P.kwargs) -> T:
        known = vars(given[0])
        if key not in known:
            known[key] = work(*given, **named)
        return cast(T, known[key])

    return remembered


def check_slots(html: str, pages: tuple[PlatePage, ...]) -> None:
    """A slot that is lost, or split in two, would silently lose its value."""
    placed = {slot.name for page in pages for slot in page.slots}
    faults = [f"{name} has no place" for name in _DECLARED.findall(html) if name not in placed]
    for page in pages:
        counts = Counter(slot.name for slot in page.slots)
        faults += [f"{name} is placed {count} times" for name, count in counts.items() if count > 1]
    if faults:
        raise SheetforgeError(f"The theme's page does not hold its slots: {'; '.join(faults)}.")
