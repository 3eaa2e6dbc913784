"""Decides which of the sign-ups' requests get a seat, which wait, and which no longer count."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass

from sheetforge.core.errors import Problem, quoted
from sheetforge.core.fields import key_of
from sheetforge.core.report import Report
from sheetforge.event.files import Entry
from sheetforge.event.signups.answers import meaning, place_in_queue
from sheetforge.event.signups.table_names import words_of
from sheetforge.event.times import Moment, readings
from sheetforge.formats.tables.matching import listed
from sheetforge.formats.tables.rows import Row, rows_named


@dataclass(eq=False)
class Request:
    """One row's request for one table. With no `entry`, it declines the slot of its `column`.

    `row` has only the cells that describe the player and their investigator.
    """

    row: Row
    entry: Entry | None
    column: str = ""
    status: str = ""
    timestamp: str = ""

    @property
    def player(self) -> str:
        return str(self.row.cells.get("player", ""))

    @property
    def who(self) -> str:
        return quoted(self.player) if self.player else "this row"


class Decisions:
    """Which sign-ups get a seat.

    `seated` and `waiting` are in order. Each of the `clashes` is between the tables given.
    """

    def __init__(self, requests: Sequence[Request], report: Report) -> None:
        self._report = report
        self._times = _times_of(requests)
        self.clashes: list[tuple[Problem, list[Entry]]] = []
        current = self._latest(requests, lambda each: each.column or None)
        current = self._latest([each for each in current if each.entry], lambda each: each.entry)
        by_status = defaultdict(list)
        # Where nobody is marked as confirmed, only the exceptions are marked.
        unmarked = None if any(_status(each) == "confirmed" for each in requests) else "confirmed"
        for each in current:
            by_status[_status(each) if each.status else unmarked].append(each)
        self.seated = self._latest(by_status["confirmed"], _slot)
        self.waiting = sorted(by_status["waiting"], key=self._turn)
        self._find_clashes()
        self._tell_of_unseated(by_status["cancelled"], by_status[None])

    def _latest(
        self, requests: Sequence[Request], subject: Callable[[Request], Hashable]
    ) -> list[Request]:
        """The requests, except those that the same player answered again on the same `subject`."""
        replaced = set()
        for group in _by_player(requests, subject):
            if not (last := self._last_of(group)):
                continue
            for each in (each for each in group if each.row.number != last.row.number):
                replaced.add(each)
                if each.entry:
                    message = (
                        f"{each.who} answered again in row {last.row.number}, which counts in "
                        f"place of this answer for {quoted(each.entry.table.label)}."
                    )
                    self._report.note(str(each.row.problem(message)))
        return [each for each in requests if each not in replaced]

    def _last_of(self, group: Sequence[Request]) -> Request | None:
        """The latest request, or None unless every way of reading the dates gives the same."""
        found = set()
        for times in self._times:
            if not all(each.timestamp in times for each in group):
                return None
            last = max(times[each.timestamp] for each in group)
            found |= {each for each in group if times[each.timestamp] == last}
        return found.pop() if len({each.row.number for each in found}) == 1 else None

    def _turn(self, request: Request) -> tuple[object, ...]:
        time = self._times[0].get(request.timestamp)
        place = place_in_queue(request.status)
        return place is None, place, time is None, time or ()

    def _find_clashes(self) -> None:
        for group in _by_player(self.seated, _slot):
            entries = list(dict.fromkeys(each.entry for each in group if each.entry))
            if len(entries) > 1:
                tables = listed(quoted(entry.table.label) for entry in entries)
                rows = rows_named(sorted({each.row.number for each in group}))
                message = (
                    f"{group[0].who} is at two tables in one slot ({rows}): {tables}. "
                    "Keep one, or tell two players of one name apart."
                )
                if any(each.timestamp for each in group):
                    message += " Their timestamps do not tell which answer is the later."
                self.clashes.append((group[-1].row.problem(message, "player"), entries))
        # A form that is sent twice makes two rows.
        for _, *repeats in _by_player(self.seated, lambda each: each.entry):
            for each in repeats:
                assert each.entry
                twice = f"{each.who} is at {quoted(each.entry.table.label)} already"
                message = f"{twice}, and gets a second seat. Remove a row, or tell the two apart."
                self._report.warn(each.row.problem(message, "player"))

    def _tell_of_unseated(self, cancelled: Sequence[Request], unclear: Sequence[Request]) -> None:
        for each in unclear:
            why = f"{quoted(each.status)} is not confirmed" if each.status else "it is empty"
            self._report.warn(each.row.problem(f"{each.who} gets no seat, as {why}.", "status"))
        for state, requests in (("cancelled", cancelled), ("waiting", self.waiting)):
            by_table = defaultdict(list)
            for each in requests:
                by_table[each.entry].append(each)
            for entry, group in by_table.items():
                assert entry
                names = listed(each.player or f"row {each.row.number}" for each in group)
                message = f"{state} at {quoted(entry.table.label)}, and not seated: {names}."
                self._report.warn(group[0].row.problem(message))


def _status(request: Request) -> str | None:
    return meaning("status", request.status)


def _slot(request: Request) -> Hashable:
    return words_of(request.entry and request.entry.table.slot) or None


def _by_player(
    requests: Iterable[Request], subject: Callable[[Request], Hashable]
) -> list[list[Request]]:
    """Each group of two or more that one player made on one subject."""
    groups = defaultdict(list)
    for each in requests:
        if each.player and subject(each):
            groups[key_of(each.player), subject(each)].append(each)
    return [group for group in groups.values() if len(group) > 1]


def _times_of(requests: Sequence[Request]) -> list[dict[str, tuple[int, int]]]:
    """Each timestamp that is understood, by each way of reading their dates.

    A form lists its answers as they came, so a reading that has them in order is the right one.
    """
    texts = list(dict.fromkeys(each.timestamp for each in requests))
    ways = [
        {text: _number(each) for text, each in zip(texts, moments, strict=True) if each.day}
        for moments in readings(texts)
    ]
    return [way for way in ways if list(way.values()) == sorted(way.values())] or ways


def _number(moment: Moment) -> tuple[int, int]:
    return moment.day.toordinal() if moment.day else 0, moment.seconds or 0
