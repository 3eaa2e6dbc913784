"""Turns sections into finished pages: on every core, or from the cache, and then into a PDF.

The unit of work is a booklet. It is the same whichever process draws it, so a PDF does not depend
on the number of cores.
"""

import json
import os
import pickle
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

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
from sheetforge.workspace.job import Job
from sheetforge.workspace.sections import (
    Section,
    draw_sections,
    in_batches,
    is_duplex,
    lay_out_together,
)
from sheetforge.workspace.workspace import PAGES_FOR_A_WORKER

# Only a guard against a worker that hangs. A booklet takes well under a second.
_SECONDS_A_BOOKLET = 600


class _Drawn(NamedTuple):
    """A booklet, and what drawing it had to say."""

    booklet: Booklet
    warnings: Sequence[Problem] = ()
    notes: Sequence[str] = ()


def print_sections(
    title: str, sections: Sequence[Section], job: Job, sides: str = "two"
) -> Document:
    """One PDF, with each section on a new sheet of paper."""
    pdf, two_sided = job.new_pdf(title), is_duplex(sides)
    lay_out_together(sections, job)
    for drawn in _draw_all(in_batches(sections), job):
        pdf.add(drawn.booklet, is_duplex=two_sided)
    return pdf.finish()


def cached_booklets(runs: Sequence[Sequence[Section]], job: Job) -> list[Booklet]:
    """A booklet for each run of sections. Those that an earlier job drew are not drawn again."""
    kept = _BookletCache(job)
    keys = [kept.key(run) for run in runs]
    found = {key: kept.load(key, run) for key, run in zip(keys, runs, strict=True)}
    missing = {key: run for key, run in zip(keys, runs, strict=True) if not found[key]}
    for key, drawn in zip(missing, _draw_all(list(missing.values()), job), strict=True):
        found[key] = drawn.booklet
        kept.store(key, missing[key], drawn)
    if missing:
        job.workspace.cache.trim()
    return [booklet for key in keys if (booklet := found[key])]


def _draw_all(runs: Sequence[Sequence[Section]], job: Job) -> Iterator[_Drawn]:
    for drawn in job.report.track(_shared_out(runs, job), len(runs), "Typing"):
        for warning in drawn.warnings:
            job.report.warn(warning)
        for note in drawn.notes:
            if note not in job.report.notes:
                job.report.note(note)
        yield drawn


def _shared_out(runs: Sequence[Sequence[Section]], job: Job) -> Iterator[_Drawn]:
    """In order. This process draws from the first on, and any workers from the last back."""
    workers, waiting = job.workspace.page_workers, deque(range(len(runs)))
    pages = sum(len(section.forms) for run in runs for section in run)
    helpers = min(job.workspace.cores - 1, pages // PAGES_FOR_A_WORKER)
    if not helpers:
        yield from (_draw(run, job) for run in runs)
        return
    from concurrent.futures import ThreadPoolExecutor
    from contextvars import copy_context
    from threading import Lock

    # The random part keeps one job from seeing the files as an earlier job read them.
    settings, turn = pickle.dumps((job.settings, Path.cwd(), os.urandom(16))), Lock()

    def take(count: int, *, from_end: bool) -> list[int]:
        with turn:
            pop = waiting.pop if from_end else waiting.popleft
            return [pop() for _ in range(min(count, len(waiting)))]

    def help_out() -> dict[int, _Drawn]:
        done: dict[int, _Drawn] = {}
        # Each request waits on this busy process, so the first are large. The last even things out.
        while share := take(len(waiting) // (helpers + 2) or 1, from_end=True):
            sent = [[replace(section, people=()) for section in runs[n]] for n in share]
            seconds = _SECONDS_A_BOOKLET * len(share)
            answer = workers.call("draw", settings, sent, seconds=seconds, task="draw pages")
            done.update(zip(share, answer, strict=True))
        return done

    with ThreadPoolExecutor(helpers) as threads:
        helping = [threads.submit(copy_context().run, help_out) for _ in range(helpers)]
        try:
            while own := take(1, from_end=False):
                yield _draw(runs[own[0]], job)
        finally:
            take(len(runs), from_end=False)
        theirs = {number: drawn for each in helping for number, drawn in each.result().items()}
    yield from (theirs[number] for number in sorted(theirs))


def _draw(sections: Sequence[Section], job: Job) -> _Drawn:
    pdf, report = job.new_pdf(""), Report()
    draw_sections(pdf, sections, job, report)
    return _Drawn(pdf.booklet(), report.warnings)


class PageWorker:
    """In a worker: draws booklets, with a job like the caller's."""

    def __init__(self) -> None:
        self._job = lru_cache(1)(self._new_job)

    def draw(self, settings: bytes, runs: Iterable[Sequence[Section]]) -> list[_Drawn]:
        job = self._job(settings)
        *others, last = (_draw(run, job) for run in runs)
        # What the job itself has to say, as of a blurred picture, goes with the last.
        warnings = [*last.warnings, *job.report.warnings]
        return [*others, _Drawn(last.booklet, warnings, job.report.notes)]

    @staticmethod
    def _new_job(sent: bytes) -> Job:
        settings, folder, _ = pickle.loads(sent)
        os.chdir(folder)
        return Job(**settings, report=Report())


class _BookletCache:
    """Booklets as JSON, without their plates, which have a cache of their own."""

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
        pages, objects, fonts, letters = json.loads(body)
        return Booklet(
            [Page(_unpacked(p), [Bookmark(*b) for b in marks], first) for p, marks, first in pages],
            {name: _unpacked(parts) for name, parts in objects.items()},
            self._plates(run),
            fonts,
            [(file, letter) for file, letter in letters],
        )

    def store(self, key: bytes, run: Sequence[Section], drawn: _Drawn) -> None:
        """Not if it has a warning, or shows what its key does not hold: a photograph or inset."""
        pages, objects, plates, fonts, letters = drawn.booklet
        has_photograph = any(isinstance(value, Path | bytes) for value in _values(run))
        if not (drawn.warnings or has_photograph) and plates.keys() == self._plates(run).keys():
            packed = {name: _packed(parts) for name, parts in objects.items()}
            data = [(_packed(entries), *rest) for entries, *rest in pages], packed, fonts, letters
            self._entries.store(key, json.dumps(data, ensure_ascii=False).encode(errors="replace"))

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


def _packed(parts: Parts) -> list[Any]:
    """JSON has no bytes, so those become text, and each name goes in a list."""
    return [part.decode("latin-1") if isinstance(part, bytes) else [part] for part in parts]


def _unpacked(parts: list[Any]) -> Parts:
    return tuple(part.encode("latin-1") if isinstance(part, str) else part[0] for part in parts)
