"""All that uses WeasyPrint's undocumented parts: laid-out boxes and their styles, and fonts."""

import os
import re
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from weasyprint import __version__, draw
from weasyprint.formatting_structure.boxes import TextBox
from weasyprint.images import RasterImage
from weasyprint.layout.replaced import replacedbox_layout
from weasyprint.text.ffi import harfbuzz_subset, pango
from weasyprint.text.fonts import FontConfiguration

from sheetforge.press.font_files import Face, match_faces
from sheetforge.press.geometry import CSS_PIXEL, INCH, Box, Size
from sheetforge.press.layout.pango import install_command
from sheetforge.press.layout.plate import FONT_MARK, Colour, PlatePage, Slot, Style, Words
from sheetforge.press.pdf.objects import text_string

SMALLEST_TYPE = 7.0

_SCHEME = "slot:"
# A slot with `--reach-foot: yes` stretches down to the element with this id. Flexbox could do it,
# but WeasyPrint's is several times slower, and drops what overflows.
_FOOT = "foot"
_FONT = re.compile(r"/(?=\S+ \S+ Tf)")
_OPAQUE = re.compile(r"/[aA]1(?:\.0)? gs ")
_NEEDS_RESOURCES = re.compile(r" (?:gs|Do|cs|CS)\b")
_FINE_DIGITS = re.compile(r"(?<=\.\d{3})\d+")
_MOST_GROW = 1000.0
_SHARES = {"center": 0.5, "right": 1.0, "end": 1.0, "flex-end": 1.0}


def libraries() -> str:
    number = pango.pango_version()
    found = f"Pango {number // 10000}.{number // 100 % 100}, WeasyPrint {__version__}"
    if harfbuzz_subset:
        return f"{found}, HarfBuzz-subset"
    return f"{found}; without HarfBuzz-subset, new pages are slow. To get it: {install_command()}"


class Fonts(FontConfiguration):  # type: ignore[misc]
    """Knows which families were loaded from files, as against found on the machine."""

    def __init__(self) -> None:
        super().__init__()
        self.on_addition: Callable[[], None] = lambda: None
        self._loaded: set[str] = set()

    def add_font_face(self, rule_descriptors: dict[str, Any], url_fetcher: object) -> None:
        self.on_addition()
        self._loaded.add(rule_descriptors["font_family"].lower())
        if self._folder is None:  # type: ignore[has-type]
            # On Windows, Fontconfig loses a font whose path is not ASCII, as a user's temporary
            # folder may not be. So the worker stands in that folder, and the path is relative.
            os.chdir(tempfile.gettempdir())
            self._folder = Path(Path(tempfile.mkdtemp()).name)
        super().add_font_face(rule_descriptors, url_fetcher)

    def cover(self, document: Any) -> bool:
        return all(font.family.lower() in self._loaded for font in document.fonts.values())


class Parts(NamedTuple):
    """What is kept out of a form's art."""

    words: dict[int, tuple[str, str, bool]]  # what `Words` ends with, by the id of each text box
    contents: dict[int, Any]  # the stream of `<main>`, by the number of a page where slots grow


