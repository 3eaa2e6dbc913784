"""Layouts in, plates out: each distinct one once, from the cache or else from a worker."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from sheetforge.core import limits
from sheetforge.core.errors import SheetforgeError
from sheetforge.core.inputs import note_input
from sheetforge.core.report import Report
from sheetforge.core.resources import is_built_in
from sheetforge.core.seeds import digest
from sheetforge.press.layout.cache import PlateCache
from sheetforge.press.layout.plate import Layout, Plate
from sheetforge.press.text.typeface import typeface
from sheetforge.press.workers import WorkerError, Workers

# A long document earns more time. WeasyPrint reads about ten times as fast as this.
_CHARACTERS_PER_SECOND = 5000
_LEAST_DPI = 100


class Platemaker:
    """Makes the plates of one job, which reads each file once."""

    def __init__(self, report: Report, plates: PlateCache, workers: Workers) -> None:
        self._report = report
        self._cache = plates
        self._workers = workers
        self._digest_of = cache(lambda file: digest(file.read_bytes()))
        self._made: dict[Layout, Plate] = {}
        self._blurred: set[str] = set()

    def make(self, layouts: Sequence[Layout]) -> list[Plate]:
        """One plate for each layout; equal layouts give the very same object."""
        if missing := self._missing(layouts):
            new = self._report.track(self._lay_out(missing), len(missing), "Laying out")
            for plate, layout in zip(new, missing, strict=True):
                self._made.setdefault(layout, plate)
                self._cache.store(layout, plate)
                for warning in plate.warnings:
                    self._report.warn(warning)
                # This process is idle while the others are laid out, and will need these.
                for file in {s.style.fonts[0] for page in plate.pages for s in page.slots}:
                    typeface(Path(file))
            self._cache.trim()
        for layout in dict.fromkeys(layouts):
            plate = self._made[layout]
            note_input(*plate.sources)
            self.note_blurred(plate.pictures.items())
        return [self._made[layout] for layout in layouts]

    def has(self, layouts: Sequence[Layout]) -> bool:
        """Whether `make` could give these plates without laying any out."""
        return not self._missing(layouts)

    def note_blurred(self, dpis: Iterable[tuple[str, float]]) -> None:
        """Said once for each picture, and as a note, since it does print whole."""
        for picture, dpi in dpis:
            if round(dpi) < _LEAST_DPI and picture not in self._blurred:
                self._blurred.add(picture)
                self._report.note(
                    f"{picture} will print at {dpi:.0f} dpi, and may look blurred. "
                    f"A picture needs {_LEAST_DPI} dpi, and is sharp at 300."
                )

    def ask(self, method: str, layout: Layout) -> Any:
        """Call a method of `weasy.Renderer`. CSS or SVG may crash it, or keep it busy for ever."""
        own = " and ".join(dict.fromkeys(str(f) for f in layout.folders if not is_built_in(f)))
        seconds = limits.LAYOUT_SECONDS + len(layout.html) / _CHARACTERS_PER_SECOND
        # Built-in pages are known to finish, so they may wait out a busy machine.
        seconds *= 1 if own else 10
        try:
            return self._workers.call(method, layout, seconds=seconds, task="lay out")
        except WorkerError as error:
            advice = f" Look at the templates, CSS and images in {own}." if own else ""
            raise SheetforgeError(f"A page could not be made: {error}.{advice}") from error

    def _missing(self, layouts: Sequence[Layout]) -> list[Layout]:
        for layout in dict.fromkeys(layouts):
            if layout not in self._made and (plate := self._cache.load(layout, self._digest_of)):
                self._made.setdefault(layout, plate)
        return [layout for layout in dict.fromkeys(layouts) if layout not in self._made]

    def _lay_out(self, layouts: list[Layout]) -> Iterator[Plate]:
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(self._workers.count) as threads:
            yield from threads.map(lambda layout: self.ask("plate", layout), layouts)
