"""Where a command's document goes, and with what settings it is made."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sheetforge.cli.console import Console, counted
from sheetforge.cli.options import FILE, bundled_as, choice, quiet_option, strict_option
from sheetforge.core.errors import Problem, SheetforgeError
from sheetforge.core.writing import write_files
from sheetforge.files.config import read_config
from sheetforge.press.geometry import PAPERS

if TYPE_CHECKING:
    from sheetforge.documents.job import Job
    from sheetforge.press.pdf import Document

_STDOUT = Path("-")


@dataclass
class Output:
    pdf: Path | None
    paper: str | None
    strict: bool
    quiet: bool

    @cached_property
    def console(self) -> Console:
        return Console(quiet=self.quiet, strict=self.strict)

    @property
    def wanted(self) -> bool:
        """Whether the user asked for pages at all."""
        return self.pdf is not None

    @property
    def uses_stdout(self) -> bool:
        return self.pdf == _STDOUT

    def require(self) -> None:
        if not self.wanted:
            raise click.UsageError("Say where the pages go, such as: --pdf out.pdf")

    def job(self) -> "Job":
        from sheetforge.documents.job import Job

        paper = self.paper or read_config().paper
        return Job(paper=paper, report=self.console, workers=os.cpu_count() or 1)

    def protect(self, others: Iterable[Path | None]) -> None:
        """Refuse to write the PDF over a file that the command reads or saves."""
        for other in others:
            if self.pdf and other and same_file(self.pdf, other):
                message = "is also read or saved by this command. Give --pdf another name."
                raise SheetforgeError(Problem(message, str(self.pdf)))

    def deliver(
        self, document: "Document | None", also: Mapping[Path, bytes] | None = None
    ) -> None:
        """Write the document and any other files: all of them, or none."""
        self.console.stop_if_strict()
        files = dict(also or {})
        if document and self.pdf and not self.uses_stdout:
            files[self.pdf] = document.content
        write_files(files)
        if document and self.uses_stdout:
            click.echo(document.content, nl=False)
        for path in files:
            pages = f" ({counted(document.pages, 'page')})" if document and path == self.pdf else ""
            self.console.note(f"Wrote {path}{pages}.")


def same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return os.path.realpath(one) == os.path.realpath(other)


output_options = bundled_as(
    "output",
    Output,
    click.option("--pdf", type=FILE, metavar="FILE", help="Write a PDF here; - for stdout."),
    click.option("--paper", type=choice(*PAPERS), help="Paper size.  [default: letter]"),
    strict_option,
    quiet_option,
)
