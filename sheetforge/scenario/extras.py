"""A deck, a token set or a reference, as a scenario or an event's table asks for it."""

import re
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, WithJsonSchema

from sheetforge.core.errors import quoted
from sheetforge.core.fields import Many, choose, key_of

_KINDS = ("deck", "tokens", "reference")
_KIND_SPELLINGS = {"cards": "deck", "decks": "deck", "token": "tokens", "references": "reference"}
_SETTING = re.compile(r"([\w-]+)=(\S+)")


class Extra(NamedTuple):
    """A deck, a token set or a reference that a kit asks for.

    It is written as `deck:insanity hand=3`. `settings` hold the set's own options, and `size`.
    """

    kind: str
    source: str
    settings: tuple[tuple[str, str], ...] = ()


def parse_extra(written: object) -> Extra:
    # With a space after its colon, YAML reads `deck: spells` as a map.
    if isinstance(written, dict) and len(written) == 1:
        ((kind, rest),) = written.items()
        written = f"{kind}:{rest}" if isinstance(rest, str) else written
    kind, _, rest = written.partition(":") if isinstance(written, str) else ("", "", "")
    words = rest.strip().split(" ")
    settings = {}
    while words and (setting := _SETTING.fullmatch(words[-1])):
        settings[key_of(setting[1])] = setting[2]
        words.pop()
    if not (source := " ".join(words).strip()):
        expected = "such as deck:spells, tokens:fate, reference:mythos or deck:clues.csv"
        raise ValueError(f"found {quoted(written)}; expected a kind and a name, {expected}.")
    kind = choose(kind, _KINDS, "a kind of extra", _KIND_SPELLINGS)
    return Extra(kind, source, tuple(sorted(settings.items())))


def parted(written: object) -> object:
    """A list may be one piece of text, as in a spreadsheet's cell."""
    return re.split(r"[,;\n]", written) if isinstance(written, str) else written


ExtraList = Annotated[
    Many[Annotated[Extra, BeforeValidator(parse_extra), WithJsonSchema({"type": "string"})]],
    BeforeValidator(parted),
]
