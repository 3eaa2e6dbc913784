"""What a sheet carries beside its cards: where to cut and fold, and a footer with a ruler."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from sheetforge.press.geometry import MM, Box, Size
from sheetforge.press.pdf.document import Pdf
from sheetforge.press.text.typeface import Typeface

_PEN = "0.3 w 0.25 G"
_FAINT_PEN = "0.25 w 0.6 G"
# A grey that shows on both white and dark rims.
_RING_PEN = "0.45 w 0.55 G"
_CLEARANCE = 0.5 * MM
_TICK = 2.4 * MM
_CROSS = 1.2 * MM
# Home printers reach no nearer than this to the paper's edge.
_UNPRINTABLE = 6.7 * MM
_SAFE_EDGE = 6.35 * MM
_GUIDE_PEN = "0.5 w 0 0.58 0.85 RG [3 2] 0 d"
_FOOTER_HEIGHT = 2.6 * MM
_FOOTER_INDENT = 16 * MM
_FOOTER_TYPE = 7
_RULER_MM = 50
_KAPPA = 0.5523  # a Bézier handle's length on a quarter circle

Line = tuple[float, float, float, float]


def around(boxes: Sequence[Box], by: float = 0) -> Box:
    left, bottom = min(box.x for box in boxes) - by, min(box.y for box in boxes) - by
    right, top = max(box.right for box in boxes) + by, max(box.top for box in boxes) + by
    return Box(left, bottom, right - left, top - bottom)


def draw_cut_marks(pdf: Pdf, cuts: Sequence[Box], bleed: float) -> None:
    """Ticks round the block of cards, and a cross at each corner for where ticks cannot print."""
    pdf.draw(_cut_marks(tuple(cuts), bleed))


@lru_cache(maxsize=32)
def _cut_marks(cuts: tuple[Box, ...], bleed: float) -> str:
    block = around(cuts, bleed + _CLEARANCE)
    corners = dict.fromkeys(
        (round(x, 3), round(y, 3))
        for cut in cuts
        for x in (cut.x, cut.right)
        for y in (cut.y, cut.top)
    )
    ticks: list[Line] = []
    for x in dict.fromkeys(x for x, _ in corners):
        ticks += (x, block.y, x, block.y - _TICK), (x, block.top, x, block.top + _TICK)
    for y in dict.fromkeys(y for _, y in corners):
        ticks += (block.x, y, block.x - _TICK, y), (block.right, y, block.right + _TICK, y)
    crosses: list[Line] = []
    for x, y in corners:
        crosses += (x - _CROSS, y, x + _CROSS, y), (x, y - _CROSS, x, y + _CROSS)
    return f"{_PEN} {stroked(ticks)} {_FAINT_PEN} {stroked(crosses)}"


def draw_rings(pdf: Pdf, cuts: Iterable[Box]) -> None:
    """A hairline just outside each token, which the punch or the scissors take away."""
    rings = (circle(cut, cut.width / 2 + 0.3) for cut in cuts)
    pdf.draw(f"{_RING_PEN} {' '.join(rings)} S")


def draw_folds(pdf: Pdf, folds: Iterable[Line]) -> None:
    pdf.draw(f"{_FAINT_PEN} [2 2.5] 0 d {stroked(folds)}")


def draw_safe_margin(pdf: Pdf, paper: Size) -> None:
    """Round what a home printer can reach, which is a little less at the foot."""
    width, height = paper.width - 2 * _SAFE_EDGE, paper.height - _SAFE_EDGE - _UNPRINTABLE
    pdf.draw(f"{_GUIDE_PEN} {_SAFE_EDGE:.2f} {_UNPRINTABLE:.2f} {width:.2f} {height:.2f} re S")


def draw_footer(pdf: Pdf, face: Typeface, paper: Size, art: Box, title: str, label: str) -> None:
    """Along the first edge that has room outside `art`, if any has."""
    edges = (
        (art.y, paper.width, (1, 0, 0, 1, 0, _UNPRINTABLE)),
        (art.x, paper.height, (0, 1, -1, 0, _UNPRINTABLE + _FOOTER_HEIGHT, 0)),
        (
            paper.height - art.top,
            paper.width,
            (1, 0, 0, 1, 0, paper.height - _UNPRINTABLE - _FOOTER_HEIGHT),
        ),
    )
    needed = _UNPRINTABLE + _FOOTER_HEIGHT + _CLEARANCE + _TICK
    for room, length, matrix in edges:
        if room >= needed:
            moved = " ".join(f"{number:g}" for number in matrix)
            pdf.draw(f"{moved} cm {_PEN} 0.25 g {_footer(pdf, face, length, title, label)}")
            return


def _footer(pdf: Pdf, face: Typeface, length: float, title: str, label: str) -> str:
    start = length - _FOOTER_INDENT - _RULER_MM * MM
    proof = f"{_RULER_MM} mm at 100%"
    proof_x = start - 2 * MM - face.width(proof) * _FOOTER_TYPE
    # A title that does not fit is left out, as the PDF's properties have it too.
    titled = f"{' '.join(title.split())}  ·  {label}"
    room = proof_x - _FOOTER_INDENT - 5 * MM
    fits = face.covers(titled) and face.width(titled) * _FOOTER_TYPE < room
    words = [(_FOOTER_INDENT, 1.5, titled if fits else label), (proof_x, 1.5, proof)]
    return f"{_ruler(start)} {pdf.text(face, _FOOTER_TYPE, words)}"


@lru_cache(maxsize=8)
def _ruler(start: float) -> str:
    ruler: list[Line] = [(start, 0, start + _RULER_MM * MM, 0)]
    for mm in range(_RULER_MM + 1):
        share = 0.9 if mm % 10 == 0 else 0.6 if mm % 5 == 0 else 0.35
        ruler.append((start + mm * MM, 0, start + mm * MM, _FOOTER_HEIGHT * share))
    return stroked(ruler)


def stroked(lines: Iterable[Line]) -> str:
    return " ".join("{:.2f} {:.2f} m {:.2f} {:.2f} l".format(*line) for line in lines) + " S"


@lru_cache(maxsize=512)
def circle(square: Box, radius: float) -> str:
    """A path round the middle of a box."""
    x, y = square.x + square.width / 2, square.y + square.height / 2
    path = [f"{x + radius:.2f} {y:.2f} m"]
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        handles = (dx - dy * _KAPPA, dy + dx * _KAPPA), (dx * _KAPPA - dy, dy * _KAPPA + dx)
        points = (f"{x + u * radius:.2f} {y + v * radius:.2f}" for u, v in (*handles, (-dy, dx)))
        path.append(" ".join(points) + " c")
    return " ".join(path) + " h"
