"""Values in; each slot's own value, and the rows that have no slot, out."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple, cast

from sheetforge.core.values import Value, Values
from sheetforge.press.layout.plate import Plate, Slot, once_each
from sheetforge.press.text.fitting import CONTINUED


class Overflow(NamedTuple):
    """Text that needs a place on another page, under its slot's label."""

    label: str
    text: str


class _List(NamedTuple):
    """The slots of one list, such as `gear`, each with its row and column."""

    label: str
    last_row: int
    slots: list[tuple[int, str, Slot]]


def slot_values(plate: Plate, values: Values) -> tuple[dict[Slot, Value], list[Overflow]]:
    """A slot with no value is empty. A list that is too long says so in its last row."""
    slots, lists = _slots_of(plate)
    own = cast(dict[Slot, Value], {slot: values.get(slot.name, "") for slot in slots})
    for slot in [slot for slot, value in own.items() if isinstance(value, list)]:
        own[slot] = ""
    overflows = []
    for name, (label, last, cells) in lists.items():
        rows = values.get(name)
        if not isinstance(rows, list):
            continue
        if len(rows) > last + 1:
            overflows.append(Overflow(label, "\n".join(filter(None, map(_in_words, rows[last:])))))
            columns = [column for column, value in rows[last].items() if isinstance(value, str)]
            rows = [*rows[:last], dict.fromkeys(columns[:1], CONTINUED)]
        count = len(rows)
        own |= {slot: rows[n][key] for n, key, slot in cells if n < count and key in rows[n]}
    return own, overflows


@once_each
def _slots_of(plate: Plate) -> tuple[list[Slot], dict[str, _List]]:
    """All of a plate's slots, and those of each list."""
    slots, cells = [slot for page in plate.pages for slot in page.slots], defaultdict(list)
    for slot in slots:
        match slot.name.split(".", 2):
            case [name, row, column] if row.isdigit():
                cells[name].append((int(row), column, slot))
    return slots, {
        name: _List(own[0][2].label, max(row for row, _, _ in own), own)
        for name, own in cells.items()
    }


def _in_words(row: Mapping[str, Value]) -> str:
    return " · ".join(filter(None, map(str, row.values())))
