"""Which of our keys a header means, by the words of vocabulary.yaml."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from sheetforge.core.fields import key_of
from sheetforge.core.resources import read_table

_WORD = re.compile(r"[^\W_]+")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_CLAUSE_END = re.compile(r"[,.?!:;\n]| [-–—] ")
_ALTERNATIVE = re.compile(r"(?i)[/&,+]|\b(?:or|and)\b")
_A_NAME = ({"name"}, {"player"}, {"player", "name"}, {"full", "name"}, {"real", "name"})
_LONGEST_HEADER = 300
_TELLING = 4
_SHORT_FOR = {
    "num": "number",
    "nr": "number",
    "maximum": "max",
    "minimum": "min",
    "yours": "player",
}


class Meaning(NamedTuple):
    """Of two columns for one key, that with the lower `rank` is read."""

    key: str
    rank: int
    is_question: bool = False


def word_lists() -> Mapping[str, Any]:
    lists: Mapping[str, Any] = read_table(Path(__file__).with_suffix(".yaml"))
    return lists


class Vocabulary:
    """The `keys` of one kind of file, and the words for them.

    `own` gives the key that a header spells outright, for a format with more headers than keys.
    `extra` are a caller's further keys and their words, which come first.
    """

    def __init__(
        self,
        kind: str,
        keys: Iterable[str],
        own: Callable[[str], str | None] | None = None,
        extra: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        lists, extra = word_lists()[kind], extra or {}
        self.keys = tuple(dict.fromkeys((*keys, *extra)))
        self.joined: Sequence[str] = lists.get("joined", ())
        self.beside: Mapping[str, str] = lists.get("beside", {})
        self.people: Sequence[str] = lists.get("people", ())
        # The search for the header row asks about the same cells again and again.
        self._own, self._telling = own and cache(own), lists["telling"]
        self._owners = lists["owners"]
        self._for_keeper: str | None = lists.get("for_keeper")
        self._never_private = {*lists.get("never_private", ()), *extra}
        self._words: dict[str, Meaning] = {}
        self._questions: dict[frozenset[str], str | None] = {
            frozenset([word]): key for word, key in lists.get("asked", {}).items()
        }
        for key, words in (*extra.items(), *lists["words"].items(), *((k, ()) for k in self.keys)):
            for rank, word in enumerate((key, *words)) if key in self.keys else ():
                self._words.setdefault(_squashed(word), Meaning(key, rank))
                self._questions.setdefault(_gist(word), key)
        self._anywhere = {
            word: self._words.get(_squashed(word)) for word in lists.get("anywhere", ())
        }

    def own(self, header: str) -> str | None:
        if len(header) > _LONGEST_HEADER:
            return None
        if key_of(header) in self.keys:
            return key_of(header)
        return self._own(header) if self._own else None

    def meaning(self, header: str) -> Meaning | None:
        """What a header that is not our own stands for."""
        if len(header) > _LONGEST_HEADER:
            return None
        found = self._meaning(header)
        if not is_private(header) or (found and self._may_be_private(header, found.key)):
            return found
        # A column headed just GM holds a name.
        if self._for_keeper and _gist(header) - _listed("private") - {"name", "names"}:
            return Meaning(self._for_keeper, len(self._words))
        return None

    def _may_be_private(self, header: str, key: str) -> bool:
        """Whether the key is not printed, or has the private word in its name, as `secret` does."""
        said = _listed("private").intersection(_words_of(header))
        return key in self._never_private or said <= set(_words_of(key))

    def _meaning(self, header: str) -> Meaning | None:
        for spelling in _with_brackets_read(header):
            if found := self._words.get(_squashed(spelling)):
                return found
            if key := self.own(spelling):
                return Meaning(key, 0)
            if is_unused(spelling):
                return None
        if _offers_a_name(header):
            return self._words.get("player")
        if found := self._words.get(_squashed(header)):
            return found
        numbered = self._words.get(_squashed(header).rstrip("0123456789"))
        if numbered and numbered.key in self.joined:
            return numbered
        key = None if is_unused(header) else self._asked(header)
        return Meaning(key, len(self._words), is_question=True) if key else None

    def key_for(self, header: str) -> str | None:
        meaning = self.meaning(header)
        return self.own(header) or (meaning.key if meaning else None)

    def likeness(self, headers: Iterable[str]) -> int:
        """How much some cells look like this kind's headers. Our own keys count double."""
        weights = {}
        for header in headers:
            if self.own(header):
                weights[key_of(header)] = 2
            elif meaning := self.meaning(header):
                weights.setdefault(meaning.key, 1)
        return sum(weights.values())

    def claim(self, headers: Sequence[str]) -> int:
        """`likeness`, with far more weight on the keys that set this kind apart from the others."""
        telling = set(map(self.key_for, headers)).intersection(self._telling)
        return self.likeness(headers) + _TELLING * len(telling)

    def _asked(self, header: str) -> str | None:
        keys = set()
        for clause in _CLAUSE_END.split(_BRACKETS.sub(" ", header)):
            gist = _gist(clause)
            # One bare word, as in "Sanity, current", is no question.
            if gist and len(_words_of(clause)) > 1:
                of_anyone = gist.difference(self._owners)
                keys.add(
                    self._questions.get(gist if gist in self._questions else of_anyone or gist)
                )
        spaced = f" {' '.join(_words_of(header))} "
        keys |= {
            found.key for word, found in self._anywhere.items() if found and f" {word} " in spaced
        }
        keys.discard(None)
        return keys.pop() if len(keys) == 1 else None


