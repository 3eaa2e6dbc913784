"""What the readers of Foundry's actors share: finding a value, and storing it if it is valid."""

import re
from typing import Any

from sheetforge.core.fields import key_of
from sheetforge.core.source import Source
from sheetforge.games.investigator import Investigator

_WHOLE_WITH_A_POINT = re.compile(r"(-?\d+)\.0+")


def value_at(holder: object, *place: str) -> object:
    """The value under these keys in nested maps, or None. To Foundry, 55.0 is 55."""
    for key in place:
        holder = holder.get(key) if isinstance(holder, dict) else None
    whole = isinstance(holder, str) and _WHOLE_WITH_A_POINT.fullmatch(holder)
    return whole[1] if whole else holder


def type_of(document: object) -> str:
    """An actor's or an item's type, in lower case."""
    return key_of(value_at(document, "type") or "")


def map_at(holder: object, key: str) -> dict[str, Any]:
    return found if isinstance(found := value_at(holder, key), dict) else {}


def fields_of(document: object) -> dict[str, Any]:
    """An actor's or an item's own fields. Before Foundry 10 they were under `data`."""
    return map_at(document, "system") or map_at(document, "data")


def put_if_valid(
    person: dict[str, Any], model: type[Investigator], value: object, *place: str
) -> bool:
    """Store a value under these keys if `model` takes it there, and say whether it did."""
    alone = value
    for key in reversed(place):
        alone = {key: alone}
    if not Source(None, None).validate(model, alone):
        return False
    holder = person
    for key in place[:-1]:
        holder = holder.setdefault(key, {})
    holder[place[-1]] = value
    return True
