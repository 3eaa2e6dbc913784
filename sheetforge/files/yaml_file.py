"""YAML in, a source out. Every scalar stays the string that was typed.

PyYAML's own loaders would read `No` as false and `19:00` as 1140, let a repeated key win silently,
and expand aliases without limit, so this builds the data from the parser's events.
"""

from pathlib import Path
from typing import Any

import yaml

from sheetforge.core import limits
from sheetforge.core.errors import Problem, SheetforgeError, quoted
from sheetforge.core.fields import key_of
from sheetforge.core.source import Place, Source
from sheetforge.files.reading import read_text

_NOTHING = ("", "~", "null")
_MERGE = "<<"
_CHARACTERS_PER_VALUE = 100
_TOO_DEEP = f"is nested past the limit of {limits.NESTING} levels."


def read_yaml(path: Path) -> Source:
    return parse_yaml(path, read_text(path))


def parse_yaml(path: Path, text: str) -> Source:
    try:
        return _Builder(path, text).build()
    except yaml.MarkedYAMLError as error:
        # The parser reads ahead, and may meet its own, higher limit before the builder meets ours.
        if "nesting depth" in str(error.problem):
            raise SheetforgeError(Problem(_TOO_DEEP, str(path))) from error
        # An unclosed quote or bracket is noticed far from where it opens.
        is_unclosed = any(word in (error.context or "") for word in ("quoted", "flow"))
        mark = error.context_mark if is_unclosed else error.problem_mark
        message = f"is not valid YAML: {error.problem}. {_advice(text, mark)}"
        raise SheetforgeError(
            Problem(message, str(path), mark.line + 1 if mark else None)
        ) from error
    except yaml.reader.ReaderError as error:
        message = f"is not valid YAML: it holds the control character U+{error.character:04X}."
        line = text.encode()[: error.position].count(b"\n") + 1
        raise SheetforgeError(Problem(message, str(path), line)) from error


def _advice(text: str, mark: yaml.Mark | None) -> str:
    lines = text.splitlines()
    if mark and mark.line < len(lines) and lines[mark.line].lstrip(" ").startswith("\t"):
        return "Indent with spaces, not tabs."
    return "Check the indentation and brackets, and quote text that holds ': ' or starts with '{'."


class _Builder:
    def __init__(self, path: Path, text: str) -> None:
        self._source = Source(path, None)
        self._events = yaml.parse(text, yaml.CSafeLoader)
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0
        self._aliased = 0

    def build(self) -> Source:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                value = self._value(event, ())
                if self._source.data is None:
                    self._source.data = value
                elif value is not None:
                    raise self._refusal(event, "a second document starts here. Remove its '---'.")
        if self._source.data is None:
            raise SheetforgeError(Problem("is empty.", str(self._source.path)))
        return self._source

    def _value(self, event: Any, place: Place) -> Any:
        if len(place) > limits.NESTING:
            raise self._refusal(event, _TOO_DEEP)
        self._source.lines.setdefault(place, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        before = self._values
        self._values += 1
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            self._values += len(event.value) // _CHARACTERS_PER_VALUE
            value = None if not event.style and event.value in _NOTHING else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(self._events), yaml.SequenceEndEvent):
                self._check_length(item, len(value))
                value.append(self._value(item, (*place, len(value))))
        else:
            value = self._map(place)
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _map(self, place: Place) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        seen: set[str] = set()
        while not isinstance(key := next(self._events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._refusal(key, "a key must be a word. Quote text that starts with '{'.")
            self._check_length(key, len(own))
            at = (*place, key_of(key.value))
            first = self._source.lines.get(at)
            self._source.lines[at] = key.start_mark.line + 1 if key.start_mark else 0
            value = self._value(next(self._events), at)
            parents = value if isinstance(value, list) else [value]
            if key.value == _MERGE and all(isinstance(parent, dict) for parent in parents):
                for parent in parents:
                    merged = parent | merged
            elif at[-1] in seen:
                self._source.fault(at, f"{quoted(key.value)} is also on line {first}. Keep one.")
                self._source.lines[at] = first or 0
            else:
                seen.add(key_of(key.value))
                own[key.value] = value
        return {key: value for key, value in merged.items() if key_of(key) not in seen} | own

    def _alias(self, event: yaml.AliasEvent) -> Any:
        if event.anchor not in self._anchors:
            raise self._refusal(event, f"*{event.anchor} names no anchor. Quote it if it is text.")
        value, size = self._anchors[event.anchor]
        self._values += size
        self._aliased += size
        if self._aliased > limits.ALIASED_VALUES:
            message = f"aliases expand past the limit of {limits.ALIASED_VALUES:,} values."
            raise self._refusal(event, message)
        return value

    def _check_length(self, event: Any, length: int) -> None:
        if length >= limits.CARDS:
            raise self._refusal(
                event, f"a list or map is over the limit of {limits.CARDS:,} items."
            )

    def _refusal(self, event: Any, message: str) -> SheetforgeError:
        return SheetforgeError(Problem(message, str(self._source.path), event.start_mark.line + 1))
