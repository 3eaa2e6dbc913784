"""The kinds of value in users' files, each read in every spelling that people use.

Readers hand over strings as typed. All conversion happens here, so every format agrees.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from inspect import signature
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    PlainSerializer,
    SerializerFunctionWrapHandler,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapSerializer,
    WrapValidator,
    model_validator,
)

from sheetforge.core import limits
from sheetforge.core.errors import SheetforgeError, not_one_of, quoted

T = TypeVar("T")

FORMAT = 1

_LINE_BREAK = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_WHOLE = re.compile(r"([+-]?\d{1,12})(?:[.,]00?)?")
_DIE = re.compile(r"(?:1?\s*d\s*)?(4|6|8|10|12|20)(?:[.,]0)?")


def key_of(word: object) -> str:
    """A word with its case, spacing and hyphens levelled: `House rules` is `house_rules`."""
    return _levelled(str(word))


@lru_cache(maxsize=4096)
def _levelled(word: str) -> str:
    return "_".join(word.casefold().replace("’", "'").replace("-", " ").replace("_", " ").split())


def look_up(table: Mapping[str, T], name: str) -> T | None:
    """A table's entry under any spelling of its name."""
    key = key_of(name)
    for known in table:
        if _levelled(known) == key:
            return table[known]
    return None


def slug(text: str) -> str:
    """Text as an id: `Łucja O’Dea` is `łucja-o-dea`."""
    return "-".join(re.findall(r"[^\W_]+", text.lower()))


def one_or_more(words: Iterable[str]) -> list[str]:
    """A caller's list of words. One bare word is a list of one, and not of its letters."""
    return [words] if isinstance(words, str) else list(words)


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


@dataclass(frozen=True)
class UnknownKey:
    """Stands in for an unknown key's value, so that its error can offer the known keys."""

    known: tuple[str, ...]


class Model(BaseModel):
    """A map in a user's file: keys in any case, empty values as if absent, no unknown keys."""

    model_config = ConfigDict(extra="forbid", defer_build=True, serialize_by_alias=True)

    @classmethod
    @cache
    def known_keys(cls) -> tuple[str, ...]:
        return tuple(field.alias or name for name, field in cls.model_fields.items())

    @model_validator(mode="before")
    @classmethod
    def _level_keys(cls, written: Any) -> Any:
        if not isinstance(written, dict):
            return written
        known = cls.known_keys()
        closed = cls.model_config.get("extra") == "forbid"
        levelled = {}
        for raw_key, value in written.items():
            key = _levelled(str(raw_key))
            if closed and key not in known:
                levelled[key] = UnknownKey(known)
            elif not is_blank(value):
                levelled[key] = value
        return levelled


def _text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, (str, int, float)):
        raise ValueError(f"found {quoted(value)}; expected text. Put it in quotes if it is text.")
    text = str(value)
    if len(text) > limits.TEXT_CHARACTERS:
        raise ValueError(f"is over the limit of {limits.TEXT_CHARACTERS:,} characters.")
    if not text.isprintable():
        text = _LINE_BREAK.sub("\n", text).replace("\t", " ").strip()
        if found := _UNPRINTABLE.search(text):
            raise ValueError(f"holds the control character U+{ord(found[0]):04X}. Remove it.")
    return unicodedata.normalize("NFC", text.strip())


def _whole(value: object) -> int:
    if found := _WHOLE.fullmatch(str(value).strip().removesuffix("%").replace("−", "-")):
        return int(found[1])
    raise ValueError(f"found {quoted(value)}; expected a whole number, such as 12.")


def parse_die(value: object) -> int:
    if found := _DIE.fullmatch(str(value).strip().lower()):
        return int(found[1])
    raise ValueError(f"found {quoted(value)}; expected a die: d4, d6, d8, d10, d12 or d20.")


def _flag(value: object) -> bool:
    word = key_of(value)
    if word in ("true", "yes", "y", "x", "1", "1.0"):
        return True
    if word in ("false", "no", "n", "0", "0.0"):
        return False
    raise ValueError(f"found {quoted(value)}; expected yes or no.")


def _listed(value: object) -> object:
    """One value where a list belongs is a list of one; empty items are no items."""
    items = value if isinstance(value, list | tuple) else [value]
    if len(items) > limits.LIST_ITEMS:
        raise ValueError(f"is over the limit of {limits.LIST_ITEMS:,} items.")
    return [item for item in items if not is_blank(item)]


