"""Describes a model's values to the code that needs no particular model: forms, edits, columns."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, PlainSerializer, TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from sheetforge.core.errors import Place
from sheetforge.core.fields import BARE_KEYS, OneOf, SpeltAsIn, is_blank, look_up, parse_die

Kind = Literal["model", "map", "list", "flag", "number", "text"]

_DICE = ("d4", "d6", "d8", "d10", "d12", "d20")


@cache
def shape_of(model: Any) -> "Shape":
    return Shape.of(model)


@dataclass(frozen=True, eq=False)
class Shape:
    """What one value may be: its bare `type`, its annotations' `notes`, and its field's `info`."""

    type: Any
    notes: tuple[Any, ...] = ()
    info: FieldInfo | None = None

    @classmethod
    def of(
        cls, annotation: Any, notes: tuple[Any, ...] = (), info: FieldInfo | None = None
    ) -> "Shape":
        origin, arguments = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            return cls.of(arguments[0], (*arguments[1:], *notes), info)
        if origin in (Union, UnionType):
            members = [each for each in arguments if each is not NoneType]
            return cls.of(members[0] if len(members) == 1 else Any, notes, info)
        return cls(annotation, notes, info)

    @cached_property
    def kind(self) -> Kind:
        bare = get_origin(self.type) or self.type
        if isinstance(bare, type) and issubclass(bare, BaseModel):
            return "model"
        if bare is int and any(isinstance(note, PlainSerializer) for note in self.notes):
            return "text"
        kinds: dict[Any, Kind] = {dict: "map", list: "list", bool: "flag", int: "number"}
        return kinds.get(bare, "text")

    @property
    def has_parts(self) -> bool:
        return self.kind in ("model", "map", "list")

    @property
    def choices(self) -> Collection[str]:
        """The only words allowed, if there is such a list."""
        if get_origin(self.type) is Literal:
            return get_args(self.type)
        if any(getattr(note, "func", None) is parse_die for note in self.notes):
            return _DICE
        return next((note.known for note in self.notes if isinstance(note, OneOf)), ())

    @property
    def suggestions(self) -> Collection[str]:
        """Words that are known, where any other is allowed too."""
        return next((note.known for note in self.notes if isinstance(note, SpeltAsIn)), ())

    @cached_property
    def fields(self) -> dict[str, "Shape"]:
        """A model's values, by their keys in a file."""
        declared = self.type.model_fields if self.kind == "model" else {}
        return {
            info.alias or name: Shape.of(info.annotation, tuple(info.metadata), info)
            for name, info in declared.items()
        }

    @cached_property
    def main(self) -> str | None:
        """The key that a model is known by, when it is written as one piece of text."""
        return next((k for k, f in self.fields.items() if f.info and f.info.is_required()), None)

    @cached_property
    def key(self) -> "Shape":
        """The shape of a map's keys."""
        return Shape.of((get_args(self.type) or [Any])[0])

    @cached_property
    def item(self) -> "Shape":
        """The shape of a list's items, or of a map's values."""
        return Shape.of((get_args(self.type) or [Any])[-1])

    @property
    def has_bare_keys(self) -> bool:
        return BARE_KEYS in self.notes

    def inner(self, step: str | int) -> "Shape":
        if self.kind == "model":
            return self.fields.get(str(step)) or look_up(self.fields, str(step)) or Shape(Any)
        return self.item if self.has_parts else Shape(Any)

    def spelling(self, key: str) -> str | None:
        """A map's key as it is stored, or nothing if the map refuses it."""
        with suppress(ValidationError):
            return str(self._key_reader.validate_python(key))
        return None

    def knows(self, key: str) -> bool:
        """Whether a map has a spelling of its own for this key, rather than taking any text."""
        upper, lower = key.upper(), key.lower()
        return upper != lower and self.spelling(upper) == (self.spelling(lower) or "")

    @cached_property
    def _key_reader(self) -> TypeAdapter[Any]:
        return TypeAdapter((get_args(self.type) or [Any])[0])

    def opened(self, typed: Any) -> Any:
        """A map or a list in full, where it was typed in a short form, such as a bare name."""
        if not self.has_parts:
            return typed
        wanted = list if self.kind == "list" else dict
        if is_blank(typed):
            return wanted()
        for note in reversed(self.notes):
            if isinstance(note, BeforeValidator) and not isinstance(typed, wanted):
                with suppress(ValueError):
                    typed = note.func(typed)  # type: ignore[call-arg]
        if isinstance(typed, wanted):
            return typed
        if wanted is list:
            return [typed]
        return {"name": typed} if self.kind == "model" else {}

    def value_at(self, typed: Any, place: Place) -> Any:
        """What is typed at a place within this value, with short forms opened; or else None."""
        typed = self.opened(typed)
        if not place:
            return typed
        step = place[0]
        if isinstance(step, int):
            inner = typed[step] if isinstance(typed, list) and 0 <= step < len(typed) else None
        else:
            inner = look_up(typed, step) if isinstance(typed, dict) else None
        return self.inner(step).value_at(inner, place[1:])
