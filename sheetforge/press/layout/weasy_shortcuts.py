"""Spares WeasyPrint work whose result is known. No shortcut may change a page.

Like `weasy_internals`, this uses parts of WeasyPrint that are not documented.
"""

from typing import Any

from weasyprint import layout
from weasyprint.css import ComputedStyle
from weasyprint.css.computed_values import PHYSICAL_FUNCTIONS
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES
from weasyprint.css.tokens import Pending
from weasyprint.layout.page import make_margin_boxes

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

_compute, _solve = ComputedStyle.__missing__, Pending.solve


def take_shortcuts() -> None:
    layout.make_margin_boxes = _margin_boxes_if_used
    ComputedStyle.__missing__ = _computed
    Pending.solve = _solved_once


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
    known, asked = vars(pending).setdefault("solved", {}), (key, base_url, *map(id, tokens))
    if asked not in known:
        # The tokens are kept, so that no others get their ids.
        known[asked] = tokens, _solve(pending, tokens, key, base_url)
    return known[asked][1]
