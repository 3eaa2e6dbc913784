"""A page and its values in; the page with its height shared among the slots that grow, out.

The plate stays as it was laid out. Its art is cut across into bands, which are moved or stretched.
"""

import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import ceil
from typing import NamedTuple, TypeAlias

from sheetforge.core.values import Value, Values
from sheetforge.press.geometry import Box
from sheetforge.press.layout.plate import Plate, PlatePage, Slot, Style, once_each
from sheetforge.press.pdf.document import Pdf
from sheetforge.press.text.emphasis import as_typed
from sheetforge.press.text.fitting import PARAGRAPH_GAP, line_counts, sizes
from sheetforge.press.text.lines import PENCIL_PITCH
from sheetforge.press.text.typeface import Typeface

FaceFor: TypeAlias = Callable[[Style, str], Typeface | None]

# Below this size, text is better set close, and in the next face if that one is narrower.
_COMFORTABLE = 8.5
_NARROW_LEADING = 1.2
_SAMPLE = "the rain in the east"
# A picture's height in lines, beside the typewriter's face and the narrower one.
_PICTURE_LINES = (2, 1.6)
_PICTURE_SHAPE = 0.8
_PICTURE_GAP = 5
_MOST_EMPTY_LINES = 2
_AIR = 5
# Bands overlap by this much, or a viewer would show a pale seam across a tint.
_SEAM = 0.3
# Room for a border that lies just outside the content.
_EDGE = 1.5


class Band(NamedTuple):
    """A strip across the plate, and the heights between which it is drawn."""

    top: float
    foot: float
    new_top: float
    new_foot: float


class FlowedPage(NamedTuple):
    """A page whose slots have been given the height that their texts need.

    `slots` has each of the plate's, moved, with its value. `pictures` has those that stand in the
    margin of a slot, by its number. `rises` says how far up things have moved, by `band_of`.
    """

    page: PlatePage
    slots: Sequence[tuple[Slot, Value]]
    pictures: Mapping[int, Sequence[tuple[Slot, Value]]] = {}
    bands: Sequence[Band] = ()
    rises: Sequence[float] = ()


class _Setting(NamedTuple):
    size: float
    is_narrow: bool


class _Row(NamedTuple):
    """Slots that stand side by side, and so grow together."""

    slots: list[Slot]
    top: float
    foot: float
    least: float  # the height of whatever else is in it


def flow(
    page: PlatePage,
    values: Mapping[Slot, Value],
    named: Values,
    face_for: FaceFor,
) -> FlowedPage:
    """Share a page's height among the slots that grow.

    Among the `named` values, the rows of `ties.margin` hold a picture or nothing to stand beside
    each paragraph of `ties`, and so for any slot.
    """
    rows = _rows(page)
    if not rows or not page.room or page.content is None:
        return FlowedPage(page, [(slot, values[slot]) for slot in page.slots])
    texts = {slot: as_typed(slot, values[slot]) for row in rows for slot in row.slots}
    pictures = {
        slot: margin
        for slot, text in texts.items()
        if isinstance(listed := named.get(f"{slot.name}.margin"), list)
        and any(margin := [row["portrait"] for row in listed])
        and face_for(slot.style, text)
    }
    room = page.room.height + sum(row.top - row.foot for row in rows)

    def measure(setting: _Setting) -> tuple[dict[Slot, Slot], list[float]]:
        sized = {
            slot: _sized(slot, text, setting, slot in pictures, face_for)
            for slot, text in texts.items()
        }
        needs = [max(row.least, *(sized[slot].box.height for slot in row.slots)) for row in rows]
        return sized, needs

    for setting in _settings(rows[0].slots[0].style):
        sized, needs = measure(setting)
        # Larger type is not worth a crowded page.
        air = _AIR * len(rows) if setting.size > _COMFORTABLE else 0
        if sum(needs) + air <= room:
            heights = _shared(rows, needs, room, texts)
            break
    else:
        # Text that goes on elsewhere anyway gains nothing by being small.
        sized, needs = measure(setting._replace(size=max(setting.size, _COMFORTABLE)))
        heights = _capped(needs, room)

    bands = list(_bands(rows, heights, page.room.top - _EDGE))
    given = {slot: height for row, height in zip(rows, heights, strict=True) for slot in row.slots}

    rises = [0, *(round(band.new_top - band.top, 2) for band in bands)]
    placed, beside = [], {}
    for number, (slot, band) in enumerate(_banded_slots(page)):
        new, old = sized.get(slot, slot), slot.box
        top, height = old.y + old.height + rises[band], given.get(slot, old.height)
        # One that reaches the foot still does, and no further.
        foot = max(top - height, min(old.y, page.room.y))
        box, style = Box(new.box.x, round(foot, 2), new.box.width, round(top - foot, 2)), new.style
        has_room = new.box.height <= height
        if slot in pictures and not has_room:
            box, style = box._replace(x=old.x, width=old.width), style._replace(paragraph_lines=0)
        if new is not slot or box != old:
            new = new.reshaped(box, style)
        if slot in pictures and has_room:
            beside[number] = list(_beside(new, texts[slot], pictures[slot], face_for))
        placed.append((new, values[slot]))
    return FlowedPage(page, placed, beside, bands, rises)


