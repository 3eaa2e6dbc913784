"""The base of the merge: what the last build made, as a kit's party file stores it.

It holds fingerprints and no values. The values stand in the party itself, and a second copy would
be changed along with them by a search and replace.
"""

import json
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainSerializer

from sheetforge.core.fields import Flag, Model, Text, Whole
from sheetforge.core.seeds import digest
from sheetforge.formats.reading import File

# Values by key. Each part of a map has a key of its own, such as `skills.Listen`.
Values = dict[str, Any]

_PLAIN = {str, int, bool, type(None)}

_Made = Annotated[
    frozenset[str],
    BeforeValidator(lambda stored: stored.split() if isinstance(stored, str) else stored),
    PlainSerializer(lambda made: " ".join(sorted(made))),
]
_Asked = Annotated[
    dict[str, str],
    BeforeValidator(
        lambda stored: (
            dict(pair.partition("=")[::2] for pair in stored.split())
            if isinstance(stored, str)
            else stored
        )
    ),
    PlainSerializer(lambda asked: " ".join(map("=".join, sorted(asked.items())))),
]


def fingerprint(*values: object) -> str:
    """Eight characters that stand for these values."""
    is_plain = _PLAIN.issuperset(map(type, values))
    return (_remembered_fingerprint if is_plain else _fingerprint)(*values)


def _fingerprint(*values: object) -> str:
    return digest(_AS_JSON(values).encode())[:8]


# Most are of keys, or of scores that many people have.
_remembered_fingerprint = lru_cache(maxsize=8192, typed=True)(_fingerprint)


def _picture(portrait: Path | bytes) -> str:
    """A picture counts by its content, since a kit has its own copy."""
    return digest(portrait if isinstance(portrait, bytes) else File(portrait).content)


_AS_JSON = json.JSONEncoder(sort_keys=True, default=_picture).encode


def top_key(key: str) -> str:
    return key.partition(".")[0]


def value_fingerprint(key: str, value: object) -> str:
    """A tie is known by its words and its other end, wherever it stands in the list."""
    return fingerprint("ties" if key.startswith("ties.") else key, value)


class Fingerprints(Model):
    """Of each value that a build `made`, and of each that the sources `asked` for, by its key's."""

    made: _Made = frozenset()
    asked: _Asked = Field(default_factory=dict)

    def typed(self, ours: Values) -> Values:
        """The values that no build made, which are therefore the Keeper's."""
        return {k: v for k, v in ours.items() if value_fingerprint(k, v) not in self.made}

    def was_asked(self, key: str, value: object = None) -> bool:
        """Whether the sources gave this key any value or, if one is given, this value."""
        stored = self.asked.get(fingerprint(key))
        return bool(stored) if value is None else stored == fingerprint(value)

    def add(self, made: Values, asked: Values) -> None:
        self.made |= {value_fingerprint(key, value) for key, value in made.items()}
        self.asked = self.asked | {fingerprint(k): fingerprint(v) for k, v in asked.items()}


class SeatRecord(Fingerprints):
    """One investigator of the last build."""

    id: Text
    spare: Flag = False
    role: Text | None = None
    # The fingerprint of their sign-up, or of the last one to have had this open seat.
    row: Text | None = None
    last_row: Text | None = None
    added_by_hand: Flag = False
    dropped_by_hand: Flag = False
    # From a release that kept no base, so any value that seems rolled may have been typed.
    unsure: Flag = False


class TableTraits(Model):
    """What tells which table a kit is for. Only `identity` is the same through every change."""

    identity: Text = ""
    id: Text | None = None
    label: Text | None = None
    slot: Text | None = None
    scenario: Text | None = None
    scenario_file: Text | None = None
    keeper: Text | None = None


class SeatCount(Model):
    """How many seats the table `wanted`, and how many more or fewer the Keeper made it."""

    wanted: Whole | None = None
    by_hand: Whole = 0


class Base(Fingerprints):
    """A table's last build. Its own fingerprints are those of the party's shared values."""

    table: TableTraits
    folder: Text | None = None
    fill: Text | None = None
    players: SeatCount = Field(default_factory=SeatCount)
    spares: SeatCount = Field(default_factory=SeatCount)
    seats: list[SeatRecord] = Field(default_factory=list)
