"""Spares WeasyPrint work whose result is known. No shortcut may change a page.

Like `weasy_internals`, this uses parts of WeasyPrint that are not documented.
"""

import re
from functools import cache
from typing import Any

from weasyprint import CSS, css, layout
from weasyprint.css import ComputedStyle
from weasyprint.css.computed_values import PHYSICAL_FUNCTIONS
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES
from weasyprint.css.tokens import Pending
from weasyprint.layout.page import make_margin_boxes
from weasyprint.pdf import fonts
from weasyprint.text.ffi import ffi
from weasyprint.text.line_break import pyphen

_MARGIN_BOXES = [
    *(f"@{edge}-{part}" for edge in ("top", "bottom") for part in ("left", "center", "right")),
    *(f"@{edge}-{part}" for edge in ("left", "right") for part in ("top", "middle", "bottom")),
    *(f"@{edge}-{side}-corner" for edge in ("top", "bottom") for side in ("left", "right")),
]
_NO_CONTENT = ("normal", "inhibit", "none")
# The properties whose value depends on more than the element's own rules and its parent's value.
_ENTANGLED = ("position", "float", "display", "page", "text_decoration_")
_INHERITED = {key for key in INHERITED if not key.startswith(_ENTANGLED)}
_INITIAL = {
    key: value
    for key, value in INITIAL_VALUES.items()
    if key not in INHERITED | INITIAL_NOT_COMPUTED and not key.startswith(_ENTANGLED)
}
# The other name that may set a property, as `margin_inline_start` sets `margin_left`.
_LOGICAL = {
    key: [name(block="ttb", inline=direction) for direction in ("ltr", "rtl")]
    for key, name in PHYSICAL_FUNCTIONS.items()
}

# Any at-rule but these adds to the document that has it, as @font-face does.
_OTHER_AT_RULE = re.compile(r"@(?!page\b|(?:top|bottom)-)")
_SHEETS_KEPT = 8

_compute, _solve = ComputedStyle.__missing__, Pending.solve
_solved: dict[tuple[object, ...], tuple[list[Any], Any]] = {}
_sheets: dict[tuple[str, str], Any] = {}


def take_shortcuts() -> None:
    layout.make_margin_boxes = _margin_boxes_if_used
    ComputedStyle.__missing__ = _computed
    Pending.solve = _solved_once
    css.CSS = _parsed_once
    fonts.ffi = _ArraysOfAnyLength()
    pyphen.language_fallback = cache(pyphen.language_fallback)


def forget_document() -> None:
    _solved.clear()


def _margin_boxes_if_used(context: Any, page: Any, state: Any) -> Any:
    """WeasyPrint lays out all sixteen on every page, even if none has any content."""
    styles = (context.style_for(page.page_type, name) for name in _MARGIN_BOXES)
    is_used = any(each is not None and each["content"] not in _NO_CONTENT for each in styles)
    return make_margin_boxes(context, page, state) if is_used else ()


def _computed(style: Any, key: str) -> Any:
    """No rule sets most of an element's properties, which are then inherited or initial."""
    rules = style.cascaded
    if key not in rules and (key not in _LOGICAL or rules.keys().isdisjoint(_LOGICAL[key])):
        if key in _INITIAL:
            return style.setdefault(key, _INITIAL[key])
        if key in _INHERITED and style.parent_style is not None:
            return style.setdefault(key, style.parent_style[key])
    return _compute(style, key)


def _solved_once(pending: Any, tokens: list[Any], key: str, base_url: str) -> Any:
    """A rule with `var()` is checked again for each element, mostly with the very same tokens."""
    asked = pending, key, base_url, *map(id, tokens)
    if asked not in _solved:
        # The tokens are kept, so that no others get their ids.
        _solved[asked] = tokens, _solve(pending, tokens, key, base_url)
    return _solved[asked][1]


def _parsed_once(**given: Any) -> Any:
    """Each class's front has the same styles, and so has each group of a deck's cards."""
    text = given.get("string")
    if text is None or _OTHER_AT_RULE.search(text):
        return CSS(**given)
    if (key := (text, given["base_url"])) not in _sheets:
        if len(_sheets) == _SHEETS_KEPT:
            del _sheets[next(iter(_sheets))]
        sheet = CSS(string=text, base_url=given["base_url"], url_fetcher=given["url_fetcher"])
        _sheets[key] = sheet, sheet.page_rules
    sheet, page_rules = _sheets[key]
    # A document's sheets share one list of each.
    given["page_rules"] += page_rules
    sheet.page_rules, sheet.layers = given["page_rules"], given["layers"]
    return sheet


class _ArraysOfAnyLength:
    """cffi parses C again for each new length of array, which is slower than cutting a font."""

    def __getattr__(self, name: str) -> Any:
        return getattr(ffi, name)

    def new(self, kind: str, *content: Any) -> Any:
        is_of_glyphs = kind.startswith("hb_codepoint_t[")
        return ffi.new("hb_codepoint_t[]" if is_of_glyphs else kind, *content)
