"""What a design written by a user needs beyond ours: a short form, open keys, and checking."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from markupsafe import Markup

from sheetforge.core.errors import Problem, SheetforgeError, did_you_mean, quoted
from sheetforge.core.fields import choose, key_of
from sheetforge.core.inputs import note_input
from sheetforge.core.resources import is_inside
from sheetforge.themes.theme import Theme

_MACROS = ("front", "back", "front_ground", "back_ground")
_RANGES = {"type_size": (4, 200), "least_size": (4, 200), "spacing": (-100, 100)}
_SETTINGS = (*_RANGES, "keys", "css", "margins", "continues", "always_backed", "is_round")
_KINDS = ("text", "number", "image", "colour", "pairs")


def is_own(design: str) -> bool:
    """Whether a card's `design` names a file beside the deck."""
    return design.lower().endswith((".html", ".htm"))


def design_named(written: str, built_in: Iterable[str], folder: Path) -> str:
    if not is_own(written):
        return choose(written, built_in, "a design or an .html file")
    path = Path(os.path.realpath(folder / written.replace("\\", "/")))
    if not is_inside(path, folder):
        raise ValueError(f"{quoted(written)} is outside the deck's folder. Move it there.")
    note_input(path)
    if not path.is_file():
        nearest = did_you_mean(path.name, (other.name for other in path.parent.glob("*.htm*")))
        raise ValueError(f"there is no {quoted(written)} in the deck's folder.{nearest}")
    return written


def load_design(name: str, theme: Theme, context: dict[str, Any]) -> dict[str, Any]:
    """A deck's own file with none of the four macros is a card's front, and may have settings."""
    template = "./" + name.replace("\\", "/") if is_own(name) else f"cards/{name}.html"
    templates = theme.templates
    if is_own(name) and templates.macros(template).isdisjoint(_MACROS):
        module = templates.settings(template, context, _SETTINGS, absent="card")
        module["front"] = lambda calls: [
            Markup(templates.render(template, context | {"card": card})) for (card,) in calls
        ]
    else:
        module = templates.module(template, context)
    if faults := list(_faults(module)):
        raise SheetforgeError(*(Problem(fault, templates.file(template)) for fault in faults))
    return module


def open_keys(usual: Mapping[str, Any], cards: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    """The usual keys, and every other that any of the cards has, of the kind that it holds."""
    return {**_kind_of([{}, *cards]), **usual}


def _kind_of(values: list[Any]) -> Any:
    if lists := [value for value in values if isinstance(value, list)]:
        return [_kind_of([item for items in lists for item in items])]
    by_key: dict[str, list[Any]] = {}
    for value in values:
        for key, held in value.items() if isinstance(value, dict) else ():
            by_key.setdefault(key_of(key), []).append(held)
    if any(isinstance(value, dict) for value in values):
        return {key: _kind_of(held) for key, held in by_key.items()} or {"text": "text"}
    return "text"


def _faults(settings: Mapping[str, Any]) -> Iterable[str]:
    for name, value in settings.items():
        expected = ""
        if name in _MACROS and not callable(value):
            expected = "a macro"
        elif name in _RANGES and not _is_within(value, *_RANGES[name]):
            expected = "a number from {} to {}".format(*_RANGES[name])
        elif name == "margins" and not (
            isinstance(value, list | tuple)
            and len(value) == 3
            and all(_is_within(margin, 0, 400) for margin in value)
        ):
            expected = "top, side and bottom in points, such as (20, 18, 18)"
        elif name == "keys" and not (isinstance(value, dict) and _is_kind(value)):
            expected = f"a map from each key to {', '.join(_KINDS)}, a tuple of choices or a list"
        elif name == "css" and not isinstance(value, str):
            expected = "text"
        if expected:
            yield f"{name}: found {quoted(value)}; expected {expected}."


def _is_within(value: object, least: float, most: float) -> bool:
    return isinstance(value, int | float) and least <= value <= most


def _is_kind(kind: object) -> bool:
    if isinstance(kind, dict):
        return bool(kind) and all(isinstance(k, str) and _is_kind(v) for k, v in kind.items())
    if isinstance(kind, list):
        return len(kind) == 1 and _is_kind(kind[0])
    if isinstance(kind, tuple):
        return all(isinstance(choice, str) for choice in kind)
    return kind in _KINDS
