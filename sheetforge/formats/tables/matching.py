"""Settles which key each column is read as, tells the user, and gives the rows under those keys."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, Literal

from sheetforge.core.errors import Problem, SheetforgeError, did_you_mean, not_one_of, quoted
from sheetforge.core.fields import key_of
from sheetforge.core.report import Column, Reading, Report
from sheetforge.formats.reading import File
from sheetforge.formats.tables.contacts import has_contact_details, without_contact_details
from sheetforge.formats.tables.rows import Row, Tab
from sheetforge.formats.tables.vocabulary import (
    Meaning,
    Vocabulary,
    is_contact,
    is_of_a_form,
    is_private,
    is_unused,
)

# For a key, whether a column's cells could be its values. Asked only of other people's words.
Fits = Mapping[str, Callable[[list[Any]], bool]]

_MOST_NAMED = 20


class Columns:
    """The key that each of a tab's columns is read as.

    What the user said comes first, then our own keys, then other words for them.
    """

    def __init__(
        self, file: File, tab: Tab, vocabulary: Vocabulary, fits: Fits | None = None
    ) -> None:
        self.tab, self._file, self._vocabulary = tab, file, vocabulary
        self._filled = {header for row in tab.rows for header in row.cells}
        self._read: dict[str, Column] = {}
        self._by_key: dict[str | None, dict[str, None]] = defaultdict(dict)
        for number, header in enumerate(tab.headers, 1):
            self._put(self._given_or_own(header, number))
        self._refuse_rivals()
        self._match_words(fits or {})
        self._find_contact_details()

    def of(self, key: str) -> list[str]:
        """The headers that are read as a key."""
        return list(self._by_key[key])

    def why(self, header: str) -> str:
        return self._read[header].why

    def key(self, header: str) -> str | None:
        return self._read[header].key

    def change(
        self, header: str, key: str | None, why: Literal["unknown", "unused"] = "unknown"
    ) -> None:
        """Read a column as another key, or as none, where its header misleads."""
        self._put(Column(header, key, "word" if key else why))

    def tell(self, report: Report, *, warn: bool = True) -> None:
        """Say how the columns were read and, with `warn`, which were not understood."""
        top, columns = self.tab.top, tuple(self._read.values())
        report.readings.append(Reading(str(self._file), top.sheet, columns, self._vocabulary.keys))
        single = (c for c in columns if c.key and c.key not in self._vocabulary.joined)
        if twice := [c.header for c in single if c.header in self.tab.repeated]:
            message = "two columns are headed {}. Keep one."
            raise SheetforgeError(*(top.problem(message.format(quoted(each))) for each in twice))
        filled = [column for column in columns if column.header in self._filled]
        told = {
            "read {}": [
                f"{quoted(c.header)} as {c.key}" for c in filled if c.key and c.why != "own"
            ],
            "left out {}": [
                quoted(c.header) for c in filled if not c.key and c.why in ("unused", "given")
            ],
            "left out the contact details in {}": [
                quoted(c.header) for c in filled if c.why == "contact"
            ],
            "left out the private {}": [quoted(c.header) for c in filled if c.why == "private"],
        }
        if parts := [form.format(listed(names)) for form, names in told.items() if names]:
            report.note(f"{top.home}: {'; '.join(parts)}.")
        if warn and (unknown := [column.header for column in filled if column.why == "unknown"]):
            spent = {*map(key_of, unknown), *(column.key for column in columns)}
            free = [key for key in self._vocabulary.keys if key not in spent]
            noun = "column" if len(unknown) == 1 else "columns"
            message = f"left out the {noun} {listed(map(quoted, unknown))}.{hints(unknown, free)}"
            report.warn(replace(top.problem(message), remedy=("column", f"{unknown[0]}=KEY")))

    def used(self, rows: Iterable[Row], report: Report, *, private: bool = True) -> list[Row]:
        """These rows with only the cells that are read, or an error for each that cannot be.

        With `private`, contact details are taken out. Our own columns keep theirs, which may be
        part of a story, unless the sheet `is_form`.
        """
        kept, faults, scrubbed = [], [], dict[str, None]()
        read = {header for header in self._read if self.key(header)}
        theirs = {h for h in read if private and (self.is_form or self.why(h) != "own")}
        for row in rows:
            if not (theirs or row.errors or row.warnings) and read.issuperset(row.cells):
                kept.append(row)
                continue
            cells = {header: cell for header, cell in row.cells.items() if header in read}
            faults += self.faults(row)
            for header, cell in list(cells.items()):
                if header in row.warnings:
                    report.warn(row.problem(row.warnings[header], header))
                if header in theirs and has_contact_details(cell):
                    scrubbed[quoted(header)] = None
                    cells[header] = without_contact_details(cell)
            kept.append(replace(row, cells={h: cell for h, cell in cells.items() if cell != ""}))
        if faults:
            raise SheetforgeError(*faults)
        if scrubbed:
            left_out = f"left out the contact details in {listed(scrubbed)}"
            report.note(f"{self.tab.top.home}: {left_out}.")
        return kept

    def faults(self, row: Row) -> list[Problem]:
        """A problem for each cell of the row that is read and holds an error."""
        return [row.problem(error, h) for h, error in row.errors.items() if self.key(h)]

    def _put(self, column: Column) -> None:
        if earlier := self._read.get(column.header):
            del self._by_key[earlier.key][column.header]
        self._read[column.header], self._by_key[column.key][column.header] = column, None

    def _given_or_own(self, header: str, number: int) -> Column:
        given = self._file.columns
        typed = next((each for each in given if _is_meant(each, header, number, self.tab)), None)
        if typed is not None:
            return Column(header, self._given_key(header, given[typed]), "given")
        if key := self._vocabulary.own(header):
            return Column(header, key, "own")
        return Column(header, None, "unknown")

    def _given_key(self, header: str, wanted: str) -> str | None:
        if key_of(wanted) in ("", "none"):
            return None
        if is_contact(header):
            message = f"{quoted(header)} is for contact details, which are never printed."
            raise SheetforgeError(self.tab.top.problem(f"{message} If it is not, rename it."))
        if key := self._vocabulary.key_for(wanted):
            return key
        keys = self._vocabulary.keys
        message = f"{quoted(wanted)} is not a key.{did_you_mean(wanted, keys)}"
        raise SheetforgeError(self.tab.top.problem(f"{message} Use one of: {', '.join(keys)}."))

    def _refuse_rivals(self) -> None:
        given: dict[str, str] = {}
        for header, key, why in self._read.values():
            is_single = why == "given" and key and key not in self._vocabulary.joined
            if is_single and given.setdefault(str(key), header) != header:
                both = f"{quoted(given[str(key)])} and {quoted(header)}"
                raise SheetforgeError(self.tab.top.problem(f"{both} cannot both be {key}."))

    def _match_words(self, fits: Fits) -> None:
        vocabulary = self._vocabulary
        given = {column.key for column in self._read.values() if column.why == "given"}
        meanings: dict[str, Meaning] = {}
        for header, key, why in list(self._read.values()):
            if why == "own" and key in given and key not in vocabulary.joined:
                self.change(header, None)
            if why != "unknown":
                continue
            meaning = vocabulary.meaning(header)
            cells = self.tab.cells(header) if meaning else []
            if is_contact(header):
                self._put(Column(header, None, "contact"))
            elif meaning and (not cells or fits.get(meaning.key, bool)(cells)):
                meanings[header] = meaning
            elif is_private(header):
                self._put(Column(header, None, "private"))
            elif is_unused(header):
                self._put(Column(header, None, "unused"))
        self._move_own_keys_aside(meanings)
        owned = {column.key for column in self._read.values() if column.why == "own"}
        for header in sorted(meanings, key=lambda h: (h not in self._filled, meanings[h].rank)):
            key, _, is_question = meanings[header]
            if (key not in owned or is_private(header)) and (
                key in vocabulary.joined or not self.of(key)
            ):
                self._put(Column(header, key, "question" if is_question else "word"))

    def _find_contact_details(self) -> None:
        """Mark the unknown columns whose cells are mostly contact details, and set `is_form`."""

        def holding(header: str) -> list[bool]:
            return [has_contact_details(cell) for cell in self.tab.cells(header)]

        people = [header for key in self._vocabulary.people for header in self.of(key)]
        for header, _, why in list(self._read.values()) if self._vocabulary.people else ():
            if why == "unknown" and 2 * sum(found := holding(header)) > len(found):
                self._put(Column(header, None, "contact"))
        has_column = any(column.why == "contact" for column in self._read.values())
        is_asked = any(map(is_of_a_form, self.tab.headers))
        self.is_form = has_column or is_asked or any(any(holding(header)) for header in people)

    def _move_own_keys_aside(self, meanings: Mapping[str, Meaning]) -> None:
        """Beside a column headed Character Name, one headed Name is the player's."""
        for key, other in self._vocabulary.beside.items():
            rivals = [meaning for meaning in meanings.values() if meaning.key == key]
            is_rivalled = rivals or any(self.why(header) == "given" for header in self.of(key))
            is_free = not self.of(other) and all(m.key != other for m in meanings.values())
            for header in self.tab.headers if is_rivalled and is_free else ():
                if self._vocabulary.own(header) == key and self.why(header) != "given":
                    self.change(header, other)


