"""An edition's tables as plain data, for the Keeper's reference page."""

from collections.abc import Mapping, Sequence
from typing import Any

from sheetforge.catalogue import Era
from sheetforge.games.investigator import SUMS
from sheetforge.games.percentile.edition import Edition
from sheetforge.games.percentile.tables import EQUIPMENT


def reference(edition: Edition, era: Era) -> dict[str, Any]:
    return {
        **edition.rules,
        **edition.back(),
        "damage_bonus": _with_spans(edition.rules["damage_bonus"], 2),
        "money": [_in_money(row, era) for row in _with_spans(EQUIPMENT["money"], 0)],
        "era_title": era.title,
    }


def _with_spans(rows: Sequence[Mapping[str, Any]], least: int) -> list[dict[str, Any]]:
    """Each row with the `span` of numbers that it serves, such as 65–84."""
    starts = [least, *(row["most"] + 1 for row in rows)]
    return [
        {**row, "span": f"{start}–{row['most']}" if start < row["most"] else str(start)}
        for start, row in zip(starts, rows, strict=False)
    ]


def _in_money(row: dict[str, Any], era: Era) -> dict[str, Any]:
    sums = {key: era.price(row[key]) for key in SUMS}
    times = {} if row.get("flat") else {key: f"× {sums[key]}" for key in ("cash", "assets")}
    return row | sums | times
