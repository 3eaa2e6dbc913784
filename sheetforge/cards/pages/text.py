"""The words on each side of a card, laid out at the largest size that holds them.

Each side is tried at one size. Those that run over are tried again, smaller, until they fit or
reach the design's floor, where they keep as many pages as they take.
"""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from sheetforge.cards.pages.designs import Design
from sheetforge.cards.pages.sizing import first_size, is_hopeless, next_size
from sheetforge.press.layout.plate import Layout, Plate, PlatePage
from sheetforge.press.text.typeface import Typeface
from sheetforge.workspace.job import Job

_NEIGHBOURS = 7
_SLACK = 0.5


class Words(NamedTuple):
    """One side's HTML. `title` heads each card that it continues on."""

    design: Design
    html: str
    title: str


class FittedWords(NamedTuple):
    """One side's words, laid out.

    `is_whole` is false if something that cannot be split runs off a page.
    """

    plate: Plate
    pages: tuple[PlatePage, ...]
    is_whole: bool


class _Trial(NamedTuple):
    words: Words
    size: float
    # Pages that may be continued have running titles, which are slow to lay out.
    may_continue: bool = False


def fit_words(sides: Iterable[Words], job: Job, folder: Path) -> dict[Words, FittedWords]:
    """Words that may not continue, and plainly cannot fit, are left out."""
    done, face = {}, job.typeface("text")
    trials = [
        _first_trial(words, face)
        for words in dict.fromkeys(sides)
        if words.design["continues"] or not is_hopeless(words.html, words.design)
    ]
    while trials:
        groups = list(_grouped(trials))
        plates = job.plates([_layout(group, folder) for group in groups])
        trials = []
        for group, plate in zip(groups, plates, strict=True):
            for trial, (fitted, depth) in zip(group, _read(group, plate), strict=True):
                fits = fitted.is_whole and len(fitted.pages) == 1
                if not fits and (smaller := _next_trial(trial, depth)):
                    trials.append(smaller)
                else:
                    done[trial.words] = fitted
    return done


def folders_for(html: Iterable[str], folder: Path) -> tuple[Path, ...]:
    """The deck's folder only where an image is read from it, so that other plates are shared."""
    return (folder.resolve(),) if any("file:" in part for part in html) else ()


def _first_trial(words: Words, face: Typeface) -> _Trial:
    # Designs that cannot continue a card have layouts that `first_size` cannot estimate.
    if not words.design["continues"]:
        return _Trial(words, max(words.design["type_size"], words.design["least_size"]))
    size = first_size(words.html, words.design, face)
    return _Trial(words, size or float(words.design["least_size"]), may_continue=size is None)


def _next_trial(last: _Trial, depth: float) -> _Trial | None:
    design = last.words.design
    size = next_size(design, last.size, depth)
    may_continue = bool(design["continues"]) and size <= design["least_size"]
    trial = _Trial(last.words, size, may_continue)
    return trial if trial != last else None


def _grouped(trials: Sequence[_Trial]) -> Iterator[list[_Trial]]:
    """Groups of about 16 of one design. A group ends at a card whose hash is the lowest nearby.

    Editing or inserting a card then changes only its own group, and the others stay cached.
    """
    by_design: dict[Design, list[_Trial]] = {}
    for trial in trials:
        by_design.setdefault(trial.words.design, []).append(trial)
    for run in by_design.values():
        hashes = [zlib.crc32(trial.words.html.encode()) for trial in run]
        ends = [
            at + 1
            for at in range(_NEIGHBOURS, len(run) - _NEIGHBOURS)
            if hashes[at] == min(hashes[at - _NEIGHBOURS : at + _NEIGHBOURS + 1])
        ]
        yield from (run[start:end] for start, end in pairwise([0, *ends, len(run)]))


def _layout(group: Sequence[_Trial], folder: Path) -> Layout:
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
                "may_continue": may_continue,
            }
            for words, size, may_continue in group
        ],
    }
    folders = folders_for((trial.words.html for trial in group), folder)
    return design.theme.layout("cards/parts/words.html", data, *folders)


def _read(group: Sequence[_Trial], plate: Plate) -> Iterator[tuple[FittedWords, float]]:
    """Each side's pages, and how deep its text is over all of them."""
    _, _, bottom = group[0].words.design["margins"]
    for number in range(len(group)):
        pages = tuple(page for page in plate.pages if f"side-{number}" in page.anchors)
        boxes = [page.anchors[f"side-{number}"] for page in pages]
        # WeasyPrint may drop what passes the foot of a page, and the last anchor with it.
        has_end = any(f"end-{number}" in page.anchors for page in pages)
        is_inside = all(box.y >= bottom - _SLACK for box in boxes)
        yield FittedWords(plate, pages, has_end and is_inside), sum(box.height for box in boxes)
