"""`new`."""

from pathlib import Path

import click

from sheetforge.cli.console import Console
from sheetforge.cli.options import FILE, choice, force_option, quiet_option
from sheetforge.core.resources import bundled
from sheetforge.core.writing import refuse_existing, write_file

# Each kind of starter, and the command that prints it.
_NEXT_STEPS = {
    "party": "sheetforge render {} --pdf party.pdf",
    "deck": "sheetforge deck {} --pdf cards.pdf",
}


@click.command("new")
@click.argument("kind", type=choice(*_NEXT_STEPS))
@click.argument("path", type=FILE)
@force_option
@quiet_option
def new_command(kind: str, path: Path, force: bool, quiet: bool) -> None:
    """Write a commented starter file that works unedited.

    \b
    Example:
      sheetforge new party friday.yaml
    """
    if not force:
        refuse_existing(path)
    write_file(path, (bundled("templates") / "starters" / f"{kind}.yaml").read_bytes())
    Console(quiet=quiet).note(f"Wrote {path}. Next: {_NEXT_STEPS[kind].format(path)}")
