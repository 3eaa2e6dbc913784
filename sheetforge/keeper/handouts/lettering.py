"""Turns a handout's words into HTML: paragraphs, tables, and a typewriter's uneven letters."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from random import Random

from markupsafe import Markup

from sheetforge.core.long_text import passages
from sheetforge.keeper.handouts.markup import Table, as_html, blocks

# A line of verse, an address or a greeting is shorter than this; a line of prose is not.
_PROSE = 50
_WRAPPED = re.compile(rf"^.{{{_PROSE},120}}[\w,;]$\n(?=\w)", re.MULTILINE)
_AFTER_PROSE = re.compile(rf"^(.{{{_PROSE},}})\n", re.MULTILINE)
_LONG_WORD = 17
_NARROW_LINE = 40
_TAG = re.compile(r"<[^<>]*>")
_SPACE_BEFORE_TAG = re.compile(r"(?<=[^>]) (?=<\w)")
_RUN = re.compile(r"(?:</?(?:em|strong|s|u)>|[^\s<>])+")
_HUNDRED = re.compile(r"(?:[^<>&]|&#?\w+;){100}")
_TAG_OR_LONG_WORD = re.compile(rf"<[^<>]*>|([^\s<>]{{{_LONG_WORD},}})")
# Few typefaces have this block, so it is drawn, in lengths that may go on separate lines.
_BLACKED_OUT = re.compile("█{1,8}")
_BAR = '<span class="blacked-out" style="width: {:.2f}em"></span>'
_FIGURE = re.compile(r"[-−–—]|[-−]?[$£€¥]? ?\d[\d,.½¼¾ /sdp¢%-]{0,16}")
_PASSED_OVER = r'<span class="long">[^<]*|<[^<>]*>|&#?\w+;'
_TAG_OR_CAPITALS = re.compile(rf"{_PASSED_OVER}|\b([A-Z]{{2,}})\b")
_TAG_OR_LETTER = re.compile(rf"{_PASSED_OVER}|(?<=[A-Za-z])([A-Za-z])(?=[A-Za-z])")
# Each worn letter is a box to lay out, so a long text is typed on a better machine.
_MOST_WORN = 220


def line(text: str | None) -> Markup:
    """Text as inline HTML. Long words are marked, as only they may break within emphasis."""
    html = _RUN.sub(_breakable, as_html(text or ""))
    html = _marked(html, _TAG_OR_LONG_WORD, lambda: "long")
    return Markup(_BLACKED_OUT.sub(lambda bar: _BAR.format(len(bar[0]) * 0.55), html))


def paragraphs(text: str | None, line_letters: int | None = None) -> list[Markup]:
    """The content of each paragraph, and each table as a `<table>` of that many letters across."""
    found = []
    for block in blocks(text or ""):
        if isinstance(block, Table):
            found.append(_ruled(block, line_letters or _NARROW_LINE))
        else:
            found += [line(piece) for each in _unwrapped(block) for piece in passages(each)]
    return found


def _unwrapped(block: str) -> Iterator[str]:
    """Prose that an editor wrapped at its own width is joined up again. Short lines are kept."""
    joint = " " if _WRAPPED.search(block) else "\0"
    return filter(None, _AFTER_PROSE.sub(rf"\1{joint}", block).split("\0"))


def _breakable(run: re.Match[str]) -> str:
    """Let a long word break. WeasyPrint splits one only at a line's start, and slowly."""
    if len(_TAG.sub("", run[0])) < _LONG_WORD:
        return run[0]
    return _HUNDRED.sub(r"\g<0><wbr>", _TAG.sub(r"<wbr>\g<0><wbr>", run[0]))


def _ruled(table: Table, line_letters: int) -> Markup:
    """A table as HTML. It states its widths, or WeasyPrint would let it run off the leaf."""
    header = [line(cell) for cell in table.header]
    rows = [[line(cell) for cell in row] for row in table.rows]
    columns, aligns = [], []
    for column, align in enumerate(table.aligns):
        cells = [row[column].striptags() for row in rows]
        is_figures = any(cells) and all(_FIGURE.fullmatch(cell) for cell in cells if cell)
        aligns.append(align or ("right" if is_figures else "left"))
        columns.append([*cells, header[column].striptags() if header else ""])
    widths = _column_widths(columns, line_letters)

    def row_of(tag: str, cells: list[Markup]) -> str:
        each = (
            f'<{tag} class={align} style="width: {width / sum(widths):.2%}">{cell}</{tag}> '
            for cell, align, width in zip(cells, aligns, widths, strict=True)
        )
        return f"<tr>{''.join(each)}</tr>"

    kind = "ruled crowded" if len(widths) > 5 else "ruled"
    head = f"<thead>{row_of('th', header)}</thead>" if header else ""
    return Markup(f'<table class="{kind}">{head}{"".join(row_of("td", r) for r in rows)}</table>')


def _column_widths(columns: list[list[str]], line_letters: int) -> list[float]:
    """Widths in letters. Each column fits its longest word, and long cells share the rest."""
    least = [min(max(map(len, " ".join(c).split()), default=1), _LONG_WORD) + 3 for c in columns]
    most = [min(max(1, *map(len, cells)), _PROSE) + 3 for cells in columns]
    share = min(1, max(0, line_letters - sum(least)) / max(1, sum(most) - sum(least)))
    return [low + share * (high - low) for low, high in zip(least, most, strict=True)]


def direction(text: str | None) -> str:
    """`ltr` or `rtl`, by the text's first letter, since WeasyPrint lacks `dir=auto`."""
    kinds = (unicodedata.bidirectional(char) for char in text or "")
    return (
        "ltr" if next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") == "L" else "rtl"
    )


def is_western(text: str) -> bool:
    """Whether the narrowest of the hands has all of its letters."""
    return all(ord(char) < 0x100 for char in text if char.isalpha())


def with_capitals_marked(html: Markup) -> Markup:
    """Mark each run of capitals, which cannot be read in a joined hand."""
    return _marked(html, _TAG_OR_CAPITALS, lambda: "capitals")


def with_spaces_apart(html: Markup) -> Markup:
    """Wrap each space before a tag, since WeasyPrint breaks a line early if one overflows."""
    return Markup(_SPACE_BEFORE_TAG.sub("<span> </span>", str(html)))


def worn(texts: list[Markup], rng: Random) -> list[Markup]:
    """Mark some letters as struck hard, some as faint, and some as off the line."""
    share = min(0.16, _MOST_WORN / max(1, sum(map(len, texts))))

    def stroke() -> str:
        return rng.choice(("hard", "faint", "high", "low")) if rng.random() < share else ""

    return [_marked(text, _TAG_OR_LETTER, stroke) for text in texts]


def _marked(html: str, pattern: re.Pattern[str], name: Callable[[], str]) -> Markup:
    """Each match of the pattern's group in a span, of whatever class `name` gives it."""

    def mark(found: re.Match[str]) -> str:
        named = found[1] and name()
        return f'<span class="{named}">{found[1]}</span>' if named else found[0]

    return Markup(pattern.sub(mark, str(html)))