def _is_meant(typed: str, header: str, number: int, tab: Tab) -> bool:
    """Whether the user means this column: by its header or, failing any such, by its number."""
    if key_of(typed).rstrip("?:") == key_of(header).rstrip("?:"):
        return True
    return typed == str(number) and typed not in tab.headers


def check_given(file: File, tabs: list[Tab], report: Report) -> None:
    """Warn of each header that the user named and the file lacks, unless others may have it."""
    columns = [(header, n, tab) for tab in tabs for n, header in enumerate(tab.headers, 1)]
    for typed in file.columns:
        is_found = any(_is_meant(typed, *column) for column in columns)
        if file.columns_found is not None:
            file.columns_found.update([typed] if is_found else [])
        elif not is_found:
            known = dict.fromkeys(header for header, _, _ in columns)
            report.warn(Problem(not_one_of(typed, known, "one of its columns"), str(file)))


def hints(headers: Iterable[str], keys: Sequence[str]) -> str:
    """Most columns that are left out are meant, so only a likely slip gets a hint."""
    found = (did_you_mean(header, keys, likeness=0.75) for header in islice(headers, _MOST_NAMED))
    return "".join(dict.fromkeys(found))


def listed(names: Iterable[str]) -> str:
    shown = list(names)
    if len(shown) > _MOST_NAMED:
        shown[_MOST_NAMED:] = [f"and {len(shown) - _MOST_NAMED:,} more"]
    return ", ".join(shown)
