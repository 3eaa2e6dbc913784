"""Reads a handout's Markdown: emphasis, struck and underlined words, and tables."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from html import escape
from itertools import groupby
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_core import StateCore

from sheetforge.press.text.emphasis import with_times_escaped

# Markdown has no underline, so people write HTML for it. Any other tag prints as typed.
_TAGS = {"u": "u", "s": "s", "del": "s", "strike": "s"}
MOST_COLUMNS = 12
_RULE_CELL = re.compile(r":?-+:?")


class Table(NamedTuple):
    """Cells as typed. Each row is as long as `aligns`, and `header` may be empty."""

    header: list[str]
    rows: list[list[str]]
    aligns: list[str]


def as_html(text: str) -> str:
    return str(_parser().renderInline(with_times_escaped(text)))


def has_too_wide_a_table(text: str) -> bool:
    tables = (each for each in blocks(text, most_columns=len(text)) if isinstance(each, Table))
    return any(len(table.aligns) > MOST_COLUMNS for table in tables)


def blocks(text: str, most_columns: int = MOST_COLUMNS) -> Iterator[str | Table]:
    """The tables, and the runs of lines that tables and blank lines part.

    A table that is too wide for a leaf stays as lines.
    """
    for block in re.split(r"\n\s*\n", text):
        prose: list[str] = []
        for has_bars, run in groupby(map(str.strip, block.split("\n")), lambda line: "|" in line):
            lines = list(run)
            if has_bars and (table := _table(lines)) and len(table.aligns) <= most_columns:
                yield from ("\n".join(prose), table) if prose else (table,)
                prose = []
            else:
                prose += lines
        if any(prose):
            yield "\n".join(prose)


def _table(lines: Sequence[str]) -> Table | None:
    """The table that these lines make, if any. The parser would drop a row's extra cells."""
    rows = [_cells(line) for line in lines]
    tokens = _parser().parse("\n".join(lines[:2]))
    aligns = [
        str(token.attrGet("style") or "").removeprefix("text-align:")
        for token in tokens
        if token.type == "th_open"
    ]
    has_header = len(rows) > 1 and all(map(_RULE_CELL.fullmatch, rows[1]))
    is_fenced = all(line[0] == line[-1] == "|" for line in lines)
    if len(rows) < 2 or not all(rows) or not (has_header or is_fenced):
        return None
    width = max(map(len, rows))
    rows = [row + [""] * (width - len(row)) for row in rows]
    aligns += [""] * (width - len(aligns))
    if has_header:
        return Table(rows[0] if any(rows[0]) else [], rows[2:], aligns)
    return Table([], rows, aligns)


def _cells(line: str) -> list[str]:
    cells = [cell.strip() for cell in escapedSplit(line)]
    return cells[not cells[0] : len(cells) - (not cells[-1])]


def _pair_tags(state: StateCore) -> None:
    """Marks the tags that we set. One that is never closed stays as text."""
    for inline in state.tokens:
        opened: dict[str, Any] = {}
        for token in inline.children or ():
            name = token.content.lower().strip("</>")
            if token.type != "html_inline" or name not in _TAGS:
                continue
            if not token.content.startswith("</"):
                opened[name] = token
            elif start := opened.pop(name, None):
                start.meta["html"], token.meta["html"] = f"<{_TAGS[name]}>", f"</{_TAGS[name]}>"


def _tag(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    return str(tokens[index].meta.get("html") or escape(tokens[index].content))


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("zero", {"breaks": True, "html": True})
    parser.enable(["emphasis", "escape", "newline", "strikethrough", "html_inline", "table"])
    parser.core.ruler.push("pair_tags", _pair_tags)
    parser.add_render_rule("html_inline", _tag)
    return parser
