"""Turns sections into finished pages: on every core, or from the cache, and then into a PDF.

The unit of work is a booklet. It is the same whichever process draws it, so a PDF does not depend
on the number of cores.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from sheetforge.core.cache import Cache
from sheetforge.core.errors import Problem
from sheetforge.core.inputs import stamp
from sheetforge.core.report import Report
from sheetforge.core.resources import code_stamp
from sheetforge.core.seeds import by_value, digest
from sheetforge.core.values import Value
from sheetforge.press.layout.plate import Layout
from sheetforge.press.pdf.document import Booklet, Document
from sheetforge.press.pdf.objects import Bookmark, Page, Parts
from sheetforge.workspace.crew import Crew
from sheetforge.workspace.job import Job
from sheetforge.workspace.sections import (
    TYPED_TOGETHER,
    Section,
    draw_sections,
    has_plates,
    is_duplex,
    lay_out_together,
)


class _Drawn(NamedTuple):
    """A booklet, and what drawing it had to say."""

    booklet: Booklet
    warnings: Sequence[Problem] = ()


def print_sections(
    title: str, sections: Iterable[Section], job: Job, sides: str = "two", pages: int = 0
) -> Document:
    """One PDF, with each section on a new sheet of paper. `pages` is a guess, for the crew."""
    with Crew(job, pages) as crew:
        run = PrintingRun(crew, sides)
        run.add(sections)
        return run.document(title)


class PrintingRun:
    """Takes the sections of one PDF. The crew draws the first while later ones are still made."""

    def __init__(self, crew: Crew, sides: str) -> None:
        self._crew, self._job, self._is_duplex = crew, crew.job, is_duplex(sides)
        self._batch: list[Section] = []
        # A batch that needs a new plate waits, so that all new plates are laid out together.
        self._batches: list[Callable[[], _Drawn] | list[Section]] = []

    def add(self, sections: Iterable[Section]) -> None:
        for section in sections:
            self._batch.append(_without_people(section))
            if len(self._batch) == TYPED_TOGETHER:
                is_ready = has_plates(self._batch, self._job)
                self._batches.append(self._start(self._batch) if is_ready else self._batch)
                self._batch = []

    def document(self, title: str) -> Document:
        job, batches = self._job, [*self._batches, *filter(None, [self._batch])]
        lay_out_together((s for each in batches if isinstance(each, list) for s in each), job)
        drawing = [self._start(each) if isinstance(each, list) else each for each in batches]
        pdf = job.new_pdf(title)
        for result in job.report.track(drawing, len(drawing), "Typing"):
            pdf.add(_told(result(), job), is_duplex=self._is_duplex)
        return pdf.finish()

    def _start(self, batch: Sequence[Section]) -> Callable[[], _Drawn]:
        return self._crew.add(_draw, batch)


class Booklets:
    """Makes a booklet of each run of sections. One that an earlier job drew is not drawn again."""

    def __init__(self, crew: Crew) -> None:
        self._crew, self._job = crew, crew.job
        self._kept = _BookletCache(crew.job)
        self._has_drawn = False

    def start(self, run: Sequence[Section]) -> Callable[[], Booklet]:
        """Gives a function that waits for the booklet. Its plates must have been made."""
        key = self._kept.key(run)
        if found := self._kept.load(key, run):
            return lambda: found
        result = self._crew.add(_draw, list(map(_without_people, run)))
        self._has_drawn = True

        @cache
        def finished() -> Booklet:
            self._kept.store(key, run, drawn := result())
            return _told(drawn, self._job)

        return finished

    def trim_cache(self) -> None:
        if self._has_drawn:
            self._job.workspace.cache.trim()


def _without_people(section: Section) -> Section:
    """They are not drawn, and would be slow to send to a worker."""
    return replace(section, people=())


def _draw(job: Job, sections: Sequence[Section]) -> _Drawn:
    pdf, report = job.new_pdf(""), Report()
    draw_sections(pdf, sections, job, report)
    return _Drawn(pdf.booklet(), report.warnings)


def _told(drawn: _Drawn, job: Job) -> Booklet:
    for warning in drawn.warnings:
        job.report.warn(warning)
    return drawn.booklet


class _BookletCache:
    """Booklets without their plates, which have a cache of their own.

    An entry is a line of JSON, and then each run of PDF syntax, whose length stands in the JSON.
    """

    def __init__(self, job: Job) -> None:
        self._job = job
        self._entries = Cache(".booklet")
        self._layout_key = cache(self._digest_of)

    def key(self, run: Sequence[Section]) -> bytes:
        """Holds all that decides how these sections are drawn."""
        job = self._job
        shown = [
            (s.title, s.level, s.extras, s.essential, s.is_personal, forms)
            for s in run
            for forms in [[(self._layout_key(form.layout(job)), form.values) for form in s.forms]]
        ]
        return digest(
            by_value(code_stamp(), job.settings, job.theme.settings.plain, shown)
        ).encode()

    def load(self, key: bytes, run: Sequence[Section]) -> Booklet | None:
        if not (body := self._entries.load(key)):
            return None
        head, _, syntax = body.partition(b"\n")
        pages, objects, fonts, letters = json.loads(head)
        read = BytesIO(syntax).read

        def whole(parts: list[int | str]) -> Parts:
            return tuple([part if isinstance(part, str) else read(part) for part in parts])

        return Booklet(
            [Page(whole(p), [Bookmark(*b) for b in marks], first) for p, marks, first in pages],
            {name: whole(parts) for name, parts in objects.items()},
            self._plates(run),
            fonts,
            [(file, letter) for file, letter in letters],
        )

    def store(self, key: bytes, run: Sequence[Section], drawn: _Drawn) -> None:
        """Not if it has a warning, or shows what its key does not hold: a photograph or inset."""
        pages, objects, plates, fonts, letters = drawn.booklet
        has_photograph = any(isinstance(value, Path | bytes) for value in _values(run))
        if drawn.warnings or has_photograph or plates.keys() != self._plates(run).keys():
            return
        syntax = BytesIO()

        def outline(parts: Parts) -> list[int | str]:
            return [part if isinstance(part, str) else syntax.write(part) for part in parts]

        head = (
            [(outline(entries), *rest) for entries, *rest in pages],
            {name: outline(parts) for name, parts in objects.items()},
        )
        self._entries.store(
            key, json.dumps((*head, fonts, letters)).encode() + b"\n" + syntax.getvalue()
        )

    def _plates(self, run: Sequence[Section]) -> dict[str, dict[str, Parts]]:
        plates = self._job.plates([form.layout(self._job) for s in run for form in s.forms])
        return {plate.name: plate.named_objects for plate in plates}

    def _digest_of(self, layout: Layout) -> str:
        (plate,) = self._job.plates([layout])
        fonts = [(str(face.path), tuple(stamp(face.path))) for face in layout.faces]
        return digest(by_value(layout.html, fonts, plate.name, sorted(plate.sources.values())))


def _values(run: Sequence[Section]) -> Iterator[Value]:
    for value in (v for section in run for form in section.forms for v in form.values.values()):
        if isinstance(value, Value):
            yield value
        else:
            yield from (cell for row in value for cell in row.values())
