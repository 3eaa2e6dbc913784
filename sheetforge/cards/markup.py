"""A card's text in, HTML out: emphasis, lists, line breaks and icons. All else prints as typed."""

import re
from collections.abc import Mapping
from functools import cache
from html import escape, unescape
from typing import TYPE_CHECKING, Any

from sheetforge.core.fields import key_of
from sheetforge.core.long_text import passages
from sheetforge.press.text.emphasis import with_times_escaped

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_NAME = r"\w(?:[\w -]{0,38}\w)?"
_ICON = re.compile(rf"\{{({_NAME})\}}")
_TAG = re.compile(r"<[^<>]*>")
_TAG_OR_WORD = re.compile(r"<[^<>]*>|&\w+;|(\w[\w'’-]*\w)")
_RUN = re.compile(r"(?:</?(?:em|strong)>|[^\s<>])+")
_SEAM = re.compile(rf"</?(?:em|strong)>|\{{{_NAME}\}}")
_ENDLESS = re.compile(r"(?:[^<>&]|&\w+;){100}")
_LONGEST_RUN = 18
# Past its own limit of 20 levels the parser drops text, and a card has no room for so many.
_DEEPEST = 9


def as_blocks(text: str, icons: Mapping[str, str]) -> str:
    """Paragraphs and lists."""
    return "".join(_blocks(passage, icons) for passage in passages(text))


def _blocks(text: str, icons: Mapping[str, str]) -> str:
    parser = _parser()
    tokens = parser.parse(with_times_escaped(text))
    if any(token.level > _DEEPEST for token in tokens):
        return f"<p>{as_line(text, icons)}</p>"
    return _with_icons(parser.renderer.render(tokens, parser.options, {}), icons)


def as_line(text: str, icons: Mapping[str, str]) -> str:
    """Emphasis and icons only, as for a title."""
    return _with_icons(_parser().renderInline(with_times_escaped(text)), icons)


def is_icon_name(name: str) -> bool:
    return bool(re.fullmatch(_NAME, name))


def icons_named(text: str) -> set[str]:
    return {key_of(name) for name in _ICON.findall(text)}


def as_letters(text: str, icons: Mapping[str, str]) -> str:
    """What prints, with a wide letter in each icon's place, to judge its width by."""
    return unescape(
        _TAG.sub(lambda tag: "W" if 'class="icon"' in tag[0] else "", as_line(text, icons))
    )


def _with_icons(html: str, icons: Mapping[str, str]) -> str:
    return _ICON.sub(lambda mark: icons.get(key_of(mark[1]), mark[0]), _RUN.sub(_breakable, html))


def _breakable(run: re.Match[str]) -> str:
    """WeasyPrint splits a long word only at the start of a line, so let each part start one."""
    if len(run[0]) <= _LONGEST_RUN or len(_SEAM.sub("-", run[0])) <= _LONGEST_RUN:
        return run[0]
    # It also measures the whole rest of a word for each line that it fills.
    return _ENDLESS.sub(r"\g<0><wbr>", _SEAM.sub(r"<wbr>\g<0><wbr>", run[0]))


def _list_item(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    """An item keeps its number, or its plus sign, as typed: `3.` and `7.` are not renumbered."""
    token = tokens[index]
    mark = token.info or ("+" if token.markup == "+" else "•")
    return f'<li data-mark="{escape(mark)}">'


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("zero", {"breaks": True}).enable(["emphasis", "escape", "list", "newline"])
    parser.add_render_rule("list_item_open", _list_item)
    return parser


def with_capitals_in_bold(html: str) -> str:
    """Words in capitals picked out, unless the writer has already put some in bold."""
    if "<strong>" in html:
        return html
    marked = _TAG_OR_WORD.sub(
        lambda found: f"<strong>{found[1]}</strong>" if (found[1] or "").isupper() else found[0],
        html,
    )
    return marked.replace("</strong> <strong>", " ")
