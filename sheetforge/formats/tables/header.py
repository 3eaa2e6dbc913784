"""Decides which of a sheet's first rows is its header, or that its headers run down the side.

The header is the first row that is shaped like one, whether or not its words are known. A later
row of familiar words replaces it only if the layout agrees; otherwise the user must choose.
"""

import re
from collections.abc import Collection, Sequence
from statistics import median_low
from typing import NamedTuple

from sheetforge.core.fields import key_of
from sheetforge.formats.tables.rows import Line
from sheetforge.formats.tables.vocabulary import Vocabulary, is_contact, is_unused

# How many filled rows are searched.
HEADER_WITHIN = 30

_NUMBER = re.compile(r"[-+]?[\d.,]+%?")
_ENOUGH_KEYS = 3


class Look(NamedTuple):
    """How much a run of cells looks like headers.

    Of its `filled` cells, so many are `known` words and so many are our `own` keys. `named` are
    those that the user named, and `keys` is the number of different keys that they stand for.
    """

    filled: int
    known: int
    own: int
    named: int
    keys: int
    has_number: bool

    @property
    def likeness(self) -> int:
        return self.keys + self.own + 2 * self.named

    @property
    def is_plain(self) -> bool:
        """Whether most of its cells are known words."""
        return bool(self.keys) and 2 * self.known > self.filled


class Header(NamedTuple):
    """The header's `place` among the rows, and that of a `rival` which nothing rules out."""

    place: int
    look: Look
    rival: int | None = None


class HeaderFinder:
    """Finds the row of a spreadsheet that holds the headers.

    `named` are the headers that the user spoke of, as `key_of` gives them.
    """

    def __init__(self, vocabulary: Vocabulary, named: Collection[str]) -> None:
        self._vocabulary, self._named = vocabulary, named

    def look(self, cells: Sequence[str]) -> Look:
        filled = [cell for cell in cells if cell]
        keys = {cell: self._vocabulary.key_for(cell) for cell in filled}
        return Look(
            filled=len(filled),
            known=sum(bool(keys[cell]) or is_contact(cell) or is_unused(cell) for cell in filled),
            own=len({key for cell, key in keys.items() if key and self._vocabulary.own(cell)}),
            named=len({key_of(cell) for cell in keys}.intersection(self._named)),
            keys=len(set(keys.values()) - {None}),
            has_number=any(map(_NUMBER.fullmatch, filled)),
        )

    def find(self, top: Sequence[Line]) -> Header:
        """Choose the header among the first filled rows, of which there must be at least one."""
        looks = [self.look(line.cells) for line in top]
        first = _first_shaped(looks)
        named = max(range(len(top)), key=lambda place: looks[place].named)
        if looks[named].named and (named == first or not looks[first].is_plain):
            return Header(named, looks[named])
        rivals = (place for place in range(first + 1, len(top)) if _is_rival(looks, first, place))
        rival = max(rivals, key=lambda place: looks[place].likeness, default=None)
        if rival is None:
            return Header(first, looks[first])
        look = looks[rival]
        as_wide = sum(each.filled >= look.filled for each in looks[:rival])
        is_ours = look.own >= min(2, look.filled)
        is_set_off = top[rival].number > top[rival - 1].number + 1
        # A card may hold a familiar word or two, but hardly nothing else.
        is_sure = look.known == look.filled or not as_wide
        is_under_groups = rival == first + 1 and not as_wide and look.known == look.filled
        if is_under_groups or (is_sure and is_ours + is_set_off + (as_wide <= 1) >= 2):
            return Header(rival, look)
        return Header(first, looks[first], rival)

    def table_start(self, top: Sequence[Line]) -> int:
        """The place of the first row that is no title."""
        return _first_shaped([self.look(line.cells) for line in top])

    def runs_down(self, top: Sequence[Line], header: Header) -> bool:
        """Whether the first column holds the headers, and each other column one item."""
        start = self.table_start(top)
        if header.place == start and header.look.keys > 1 and header.look.is_plain:
            return False
        body = top[start:]
        side = self.look([line.cells[0] for line in body])
        if side.keys < 2 or side.has_number or all(len(line.cells) < 2 for line in body):
            return False
        if header.look.keys > 1 and side.likeness <= 2 * header.look.likeness:
            return False
        is_clear = side.known == side.filled and side.keys * 2 > side.filled
        return is_clear or side.own > _ENOUGH_KEYS or (side.own >= 2 and side.is_plain)


def _first_shaped(looks: Sequence[Look]) -> int:
    """The first row that is about as wide as the table, which a title above it is not."""
    widths = [look.filled for look in looks]
    widest, usual = max(widths), median_low(widths)

    def is_shaped(place: int) -> bool:
        look, below = looks[place], widths[place + 1 :]
        if 2 * look.filled > widest:
            return True
        if look.filled > 1:
            return look.is_plain or look.filled >= usual
        # A list of one column may have a remark beside an item or two.
        return look.is_plain and 2 * below.count(1) > len(below)

    return next(filter(is_shaped, range(len(looks))))


def _is_rival(looks: Sequence[Look], first: int, place: int) -> bool:
    """Whether a later row is so much more like a header that the first may be a caption."""
    caption, look = looks[first], looks[place]
    if look.has_number or look.likeness <= caption.likeness:
        return False
    # Known words may also stand over groups of columns, just above the header.
    if caption.is_plain and not (place == first + 1 and look.filled > caption.filled):
        return False
    has_keys = look.known >= min(2, max(each.filled for each in looks))
    return (look.is_plain and has_keys) or look.keys >= _ENOUGH_KEYS
