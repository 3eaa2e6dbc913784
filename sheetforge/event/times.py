"""Puts slots and timestamps in order of time, however their dates are written."""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from sheetforge.event.dates import DAYS, SHORT_DAYS, dates_by_reading, year_in

PARTS_OF_DAY = {"morning": 9, "afternoon": 14, "evening": 19, "night": 21}

_CLOCK = re.compile(
    r"(?i)(?<![\d./-])(\d\d?)(?:[:h](\d\d)(?::(\d\d))?|\.(\d\d)(?![\d.]))?(?: ?([ap])\.?m\b)?"
)
_DAY_SECONDS = 24 * 3600
# A spreadsheet's count of days, from 1982 to 2091, with the time of day as its fraction.
_SERIAL = re.compile(r"[3-6]\d{4}(?:[.,]\d+)?")
_SERIAL_ZERO = datetime(1899, 12, 30)


class Moment(NamedTuple):
    """As much as a text says of when. `weekday` is 0 for Monday."""

    day: date | None
    weekday: int | None
    seconds: int | None

    @property
    def sortable(self) -> str | None:
        """The moment as text that sorts, such as `2027-03-05 19:00`, if it has a date."""
        hours, minutes = divmod((self.seconds or 0) // 60, 60)
        clock = "" if self.seconds is None else f" {hours:02}:{minutes:02}"
        return f"{self.day}{clock}" if self.day else None


def readings(texts: Sequence[str]) -> list[list[Moment]]:
    """The texts' moments, once with 3/5 as March and once as May, unless a date rules one out."""
    texts = list(map(_serial_spelt_out, texts))
    usual_year = next(filter(None, map(year_in, texts)), None)
    dates = [dates_by_reading(text, usual_year) for text in texts]
    found = []
    for way in (0, 1):
        if all(each[way] or not any(each) for each in dates):
            moments = [_moment(text, each[way]) for text, each in zip(texts, dates, strict=True)]
            if moments not in found:
                found.append(moments)
    return found or [[_moment(text, None) for text in texts]]


def likeliest_moments(slots: Sequence[str]) -> list[Moment]:
    """When each slot is. An event is short, so 3/5 is read so that the dates lie closest."""

    def span(moments: list[Moment]) -> int:
        days = [each.day.toordinal() for each in moments if each.day]
        return max(days, default=0) - min(days, default=0)

    return min(readings(slots), key=span)


def in_order_of_time(slots: Sequence[str]) -> list[int]:
    """The slots' indexes, earliest first. Those with no day or time come last, in their order."""
    moments = likeliest_moments(slots)
    are_dated = all(each.day for each in moments if each.weekday is not None)
    weekdays = sorted({each.weekday for each in moments if each.weekday is not None})
    # The event starts after the longest run of days with no game, so Monday may follow Sunday.
    gaps = pairwise([weekdays[-1] - 7, *weekdays]) if weekdays else [(0, 0)]
    first = max(gaps, key=lambda gap: gap[1] - gap[0])[1]

    def when(index: int) -> float:
        day, weekday, seconds = moments[index]
        if weekday is None:
            return float("inf") if weekdays or seconds is None else seconds
        days = day.toordinal() if day and are_dated else (weekday - first) % 7
        return days * _DAY_SECONDS + (seconds or 0)

    return sorted(range(len(slots)), key=when)


def _serial_spelt_out(text: str) -> str:
    """A date that was saved as a number, such as 45123.52, becomes `2023-07-16 12:28:48`."""
    if not _SERIAL.fullmatch(text):
        return text
    seconds = round(float(text.replace(",", ".")) * _DAY_SECONDS)
    return str(_SERIAL_ZERO + timedelta(seconds=seconds))


def _moment(text: str, day: date | None) -> Moment:
    words = re.findall(r"[a-z]+", text.casefold())
    named = (DAYS.index(SHORT_DAYS[word]) for word in words if word in SHORT_DAYS)
    weekday = next(named, day.weekday() if day else None)
    hours = (PARTS_OF_DAY[word] * 3600 for word in words if word in PARTS_OF_DAY)
    seconds = _clock(re.sub(r"(?<=\d)T(?=\d)", " ", text))
    return Moment(day, weekday, next(hours, None) if seconds is None else seconds)


def _clock(text: str) -> int | None:
    for hour, minute, second, after_dot, half in _CLOCK.findall(text):
        if minute or after_dot or half:
            hours = int(hour) % 12 + 12 * (half.lower() == "p") if half else int(hour)
            return (hours * 60 + int(minute or after_dot or 0)) * 60 + int(second or 0)
    return None
