"""Typed pages in; drawn in one PDF, as print or as form fields, out."""

from collections.abc import Iterable
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple, cast

from sheetforge.core.values import Picture, Track, Value
from sheetforge.press.layout.plate import Plate, PlatePage, Slot, Words, once_each
from sheetforge.press.pdf.document import Pdf, word_operators
from sheetforge.press.pdf.slot_pictures import SlotPictures
from sheetforge.press.text.fitting import CONTINUED
from sheetforge.press.text.flow import FlowedPage, band_of, draw_art
from sheetforge.press.text.tracks import draw_state
from sheetforge.press.text.typist import Typed, Typing

if TYPE_CHECKING:
    from sheetforge.press.pdf.form_fields import FormFields

# The footer names a page's owner whatever is edited, and a picture cannot be typed.
_NEVER_FIELDS = ("footer", "portrait")


class _Run(NamedTuple):
    """Words of a form that move together."""

    band: int
    is_heading: bool
    operators: str


class Filler:
    """Draws typed pages in a PDF. With `fields`, values go into form fields."""

    def __init__(self, pdf: Pdf, pictures: SlotPictures, fields: "FormFields | None") -> None:
        self._pdf = pdf
        self._pictures = pictures
        self._fields = fields

    def draw_page(self, typing: Typing, page: FlowedPage) -> None:
        """The form's words and the values are drawn in reading order, in which they extract."""
        pdf = self._pdf
        draw_art(pdf, typing.plate, page)
        before = _words_before(page.page, typing.plate)
        for number, (slot, value) in enumerate(page.slots):
            if number in before:
                self._draw_words(before[number], page)
            if slot.turn:
                across, up = slot.box.x + slot.box.right, slot.box.y + slot.box.top
                with pdf.under(f"-1 0 0 -1 {across:.2f} {up:.2f} cm"):
                    self._fill(slot, value, typing, None)
            else:
                self._fill(slot, value, typing, self._fields)
            for place, picture in page.pictures.get(number, ()):
                self._pictures.draw(place, cast(Picture, picture))
        self._draw_words(before.get(len(page.slots), ()), page)

    def _draw_words(self, runs: Iterable[_Run], page: FlowedPage) -> None:
        pdf = self._pdf
        for band, is_heading, operators in runs:
            rise = page.rises[band] if page.rises else 0
            if rise and is_heading:
                # Chrome's search would find a stored heading where it stood before it moved.
                pdf.draw(f"1 0 0 1 0 {rise} cm {operators}")
            else:
                pdf.draw_recurring(operators, rise, is_sure=True)

    def _fill(self, slot: Slot, value: Value, typing: Typing, fields: "FormFields | None") -> None:
        if (typed := typing.typed.get(slot)) is None:
            self._pictures.draw(slot, cast(Picture, value))
            return
        self._pdf.letters.update(typed.letters)
        if fields and not slot.name.endswith(_NEVER_FIELDS) and value != CONTINUED:
            if isinstance(value, str) and not slot.is_track:
                self._add_text(slot, value, typed.in_place(), fields)
                return
            if isinstance(value, Track) and typed.squares:
                self._add_ticks(slot, value, typed.in_place(), fields)
                return
        if typed.inset:
            self._pdf.place(*typed.inset)
        if typed.operators:
            self._pdf.draw_recurring(typed.operators, typed.rise)

    def _add_text(self, slot: Slot, text: str, typed: Typed, fields: "FormFields") -> None:
        operators, forms = typed.operators, []
        if inset := typed.inset:
            forms.append(self._pdf.form_of(inset.plate, inset.page.form))
            operators += f" 1 0 0 1 {inset.x:.2f} {inset.y:.2f} cm /{forms[0]} Do"
        fields.add_text(slot, text, operators, forms)
        fields.note(slot, text)

    def _add_ticks(self, slot: Slot, track: Track, typed: Typed, fields: "FormFields") -> None:
        self._pdf.draw_recurring(typed.unmarked)
        fields.note(slot, track)
        for number, (cell, square) in enumerate(zip(track.cells, typed.squares, strict=True)):
            mark = draw_state(cell._replace(state=track.mark_for(cell)), square, slot.style)
            fields.add_tick(slot, number, square, mark, is_on=bool(cell.state))


@once_each
def _words_before(page: PlatePage, plate: Plate) -> dict[int, list[_Run]]:
    """A page's own words, by the number of the slot that they come before."""
    found: dict[int, list[_Run]] = {}

    def together(words: Words) -> tuple[int, int, bool]:
        band = band_of(page, words.box)
        return words.slots_before, band, bool(band) and words.is_spaced

    for (number, band, is_heading), run in groupby(page.words, together):
        found.setdefault(number, []).append(_Run(band, is_heading, word_operators(plate, run)))
    return found
