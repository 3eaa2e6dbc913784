"""Gives each item of a file's lists a name that stays with it when other items come and go.

An address is a place with each list index replaced by `[name]`. A page that is out of date can
therefore still say which card or table it means. The names are kept only while the server runs.
"""

from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher
from secrets import token_hex
from threading import Lock
from typing import Any

from sheetforge.core.errors import Place
from sheetforge.core.fields import look_up
from sheetforge.core.seeds import digest
from sheetforge.web_backend.folder import ChangedElsewhereError
from sheetforge.web_backend.opened import OpenFile

Address = Sequence[str | int | list[str]]

_MOST_GONE_KEPT = 50
# Every old item of a changed run is weighed against every new one, so only this many are.
_MOST_WEIGHED = 100


class ItemNames:
    """Remembers each list as it was last seen, to tell which of its items is which."""

    def __init__(self) -> None:
        self._lists: dict[object, _NamedList] = defaultdict(_NamedList)
        self._lock = Lock()

    def of(self, key: object, items: list[Any]) -> list[str]:
        with self._lock:
            return self._lists[key].follow(items)


class Addresses:
    """Turns the places of one version of a file into addresses, and back."""

    def __init__(self, opened: OpenFile, names: ItemNames) -> None:
        self._opened, self._names = opened, names
        self._found: dict[Place, list[str]] = {}

    def of(self, place: Sequence[str | int]) -> Address:
        address: list[str | int | list[str]] = []
        for length, step in enumerate(place):
            names = self._at(tuple(place[:length]), address) if isinstance(step, int) else []
            address.append([names[step]] if isinstance(step, int) and step < len(names) else step)
        return address

    def place(self, address: Address) -> Place:
        place: Place = ()
        for length, step in enumerate(address):
            if isinstance(step, list):
                names = self._at(place, address[:length])
                if step[0] not in names:
                    raise ChangedElsewhereError("That has been removed, so nothing was changed.")
                step = names.index(step[0])
            place = (*place, step)
        return place

    def fingerprint(self, place: Sequence[str | int]) -> str:
        """A hash of the value at a place, by which a later change says what it was typed over."""
        return digest(repr(self._opened.value_at(tuple(place))).encode())[:12]

    def _at(self, place: Place, address: Address) -> list[str]:
        if place not in self._found:
            items = self._opened.value_at(place)
            key = self._opened.file.path, repr(list(address))
            self._found[place] = self._names.of(key, items if isinstance(items, list) else [])
        return self._found[place]


class _NamedList:
    def __init__(self) -> None:
        self._items: list[Any] = []
        self._names: list[str] = []
        # Undo may bring these back. They go by their content.
        self._gone: dict[str, str] = {}

    def follow(self, items: list[Any]) -> list[str]:
        """The names of the list's items, now that it has these."""
        if items == self._items:
            return self._names
        old, new = [*map(repr, self._items)], [*map(repr, items)]
        kept = _pairs(self._items, items, old, new)
        names = [
            self._names[kept[n]] if n in kept else self._gone.pop(text, "") or token_hex(4)
            for n, text in enumerate(new)
        ]
        lost = set(range(len(old))).difference(kept.values())
        self._gone |= {old[n]: self._names[n] for n in sorted(lost)}
        self._gone = dict(list(self._gone.items())[-_MOST_GONE_KEPT:])
        self._items, self._names = items, names
        return names


def _pairs(was: list[Any], now: list[Any], old: list[str], new: list[str]) -> dict[int, int]:
    """The old index of each item that stayed, moved or was edited, by its new index."""
    kept: dict[int, int] = {}
    runs = []
    for kind, start, end, since, to in SequenceMatcher(None, old, new, False).get_opcodes():
        if kind == "equal":
            kept.update(zip(range(since, to), range(start, end), strict=True))
        else:
            runs.append((list(range(start, end)), list(range(since, to))))
    left = {old[n]: n for olds, _ in runs for n in olds}
    kept |= {n: left.pop(new[n]) for _, news in runs for n in news if new[n] in left}
    taken = set(kept.values())
    for olds, news in runs:
        olds = [n for n in olds if n not in taken][:_MOST_WEIGHED]
        news = [n for n in news if n not in kept][:_MOST_WEIGHED]
        is_alone = len(olds) == len(news) == 1
        weighed = ((_likeness(was[o], now[n], is_alone), -o, -n) for o in olds for n in news)
        for likeness, o, n in sorted(weighed, reverse=True):
            if likeness and -o not in taken and -n not in kept:
                kept[-n] = -o
                taken.add(-o)
    return kept


def _likeness(old: Any, new: Any, is_alone: bool) -> float:
    """Score how likely `new` is an edit of `old`, or give 0 if it is another item.

    Where it `is_alone` in the old one's place, an item with one value may have a new one.
    """
    marks = [look_up(each, "identity") if isinstance(each, dict) else None for each in (old, new)]
    if all(marks):
        return 2 * (marks[0] == marks[1])
    was, now = (
        {*map(repr, each.values() if isinstance(each, dict) else [each])} for each in (old, new)
    )
    shared, differing = len(was & now), max(len(was - now), len(now - was))
    if shared >= max(differing, 1) or (is_alone and differing <= 1):
        return (1 + shared) / (1 + shared + differing)
    return 0
