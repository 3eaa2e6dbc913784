"""Fitted lines in; the PDF operators that type them in their slot out."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import itemgetter

from sheetforge.press.layout.plate import Slot
from sheetforge.press.pdf.document import fill_colour, stroke_colour
from sheetforge.press.pdf.fonts import text_operators
from sheetforge.press.text.fitting import Fit, Line, line_count
from sheetforge.press.text.typeface import Family, Typeface

PENCIL_PITCH = 15
_CLEARANCE = 2


def draw_text(slot: Slot, fitted: Fit, face: Typeface) -> str:
    """The operators for fitted lines and, in a ruled slot, the rules under and after them."""
    box, style, size = slot.box, slot.style, fitted.size
    room = line_count(box, size, style.leading)
    pitch = box.height / room if style.rule else min(size * style.leading, box.height)
    pitch = size * style.leading if style.grow else pitch
    lines = fitted.lines if fitted.lines[0].text or any(n.text for n in fitted.lines) else ()
    operators = []
    if style.rule and (heights := _rules(slot, lines, room, pitch)):
        right = f"{box.right:.1f}"
        paths = (f"{box.x} {y} m {right} {y} l" for y in map("{:.1f}".format, heights))
        operators.append(f"{stroke_colour(style.rule)} .4 w {' '.join(paths)} S")
    if lines:
        top = box.y + box.height - (box.height - pitch * len(lines)) * style.down
        baseline, placed = top - (pitch + face.cap_height * size) / 2, []
        for text, _, indent, gap in lines:
            baseline -= gap * pitch
            if style.across:
                indent += (box.width - indent - face.width(text) * size) * style.across
            placed.append((box.x + indent, baseline, text))
            baseline -= pitch
        type_lines = _emphasised if isinstance(face, Family) else text_operators
        operators += fill_colour(style.colour), type_lines(face, size, placed)
    return " ".join(operators)


def _emphasised(family: Typeface, size: float, lines: Iterable[tuple[float, float, str]]) -> str:
    """The operators for lines in which each stretch has a face of its own."""
    pieces = []
    for x, baseline, text in lines:
        for face, letters in family.runs(text):
            pieces.append((face, (x, baseline, letters)))
            x += face.width(letters) * size
    runs = groupby(pieces, itemgetter(0))
    return " ".join(text_operators(face, size, map(itemgetter(1), run)) for face, run in runs)


def _rules(slot: Slot, lines: Sequence[Line], room: int, pitch: float) -> list[float]:
    """The height of each. Where the text sets the slot's height, only what it leaves is ruled."""
    box = slot.box
    if not slot.style.grow:
        return [box.top - pitch * (number + 1) for number in range(room)]
    spare = box.height - pitch * sum(1 + line.gap for line in lines) - _CLEARANCE * bool(lines)
    count = max(1, int(spare / max(pitch, PENCIL_PITCH)))
    if lines and count == 1:
        return []  # One alone would look like a stray line.
    return [box.y + spare * number / count for number in range(count)]
