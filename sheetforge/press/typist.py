"""A plate and values in; the typed pages, and whatever did not fit, out."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from reportlab.lib.utils import ImageReader

from sheetforge.core.values import Track, Value, Values
from sheetforge.press.faces import Face
from sheetforge.press.fitting import Fit, fit, line_count
from sheetforge.press.geometry import Size
from sheetforge.press.insets import Inset, make_insets
from sheetforge.press.pdf import Pdf, fill_colour, stroke_colour
from sheetforge.press.pictures import printable
from sheetforge.press.plate import Plate, PlatePage, Slot
from sheetforge.press.platemaker import Platemaker
from sheetforge.press.tracks import arrange, draw_cells, draw_state
from sheetforge.press.typeface import Typeface, typeface

_ELSEWHERE = "…"


class Overflow(NamedTuple):
    """Text that needs a place on another page, under its slot's label."""

    label: str
    text: str


class _Typed(NamedTuple):
    operators: str
    left_over: str = ""


class Typist:
    """Types on one PDF. `prepare` sees every page's values first, to batch any insets."""

    def __init__(self, pdf: Pdf, faces: Sequence[Face], platemaker: Platemaker) -> None:
        self._pdf = pdf
        self._faces = faces
        self._platemaker = platemaker
        self._typeface = cache(typeface)
        self._typed: dict[tuple[Slot, str | Track], _Typed | None] = {}
        self._insets: dict[tuple[Slot, str], Inset] = {}

    def prepare(self, forms: Iterable[tuple[Plate, Values]]) -> list[list[Overflow]]:
        """Fit every value, and return for each form what must go on a continuation page."""
        forms = list(forms)
        shaped: dict[tuple[Slot, str], None] = {}
        for plate, values in forms:
            for page in plate.pages:
                for slot, value in filled(page, values):
                    if not isinstance(value, Path) and not self._type(slot, value):
                        shaped[slot, str(value)] = None
        self._insets |= make_insets(shaped, self._faces, self._platemaker)
        return [self._overflow(plate, values) for plate, values in forms]

    def type_page(self, plate: Plate, page: PlatePage, values: Values) -> None:
        """Draw one prepared page."""
        self._pdf.place(plate, page)
        for slot, value in filled(page, values):
            if slot.turn:
                with self._upside_down(slot):
                    self._draw(slot, value)
            else:
                self._draw(slot, value)

    def _draw(self, slot: Slot, value: Value) -> None:
        if isinstance(value, Path):
            picture = printable(value, Size(slot.box.width, slot.box.height), crop=True)
            self._pdf.canvas.drawImage(ImageReader(BytesIO(picture)), *slot.box)
            return
        typed = self._type(slot, value)
        if typed is None:
            inset = self._insets.get((slot, str(value)))
            typed = self._type(slot, "" if inset else _ELSEWHERE)
            if inset:
                self._pdf.place(*inset)
        if typed and typed.operators:
            self._pdf.draw(typed.operators)

    @contextmanager
    def _upside_down(self, slot: Slot) -> Iterator[None]:
        box = slot.box
        self._pdf.canvas.addLiteral(f"q -1 0 0 -1 {box.x + box.right:.2f} {box.y + box.top:.2f} cm")
        yield
        self._pdf.canvas.addLiteral("Q")

    def _overflow(self, plate: Plate, values: Values) -> list[Overflow]:
        found = []
        for page in plate.pages:
            for slot, value in filled(page, values):
                if isinstance(value, Path):
                    continue
                if typed := self._type(slot, value):
                    if typed.left_over:
                        found.append(Overflow(slot.label, typed.left_over))
                elif (slot, value) not in self._insets:
                    found.append(Overflow(slot.label, str(value)))
        return list(dict.fromkeys(found)) + list(_extra_rows(plate, values))

    def _type(self, slot: Slot, value: str | Track) -> _Typed | None:
        """Nothing, where the value needs an inset. Most values recur, so each is fitted once."""
        key = slot, value
        if key not in self._typed:
            text = value if isinstance(value, str) else "".join(c.label for c in value.cells)
            faces = map(self._typeface, slot.style.fonts)
            face = next((face for face in faces if face.covers(text)), None)
            if face is None:
                self._typed[key] = None
            elif isinstance(value, str):
                self._typed[key] = self._type_text(slot, value, face)
            else:
                self._typed[key] = self._type_track(slot, value, face)
        return self._typed[key]

    def _type_text(self, slot: Slot, text: str, face: Typeface) -> _Typed:
        fitted = fit(text, face, slot.box, slot.style)
        return _Typed(draw_text(self._pdf, slot, fitted, face), fitted.left_over)

    def _type_track(self, slot: Slot, track: Track, face: Typeface) -> _Typed:
        if not track.cells:
            return _Typed("")
        squares = arrange(track, face, slot.box, slot.style)
        if squares is None:
            return self._type_text(slot, _ELSEWHERE, face)._replace(left_over=str(track))
        marks = (
            draw_state(cell, square, slot.style)
            for cell, square in zip(track.cells, squares, strict=True)
            if cell.state
        )
        return _Typed(" ".join([draw_cells(self._pdf, track, squares, face, slot.style), *marks]))