def is_contact(header: str) -> bool:
    """Whether a header asks for contact details, rather than for a name first of all."""
    return _has_word_of("contact", header) and not _offers_a_name(header)


def is_private(header: str) -> bool:
    """Whether a header says that its column is not for the players' eyes."""
    return _has_word_of("private", header)


def is_of_a_form(header: str) -> bool:
    return _squashed(header) in _listed("of_forms")


def is_unused(header: str) -> bool:
    spellings = (header, *_with_brackets_read(header))
    return not _listed("unused").isdisjoint(map(_squashed, spellings))


def _has_word_of(name: str, header: str) -> bool:
    return not _listed(name).isdisjoint([*_words_of(header), _squashed(header)])


def _offers_a_name(header: str) -> bool:
    """Whether a name would answer it, as with `Name or Discord handle` but not `Discord (name)`."""
    choices = _ALTERNATIVE.split(_BRACKETS.sub(" ", header))
    return _has_word_of("contact", header) and any(_gist(each) in _A_NAME for each in choices)


def _with_brackets_read(header: str) -> list[str]:
    """The header with its bracketed words put first, and last: `Name (PC)` may be `PC Name`."""
    if not (asides := _BRACKETS.findall(header)):
        return []
    aside, rest = " ".join(each[1:-1] for each in asides), _BRACKETS.sub(" ", header).strip()
    return [f"{aside} {rest}", f"{rest} {aside}"]


def is_no_choice(answer: str) -> bool:
    return _squashed(answer) in _listed("no_choice")


def is_called_off(status: str) -> bool:
    return not _listed("called_off").isdisjoint(_words_of(status))


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(map(_squashed, word_lists()[name]))


@lru_cache(maxsize=1024)
def _words_of(text: str) -> tuple[str, ...]:
    spaced = _CAMEL_HUMP.sub(" ", text).replace("#", " number ").casefold()
    return tuple(_SHORT_FOR.get(word, word) for word in _WORD.findall(spaced) if word != "and")


def _squashed(text: str) -> str:
    return "".join(_words_of(_BRACKETS.sub(" ", text))) or text.strip()


def _gist(text: str) -> frozenset[str]:
    return frozenset(_words_of(text)) - _listed("filler")
