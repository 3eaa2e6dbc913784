"""A card's text in, HTML out: emphasis, lists, line breaks and icons. All else prints as typed."""

import re
from collections.abc import Mapping
from functools import cache
from html import escape
from typing import Any

from markdown_it import MarkdownIt

_ICON = re.compile(r"\{(\w{1,20})\}")
_TIMES = re.compile(r"(?<=\d)\*(?=\d)")
# Past its own limit of 20 levels the parser drops text, and a card has no room for so many.
_DEEPEST = 9


def as_blocks(text: str, icons: Mapping[str, str]) -> str:
    """Paragraphs and lists."""
    parser = _parser()
    tokens = parser.parse(_TIMES.sub(r"\\*", text))
    if any(token.level > _DEEPEST for token in tokens):
        return f"<p>{as_line(text, icons)}</p>"
    return _with_icons(parser.renderer.render(tokens, parser.options, {}), icons)


def as_line(text: str, icons: Mapping[str, str]) -> str:
    """Emphasis and icons only, as for a title."""
    return _with_icons(_parser().renderInline(_TIMES.sub(r"\\*", text)), icons)


def _with_icons(html: str, icons: Mapping[str, str]) -> str:
    return _ICON.sub(lambda mark: icons.get(mark[1].lower(), mark[0]), html)


def _list_item(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    """An item keeps its number, or its plus sign, as typed: `3.` and `7.` are not renumbered."""
    token = tokens[index]
    mark = token.info or ("+" if token.markup == "+" else "•")
    return f'<li data-mark="{escape(mark)}">'


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("zero", {"breaks": True}).enable(["emphasis", "escape", "list", "newline"])
    parser.add_render_rule("list_item_open", _list_item)
    return parser
