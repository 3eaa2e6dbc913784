"""A plate and values in; every slot typed, and whatever did not fit, out."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple, cast

from sheetforge.core.values import Abridgeable, Faint, Track, Values
from sheetforge.press.font_files import Face, match_faces
from sheetforge.press.geometry import Box
from sheetforge.press.layout.plate import Plate, Slot, Style
from sheetforge.press.layout.platemaker import Platemaker
from sheetforge.press.pdf.fonts import Letter, letters_in
from sheetforge.press.text.emphasis import as_typed, has_emphasis
from sheetforge.press.text.fitting import fit
from sheetforge.press.text.flow import FlowedPage, flow
from sheetforge.press.text.insets import Inset, make_insets
from sheetforge.press.text.lines import draw_text
from sheetforge.press.text.rows import Overflow, slot_values
from sheetforge.press.text.tracks import arrange, draw_cells, draw_state
from sheetforge.press.text.typeface import Family, Typeface, typeface

_FAINT_SIZE = 0.85
_SEE_ELSEWHERE = "…"
_NOT_LATIN = re.compile("[^\n -~]")
_VALUES_KEPT = 8192


class Typed(NamedTuple):
    """One value as PDF operators, which any document can hold that has fonts for its `letters`."""

    operators: str
    letters: Sequence[Letter] = ()
    left_over: str = ""
    unmarked: str = ""  # a track's cells alone, to lie under tick boxes
    squares: Sequence[Box] = ()
    inset: Inset | None = None
    rise: float = 0  # how far above its operators and squares it is to be drawn

    def in_place(self) -> "Typed":
        """The same, with no rise left to make."""
        if not self.rise:
            return self
        up = f"1 0 0 1 0 {self.rise} cm "
        squares = [square._replace(y=square.y + self.rise) for square in self.squares]
        return Typed(up + self.operators, self.letters, self.left_over, up + self.unmarked, squares)


_NOTHING = Typed("")


class Typing(NamedTuple):
    """A plate with its texts and tracks typed, and what must go on a continuation page."""

    plate: Plate
    pages: list[FlowedPage]
    typed: dict[Slot, Typed]
    overflows: list[Overflow]


class Typist:
    def __init__(self, faces: Sequence[Face], platemaker: Platemaker) -> None:
        self._faces = faces
        self._platemaker = platemaker
        self._typeface = cache(lambda file: typeface(Path(file)))
        self._family = cache(lambda file: Family(Path(file), faces))
        self._faint = lru_cache(maxsize=512)(self._faint_slot)
        self._covering = lru_cache(maxsize=256)(self._first_covering)
        # Most values recur. `typed` tells a faint one from the same text.
        self._type = lru_cache(maxsize=_VALUES_KEPT, typed=True)(self._type_value)

    def type_forms(self, forms: Iterable[tuple[Plate, Values]]) -> list[Typing]:
        """Fit every value to its slot. Any insets are laid out together."""
        typings, shaped = [], []
        for plate, values in forms:
            typings.append(typing := self._flowed(plate, values))
            for page in typing.pages:
                for before, (slot, value) in zip(page.page.slots, page.slots, strict=True):
                    if not isinstance(value, (str, Track)):
                        continue
                    type_it = self._type if slot is before else partial(self._moved, before)
                    if typed := type_it(slot, value):
                        typing.typed[slot] = typed
                    else:
                        typing.typed[slot] = _NOTHING  # This keeps its place in the order.
                        shaped.append((typing, slot, as_typed(slot, value)))
        wanted = dict.fromkeys((slot, text) for _, slot, text in shaped)
        insets = make_insets(wanted, self._faces, self._platemaker)
        for typing, slot, text in shaped:
            typing.typed[slot] = self._as_inset(slot, text, insets.get((slot, text)))
        for _, _, all_typed, overflows in typings:
            overflows += [
                Overflow(s.label, t.left_over) for s, t in all_typed.items() if t.left_over
            ]
        return typings

    def _moved(self, before: Slot, slot: Slot, value: str | Track) -> Typed | None:
        """A slot that has only moved shares its typing with other pages. A resized one cannot."""
        if slot.style is not before.style or slot.box[2:] != before.box[2:]:
            return self._type_value(slot, value)
        typed = self._type(before, value)
        return typed and typed._replace(rise=round(slot.box.y - before.box.y, 2))

    def _flowed(self, plate: Plate, values: Values) -> Typing:
        def face_for(style: Style, text: str) -> Typeface | None:
            return self._covering(style.fonts, text)

        own, overflows = slot_values(plate, values)
        long = [(slot, text) for slot, text in own.items() if isinstance(text, Abridgeable)]
        own |= {slot: self._longest_to_fit(slot, text) for slot, text in long}
        pages = [flow(page, own, values, face_for) for page in plate.pages]
        return Typing(plate, pages, {}, overflows)

    def _longest_to_fit(self, slot: Slot, text: Abridgeable) -> str:
        if slot.style.grow:
            return text.versions[0]
        for version in text.versions:
            # An inset is slow to try, so its letters are taken to be as wide as Chinese.
            typed = self._type(slot, version) or self._type(slot, _NOT_LATIN.sub("nn", version))
            if typed and not typed.left_over:
                break
        return version

    def _as_inset(self, slot: Slot, text: str, inset: Inset | None) -> Typed:
        """With no inset, the text is too long for its slot."""
        under = cast(Typed, self._type(slot, "" if inset else _SEE_ELSEWHERE))
        if not inset:
            return under._replace(left_over=text)
        # Where the text sets the height, rules for an empty slot would cross its lines.
        return under._replace(inset=inset, operators="" if slot.style.grow else under.operators)

    def _type_value(self, slot: Slot, value: str | Track) -> Typed | None:
        """None if the value needs an inset."""
        slot = self._faint(slot) if isinstance(value, Faint) else slot
        text = value if isinstance(value, str) else "".join(cell.label for cell in value.cells)
        text = as_typed(slot, text)
        if not (face := self._covering(slot.style.fonts, text)):
            return None
        if isinstance(value, str):
            return _typed_text(slot, text, face)
        return _typed_track(slot, value, text, face)

    def _faint_slot(self, slot: Slot) -> Slot:
        style, families = slot.style, {str(face.path): face.family for face in self._faces}
        fonts = tuple(map(str, match_faces(self._faces, map(families.__getitem__, style.fonts))))
        size = max(style.floor, style.size * _FAINT_SIZE)
        return replace(slot, style=style._replace(fonts=fonts, size=size, colour=style.outline))

    def _first_covering(self, fonts: tuple[str, ...], text: str) -> Typeface | None:
        for face in map(self._family if has_emphasis(text) else self._typeface, fonts):
            if face.covers(text):
                return face
        return None


def _typed_text(slot: Slot, text: str, face: Typeface) -> Typed:
    fitted = fit(text, face, slot.box, slot.style)
    return Typed(draw_text(slot, fitted, face), letters_in(face, text), fitted.left_over)


def _typed_track(slot: Slot, track: Track, labels: str, face: Typeface) -> Typed:
    if not track.cells:
        return _NOTHING
    squares = arrange(track, face, slot.box, slot.style)
    if squares is None:
        return _typed_text(slot, _SEE_ELSEWHERE, face)._replace(left_over=str(track))
    marks = (
        draw_state(cell, square, slot.style)
        for cell, square in zip(track.cells, squares, strict=True)
        if cell.state
    )
    unmarked = draw_cells(track, squares, face, slot.style)
    operators = " ".join([unmarked, *marks])
    return Typed(operators, letters_in(face, labels), unmarked=unmarked, squares=squares)
