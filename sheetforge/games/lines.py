"""A list of lines of text, such as spells or powers, in any of the ways that people type one."""

from typing import Annotated, Any, TypeGuard

from pydantic import BeforeValidator

from sheetforge.core.fields import Many, Text, key_of


def _is_flat_map(item: object) -> TypeGuard[dict[Any, Any]]:
    return isinstance(item, dict) and not any(isinstance(v, dict | list) for v in item.values())


def _as_items(written: object) -> object:
    """Split a block of text at its lines, and turn `Name: what it does` back into a line.

    YAML reads such a line as a map. A map with a `name` key describes one thing, and stays whole.
    """
    if isinstance(written, str):
        return written.splitlines()
    items: list[object] = []
    for item in written if isinstance(written, list) else [written]:
        if _is_flat_map(item) and "name" not in map(key_of, item):
            items += (f"{name}: {text}" if text else name for name, text in item.items())
        else:
            items.append(item)
    return items


def _as_one_line(item: object) -> object:
    """Turn `{name: Wither, cost: 5 MP}` into `Wither: cost 5 MP`."""
    if not _is_flat_map(item):
        return item
    name = " ".join(str(text) for key, text in item.items() if text and key_of(key) == "name")
    others = (f"{key} {text or ''}".strip() for key, text in item.items() if key_of(key) != "name")
    return ": ".join(filter(None, (name, ", ".join(others))))


AS_ITEMS = BeforeValidator(_as_items, list[Any] | dict[str, Any] | str)
Lines = Annotated[Many[Annotated[Text, BeforeValidator(_as_one_line)]], AS_ITEMS]
