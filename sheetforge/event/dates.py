"""Reads dates. A workbook's are 2027-03-05, and players write "Friday" or "5th March"."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import partial

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
SHORT_DAYS = {day[:length]: day for day in DAYS for length in range(3, len(day) + 1)}

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_LEAP_YEAR = 2000
_ISO = re.compile(r"\d{4}-\d\d-\d\d")
_MONTH = (
    r"(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = r"(\d\d?)(?:st|nd|rd|th)?\b(?!:)"
_YEAR = r"(?:,? \d{4}\b)?"
_DAY_FIRST = re.compile(rf"(?ia)(?<![\w:]){_DAY}(?: of)?[ -]{_MONTH}{_YEAR}")
_MONTH_FIRST = re.compile(rf"(?ia)\b{_MONTH} {_DAY}{_YEAR}")
_IN_FIGURES = re.compile(r"\b(\d\d?)(?:/(\d\d?)(?:/\d{2,4})?|\.(\d\d?)\.\d{2,4})\b")
_SHORT_YEAR = re.compile(r"(?i)\b\d\d?([./-])(?:\d\d?|[a-z]{3})\1(\d\d)\b")


def dates_in(text: str | None) -> list[date]:
    found = []
    for written in _ISO.findall(text or ""):
        with suppress(ValueError):
            found.append(date.fromisoformat(written))
    return found


def possible_dates(text: str) -> set[date]:
    """Every date that the text may mean. 3/5 gives both of its days, in no particular year."""
    found = set(dates_in(text))
    for first, after_slash, after_dot in _IN_FIGURES.findall(text):
        one, other = int(first), int(after_slash or after_dot)
        for month, day in ((one, other), (other, one)):
            with suppress(ValueError):
                found.add(date(_LEAP_YEAR, month, day))
    return found


def dates_by_reading(text: str, usual_year: int | None) -> tuple[date | None, date | None]:
    """The text's date if months come before days, and if days come first."""
    in_year = partial(_date_or_none, year_in(text) or usual_year or _LEAP_YEAR)
    if found := re.search(r"\b\d{4}[-/.](\d\d?)[-/.](\d\d?)(?!\d)", text):
        month, day = int(found[1]), int(found[2])
    elif found := _IN_FIGURES.search(text):
        one, other = int(found[1]), int(found[2] or found[3])
        return in_year(one, other) if found[2] else None, in_year(other, one)
    elif found := _DAY_FIRST.search(text):
        month, day = _month_number(found[2]), int(found[1])
    elif found := _MONTH_FIRST.search(text):
        month, day = _month_number(found[1]), int(found[2])
    else:
        return None, None
    return in_year(month, day), in_year(month, day)


def year_in(text: str) -> int | None:
    if found := re.search(r"\b(?:19|20)\d\d\b", text):
        return int(found[0])
    found = _SHORT_YEAR.search(text)
    return 2000 + int(found[2]) if found else None


def _date_or_none(year: int, month: int, day: int) -> date | None:
    with suppress(ValueError):
        return date(year, month, day)
    return None


def _month_number(name: str) -> int:
    return _MONTHS.index(name[:3].lower()) + 1


def with_dates(text: str, dates: Iterable[date]) -> str:
    """Respell each of these `dates` in the text as a workbook has it, such as 2027-03-05.

    3/5 becomes 5 March or 3 May, if only one of the two is among them.
    """
    known = {(each.month, each.day): each.isoformat() for each in dates}

    def named(written: str, month: str, day: str) -> str:
        return known.get((_month_number(month), int(day)), written)

    def figured(found: re.Match[str]) -> str:
        first, second = int(found[1]), int(found[2] or found[3])
        meant = {known[day] for day in ((first, second), (second, first)) if day in known}
        return meant.pop() if len(meant) == 1 else found[0]

    text = _MONTH_FIRST.sub(lambda found: named(found[0], found[1], found[2]), text)
    text = _DAY_FIRST.sub(lambda found: named(found[0], found[2], found[1]), text)
    return _IN_FIGURES.sub(figured, text)
