"""Makes a form's fields from a model and a file's data, so a model's new key needs no code here."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from sheetforge.core.errors import Place, Problem
from sheetforge.core.fields import Flag, is_blank, key_of, look_up
from sheetforge.core.long_text import capitalised
from sheetforge.core.resources import read_table
from sheetforge.formats.shapes import Shape, shape_of
from sheetforge.games import SYSTEMS, game_named
from sheetforge.web_backend.secrets import is_public

Offers = Mapping[str, Mapping[str, str] | Collection[str]]

PICTURE_KEYS = ("art", "back_image", "image", "portrait")
_LONGEST_LINE = 60
_FLAG = TypeAdapter[bool](Flag)


@dataclass
class FormField:
    """One value, or several as `children`.

    One value's `control` is "line", "prose", "number", "flag", "choice", "picture" or "hidden".
    A "group" has a child for each key of a model, and "scores" for each of a closed list. "pairs"
    has one for each name that is written, and "rows" for each item; `new` are the fields that a
    further one needs. "several" is a list out of `choices`, and "lines" a list of any words.
    """

    place: Place
    label: str
    control: str
    value: Any = ""
    hint: str = ""
    default: str = ""
    is_required: bool = False
    choices: dict[str, str] = field(default_factory=dict)
    suggestions: list[str] = field(default_factory=list)
    children: list["FormField"] = field(default_factory=list)
    new: list["FormField"] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def key(self) -> str | int:
        return self.place[-1] if self.place else ""

    @property
    def is_empty(self) -> bool:
        return not self.value and all(child.is_empty for child in self.children)

    def only(self, *keys: str) -> list["FormField"]:
        """The children with these keys, in this order. A key that the model lacks is skipped."""
        return [child for key in keys for child in self.children if child.key == key]

    def without(self, *keys: str) -> list["FormField"]:
        return [child for child in self.children if child.key not in keys]


def game_titles() -> dict[str, str]:
    return {name: game_named(name).title for name in SYSTEMS}


def label_of(key: str) -> str:
    words = key.replace("_", " ")
    return str(_words()["labels"].get(key) or capitalised(words))


def is_ticked(typed: object) -> bool:
    """Whether a typed value means yes. Anything that is neither yes nor no counts as no."""
    with suppress(ValidationError):
        return _FLAG.validate_python(typed)
    return False


def offer_ties_with(ties: FormField, others: dict[str, str]) -> None:
    """Add a choice of person to the form for a new tie, which would ask only for its text."""
    to = FormField((*ties.place, "to"), label_of("to"), "choice", choices=others)
    ties.new, ties.hint = [to, *ties.new], "Write `{name}` where the other’s name goes."


def form_of(
    model: Any,
    data: Any,
    at: Place = (),
    *,
    choices: Offers | None = None,
    suggestions: Offers | None = None,
    problems: Iterable[Problem] = (),
    hide_secrets: bool = False,
) -> FormField:
    """The form for `data`, which stands `at` that place in its file.

    `choices` and `suggestions` go by key, at any depth; a choice may map to its label. Each of the
    `problems` goes to the field that it names, or to the nearest one round it.
    """
    maker = _Maker(
        {"system": game_titles(), **(choices or {})},
        {**_words()["suggestions"], **(suggestions or {})},
        hide_secrets,
    )
    form = maker.field(shape_of(model), data, at, "")
    for problem in problems:
        _hand_down(form, problem)
    return form


@dataclass
class _Maker:
    choices: Offers
    suggestions: Offers
    hide_secrets: bool
    # The models round the field that is being made.
    within: tuple[Any, ...] = ()

    def field(self, shape: Shape, typed: Any, place: Place, label: str) -> FormField:
        key = next((step for step in reversed(place) if isinstance(step, str)), "")
        made = FormField(place, label, "line")
        if self.hide_secrets and not is_public(place):
            return replace(made, control="hidden", value=not is_blank(typed))
        if shape.type is Any and isinstance(typed, dict | list):
            shape = Shape(type(typed))
        typed = shape.opened(typed)
        match shape.kind:
            case "model":
                # A model that may hold its like, as a card does, unfolds as far as it is written.
                if typed or shape.type not in self.within:
                    inner = replace(self, within=(*self.within, shape.type))
                    made.children = inner._keys(shape, typed, place)
                return replace(made, control="group")
            case "map":
                return self._map(made, shape, typed, key)
            case "list":
                return self._list(made, shape, typed, key)
            case "flag":
                return replace(made, control="flag", value=is_ticked(typed))
        return self._word(made, shape, "" if is_blank(typed) else str(typed), key)

    def _keys(self, shape: Shape, typed: dict[str, Any], place: Place) -> list[FormField]:
        fields = []
        for key, inner in shape.fields.items():
            if (info := inner.info) and key not in _words()["unshown"]:
                usual, written = info.default, look_up(typed, key)
                if written is None and usual is True:
                    written = usual
                made = self.field(inner, written, (*place, key), label_of(key))
                made.hint = _words()["hints"].get(key) or info.description or made.hint
                made.default = str(usual) if type(usual) in (str, int) else ""
                made.is_required = info.is_required()
                fields.append(made)
        known = set(shape.type.known_keys())
        others = {key: value for key, value in typed.items() if key_of(key) not in known}
        return fields + [
            self.field(Shape(Any), value, (*place, key), label_of(key))
            for key, value in others.items()
        ]

    def _map(self, made: FormField, shape: Shape, typed: dict[str, Any], key: str) -> FormField:
        closed = list(shape.key.choices)
        names = [*closed, *(name for name in typed if key_of(name) not in map(key_of, closed))]
        made.children = [
            self.field(shape.item, look_up(typed, name), (*made.place, name), label_of(name))
            for name in names
        ]
        if closed:
            return replace(made, control="scores")
        offered = self.suggestions.get(key, shape.key.suggestions)
        unused = [name for name in offered if look_up(typed, name) is None]
        value = self.field(shape.item, None, (*made.place, ""), "Value")
        made.new = [FormField(made.place, "Name", "line", suggestions=unused), value]
        return replace(made, control="pairs")

    def _list(self, made: FormField, shape: Shape, typed: list[Any], key: str) -> FormField:
        item = shape.item
        if item.kind in ("model", "map", "list") or any(isinstance(t, dict | list) for t in typed):
            made.children = [
                self.field(item, each, (*made.place, index), f"{made.label} {index + 1}")
                for index, each in enumerate(typed)
            ]
            blank = self.field(item, None, (*made.place, len(typed)), made.label)
            needed = [each for each in blank.children if each.is_required]
            return replace(made, control="rows", new=needed or blank.children[:1] or [blank])
        if choices := _labelled(self.choices.get(key, item.choices)):
            chosen = [_spelling(str(each), choices) for each in typed]
            choices |= {word: word for word in chosen if word not in choices}
            return replace(made, control="several", value=chosen, choices=choices)
        return replace(made, control="lines", value=[*map(str, typed)], hint="One to a line.")

    def _word(self, made: FormField, shape: Shape, text: str, key: str) -> FormField:
        if choices := _labelled(self.choices.get(key, shape.choices)):
            text = _spelling(text, choices)
            choices |= {text: text} if text and text not in choices else {}
            return replace(made, control="choice", value=text, choices=choices)
        made.value = text
        made.suggestions = list(self.suggestions.get(key, shape.suggestions))
        # A weapon's notes are a few words, where its owner's are not.
        is_brief = key == "notes" and sum(isinstance(step, int) for step in made.place) > 1
        is_long = "\n" in text or len(text) > _LONGEST_LINE
        if key in PICTURE_KEYS:
            made.control = "picture"
        elif shape.kind == "number":
            made.control = "number"
        elif is_long or (key in _words()["prose"] and not is_brief):
            made.control = "prose"
        return made


def _hand_down(form: FormField, problem: Problem) -> None:
    named = tuple(map(key_of, problem.place))

    def holds(each: FormField) -> bool:
        return named[: len(each.place)] == tuple(map(key_of, each.place))

    if holds(form):
        while inner := next(filter(holds, form.children), None):
            form = inner
        form.problems.append(problem)


def _labelled(offered: Mapping[str, str] | Collection[str]) -> dict[str, str]:
    if type(offered) is dict and all(isinstance(label, str) for label in offered.values()):
        return dict(offered)
    return {w: w if w[1:].isdigit() else label_of(w.replace("-", " ")) for w in offered}


def _spelling(text: str, choices: Iterable[str]) -> str:
    return look_up({word: word for word in choices}, text) or text


def _words() -> Any:
    return read_table(Path(__file__).with_name("form_words.yaml"))
