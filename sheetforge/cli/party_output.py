"""What becomes of a party: which pages are printed, and where it is saved or shown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

import click

from sheetforge import Document, Party, api, export_party, render_party
from sheetforge.cli.options import (
    FILE,
    bundled_as,
    check_export,
    choice,
    comma_separated,
    json_option,
    out_option,
    stacked,
)
from sheetforge.cli.output import Output
from sheetforge.cli.terminal import show_json, show_table


def _parts(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> list[str]:
    parts = [part.lower() for part in comma_separated(ctx, param, given)]
    for part in parts:
        if part not in api.PARTS:
            raise click.BadParameter(api.not_one_of(part, api.PARTS, "a part"))
    return parts


sides_option = click.option(
    "--sides",
    type=choice(*api.SIDES),
    default="two",
    show_default=True,
    help="'one' leaves out the blank pages that keep secrets apart in duplex.",
)
page_options = stacked(
    click.option(
        "--parts",
        metavar="LIST",
        multiple=True,
        callback=_parts,
        help=f"What to print, of: {','.join(api.PARTS)}.",
    ),
    sides_option,
    click.option(
        "--fillable",
        is_flag=True,
        help="Make a form to fill in on screen, which `render` reads back.",
    ),
)


@dataclass
class PartyOutput:
    """What becomes of a party: pages, a saved file, JSON, or else a table in the terminal."""

    parts: list[str]
    sides: str
    fillable: bool
    save: Path | None
    as_json: bool
    export: str | None
    out: Path | None

    def __post_init__(self) -> None:
        check_export(self.export, self.out)

    def deliver(
        self,
        parties: Sequence[Party],
        output: Output,
        usual_parts: Sequence[str],
        only: Sequence[str] = (),
        split: Path | None = None,
        guides: bool = False,
        files: Sequence[Path] = (),
        loading: Mapping[str, Any] | None = None,
        document: Document | None = None,
    ) -> None:
        """Print, save, export or show the parties.

        `files` are those that they were read from, with the options in `loading`. `document` is
        their PDF, if it was made as they were rolled.
        """
        parts, is_printed = self.parts or usual_parts, output.wanted or split
        if only and not (is_printed or self.export):
            raise click.UsageError("--only chooses whom to print. Add --pdf FILE or --split DIR.")
        if split and "roster" in parts:
            raise click.UsageError("--split cannot print the roster: it holds everyone's secret.")
        if self.as_json and output.uses_stdout:
            raise click.UsageError("--json and --pdf - cannot share stdout.")
        if (self.save or self.as_json) and len(parties) > 1:
            raise click.UsageError("--save and --json take one party file at a time.")

        saved = api.party_files(parties[0], self.save, force=output.force) if self.save else {}
        people = api.people_named(parties, only) if only else None
        players, exports, printing = [], [], None
        if is_printed:
            asked: dict[str, Any] = {"parts": parts, "sides": self.sides, "fillable": self.fillable}
            printing = api.Printing(**asked, paper=output.paper, theme=output.theme)
        if is_printed and not document:
            asked |= {"only": people, "job": output.job(guides=guides)}
            document = render_party(parties, **asked) if output.wanted else None
            players = [api.render_players(split, parties, **asked)] if split else []
        if self.export and self.out:
            exports = [export_party(parties, self.export, self.out, only=people, job=output.job())]
        output.deliver(document, [*players, *exports], saved)

        for export in exports:
            output.console.note(f"Wrote {api.counted(len(export.files), 'file')} in {self.out}.")
        if printing:
            for file in files:
                _remember(file, printing.model_copy(update=loading), is_whole=not only)
        if self.save:
            api.remember_printing(self.save, printing)
            if api.is_unnamed_yaml(self.save):
                advice = "For others, end it in .json, .csv or .xlsx."
                output.console.note(f"{self.save} is YAML. {advice}")
        for path in players[0].files if players else ():
            output.console.note(f"Wrote {path}.")
        if self.as_json:
            show_json(api.party_data(parties[0], Path.cwd()))
        elif not (is_printed or exports or output.console.quiet):
            for party in parties:
                _show_party(party)


def _remember(file: Path, printing: api.Printing, *, is_whole: bool) -> None:
    """The run that printed everyone's sheets sets the look. Any other only adds its parts."""
    if last := api.last_printing(file):
        parts = tuple(part for part in api.PARTS if part in (*last.parts, *printing.parts))
        is_look = is_whole and "sheets" in printing.parts
        printing = printing if is_look else last.model_copy(update={"parts": parts})
    api.remember_printing(file, printing)


def _show_party(party: Party) -> None:
    for title, rows in api.party_rows(party).items():
        for _, alike in groupby(rows, list):
            show_table(list(alike), title)
    if party.premise:
        click.echo(f"\n{party.premise}")


party_output_options = bundled_as(
    "party_output",
    PartyOutput,
    page_options,
    click.option("--save", type=FILE, metavar="FILE", help="Write the party file here."),
    json_option,
    click.option(
        "--export",
        type=choice(*api.PARTY_EXPORTS),
        help="Write each investigator's file, portrait and token for a virtual tabletop.",
    ),
    out_option,
)