def draw_art(pdf: Pdf, plate: Plate, flowed: FlowedPage) -> None:
    """What stands still, and over it the content's own art, a band at a time."""
    page = flowed.page
    if not flowed.bands or page.content is None:
        pdf.draw_art(plate, page)
        return
    pdf.draw_art(plate, page, with_content=False)
    start, content = flowed.bands[0].top, pdf.form_of(plate, page.content)
    for band in (Band(page.size.height, start, page.size.height, start), *flowed.bands):
        if (height := band.new_top - band.new_foot) < _SEAM:
            continue  # The band above covers it.
        scale = height / (band.top - band.foot) if band.top > band.foot else 1
        clip = f"0 {band.new_foot - _SEAM:.2f} {page.size.width:.0f} {height + _SEAM:.2f} re W n"
        pdf.draw_stored(
            content, f"{clip} 1 0 0 {scale:.5f} 0 {band.new_top - band.top * scale:.2f} cm"
        )


def band_of(page: PlatePage, box: Box | None) -> int:
    """The number of the band that a box is in, from 1. With 0, it never moves, as a footer."""
    if not (box and page.room) or (top := box.top - 1) <= page.room.top - _EDGE:
        return 0
    return sum((top <= row.top) + (top <= row.foot) for row in _rows(page))


@once_each
def _banded_slots(page: PlatePage) -> list[tuple[Slot, int]]:
    return [(slot, band_of(page, slot.box)) for slot in page.slots]


@once_each
def _rows(page: PlatePage) -> list[_Row]:
    """From the top down. A slot that starts within a row, but lower, keeps its own height."""
    rows: list[_Row] = []
    for slot in sorted((each for each in page.slots if each.style.grow), key=lambda s: -s.box.top):
        if not rows or slot.box.top < rows[-1].foot + 0.5:
            rows.append(_Row([slot], slot.box.top, slot.box.y, 0))
        elif slot.box.top > rows[-1].top - 0.5:
            rows[-1] = rows[-1]._replace(
                slots=[*rows[-1].slots, slot], foot=min(rows[-1].foot, slot.box.y)
            )
    growing = {slot for row in rows for slot in row.slots}
    others = [words.box for words in page.words]
    others += (slot.box for slot in page.slots if slot not in growing)
    for number, row in enumerate(rows):
        within = (box for box in others if box and row.foot < box.top - 1 < row.top)
        rows[number] = row._replace(least=max((row.top - box.y for box in within), default=0))
    return rows


def _settings(style: Style) -> Iterator[_Setting]:
    """Best first."""
    every = list(sizes(style))
    yield from (_Setting(size, False) for size in every if size >= min(_COMFORTABLE, style.size))
    if len(every) > 1:
        yield from (_Setting(size, True) for size in every)


