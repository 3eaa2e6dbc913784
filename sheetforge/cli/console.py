"""Warnings, notes and progress, on stderr."""

import sys
from collections.abc import Iterable
from typing import TypeVar

import click

from sheetforge.core.errors import Problem, SheetforgeError
from sheetforge.core.report import Report

T = TypeVar("T")

# The fewest steps of each kind of work that take long enough to deserve a bar.
_LONG_RUNS = {"Laying out": 3, "Packing kits": 5, "Splitting": 20}
_LONG_RUN = 100


class Console(Report):
    def __init__(self, *, quiet: bool = False, strict: bool = False) -> None:
        super().__init__()
        self.quiet = quiet
        self.strict = strict

    def announce(self, problem: Problem) -> None:
        click.echo(f"warning: {problem}", err=True)

    def note(self, message: str) -> None:
        if not self.quiet:
            click.echo(message, err=True)

    def show_seed(self, used: str | None, given: str | None) -> None:
        """One that the user did not give is the only way back to a roll, so --quiet keeps it."""
        if not (self.quiet and given):
            click.echo(f"Seed: {used}", err=True)

    def track(self, steps: Iterable[T], total: int, doing: str) -> Iterable[T]:
        if self.quiet or total < _LONG_RUNS.get(doing, _LONG_RUN) or not sys.stderr.isatty():
            return steps
        from rich.console import Console as Terminal
        from rich.progress import track

        return track(steps, doing, total, console=Terminal(stderr=True), transient=True)

    def stop_if_strict(self) -> None:
        if self.strict and self.warnings:
            raise SheetforgeError("Stopped by --strict, because of the warnings above.")
