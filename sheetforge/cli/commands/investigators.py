"""`party`, `roll`, `render` and `blank`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

import sheetforge
from sheetforge import api, render_blank, roll_party
from sheetforge.cli import party_options as options
from sheetforge.cli.avoiding import AvoidingCommand, avoid_option
from sheetforge.cli.options import FILE, files_argument, seed_option
from sheetforge.cli.output import Output, output_options
from sheetforge.cli.party_output import PartyOutput, page_options, party_output_options
from sheetforge.cli.reading import Reading, reading_options
from sheetforge.cli.watching import watch_option

_SHEET = ("sheets", "backs")
_PACKET = (*_SHEET, "roster")


@click.command("party", cls=AvoidingCommand)
@click.option(
    "--scenario",
    type=FILE,
    metavar="FILE",
    help="Roll this scenario's roles, in its game and era unless you name others.",
)
@options.count_option(5)
@options.game_options
@options.level_option
@options.age_option
@options.scores_option
@options.table_size_option
@options.blank_names_option
@avoid_option
@seed_option
@output_options
@party_output_options
def party_command(
    scenario: Path | None, output: Output, party_output: PartyOutput, **choices: Any
) -> None:
    """Roll a balanced party, with stories and ties.

    \b
    Example:
      sheetforge party --count 5 --pdf out.pdf --save party.yaml
    """
    if scenario:
        typed = click.get_current_context().get_parameter_source
        for key in ("count", "system", "era", "table_size"):
            if typed(key) is click.core.ParameterSource.DEFAULT:
                del choices[key]
        choices["scenario"] = sheetforge.load_scenario(scenario, report=output.console)
    _roll(output, party_output, _PACKET, choices)


@click.command("roll", cls=AvoidingCommand)
@options.name_option
@options.class_option
@options.occupation_option
@options.game_options
@options.level_option
@options.age_option
@options.scores_option
@options.blank_names_option
@avoid_option
@seed_option
@output_options
@party_output_options
def roll_command(output: Output, party_output: PartyOutput, **choices: Any) -> None:
    """Roll one investigator.

    \b
    Example:
      sheetforge roll --name "Ada Marsh" --occupation Librarian --pdf ada.pdf
    """
    _roll(output, party_output, _SHEET, choices | {"count": 1})


def _roll(
    output: Output, party_output: PartyOutput, parts: Sequence[str], choices: dict[str, Any]
) -> None:
    if output.wanted and not party_output.fillable:
        wanted = party_output.parts or parts
        party, document = api.roll_and_print(choices, wanted, party_output.sides, output.job())
    else:
        party, document = roll_party(**choices, report=output.console), None
    output.console.show_seed(party.seed, choices["seed"])
    party_output.deliver([party], output, parts, document=document)


@click.command("render")
@files_argument
@reading_options
@options.fill_option
@options.system_option
@options.table_size_option
@seed_option
@click.option("--guides", is_flag=True, help="Draw the printer's safe margin.")
@watch_option
@output_options
@party_output_options
@click.option(
    "--only",
    multiple=True,
    metavar="NAME",
    help="Print just this investigator, by name, id or player. May be repeated.",
)
@click.option("--split", type=FILE, metavar="DIR", help="Write a PDF for each player here.")
def render_command(
    files: list[Path],
    reading: Reading,
    guides: bool,
    output: Output,
    party_output: PartyOutput,
    only: tuple[str, ...],
    split: Path | None,
    **choices: Any,
) -> None:
    """Print investigators from party files.

    \b
    Example:
      sheetforge render party.yaml --pdf out.pdf
    """
    parties = api.gather(
        map(reading.file, files),
        lambda file: sheetforge.load_party(file, **choices, report=output.console),
    )
    parts = _SHEET if only or split else _PACKET
    party_output.deliver(parties, output, parts, only, split, guides, files, choices)


@click.command("blank")
@options.count_option(1)
@options.game_options
@options.class_option
@output_options
@page_options
def blank_command(output: Output, parts: list[str], **choices: Any) -> None:
    """Print empty sheets.

    \b
    Example:
      sheetforge blank --count 6 --pdf blanks.pdf
    """
    output.require()
    output.deliver(render_blank(**choices, parts=parts or _SHEET, job=output.job()))