def _sized(slot: Slot, text: str, setting: _Setting, has_pictures: bool, face_for: FaceFor) -> Slot:
    """The slot in this setting, as high as its text needs."""
    box, style = slot.box, slot.style
    if setting.size < style.size:
        style = style._replace(size=max(style.floor, setting.size))
    if setting.is_narrow:
        leading = min(style.leading, _NARROW_LEADING)
        style = style._replace(fonts=_narrower(style, face_for), leading=leading)
    pitch = style.size * style.leading
    if not text:
        height = min(box.height, max(pitch, PENCIL_PITCH) * _MOST_EMPTY_LINES)
        return slot.reshaped(Box(*box[:3], height), style)
    if has_pictures:
        style = style._replace(paragraph_lines=_PICTURE_LINES[setting.is_narrow], hang=0)
        margin = round(style.paragraph_lines * pitch * _PICTURE_SHAPE + _PICTURE_GAP, 2)
        box = box._replace(x=round(box.x + margin, 2), width=box.width - margin)
    lines = sum(_paragraph_heights(text, box.width, style, face_for))
    return slot.reshaped(Box(*box[:3], lines * pitch + 0.02), style)


def _narrower(style: Style, face_for: FaceFor) -> tuple[str, ...]:
    """The style's fonts, less the first if the next takes less room, as after a typewriter's."""
    rest = style.fonts[1:] or style.fonts
    first, second = face_for(style, _SAMPLE), face_for(style._replace(fonts=rest), _SAMPLE)
    return (
        rest if first and second and second.width(_SAMPLE) < first.width(_SAMPLE) else style.fonts
    )


def _paragraph_heights(text: str, width: float, style: Style, face_for: FaceFor) -> list[float]:
    """In lines. Text for an inset is not measured until it is laid out, so that is a safe guess."""
    if face := face_for(style, text):
        counts = line_counts(text, face, style.size, width, style.hang)
    else:
        ems = (sum(map(_guessed_width, paragraph)) for paragraph in text.split("\n"))
        counts = [max(1, ceil(each * style.size / width)) for each in ems]
    gap = PARAGRAPH_GAP if style.paragraph_lines else 0
    return [max(count, style.paragraph_lines) + gap for count in counts]


def _guessed_width(letter: str) -> float:
    return 1.1 if unicodedata.east_asian_width(letter) in "WF" else 0.7


def _shared(
    rows: Sequence[_Row], needs: Sequence[float], room: float, texts: Mapping[Slot, str]
) -> list[float]:
    """Each row gets a little air. The rest goes to those still to be written in, if any are."""
    air = min(_AIR, (room - sum(needs)) / len(rows))
    spare = room - sum(needs) - air * len(rows)
    weights = [max(slot.style.grow * (not texts[slot]) for slot in row.slots) for row in rows]
    # A single empty line is no reason to leave a large hole.
    if sum(weights) * PENCIL_PITCH * 2 < spare:
        weights = [
            weight or row.slots[0].style.grow / 4 for weight, row in zip(weights, rows, strict=True)
        ]
    total = sum(weights) or 1
    return [need + air + spare * each / total for need, each in zip(needs, weights, strict=True)]


def _capped(needs: Sequence[float], room: float) -> list[float]:
    """The longest give way, so that as few as can be are carried on."""
    heights = list(needs)
    for served, number in enumerate(sorted(range(len(needs)), key=needs.__getitem__)):
        heights[number] = min(needs[number], room / (len(needs) - served))
        room -= heights[number]
    return heights


def _bands(rows: Sequence[_Row], heights: Sequence[float], end: float) -> Iterator[Band]:
    """Each row, and what lies between it and the next."""
    top = rows[0].top
    for row, height, below in zip(rows, heights, [*(r.top for r in rows[1:]), end], strict=True):
        yield Band(row.top, row.foot, top, top - height)
        top -= height
        yield Band(row.foot, below, top, top - (row.foot - below))
        top -= row.foot - below


def _beside(
    slot: Slot, text: str, pictures: Sequence[Value], face_for: FaceFor
) -> Iterator[tuple[Slot, Value]]:
    style, top = slot.style, slot.box.top
    pitch = style.size * style.leading
    height = style.paragraph_lines * pitch
    width = height * _PICTURE_SHAPE
    heights = _paragraph_heights(text, slot.box.width, style, face_for)
    for picture, lines in zip(pictures, heights, strict=False):
        box = Box(slot.box.x - _PICTURE_GAP - width, top - height, width, height)
        if picture:
            yield Slot(f"{slot.name}.portrait", slot.label, box, style, slot.turn, False), picture
        top -= lines * pitch
