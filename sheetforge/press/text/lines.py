"""Fitted lines in; the PDF operators that type them in their slot out."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from sheetforge.press.layout.plate import Slot
from sheetforge.press.pdf.document import fill_colour, stroke_colour
from sheetforge.press.pdf.fonts import text_operators
from sheetforge.press.text.fitting import Fit, Line, line_count
from sheetforge.press.text.typeface import Typeface

PENCIL_PITCH = 15
_CLEARANCE = 2


def draw_text(slot: Slot, fitted: Fit, face: Typeface) -> str:
    """The operators for fitted lines and, in a ruled slot, the rules under and after them."""
    box, style, size = slot.box, slot.style, fitted.size
    room = line_count(box, size, style.leading)
    pitch = box.height / room if style.rule else min(size * style.leading, box.height)
    pitch = size * style.leading if style.grow else pitch
    lines = fitted.lines if any(line.text for line in fitted.lines) else ()
    operators = []
    if style.rule and (heights := _rules(slot, lines, room, pitch)):
        paths = (f"{box.x} {y:.1f} m {box.right:.1f} {y:.1f} l" for y in heights)
        operators.append(f"{stroke_colour(style.rule)} .4 w {' '.join(paths)} S")
    if lines:
        top = box.top - (box.height - pitch * len(lines)) * style.down
        baseline = top - (pitch + face.cap_height * size) / 2
        pieces = []
        for text, _, indent, gap in lines:
            baseline -= gap * pitch
            if style.across:
                indent += (box.width - indent - face.width(text) * size) * style.across
            x, stretches = box.x + indent, list(face.runs(text))
            for own, letters in stretches:
                pieces.append((own, (x, baseline, letters)))
                x += own.width(letters) * size if len(stretches) > 1 else 0
            baseline -= pitch
        operators.append(fill_colour(style.colour))
        for own, run in groupby(pieces, itemgetter(0)):
            operators.append(text_operators(own, size, map(itemgetter(1), run)))
    return " ".join(operators)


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
