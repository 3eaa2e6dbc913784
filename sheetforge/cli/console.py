"""Warnings, notes and progress, on stderr."""

import sys
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

import click

from sheetforge import Problem, Report, SheetforgeError
from sheetforge.cli.options import bundled_as
from sheetforge.cli.shell import quote

if TYPE_CHECKING:
    from rich.console import Console as Terminal

T = TypeVar("T")

# The fewest steps of each kind of work that take long enough to deserve a bar.
_LONG_RUNS = {"Laying out": 3, "Packing kits": 5, "Splitting": 20}
_LONG_RUN = 100
_MOST_ERRORS_SHOWN = 100

# Each remedy that a problem may name. Any other is an option, with its value.
_REMEDIES = {
    "column": "To read a column, add: --column {}",
    "recolumn": "To change that, add: --column {}",
    "unheaded": 'Or say what they hold: --column "Their header={0}", or --column 1={0}',
    "header row": "If row {0} is the header, add: --header-row {0}",
    "which header": "Say which, with --header-row {} or --header-row {}",
    "encoding": "Name the right encoding with --encoding, such as cp1250, cp1251 or macroman.",
    "sheet": "Choose one, as with --sheet {}, or read them together with --sheet all",
    "afresh": "For other people, add: --afresh {}",
    "keep mine": "To keep yours with no warning, add --keep-mine once.",
    "force": "Add --force to replace it.",
    "pdf": "For pages, use --pdf.",
    "list": "See: sheetforge list {}",
    "new scenario": "Start one with: sheetforge new scenario scenario.yaml",
    "new theme": "Start one with: sheetforge new theme {}",
    "print with": "Print it with: sheetforge {}",
    "copy party": "With any --fill, --system or --seed that you printed it with: "
    "sheetforge render {} --save {}",
    "size for a shop": "Use --size {}, or --layout single with the shop's --bleed for a PDF.",
    "tokens for a shop": "Use --export png, or --layout single for a PDF with bleed. "
    "--only can pick out any cards of the set.",
}


def worded(problem: Problem) -> str:
    """A problem with its remedy, in the words of the command line."""
    if not problem.remedy:
        return str(problem)
    name, *values = problem.remedy
    advice = _REMEDIES.get(name, f"Add, for example: --{name} {{}}")
    return f"{problem} {advice.format(*map(quote, values))}"


def show_error(error: SheetforgeError) -> None:
    for problem in error.problems[:_MOST_ERRORS_SHOWN]:
        click.echo(f"error: {worded(problem)}", err=True)
    if (more := len(error.problems) - _MOST_ERRORS_SHOWN) > 0:
        click.echo(f"error: and {more:,} more.", err=True)


class Console(Report):
    def __init__(self, *, quiet: bool = False, strict: bool = False) -> None:
        super().__init__()
        self.quiet = quiet
        self.strict = strict

    def announce(self, problem: Problem) -> None:
        # A progress bar stands in for sys.stderr, and `err=True` would write past it.
        click.echo(f"warning: {worded(problem)}", sys.stderr)

    def note(self, message: str) -> None:
        super().note(message)
        if not self.quiet:
            click.echo(message, sys.stderr)

    def advise(self, problem: Problem) -> None:
        self.note(worded(problem))

    def show_seed(self, used: str | None, given: str | None) -> None:
        """Print the seed. Even --quiet shows a new one, as nothing else can repeat the roll."""
        if not (self.quiet and given):
            click.echo(f"Seed: {used}", err=True)

    def track(self, steps: Iterable[T], total: int, doing: str) -> Iterable[T]:
        if self.quiet or total < _LONG_RUNS.get(doing, _LONG_RUN) or not sys.stderr.isatty():
            return steps
        from rich.progress import track

        return track(steps, doing, total, console=self._terminal, transient=True)

    @cached_property
    def _terminal(self) -> "Terminal":
        """The console that all progress bars share, so that an inner bar stands below the outer."""
        from rich.console import Console as Terminal

        return Terminal(stderr=True)

    def before_writing(self) -> None:
        if self.strict and self.warnings:
            raise SheetforgeError("Stopped by --strict, because of the warnings above.")


quiet_option = click.option("--quiet", "-q", is_flag=True, help="Show only warnings and errors.")
strict_option = click.option("--strict", is_flag=True, help="Fail on any warning.")
console_options = bundled_as("console", Console, strict_option, quiet_option)
