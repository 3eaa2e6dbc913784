"""A map's key, which says what is where and prints only on the Keeper's copy."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from sheetforge.core.errors import quoted
from sheetforge.core.fields import Many, Model, Text, key_of

_MARK = r"\d{1,3}[A-Za-z]?|[A-Z]\d{0,2}"
# A capital and a full stop may be someone's initial.
_MARKED = re.compile(r"(\d{1,3}[A-Za-z]?[.):]|[A-Z]\d{0,2}[):])\s+(.+)", re.DOTALL)
_PERCENT = r"(\d{1,3}(?:\.\d+)?) ?%?"
_POSITION = re.compile(rf"{_PERCENT}(?: ?[,;] ?| ){_PERCENT}")


def _position(written: object) -> str:
    text = ", ".join(map(str, written)) if isinstance(written, list | tuple) else str(written)
    found = _POSITION.fullmatch(text.strip())
    if not found or max(map(float, found.groups())) > 100:
        raise ValueError(
            f"found {quoted(text)}; expected how far across and down the picture it is, "
            "each from 0 to 100, such as [40, 65]."
        )
    return ", ".join(found.groups())


class KeyEntry(Model):
    """One place on a map. `at` is where its `mark` is drawn, in per cent across and down."""

    text: Text
    mark: Annotated[Text, Field(max_length=4)] | None = None
    at: (
        Annotated[str, BeforeValidator(_position), WithJsonSchema({"type": ["string", "array"]})]
        | None
    ) = None


def _entry(written: Any) -> Any:
    """Takes `3. Cellar`, and what YAML makes of `- 3: Cellar` and `- Cellar: flooded`."""
    if isinstance(written, dict) and len(written) == 1:
        ((label, value),) = written.items()
        if key_of(label) in KeyEntry.known_keys():
            return written
        if re.fullmatch(_MARK, str(label)):
            return {"mark": label} | (value if isinstance(value, dict) else {"text": value})
        return _entry(f"{label}: {value}") if isinstance(value, str) else written
    if isinstance(written, dict | KeyEntry):
        return written
    found = _MARKED.fullmatch(written) if isinstance(written, str) else None
    return {"mark": found[1][:-1], "text": found[2]} if found else {"text": written}


def _entries(written: Any) -> Any:
    """A key may also be a map by mark, or a block of text with a line for each place."""
    if isinstance(written, dict) and "text" not in map(key_of, written):
        return [{label: value} for label, value in written.items()]
    return written.splitlines() if isinstance(written, str) else written


def marks_of(key: list[KeyEntry]) -> list[str]:
    """Each entry's mark. One with none has the number after the last."""
    marks, number = [], 0
    for entry in key:
        mark = entry.mark or str(number + 1)
        number = int(mark) if mark.isdecimal() else number
        marks.append(mark)
    return marks


def _each_mark_once(key: list[KeyEntry]) -> list[KeyEntry]:
    marks = marks_of(key)
    if twice := next((mark for mark in marks if marks.count(mark) > 1), None):
        raise ValueError(f"has two places marked {twice}. Give each its own mark.")
    return key


MapKey = Annotated[
    Many[Annotated[KeyEntry, BeforeValidator(_entry)]],
    BeforeValidator(_entries),
    AfterValidator(_each_mark_once),
]
