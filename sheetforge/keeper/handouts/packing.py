"""Places pieces on as few leaves as it can, so that straight cuts part them."""

from collections.abc import Sequence
from typing import NamedTuple

from sheetforge.press.geometry import Box, Size

# Room for cut marks and a label, inside what a home printer can reach.
_MARGIN = 27.0
_GAP = 18.0


class Place(NamedTuple):
    """Where one piece goes on the paper.

    `box` is as it lies on the paper, so a turned piece's width is its height.
    """

    leaf: int
    box: Box
    is_turned: bool


def room_on(paper: Size) -> Size:
    """The largest piece that a leaf holds."""
    return Size(*(int(side - 2 * _MARGIN) for side in paper))


def pack(sizes: Sequence[Size], paper: Size) -> list[Place]:
    """Give each piece a place. One is turned only if that saves paper, or it is too wide."""
    trials = (_pack(sizes, paper, may_turn) for may_turn in (False, True))
    return _centred(min(trials, key=lambda places: max(place.leaf for place in places)), paper)


def _pack(sizes: Sequence[Size], paper: Size, may_turn: bool) -> list[Place]:
    """Each goes in the first space that holds it, which straight cuts then divide in two."""
    whole = Box(
        _MARGIN, _MARGIN - _GAP, paper.width - 2 * _MARGIN + _GAP, paper.height - 2 * _MARGIN + _GAP
    )
    spaces: list[tuple[int, Box]] = []
    places: list[Place] = []
    leaves = 0
    for size in sizes:
        is_too_wide = size.width > room_on(paper).width
        ways = [size, Size(size.height, size.width)][: 1 + (may_turn or is_too_wide)]
        # A tall piece that can lie down leaves the most room for the next.
        ways.sort(key=lambda way: way.height if size.height > paper.height / 2 else 0)
        fresh = (leaves, whole)
        (leaf, space), way = next(
            (free, way)
            for free in (*spaces, fresh)
            for way in ways
            if way.width + _GAP <= free[1].width and way.height + _GAP <= free[1].height
        )
        leaves = max(leaves, leaf + 1)
        places.append(Place(leaf, Box(space.x, space.top - way.height, *way), way != size))
        across, down = way.width + _GAP, way.height + _GAP
        beside = Box(space.x + across, space.top - down, space.width - across, down)
        below = space._replace(height=space.height - down)
        spaces = [free for free in spaces if free != (leaf, space)]
        spaces += [(leaf, box) for box in (beside, below) if min(box.width, box.height) > 100]
        spaces.sort(key=lambda free: (free[0], -free[1].top))
    return places


def _centred(places: list[Place], paper: Size) -> list[Place]:
    rights: dict[int, float] = {}
    for leaf, box, _ in places:
        rights[leaf] = max(rights.get(leaf, 0), box.right)
    shifts = {leaf: (paper.width - _MARGIN - right) / 2 for leaf, right in rights.items()}
    return [p._replace(box=p.box._replace(x=p.box.x + shifts[p.leaf])) for p in places]
