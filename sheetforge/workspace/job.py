"""What every document is made with: a paper, a theme, a platemaker and a report."""

from collections.abc import Sequence
from copy import copy
from functools import cache, cached_property, partial
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from sheetforge.core.fields import choose_or_refuse
from sheetforge.core.report import Report, WarningsReport
from sheetforge.core.seeds import by_value
from sheetforge.press.font_files import match_faces
from sheetforge.press.geometry import PAPERS
from sheetforge.press.layout.plate import Layout, Plate
from sheetforge.press.layout.platemaker import Platemaker
from sheetforge.press.pdf.document import Pdf
from sheetforge.press.text.typeface import Typeface, typeface
from sheetforge.press.text.typist import Typist
from sheetforge.themes.theme import Theme
from sheetforge.workspace.workspace import Workspace


class Job:
    """Settings for printing. Documents made with one job share their plates.

    `theme` is a built-in theme's name, or a folder. A job reads each template and image once, so
    make a new one after an edit.

    `guides` draws cut and safe lines on cards, and the printer's safe margin on a party's pages.

    Jobs that are given one `workspace` share its processes. A job without one makes its own, with
    up to `workers` of them.
    """

    def __init__(
        self,
        *,
        paper: str = "letter",
        theme: str | PathLike[str] = "default",
        report: Report | None = None,
        workers: int = 1,
        guides: bool = False,
        workspace: Workspace | None = None,
    ) -> None:
        self.workspace = workspace = workspace or Workspace(workers)
        self.guides = guides
        self.paper = PAPERS[choose_or_refuse(paper, PAPERS, "a paper size")]
        self.report = report or WarningsReport()
        self.theme = Theme(theme, workspace.template_workers)
        self.platemaker = Platemaker(self.report, workspace.cache, workspace.layout_workers)
        self._named = {"paper": paper, "theme": fspath(theme)}
        if workspace.cache.is_empty():
            workspace.warm_up()
        self._layouts: dict[bytes, Layout] = {}
        # One for each set of faces, so that what recurs in a job's documents is typed once.
        self.typist = cache(partial(Typist, platemaker=self.platemaker))

    @property
    def settings(self) -> dict[str, Any]:
        """What another process needs to make the same pages."""
        return {**self._named, "guides": self.guides}

    @cached_property
    def large_print(self) -> "Job":
        """This job in the large-print theme, for the pages of those who ask for it."""
        job = copy(self)
        job.theme, job._layouts = Theme("large-print", self.workspace.template_workers), {}
        return job

    def layout(
        self, template: str, data: dict[str, Any], *folders: Path, key: bytes = b""
    ) -> Layout:
        """A template filled with plain data, and with `paper` in points. `era` picks its dress.

        A caller may have a `key` that stands for the other arguments.
        """
        key = key or by_value(template, data, folders)
        if key not in self._layouts:
            paper = {name: round(length, 3) for name, length in self.paper._asdict().items()}
            theme = self.theme.in_era(data["era"]) if "era" in data else self.theme
            self._layouts[key] = theme.layout(template, {"paper": paper, **data}, *folders)
        return self._layouts[key]

    def plates(self, layouts: Sequence[Layout]) -> list[Plate]:
        return self.platemaker.make(layouts)

    def typeface(self, role: str) -> Typeface:
        return typeface(match_faces(self.theme.faces, [self.theme.roles[role]])[0])

    def new_pdf(self, title: str) -> Pdf:
        return Pdf(title, self.paper)
