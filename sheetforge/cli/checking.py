"""`check`."""

from pathlib import Path

import click

from sheetforge.cli.console import Console, counted
from sheetforge.cli.options import FILE, quiet_option, strict_option
from sheetforge.cli.party_options import system_option
from sheetforge.core.errors import gather
from sheetforge.files.party_reader import load_party


@click.command("check")
@click.argument("files", metavar="FILE...", type=FILE, nargs=-1, required=True)
@system_option
@strict_option
@quiet_option
def check_command(files: list[Path], system: str, strict: bool, quiet: bool) -> None:
    """Report every fault in files, and print nothing.

    \b
    Example:
      sheetforge check party.yaml
    """
    console = Console(quiet=quiet, strict=strict)

    def check(file: Path) -> None:
        party = load_party(file, system=system, report=console)
        if not quiet:
            click.echo(f"{file}: OK, {counted(len(party.investigators), 'investigator')}.")

    gather(files, check)
    console.stop_if_strict()
