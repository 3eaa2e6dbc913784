"""The words on each side of a card, laid out at the largest size that holds them.

Each side is tried at one size. Those that run over are tried again, smaller, until they fit or
reach the design's floor, where they keep as many pages as they take.
"""

import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from math import ceil, floor, sqrt
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from sheetforge.documents.designs import Design
from sheetforge.documents.job import Job
from sheetforge.press.plate import Layout, Plate, PlatePage

_GROUP = 16
_STEP = 0.5
# Spectral's letters, on the narrow side, and its lines, in ems.
_LETTER_WIDTH = 0.44
_LEADING = 1.22
_SLACK = 0.5
_LINE_END = re.compile(r"</p>|</li>|<br")
_TAG = re.compile(r"<[^<>]*>")


class Words(NamedTuple):
    """One side's HTML. `title` heads each card that it continues on."""

    design: Design
    html: str
    title: str


class Setting(NamedTuple):
    """`is_whole` is false if something that cannot be split runs off a page."""

    plate: Plate
    pages: tuple[PlatePage, ...]
    is_whole: bool


class _Trial(NamedTuple):
    words: Words
    size: float


def set_words(sides: Iterable[Words], job: Job, folder: Path) -> dict[Words, Setting]:
    settled = {}
    trials = [_Trial(words, _first_size(words)) for words in dict.fromkeys(sides)]
    while trials:
        groups = list(_grouped(trials))
        plates = job.plates([_layout(group, job, folder) for group in groups])
        trials = []
        for group, plate in zip(groups, plates, strict=True):
            for (words, size), (setting, depth) in zip(group, _read(group, plate), strict=True):
                fits = setting.is_whole and len(setting.pages) == 1
                if fits or size <= words.design["least_size"]:
                    settled[words] = setting
                else:
                    trials.append(_Trial(words, _next_size(words.design, size, depth)))
    return settled


def folders_for(html: Iterable[str], folder: Path) -> tuple[Path, ...]:
    """The deck's folder only where an image is read from it, so that other plates are shared."""
    return (folder.resolve(),) if any("file:" in part for part in html) else ()


def _room(design: Design) -> tuple[float, float]:
    top, side, bottom = design["margins"]
    return design.width - 2 * side, design.height - top - bottom


def _first_size(words: Words) -> float:
    """The design's own size, less any steps at which so many letters could not fit."""
    size, least = float(words.design["type_size"]), float(words.design["least_size"])
    width, height = _room(words.design)
    lengths = [len(" ".join(_TAG.sub("", line).split())) for line in _LINE_END.split(words.html)]
    while size > least:
        lines = sum(ceil(length * _LETTER_WIDTH * size / max(width, 1)) for length in lengths)
        if lines * _LEADING * size <= height - words.design["spacing"] * size:
            break
        size -= _STEP
    return max(size, least)


def _next_size(design: Design, size: float, depth: float) -> float:
    """Text takes room as the square of its size. Go half that way, as `depth` includes gaps."""
    excess = size - size * sqrt(_room(design)[1] / max(depth, 1))
    steps = max(1, floor(excess / 2 / _STEP))
    return max(float(design["least_size"]), size - steps * _STEP)


def _grouped(trials: Sequence[_Trial]) -> Iterator[list[_Trial]]:
    """Runs of one design, cut by content so that an edit or an insertion remakes only its own."""
    open_groups: dict[Design, list[_Trial]] = {}
    for trial in trials:
        group = open_groups.setdefault(trial.words.design, [])
        group.append(trial)
        is_cut = zlib.crc32(trial.words.html.encode()) % (_GROUP // 2) == 0
        if (is_cut and len(group) > _GROUP // 2) or len(group) == 3 * _GROUP:
            yield open_groups.pop(trial.words.design)
    yield from open_groups.values()


def _layout(group: Sequence[_Trial], job: Job, folder: Path) -> Layout:
    design = group[0].words.design
    data = {
        **{name: design[name] for name in ("css", "margins")},
        "width": design.width,
        "height": design.height,
        "sides": [
            {
                "html": Markup(words.html),
                "title": words.title,
                "size": size,
                "may_continue": size <= design["least_size"] and design["continues"],
            }
            for words, size in group
        ],
    }
    folders = folders_for((trial.words.html for trial in group), folder)
    return job.theme.layout("cards/parts/words.html", data, *folders)


def _read(group: Sequence[_Trial], plate: Plate) -> Iterator[tuple[Setting, float]]:
    """Each side's pages, and how deep its text is over all of them."""
    _, _, bottom = group[0].words.design["margins"]
    for number in range(len(group)):
        pages = tuple(page for page in plate.pages if f"side-{number}" in page.anchors)
        boxes = [page.anchors[f"side-{number}"] for page in pages]
        # WeasyPrint may drop what passes the foot of a page, and the last anchor with it.
        has_end = any(f"end-{number}" in page.anchors for page in pages)
        is_inside = all(box.y >= bottom - _SLACK for box in boxes)
        yield Setting(plate, pages, has_end and is_inside), sum(box.height for box in boxes)
