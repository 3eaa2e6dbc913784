"""Turns sections into finished pages: on every core, or from the cache, and then into a PDF.

The unit of work is a booklet. It is the same whichever process draws it, so a PDF does not depend
on the number of cores.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from io import BytesIO

from sheetforge.core.cache import Cache
from sheetforge.core.errors import Problem
from sheetforge.core.inputs import stamp
from sheetforge.core.report import Report
from sheetforge.core.resources import code_stamp
from sheetforge.core.seeds import by_value, digest
from sheetforge.press.layout.plate import Layout, Plate, once_each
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
        self._batches: list[Callable[[], Booklet] | list[Section]] = []

    def add(self, sections: Iterable[Section]) -> None:
        for section in sections:
            self._batch.append(section)
            if len(self._batch) == TYPED_TOGETHER:
                is_ready = has_plates(self._batch, self._job)
                self._batches.append(_start(self._batch, self._crew) if is_ready else self._batch)
                self._batch = []

    def document(self, title: str) -> Document:
        job, batches = self._job, [*self._batches, *filter(None, [self._batch])]
        lay_out_together((s for each in batches if isinstance(each, list) for s in each), job)
        drawing = [_start(each, self._crew) if isinstance(each, list) else each for each in batches]
        pdf = job.new_pdf(title)
        for result in job.report.track(drawing, len(drawing), "Typing"):
            pdf.add(result(), is_duplex=self._is_duplex)
        return pdf.finish()


def start_booklet(run: Sequence[Section], crew: Crew) -> Callable[[], Booklet]:
    """Gives a function that waits for the booklet. One that an earlier job drew is not redrawn."""
    key = _key(run, crew.job)
    if found := _load(key, run, crew.job):
        return lambda: found
    return _start(run, crew, key)


def _start(run: Sequence[Section], crew: Crew, key: bytes = b"") -> Callable[[], Booklet]:
    """Neither the people nor the plates pass between processes, since they are slow to send."""
    plates = _plates_of(run, crew.job)
    result = crew.add(_draw, [replace(section, people=()) for section in run], set(plates), key)

    def whole() -> Booklet:
        booklet, warnings, dpis = result()
        crew.job.platemaker.note_blurred(dpis)
        for warning in warnings:
            crew.job.report.warn(warning)
        return booklet._replace(plates=plates | booklet.plates)

    return whole


def _draw(
    job: Job, sections: Sequence[Section], known_plates: set[str], key: bytes
) -> tuple[Booklet, list[Problem], list[tuple[str, float]]]:
    """With a `key`, the booklet is kept, unless it warns or shows what its key does not hold."""
    pdf, report = job.new_pdf(""), Report()
    dpis = draw_sections(pdf, sections, job, report)
    booklet = pdf.booklet()
    others = {name: each for name, each in booklet.plates.items() if name not in known_plates}
    if key and not (report.warnings or others or dpis):
        _store(key, booklet)
    return booklet._replace(plates=others), report.warnings, dpis


def _plates_of(run: Sequence[Section], job: Job) -> dict[str, dict[str, Parts]]:
    plates = job.plates([form.layout(job) for s in run for form in s.forms])
    return {plate.name: plate.named_objects for plate in plates}


def _key(run: Sequence[Section], job: Job) -> bytes:
    """Holds all that decides how these sections are drawn."""
    shown: list[object] = []
    for each in run:
        layouts = [form.layout(job) for form in each.forms]
        shown += each.title, each.level, each.extras, each.essential, each.is_personal
        shown.append(list(map(_layout_key, job.plates(layouts), layouts)))
        # A sheet's two sides share their values, which are slow to hash.
        first = each.forms[0].values
        shown += first, [None if form.values is first else form.values for form in each.forms]
    return digest(by_value(code_stamp(), job.settings, job.theme.settings.plain, shown)).encode()


@once_each
def _layout_key(plate: Plate, layout: Layout) -> str:
    fonts = [(str(face.path), tuple(stamp(face.path))) for face in layout.faces]
    return digest(by_value(layout.html, fonts, plate.name, sorted(plate.sources.values())))


def _store(key: bytes, booklet: Booklet) -> None:
    """As a line of JSON and then each run of PDF syntax, whose length stands in the JSON.

    Plates are left out, as they have a cache of their own.
    """
    syntax = BytesIO()

    def outline(parts: Parts) -> list[int | str]:
        return [part if isinstance(part, str) else syntax.write(part) for part in parts]

    pages = [(outline(entries), *rest) for entries, *rest in booklet.pages]
    objects = {name: outline(parts) for name, parts in booklet.objects.items()}
    head = json.dumps((pages, objects, booklet.fonts, booklet.letters)).encode()
    Cache(".booklet").store(key, b"\n".join((head, syntax.getvalue())))


def _load(key: bytes, run: Sequence[Section], job: Job) -> Booklet | None:
    if not (body := Cache(".booklet").load(key)):
        return None
    head, _, syntax = body.partition(b"\n")
    pages, objects, fonts, letters = json.loads(head)
    read = BytesIO(syntax).read

    def whole(parts: list[int | str]) -> Parts:
        return tuple([part if isinstance(part, str) else read(part) for part in parts])

    return Booklet(
        [Page(whole(p), [Bookmark(*b) for b in marks], first) for p, marks, first in pages],
        {name: whole(parts) for name, parts in objects.items()},
        _plates_of(run, job),
        fonts,
        [(file, letter) for file, letter in letters],
    )
