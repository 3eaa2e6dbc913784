"""Who has been met elsewhere: at an event's other tables, or in last week's party."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

_PLAIN_WORD = re.compile(r"(?<![\w’'{-])[a-z]{4,}")
_MARK_WORDS = 14
_FEWEST_WORDS = 5


def plain_words(text: str) -> list[str]:
    """The longer lower-case words of a text, which stay the same whatever names are put into it."""
    return _PLAIN_WORD.findall(text)


@lru_cache(maxsize=8192)
def text_fingerprint(text: str) -> str:
    """What a text is known by, whatever names are put into it: its first lower-case words."""
    words = plain_words(text)[:_MARK_WORDS]
    return " ".join(words) if len(words) >= _FEWEST_WORDS else text


@dataclass(frozen=True)
class Seen:
    """The names and stories that other parties have, and that are not to be rolled again.

    `names` are case-folded. Texts are counted by fingerprint, and those `near` are worst to repeat.
    """

    names: frozenset[str] = frozenset()
    near: Counter[str] = field(default_factory=Counter)
    far: Counter[str] = field(default_factory=Counter)


def text_fingerprints(texts: Iterable[str | None]) -> list[str]:
    return [text_fingerprint(text) for text in texts if text]