def _once_each(written: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    if isinstance(written, dict):
        if len(written) > limits.LIST_ITEMS:
            raise ValueError(f"is over the limit of {limits.LIST_ITEMS:,} entries.")
        written = {key: value for key, value in written.items() if not is_blank(value)}
    read = validate(written)
    if len(read) < len(written):
        raise ValueError(f"names one thing twice, in two spellings, among: {', '.join(written)}.")
    return read


def _readable_format(version: int) -> int:
    if version != FORMAT:
        raise ValueError(f"this sheetforge reads format {FORMAT}, not {version}. Try a newer one.")
    return version


def choose(
    value: object, known: Iterable[str], what: str, synonyms: Mapping[str, str] | None = None
) -> str:
    """The known word that `value` spells, or a ValueError that offers the nearest."""
    words = list(known)
    for spelling, word in {**{word: word for word in words}, **(synonyms or {})}.items():
        if spelling == value or key_of(spelling) == key_of(value):
            return word
    raise ValueError(not_one_of(value, words, what))


def choose_or_refuse(value: object, known: Iterable[str], what: str) -> str:
    """Match an argument to one of the `known` words, or raise an error that names no file."""
    try:
        return choose(value, known, what)
    except ValueError as error:
        raise SheetforgeError(str(error)) from error


def deferred(make: Callable[[], Any]) -> GetPydanticSchema:
    """Annotates a field whose type comes from a table, to be read when the model is first used."""
    return GetPydanticSchema(lambda _, handler: handler.generate_schema(make()))


@dataclass(eq=False)
class OneOf(GetPydanticSchema):
    """Keeps its words, for a form to offer."""

    known: Collection[str] = ()


@dataclass(frozen=True, eq=False)
class SpeltAsIn(AfterValidator):
    """Keeps its words, for a form to suggest."""

    known: Collection[str] = ()


def one_of(
    known: Collection[str], what: str, synonyms: Mapping[str, str] | None = None
) -> GetPydanticSchema:
    """Annotates a `str` that must be one of a closed list, in any case."""

    def make() -> Any:
        words = tuple(known)
        spellings = Literal[*words, *(synonyms or ())]  # type: ignore[valid-type]

        def read(value: object) -> str:
            is_exact = isinstance(value, str) and value in words and value not in (synonyms or ())
            return str(value) if is_exact else choose(value, words, what, synonyms)

        return Annotated[str, BeforeValidator(read, spellings)]

    return OneOf(deferred(make).get_pydantic_core_schema, known=known)


def short_for(key: str) -> Callable[[object], object]:
    """A before-validator for a map that may be written as just the value of one key."""
    return lambda value: value if isinstance(value, dict | BaseModel) else {key: value}


def spelt_as_in(known: Collection[str]) -> AfterValidator:
    """Annotates text that may be anything, but takes the known spelling where there is one."""
    spellings = cache(lambda: {key_of(word): word for word in known})
    return SpeltAsIn(lambda text: spellings().get(key_of(text), text), known)


def _name_alone(value: object, serialize: SerializerFunctionWrapHandler) -> object:
    written = serialize(value)
    return written["name"] if list(written) == ["name"] else written


# Pydantic asks for a validator's signature at each of hundreds of fields, and that is slow to find.
for _validator in (_text, _whole, _flag, _listed):
    vars(_validator)["__signature__"] = signature(_validator)

_WORD_OR_NUMBER = WithJsonSchema({"type": ["string", "number"]})

Text = Annotated[str, BeforeValidator(_text), _WORD_OR_NUMBER]
Whole = Annotated[int, BeforeValidator(_whole)]
Count = Annotated[int, Field(ge=0, le=999), BeforeValidator(_whole)]
Positive = Annotated[int, Field(ge=1, le=999), BeforeValidator(_whole)]
Flag = Annotated[bool, BeforeValidator(_flag)]
Die = Annotated[
    int, BeforeValidator(parse_die), PlainSerializer(lambda sides: f"d{sides}"), _WORD_OR_NUMBER
]
Format = Annotated[Whole, AfterValidator(_readable_format)]
Many = Annotated[list[T], BeforeValidator(_listed)]
# A map that is written as just its name when it has nothing else.
Named = Annotated[T, BeforeValidator(short_for("name")), WrapSerializer(_name_alone)]
# For a `dict` whose keys may be typed with no value.
BARE_KEYS = "bare keys"
# For a `dict` in a user's file: within the limit, and with no key twice, as STR and Strength.
ONCE_EACH = WrapValidator(_once_each)