@contextmanager
def taken_apart(document: Any) -> Iterator[Parts]:
    """While a document is written, the parts of its forms are collected here and not painted."""
    parts = Parts({}, {})
    texts: set[int] = set()
    mains: dict[int, int] = {}
    for number, page in enumerate(document.pages):
        slots = [box for _, target, _, box in page.links if target.startswith(_SCHEME)]
        grows = any(_grow(box.style) for box in slots)
        for box, _, is_plain in _in_order(page._page_box) if slots else ():
            if is_plain and isinstance(box, TextBox):
                texts.add(id(box))
            elif is_plain and grows and box.element_tag == "main":
                mains[id(page._page_box)] = number
    paint_text, paint_layer = draw.draw_text, draw.draw_stacking_context

    def lift_text(stream: Any, box: Any, *how: object) -> None:
        if id(box) in texts:
            paint_text(own := stream.clone(), box, *how)
            steps = (step.decode() if isinstance(step, bytes) else step for step in own.stream)
            operators = _FINE_DIGITS.sub("", _OPAQUE.sub("", " ".join(steps)))
            if not _NEEDS_RESOURCES.search(operators):
                matrix = " ".join(f"{round(value, 4):g}" for value in stream.ctm.values)
                # WeasyPrint writes a kern between every two letters, though most are 0.
                operators = _FONT.sub(FONT_MARK, operators).replace(">0<", "")
                parts.words[id(box)] = matrix, _spelt(box, operators), _is_spaced(box)
                return
        paint_text(stream, box, *how)

    def lift_content(stream: Any, layer: Any) -> None:
        number = mains.get(id(layer.page)) if layer.box.element_tag == "main" else None
        if number is not None and number not in parts.contents:
            matrix, stream = stream.ctm.values, parts.contents.setdefault(number, stream.clone())
            stream.transform(*matrix)
        paint_layer(stream, layer)

    draw.draw_text, draw.draw_stacking_context = lift_text, lift_content
    try:
        yield parts
    finally:
        draw.draw_text, draw.draw_stacking_context = paint_text, paint_layer


def _is_spaced(box: Any) -> bool:
    return box.style["letter_spacing"] not in ("normal", 0)


def _spelt(box: Any, operators: str) -> str:
    """Spaced capitals would extract as N A M E, unless the PDF says what they spell."""
    if not _is_spaced(box):
        return operators
    return f"/Span<</ActualText{text_string(box.text)}>>BDC {operators} EMC"


def read_pages(document: Any, faces: Sequence[Face], parts: Parts) -> tuple[PlatePage, ...]:
    """Each page's size, slots, anchors and lifted words, in points."""
    contents = {page: form for form, page in enumerate(parts.contents, len(document.pages))}
    return tuple(
        replace(_page(page, form, faces, parts.words), content=contents.get(form))
        for form, page in enumerate(document.pages)
    )


def _page(
    page: Any, form: int, faces: Sequence[Face], lifted: Mapping[int, tuple[str, str, bool]]
) -> PlatePage:
    size = Size(round(page.width * CSS_PIXEL, 4), round(page.height * CSS_PIXEL, 4))
    anchors = {name: _box(page, *corners) for name, corners in page.anchors.items()}
    found = dict(_slots(page, faces))
    slots: list[Slot] = []
    words, room = [], None
    for box, is_fixed, _ in _in_order(page._page_box) if found else ():
        if id(box) in found:
            slots.append(found.pop(id(box)))
        elif id(box) in lifted and box.text.strip():
            place = None if is_fixed else _border_box(page, box)
            words.append(Words(len(slots), place, *lifted[id(box)]))
        elif box.element_tag == "main" and _FOOT in anchors and not room:
            whole, foot = _border_box(page, box), anchors[_FOOT].y
            ends = (_border_box(page, each).y for each in box.children if each.is_in_normal_flow())
            room = Box(whole.x, foot, whole.width, max(0, min(ends, default=foot) - foot))
    return PlatePage(size, (*slots, *found.values()), anchors, form, tuple(words), room)


def _in_order(
    box: Any, is_fixed: bool = False, is_plain: bool = True
) -> Iterator[tuple[Any, bool, bool]]:
    """Every box in reading order; whether it is fixed; and whether it can be painted by itself."""
    box = getattr(box, "_box", box)
    css = box.style
    is_fixed |= css["position"] == "fixed"
    is_plain &= css["overflow"] == "visible" and css["opacity"] == 1
    is_plain &= css["z_index"] == "auto" or box.element_tag == "main"
    yield box, is_fixed, is_plain
    if not isinstance(box, TextBox):
        # A footer is declared first, so that the first page has it, but is read last.
        for child in sorted(box.children, key=lambda child: child.element_tag == "footer"):
            yield from _in_order(child, is_fixed, is_plain)


def _border_box(page: Any, box: Any) -> Box:
    x, y = box.border_box_x(), box.border_box_y()
    return _box(page, x, y, x + box.border_width(), y + box.border_height())