def draw_text(pdf: Pdf, slot: Slot, fitted: Fit, face: Typeface) -> str:
    """The operators for fitted lines and, in a ruled slot, the rules under and after them."""
    box, style, size = slot.box, slot.style, fitted.size
    room = line_count(box, size, style.leading)
    pitch = box.height / room if style.rule else min(size * style.leading, box.height)
    operators = []
    if style.rule:
        heights = (box.top - pitch * (number + 1) for number in range(room))
        paths = (f"{box.x} {y:.1f} m {box.right:.1f} {y:.1f} l" for y in heights)
        operators.append(f"{stroke_colour(style.rule)} .4 w {' '.join(paths)} S")
    if any(line.text for line in fitted.lines):
        top = box.top - (box.height - pitch * len(fitted.lines)) * style.down
        baseline = top - (pitch + face.cap_height * size) / 2
        lines = []
        for number, (text, _, indent) in enumerate(fitted.lines):
            if style.across:
                indent += (box.width - indent - face.width(text) * size) * style.across
            lines.append((box.x + indent, baseline - number * pitch, text))
        operators += fill_colour(style.colour), pdf.text(face, size, lines)
    return " ".join(operators)


def filled(page: PlatePage, values: Values) -> Iterator[tuple[Slot, Value]]:
    """Each slot with its value; one that has none is empty."""
    for slot in page.slots:
        value = values.get(slot.name)
        if value is None and (cell := _row_cell(slot.name)):
            rows = values.get(cell[0])
            if isinstance(rows, list) and cell[1] < len(rows):
                value = rows[cell[1]].get(cell[2])
        yield slot, value if isinstance(value, str | Track | Path) else ""


@cache
def _row_cell(name: str) -> tuple[str, int, str] | None:
    """`gear.2.item` as its list, row and column."""
    parts = name.split(".", 2)
    return (parts[0], int(parts[1]), parts[2]) if len(parts) == 3 and parts[1].isdigit() else None


def _extra_rows(plate: Plate, values: Values) -> Iterator[Overflow]:
    for name, (room, label) in _row_room(plate).items():
        rows = values.get(name)
        if isinstance(rows, list) and len(rows) > room:
            yield Overflow(label, "\n".join(map(_row_in_words, rows[room:])))


def _row_room(plate: Plate) -> dict[str, tuple[int, str]]:
    """How many rows of each list the plate has, and their label."""
    room: dict[str, tuple[int, str]] = {}
    for page in plate.pages:
        for slot in page.slots:
            if (cell := _row_cell(slot.name)) and cell[1] >= room.get(cell[0], (0,))[0]:
                room[cell[0]] = cell[1] + 1, slot.label
    return room


def _row_in_words(row: Mapping[str, Value]) -> str:
    return " · ".join(filter(None, map(str, row.values())))
