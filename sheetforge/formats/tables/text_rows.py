"""Splits the text of a CSV or TSV file into rows of cells."""

import csv
import re
from collections.abc import Iterator
from io import StringIO

_DELIMITERS = ",;\t|"
_DECLARED_DELIMITER = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
# A cell between tabs that starts with a quotation mark: wholly inside a pair of them, or not.
_QUOTED_CELL = re.compile(
    r'(?<![^\t\r\n]) *(?:"(?P<inside>(?:[^"]|"")*+)"(?![^\t\r\n])|"[^\t\r\n]*)'
)
_NEEDS_QUOTES = re.compile(r'["\t\r\n]')


def delimiters(text: str, suffix: str) -> str:
    """The separators that the text may have, likeliest first."""
    if declared := _DECLARED_DELIMITER.match(text):
        return declared[1]
    return "\t" + _DELIMITERS.replace("\t", "") if suffix == ".tsv" else _DELIMITERS


def split(text: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    """Every row, empty or not. With `strict`, a misplaced quotation mark raises a `csv.Error`."""
    if declared := _DECLARED_DELIMITER.match(text):
        text = "\n" + text[declared.end() :]
    if delimiter == "\t" and '"' in text and "\t" in text:
        text = _with_quotations_kept(text)
    lines = StringIO(text, newline="")
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _with_quotations_kept(text: str) -> str:
    """Escape the quotation marks in tab-separated text that are a part of a cell.

    Google Sheets and most scripts quote nothing between tabs.
    """
    quotes_cells = _quotes_cells(text)

    def kept(cell: re.Match[str]) -> str:
        if quotes_cells and cell["inside"] is not None:
            return cell[0]
        return '"{}"'.format(cell[0].strip().replace('"', '""'))

    return _QUOTED_CELL.sub(kept, text)


def _quotes_cells(text: str) -> bool:
    """Whether the program that saved this text put quotation marks round any cell."""
    quoted = [cell for cell in _QUOTED_CELL.finditer(text) if cell["inside"] is not None]
    if any(cell.start() == 0 or _NEEDS_QUOTES.search(cell["inside"]) for cell in quoted):
        return True
    # Excel quotes each cell that has a comma, and no other.
    return all("," in cell["inside"] for cell in quoted) and "," not in _QUOTED_CELL.sub("", text)