def picture_dpi(document: Any) -> dict[str, float]:
    """By its file's name, the least dpi at which each `<img>` prints."""
    found: dict[str, float] = {}
    for page in document.pages:
        for box in page._page_box.descendants(placeholders=True):
            if isinstance(image := getattr(box, "replacement", None), RasterImage):
                url = box.element.get("src", "data:") if box.element is not None else "data:"
                width, height, *_ = replacedbox_layout(box)
                if width and height and not url.startswith("data:"):
                    name = unquote(url.rpartition("/")[2])
                    dpi = min(image.width / width, image.height / height) * INCH / CSS_PIXEL
                    found[name] = min(dpi, found.get(name, dpi))
    return found


def _slots(page: Any, faces: Sequence[Face]) -> Iterator[tuple[int, Slot]]:
    """Each with the id of its box."""
    for _, target, corners, element in page.links:
        if not target.startswith(_SCHEME):
            continue
        name = target.removeprefix(_SCHEME)
        # Only an anchor keeps its corners in order, and so shows that it is upside down.
        left, _, right, _ = page.anchors.get(name, corners)
        label = element.element.get("title") or name
        box = _content_box(_box(page, *corners), element)
        if _says_yes(element.style, "__reach_foot") and _FOOT in page.anchors:
            foot = min(box.y, _box(page, *page.anchors[_FOOT]).y)
            box = box._replace(y=foot, height=round(box.top - foot, 2))
        is_track = "track" in element.element.get("class", "").split()
        style = _style(element, faces)
        slot = Slot(name, label, box, style, 180 if left > right else 0, is_track)
        yield id(getattr(element, "_box", element)), slot


def _says_yes(css: Any, variable: str) -> bool:
    return any(word.type == "ident" and word.value == "yes" for word in css[variable] or ())


def _box(page: Any, x1: float, y1: float, x2: float, y2: float) -> Box:
    pixels = min(x1, x2), page.height - max(y1, y2), abs(x2 - x1), abs(y2 - y1)
    return Box(*(round(length * CSS_PIXEL, 2) for length in pixels))


def _content_box(border: Box, element: Any) -> Box:
    left = (element.border_left_width + element.padding_left) * CSS_PIXEL
    bottom = (element.border_bottom_width + element.padding_bottom) * CSS_PIXEL
    width, height = element.width * CSS_PIXEL, element.height * CSS_PIXEL
    return Box(
        *(round(length, 2) for length in (border.x + left, border.y + bottom, width, height))
    )


def _style(element: Any, faces: Sequence[Face]) -> Style:
    css = element.style
    size = round(css["font_size"] * CSS_PIXEL, 2)
    is_italic = css["font_style"] != "normal"
    fonts = match_faces(faces, css["font_family"], css["font_weight"], is_italic)
    return Style(
        fonts=tuple(map(str, fonts)),
        size=size,
        floor=min(size, _floor(css)),
        leading=_leading(css),
        hang=max(0.0, -css["text_indent"].value * CSS_PIXEL),
        colour=_colour(css, "color"),
        outline=_colour(css, "outline_color"),
        rule=None if css["column_rule_style"] == "none" else _colour(css, "column_rule_color"),
        across=_SHARES.get(css["text_align_all"], 0.0),
        down=_SHARES.get(css["align_content"][-1], 0.0),
        grow=_grow(css),
        has_emphasis=_says_yes(css, "__emphasis"),
    )


def _grow(css: Any) -> float:
    numbers = (token.value for token in css["__grow"] or () if token.type == "number")
    return min(max(0.0, next(numbers, 0.0)), _MOST_GROW)


def _floor(css: Any) -> float:
    """The custom property `--floor`, in points."""
    lengths = (token.value for token in css["__floor"] or () if token.type == "dimension")
    return max(SMALLEST_TYPE, float(next(lengths, SMALLEST_TYPE)))


def _leading(css: Any) -> float:
    height = css["line_height"]
    if height == "normal":
        return 1.25
    return max(1.0, height if isinstance(height, float | int) else height.value / css["font_size"])


def _colour(css: Any, name: str) -> Colour:
    colour = css["color"] if css[name] == "currentcolor" else css[name]
    red, green, blue = (round(share or 0, 3) for share in colour.to("srgb").coordinates)
    return red, green, blue
